//! The organiser's first page. It has what is needed now: the set-up before the draw, the daily jobs
//! during play, and the result after it. All else is one tap away.

use gotcha_core::{Phase, WinnerRule};
use maud::{Markup, html};

use super::view::View;
use super::{clock, forms, preparing, stir, teams};
use crate::pages::bulletin;
use crate::site::layout::state_of_play;
use crate::site::organiser::context::{Context, button_to, link_to_player};
use crate::site::organiser::log::{self, Line};

const LATEST_LINES: usize = 6;
const PODIUM: usize = 5;

pub(crate) fn home(context: &Context<'_>) -> View {
    let Context { game, words, .. } = *context;
    let body = html! {
        (clock::held(context))
        p.lead { (state_of_play(game, words)) }
        @match game.phase() {
            Phase::SignUp => (preparing::steps(context)),
            Phase::Over => (result(context)),
            _ => (daily_jobs(context)),
        }
        div.menu {
            @if !matches!(game.phase(), Phase::SignUp | Phase::Over) {
                (button_to("stir", words.keep_it_moving()))
                (button_to("clock", words.times_and_pause()))
            }
            @if game.phase() != Phase::SignUp {
                (button_to("players", words.all_players()))
                @if teams::are_there_any(context) { (button_to("teams", words.teams_and_pairs())) }
                (button_to("settings", words.settings()))
            }
            (button_to("files", words.cards_and_files()))
            a.button href="../" { (words.scoreboard()) }
        }
    };
    View::home(words.organiser(), body)
}

fn daily_jobs(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let join = context.form("join");
    html! {
        (bulletin::times(game, words))
        @if game.is_paused() && !game.is_held() {
            section.card.winner {
                p { b { (words.is_paused()) } }
                (context.offer(&[("action", "resume")], words.offer_resume()))
            }
        }
        @if let Some(deadline) = game.next_deadline() { (clock::deadline_summary(deadline, words)) }
        (forms::search(context))
        (forms::kill(context, words.record_a_kill(), ""))
        (forms::announce(context))
        (join.folded(words.add_a_late_player(), forms::join(context)))
        (latest_events(context))
    }
}

fn result(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let status = game.status();
    let place = |rank: usize, name: Markup, kills: usize, points: i64| {
        let is_on_points = status.winner_rule == WinnerRule::Points;
        let score = if is_on_points { words.point_count(points) } else { words.kill_count(kills) };
        html! { li { span { (rank) ". " (name) } span.note.tap { (score) } } }
    };
    html! {
        (bulletin::times(game, words))
        section.card {
            h2 { (words.the_result()) }
            ul.rows {
                @if game.has_teams() {
                    @for (rank, team, _) in status.team_ranking().into_iter().take(PODIUM) {
                        (place(rank, html! { bdi { (team.name) } }, team.kills, team.points))
                    }
                } @else {
                    @for (rank, score) in status.ranking().into_iter().take(PODIUM) {
                        (place(rank, link_to_player(&score.name), score.kills, score.points))
                    }
                }
            }
            (stir::offer_revive_all(context, words.offer_new_round()))
        }
        @if game.ring().len() > 1 { (forms::kill(context, words.record_a_kill_before_the_end(), "")) }
        (forms::announce(context))
        (latest_events(context))
    }
}

fn latest_events(context: &Context<'_>) -> Markup {
    let Context { game, words, .. } = *context;
    let mut lines = log::lines(game.events().rev());
    let latest: Vec<Line> = lines.by_ref().take(LATEST_LINES).collect();
    html! {
        section.card {
            h2 { (words.what_happened()) }
            @if latest.is_empty() { p { (words.nothing_yet()) } }
            (log::render(context, &latest))
            @if lines.next().is_some() { (button_to("log", words.whole_log())) }
        }
    }
}
