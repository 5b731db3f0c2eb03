//! Cards to print: a strip for each player, whose secret panels fold onto each other.

use gotcha_core::{Game, Message};
use maud::{Markup, html};
use spellen_web::page::page;

use super::qr::qr_code;
use crate::text::{Words, title};

/// Every card is as high as the fullest, and on paper nothing stands above the first. So all sheets
/// have their lines in the same places, and a stack can be cut at once.
const STYLE: &str = "
@page{size:A4;margin:10mm}
main{display:grid;grid-auto-rows:minmax(38mm,1fr)}
.card{display:grid;grid-template-columns:5fr 8fr 8fr;border:1px solid;break-inside:avoid}
.card>div{display:flex;flex-direction:column;justify-content:center;padding:2mm 4mm;min-width:0;overflow-wrap:anywhere}
.card b{font-size:1.15rem;line-height:1.2}
.card p{font-size:.85rem;line-height:1.25;margin:.25rem 0 0}
.card small{color:#566170;line-height:1.25}
.card .code{flex-direction:row;align-items:center;gap:1mm;padding:1mm 2mm;border-left:1px dashed;text-align:center}
.code div>*{display:block}
.code figure{flex:none;width:29mm;margin:0;font-size:.7rem}
.code b{font:700 1.15rem/1.8 ui-monospace,monospace;white-space:nowrap}
@media screen and (max-width:36rem){main,.card{display:block}.card{margin-bottom:1rem}.card .code{border:0;border-top:1px dashed}}
@media print{body{padding:0 1px;max-width:none}header{display:none}}
";

/// A page with a card for each of these messages.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Game, GameOptions};
/// let game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], SystemTime::now())?;
/// let page = gotcha_host::pages::cards(&game, &game.messages());
/// assert!(page.contains(&game.message("An")?.code.to_string()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn cards(game: &Game, messages: &[Message]) -> String {
    let words = &Words::of(game);
    let body = html! {
        header { h1 { (words.cards_title()) } p.note { (words.how_to_fold()) } }
        main { @for message in messages { (card(game, message, words)) } }
    };
    page(words.tag(), &words.cards_title().to_string(), STYLE, body)
}

fn card(game: &Game, message: &Message, words: &Words) -> Markup {
    let your_page = &words.your_secret_page();
    html! {
        section.card {
            div {
                small { bdi { (title(game)) } }
                small { (words.only_for()) }
                b { bdi { (message.name) } }
            }
            div {
                small { (words.your_target()) }
                b { bdi { (message.target) } }
                @for (label, text) in words.about_target(game, message) {
                    p { @if let Some(label) = label { small { bdi { (label) } ": " } } bdi { (text) } }
                }
            }
            div.code {
                div {
                    small { (words.your_code()) }
                    b { (message.code) }
                    small { (words.keep_it_secret()) }
                }
                @if let Some(link) = &message.link {
                    figure {
                        (qr_code(link, your_page))
                        figcaption { small { (your_page) } }
                    }
                }
            }
        }
    }
}
