//! Cards to print: a strip for each player, whose secret panels fold onto each other.

use gotcha_core::{Game, Message};
use maud::{Markup, html};
use spellen_web::page::page;

use super::qr::qr_code;
use crate::text::{Detail, Words, about_target, title};

/// Every card is as high as the fullest, and on paper nothing stands above the first. So all sheets
/// have their lines in the same places, and a stack can be cut at once.
const STYLE: &str = "
@page{size:A4;margin:10mm}
main{display:grid;grid-auto-rows:minmax(38mm,1fr)}
.card{display:grid;grid-template-columns:6fr 8fr 8fr;border:1px solid;break-inside:avoid}
.card>div{display:flex;flex-direction:column;justify-content:center;padding:2mm 4mm;min-width:0;overflow-wrap:anywhere}
.card b{font-size:1.05rem;line-height:1.2}
.card p{font-size:.85rem;line-height:1.25;margin:.25rem 0 0}
.card .dense p{font-size:.6rem;line-height:1.15}.card .dense p small{font-size:inherit}
.card p b{font-size:inherit}
.card small{color:#566170;line-height:1.25}
.card .code{flex-direction:row;align-items:center;gap:1mm;padding:1mm 2mm;border-left:1px dashed;text-align:center}
.code div>*{display:block}
.code figure{flex:none;width:29mm;margin:0;font-size:.7rem}
.code b{font:700 1.15rem/1.8 ui-monospace,monospace;white-space:nowrap}
@media screen and (max-width:36rem){main,.card{display:block}.card{margin-bottom:1rem}.card .code{border:0;border-top:1px dashed}}
@media print{body{padding:0 1px;max-width:none}header{display:none}}
";

/// The lines of normal print that fit under a target's name, and the characters in each.
const LINES: usize = 5;
const LINE_LENGTH: usize = 34;
/// The characters of small print that fit there.
const SMALL_PRINT: usize = 320;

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
                @if let Some(team) = words.own_team(message) { p { (team) } }
            }
            (target_panel(game, message, words))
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

/// All cards have the height of the tallest, so that a stack can be cut at once. A long text
/// therefore gets small print, and a player's answer is shortened if that is not enough. A name or
/// a mission is always whole.
fn target_panel(game: &Game, message: &Message, words: &Words) -> Markup {
    let items = about_target(game, message);
    // The characters of an item: those that must stay, and those that may be cut.
    let lengths = |item: &Detail<'_>| {
        let (label, text) = words.labelled(item);
        let (label, text) =
            (label.map_or(0, |label| label.chars().count() + 2), text.chars().count());
        if let Detail::Answer(..) = item { (label, text) } else { (label + text, 0) }
    };
    let lines = items.iter().map(lengths).map(|(fixed, free)| (fixed + free).div_ceil(LINE_LENGTH));
    let is_dense = lines.sum::<usize>() > LINES;

    let (fixed, answers): (Vec<usize>, Vec<usize>) = items.iter().map(lengths).unzip();
    let room = SMALL_PRINT.saturating_sub(fixed.iter().sum());
    let longest = longest_that_fits(answers, room.max(SMALL_PRINT / 2));

    let item = |item: &Detail<'_>| {
        let (label, text) = words.labelled(item);
        let cut = match item {
            Detail::Member(name) => return html! { b { bdi { (name) } } },
            Detail::Answer(..) => longest.and_then(|longest| text.char_indices().nth(longest)),
            Detail::Mission(_) => None,
        };
        html! {
            @if let Some(label) = label { small { bdi { (label) } ": " } }
            bdi { @if let Some((at, _)) = cut { (text[..at]) "…" } @else { (text) } }
        }
    };

    html! {
        div.dense[is_dense] {
            small { (words.target_heading(message)) }
            b { bdi { (message.target) } }
            @if is_dense {
                p { @for (place, each) in items.iter().enumerate() { @if place > 0 { " · " } (item(each)) } }
                @if longest.is_some() { p { small { (words.card_is_shortened()) } } }
            } @else {
                @for each in &items { p { (item(each)) } }
            }
        }
    }
}

/// The length to which the longest texts must be cut for all to fit in `room`, if any must be.
fn longest_that_fits(mut lengths: Vec<usize>, mut room: usize) -> Option<usize> {
    lengths.sort_unstable();
    for (place, &length) in lengths.iter().enumerate() {
        let share = room / (lengths.len() - place);
        if length > share {
            return Some(share);
        }
        room -= length;
    }
    None
}
