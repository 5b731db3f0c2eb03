//! What the studio's pages share.

use ganzenspel_core::{Board, BoardWarning};
use maud::{Markup, html};
use spellen_web::form::{bad_news, good_news, hidden};
use spellen_web::page::page_with_head;
use spellen_web::{Response, theme};

use super::desk::{Note, Scene};
use super::form::posting;
use crate::drawing::{self, Drawing, Shape};
use crate::known::Named;
use crate::words::{Label, Language, words};

/// On a wide screen the board fills the height, with the panel beside it. On a narrow one the panel
/// is below it.
const STYLE: &str = "
:root{--accent:#1558b0}@media (prefers-color-scheme:dark){:root{--accent:#9cc4ff;--on-accent:#06203f}}
body{max-width:100rem;font-size:16px;padding:.5rem 1rem}
header{display:flex;flex-wrap:wrap;align-items:center;gap:0 .5rem;margin-bottom:.5rem}h1{flex:1 1 14rem;font-size:1.4rem}
header .button,header button{width:auto;min-height:44px;margin:.15rem 0;padding:.5rem .9rem}
header button{color:var(--accent);background:none}button:disabled{opacity:.4;cursor:default}
main{display:grid;gap:1rem;align-items:start}main>*{min-width:0}.track{width:100%}
.card{margin:0 0 1rem}.card h2{margin-bottom:.3rem}.notice{margin:0 0 .7rem}
.pair{display:grid;grid-template-columns:1fr 1fr;column-gap:.7rem;align-items:end}.pair .notice{grid-column:1/-1;order:1}
fieldset{border:0;margin:.8rem 0 0;padding:0;min-width:0}legend{font-weight:600;padding:0}
label.check{margin:0}.details{display:none;margin:0 0 .5rem 2.2rem}.option:has(>label>:checked)>.details{display:block}
.then:not(:has([value=miss]:checked))>div{display:none}
.main-button{position:sticky;bottom:.4rem}.row ::placeholder{font-size:.7rem}
.details label{margin-top:.2rem}summary{min-height:44px;padding:.6rem 0;font-weight:600;cursor:pointer}
.row{display:grid;grid-template-columns:4rem 1fr 4.5rem;column-gap:.4rem;padding:.3rem 0 .55rem;border-top:1px solid var(--line)}
.row>:nth-child(4){grid-column:1/-1}.row>:nth-child(6){grid-column:2/-1}.row>.notice{grid-column:1/-1}
.action{display:grid;grid-template-columns:1fr 5.5rem;column-gap:.7rem;align-items:end}.action .notice{grid-column:1/-1;order:1}
.default-button{position:absolute;left:-100vw;width:1px}textarea{white-space:pre;overflow-wrap:normal}
.question{font-size:1.3rem;font-weight:700}.answer{font-size:1.2rem}.drawn{font-size:1.15rem}.drawn .emoji{font-size:2.5rem;margin-right:.5rem}
.just-done button{animation:wait .4s}@keyframes wait{0%,100%{pointer-events:none}}
.row input,.row select{padding:.4rem;min-height:44px}
.figures td,.figures th{padding:.15rem .3rem .15rem 0;font-weight:400;white-space:normal}
.figures .number{font-weight:700;white-space:nowrap}.figures .moved{color:var(--soft);font-weight:400;font-size:.85rem;width:3.6rem}
.bar{height:.5rem;border-radius:.25rem}.story{list-style:none;margin:0;padding:0}.story li{padding:.3rem 0;border-top:1px solid var(--line)}
.choices{display:grid;grid-template-columns:repeat(auto-fit,minmax(12rem,1fr));gap:1rem}
.choices button{height:100%;margin:0;color:var(--text);background:var(--card)}.choices .track{height:13rem;margin-bottom:.5rem}
progress{width:100%;height:1.5rem}
@media (min-width:56rem){main.split{grid-template-columns:1fr 24rem}.stage{position:sticky;top:.5rem}.stage>.track{max-height:calc(100vh - 5.5rem)}}
@media (max-width:56rem){.stage>.track{max-height:62vh}}
";

/// The board is drawn for a screen that is a little wider than high.
const ASPECT: f64 = 0.85;

pub(super) struct Page<'a> {
    pub(super) scene: &'a Scene,
    /// Beside the title.
    pub(super) buttons: Markup,
    pub(super) main: Markup,
    /// Whether it loads itself again every second.
    pub(super) reloads: bool,
}

impl Page<'_> {
    pub(super) fn response(self) -> Response {
        let Scene { board, trouble, note, was_changed_elsewhere, .. } = self.scene;
        let say = self.scene.say;
        let title = board.as_ref().map_or(say.new_board(), |board| {
            let race = || words(say).label(Label::RaceTo(board.finish()));
            Named::new(board, say).title().map_or_else(race, String::from)
        });

        let body = html! {
            header { h1 { bdi { (title) } } (self.buttons) }
            @if let Some(trouble) = trouble {
                div.notice.bad role="alert" {
                    (say.file_is_broken()) " " span lang="en" { (trouble) }
                }
            } @else if *was_changed_elsewhere {
                div.notice role="status" { (say.read_again()) }
            }
            @for warning in board.iter().flat_map(Board::warnings) { (bad_news(warned(warning, say))) }
            @match note {
                Some(Note::Done(said)) => (good_news(said)),
                Some(Note::Refused(refused) | Note::Conflict(refused)) => @if let Some(error) = refused.unshown_error() { (bad_news(error)) },
                None => {},
            }
            (self.main)
        };
        let head = html! { @if self.reloads { meta http-equiv="refresh" content="1"; } };
        let style = [theme::COLOURS, theme::FORMS, drawing::STYLE, STYLE].concat();
        Response::page(page_with_head(say.tag(), &title, &style, head, body))
    }
}

/// The board, with the panel beside or below it.
pub(super) fn split(stage: Markup, panel: Markup) -> Markup {
    html! { main.split { div.stage { (stage) } div { (panel) } } }
}

pub(super) fn back_to_the_board(say: Language) -> Markup {
    html! { a.button href="./" { (say.back_to_the_board()) } }
}

pub(super) fn language_switch(say: Language) -> Markup {
    let other = say.other().tag();
    posting(
        "language",
        "",
        html! { (hidden("language", other)) button lang=(other) { (say.other_language()) } },
    )
}

/// `None` if the board is too large.
pub(super) fn drawing(board: &Board, say: Language) -> Option<Drawing<'_>> {
    let draw = || Drawing::new(Named::new(board, say), Shape::usual_for(board), ASPECT);
    drawing::can_draw(board).then(draw)
}

/// A page that says one thing, and nothing of the board.
pub(super) fn bare(say: Language, message: &str) -> Response {
    Response::page(page_with_head(
        say.tag(),
        "Spellen",
        theme::COLOURS,
        html! {},
        html! { p { (message) } },
    ))
}

#[warn(clippy::wildcard_enum_match_arm)]
fn warned(warning: &BoardWarning, say: Language) -> String {
    match warning {
        BoardWarning::ImpossibleThrows { sums, .. } => say.impossible_throws(say.all_of(sums, 10)),
        warning => warning.to_string(),
    }
}
