//! The public scoreboard. It is made only from what the core says can be published.

use std::time::{Duration, SystemTime};

use gotcha_core::{Game, Phase, Score, Status, TeamScore, WinnerRule};
use maud::{Markup, html};
use spellen_web::Chart;

use super::bulletin;
use super::theme::themed;
use crate::text::Words;

const LATEST_TO_FALL: usize = 5;
/// The chart of a game that is shorter has hours along it.
const FEW_DAYS: Duration = Duration::from_secs(4 * 24 * 3600);

/// The scoreboard as a page, which holds no target, code or address. Before the draw it holds no
/// name either, since anyone with the link can sign up.
///
/// ```
/// # use std::time::SystemTime;
/// # use gotcha_core::{Claim, Game, GameOptions};
/// # let now = SystemTime::now();
/// let mut game = Game::new(["An", "Bert"], &GameOptions::new(), [7; 32], now)?;
/// game.kill(&Claim::new().by("An"), now)?;
/// assert!(gotcha_host::pages::scoreboard(&game, now).contains("<bdi>An</bdi> wins!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn scoreboard(game: &Game, now: SystemTime) -> String {
    let words = &Words::of(game);
    let title = game.title().map_or_else(|| words.scores_title().to_string(), String::from);
    let phase = game.phase();

    let body = html! {
        h1 { (title) }
        @if let Some(ending) = game.ending().filter(|_| !game.is_held()) {
            p.lead.card.winner { b { (words.outcome(ending)) } }
        } @else if phase == Phase::SignUp {
            p.lead { (words.have_signed_up(game.alive())) }
        } @else {
            p.lead { (words.still_in(game.alive(), game.alive() + game.fallen().len())) }
            @if game.has_teams() { p { (words.teams_left(game.ring().len())) } }
        }
        @if phase == Phase::Paused { p { b { (words.is_paused()) } } }
        (bulletin::times(game, words))
        p.note { (words.as_of(words.minute(now))) }
        (bulletin::announcement(game, words))
        @if phase != Phase::SignUp { (scores(game, words, now)) }
    };
    themed(words, &title, "", body)
}

fn scores(game: &Game, words: &Words, now: SystemTime) -> Markup {
    let fallen = game.fallen();
    html! {
        (bulletin::wanted(game, words))
        @if !fallen.is_empty() {
            section.card {
                h2 { (words.latest_to_fall()) }
                ul.rows {
                    @for &(name, time) in fallen.iter().take(LATEST_TO_FALL) {
                        li { bdi { (name) } span.note { (words.minute(time)) } }
                    }
                }
            }
            section.card { (survivors(game, words, now)) }
        }
        section.card.ranking { (ranking(game, words)) }
    }
}

/// In a game of teams it ranks the teams, each with its members under it.
fn ranking(game: &Game, words: &Words) -> Markup {
    let status = game.status();
    let is_on_points = status.winner_rule == WinnerRule::Points;
    let has_points = is_on_points || status.players.iter().any(|it| it.points != it.kills as i64);
    let row = |line: Line<'_>| {
        let has_won = line.rank.is_some() && status.winner.as_deref() == Some(line.name);
        html! {
            tr.winner[has_won].out[!line.is_alive && !has_won].member[line.rank.is_none()] {
                td.number { @if let Some(rank) = line.rank { (rank) } }
                td.player {
                    bdi { (line.name) }
                    @if has_won { " " b.state { "★ " (words.winner()) } }
                    @if is_on_points && line.has_left && line.rank.is_some() {
                        " " small { "(" (words.out_and_cannot_win()) ")" }
                    } @else if !line.is_alive { " " small.state { "(" (words.state(false)) ")" } }
                }
                td.number { (line.kills) }
                @if has_points { td.number { (line.points) } }
            }
        }
    };
    html! {
        p.note { (bulletin::how_to_win(game, words)) }
        table {
            thead { tr {
                th.number { "#" }
                th { @if game.has_teams() { (words.team()) } @else { (words.player()) } }
                th.number { (words.kills()) }
                @if has_points { th.number { (words.points()) } }
            } }
            tbody { @for line in lines(&status) { (row(line)) } }
        }
    }
}

/// A row of the ranking.
struct Line<'a> {
    /// A member of a team has none.
    rank: Option<usize>,
    name: &'a str,
    is_alive: bool,
    has_left: bool,
    kills: usize,
    points: i64,
}

fn lines<'a>(status: &'a Status) -> Vec<Line<'a>> {
    let player = |rank, score: &'a Score| {
        let &Score { ref name, alive, left, kills, points, .. } = score;
        Line { rank, name, is_alive: alive, has_left: left, kills, points }
    };
    if status.teams.is_empty() {
        return status
            .ranking()
            .into_iter()
            .map(|(rank, score)| player(Some(rank), score))
            .collect();
    }

    let mut lines = Vec::new();
    for (rank, team, members) in status.team_ranking() {
        let &TeamScore { ref name, alive, left, kills, points, .. } = team;
        lines.push(Line {
            rank: Some(rank),
            name,
            is_alive: alive > 0,
            has_left: left,
            kills,
            points,
        });
        // A team of one that is named after its player is one row.
        if members.iter().any(|member| member.name != *name) {
            lines.extend(members.into_iter().map(|member| player(None, member)));
        }
    }
    lines
}

/// How many were alive, from the start until now or the end.
fn survivors(game: &Game, words: &Words, now: SystemTime) -> Markup {
    let counts = game.survivors();
    let start = game.started();
    let last_event = counts.last().map_or(start, |&(time, _)| time);
    let end = if game.is_over() { last_event } else { last_event.max(now) };

    let since_start = |time: SystemTime| time.duration_since(start).unwrap_or_default();
    let span = since_start(end);
    let most = counts.iter().map(|&(_, alive)| alive).max().unwrap_or(1);
    let step = |&(time, alive): &(SystemTime, usize)| {
        let along = since_start(time).as_secs_f64() / span.as_secs_f64().max(1.0);
        (along, alive as f64 / most as f64)
    };
    let date = |time| if span < FEW_DAYS { words.minute(time) } else { words.day(time) };

    let chart = Chart {
        title: &words.survivors().to_string(),
        steps: counts.iter().map(step).collect(),
        marks: Vec::new(),
        top: most.to_string(),
        along: [start, start + span / 2, end].map(|time| date(time).to_string()).into(),
    };
    html! { h2 { (chart.title) } (chart.draw()) }
}
