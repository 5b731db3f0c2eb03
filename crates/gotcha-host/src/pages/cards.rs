//! Cards to print: a strip for each player, whose secret panels fold onto each other.

use gotcha_core::{Game, Message};
use maud::html;

use spellen_repr::page::page;

const STYLE: &str = "
@page{size:A4;margin:10mm}
.card{display:grid;grid-template-columns:3fr 4fr 4fr;min-height:37mm;border:1px solid;margin-bottom:-1px;break-inside:avoid}
.card>div{display:flex;flex-direction:column;justify-content:center;padding:2mm 4mm;min-width:0;overflow-wrap:anywhere}
.card b{font-size:1.15rem;line-height:1.2}.card p{font-size:.85rem;line-height:1.25;margin:.25rem 0 0}
.card small{color:#566170;line-height:1.25}.card .code{border-left:1px dashed;text-align:center}
.code b{font:700 1.5rem/1.6 ui-monospace,monospace;white-space:nowrap}header{margin-bottom:.8rem}
@media screen and (max-width:36rem){.card{display:block;margin-bottom:1rem}.card .code{border:0;border-top:1px dashed}}
@media print{body{padding:0 1px;max-width:none}h1{display:none}header{margin-bottom:1mm}.note{font-size:.7rem;margin:0}}
";

/// A page with a card for each of these messages.
pub fn cards(game: &Game, messages: &[Message]) -> String {
    let words = super::words(game.language());
    let body = html! {
        header { h1 { (words.cards) } p.note { (words.how_to_fold) } }
        @for message in messages {
            section.card {
                div { small { "Gotcha · " (words.only_for) } b { bdi { (message.name) } } }
                div {
                    small { (words.target) }
                    b { bdi { (message.target) } }
                    @for column in game.shown().iter().filter(|&column| !message.about[column].is_empty()) {
                        p { small { bdi { (column) } ": " } bdi { (message.about[column]) } }
                    }
                    @if let Some(mission) = &message.mission { p { small { (words.mission) ": " } bdi { (mission) } } }
                }
                div.code { small { (words.code) } b { (message.code) } small { (words.hand_over) } }
            }
        }
    };
    page(words.tag, words.cards, STYLE, body)
}
