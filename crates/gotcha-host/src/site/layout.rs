//! What the site's pages share.

use gotcha_core::{Deadline, Game, Penalty, Phase};
use maud::{Markup, html};
use spellen_web::{Response, theme};

use crate::folder::is_loopback;
use crate::pages::bulletin;
use crate::pages::theme::themed;
use crate::text::{Phrase, Words, title};

/// What heads the pages that are no game's.
pub(super) const TITLE: &str = "Gotcha";

/// Whatever can be tapped is at least 44 pixels high, but for a name in a sentence.
///
/// For its first second a question lies under a clear shield, or the second half of a double tap
/// would answer it.
const STYLE: &str = "
header{color:var(--soft);font-weight:600}
h1{line-height:1.2}
.target{font-size:2rem;font-weight:700;line-height:1.15;margin:0 0 .5rem}
.member{font-size:1.25rem;font-weight:700;margin:.8rem 0 0}
.card>form:first-child{margin-top:-.6rem}
.code{font:700 1.5rem ui-monospace,monospace;text-align:center;text-transform:uppercase}
.code::placeholder{font-weight:400}
summary{margin:-1rem;padding:1rem;font-weight:600;cursor:pointer}
details[open]>summary{margin-bottom:-.5rem}
.menu{display:grid;grid-template-columns:1fr 1fr;column-gap:.7rem}
.menu .button{display:grid;place-items:center;padding:.4rem;overflow-wrap:normal;hyphens:auto}
.card details{margin-top:.7rem;border-top:1px solid var(--line)}
.card details>summary{margin:0;padding:.7rem 0 0;min-height:44px}
.rows li>a,nav a{display:flex;align-items:center;min-height:44px;min-width:44px}
.rows .tap{flex:none}
.qr{display:block;width:14rem;margin:.5rem auto}
.question::after{content:'';position:fixed;inset:0;visibility:hidden;animation:shield 1s}
@keyframes shield{from,to{visibility:visible}}
.question button{animation:wake 1s step-end}
@keyframes wake{from,to{opacity:.5}}
";

/// A whole page under the game's title.
pub(super) fn page(game: &Game, main: Markup) -> Response {
    page_under(title(game), &Words::of(game), main)
}

pub(super) fn page_under(title: &str, words: &Words, main: Markup) -> Response {
    let body = html! {
        header { bdi { (title) } }
        main { (main) }
    };
    Response::page(themed(words, title, &[theme::FORMS, STYLE].concat(), body))
}

/// The organiser's rules, or else a short explanation of the game.
pub(super) fn rules_of(game: &Game, words: &Words) -> String {
    let default =
        || if game.has_teams() { words.default_team_rules() } else { words.default_rules() };
    game.rules().map_or_else(|| default().to_string(), String::from)
}

pub(super) fn rules(game: &Game, words: &Words) -> Markup {
    html! {
        section.card { h2 { (words.rules()) } p.lines dir="auto" { (rules_of(game, words)) } p { (bulletin::how_to_win(game, words)) } }
    }
}

/// A game in one sentence.
pub(super) fn state_of_play(game: &Game, words: &Words) -> Phrase {
    match game.ending() {
        Some(ending) => words.outcome(ending),
        None if game.phase() == Phase::SignUp => words.have_signed_up(game.alive()),
        None => words.players_alive(game.alive()),
    }
}

/// What a deadline will do.
#[warn(clippy::wildcard_enum_match_arm)]
pub(super) fn deadline_sentences(deadline: Deadline, words: &Words) -> Vec<Phrase> {
    let idle = deadline.idle.map(|penalty| match penalty {
        Penalty::Out => words.idle_will_be_out(),
        Penalty::OutIfWanted => words.wanted_will_be_out(),
        Penalty::Wanted | _ => words.idle_will_be_wanted(),
    });
    idle.into_iter().chain(deadline.shuffle.then(|| words.ring_will_be_shuffled())).collect()
}

/// A link to pass on, with a warning if no other machine can follow it.
pub(super) fn link_to_copy(link: &str, label: Phrase, words: &Words) -> Markup {
    html! {
        label { (label) input readonly value=(link); }
        @if is_loopback(link) { p.note { (words.only_on_this_machine()) } }
    }
}
