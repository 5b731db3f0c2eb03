//! The public scoreboard. It is made only from what the library says can be published.

use std::time::SystemTime;

use gotcha_core::Game;
use maud::html;

use crate::time::local;
use spellen_repr::page::{Chart, page};

const STYLE: &str = "
@page{size:A4;margin:14mm}body{max-width:44rem}.lead{font-size:1.25rem}table{margin-top:1.4rem}
thead th{border-bottom:2px solid}tbody tr{border-bottom:1px solid #dde2e8}.out{color:#6b7583}
td:nth-child(2){width:100%}td:last-child{white-space:nowrap}
";

/// The scoreboard as a page.
pub fn report(game: &Game, now: SystemTime) -> String {
    let (words, status, survivors) =
        (super::words(game.language()), game.status(), game.survivors());
    let (start, last) = (game.started(), survivors.last().map_or(now, |&(time, _)| time));
    let span =
        if status.ended { last } else { last.max(now) }.duration_since(start).unwrap_or_default();
    let date = |time: SystemTime, with_hour: bool| {
        let time = local(time);
        let hour = if with_hour { time.strftime(" %H:%M").to_string() } else { String::new() };
        format!("{} {}{hour}", time.day(), words.months[time.month() as usize - 1])
    };
    let most = survivors.iter().map(|&(_, alive)| alive).max().unwrap_or(1);
    let place = |time: SystemTime| {
        time.duration_since(start).unwrap_or_default().as_secs_f64() / span.as_secs_f64().max(1.0)
    };
    let chart = Chart {
        title: words.survivors,
        steps: survivors
            .iter()
            .map(|&(time, alive)| (place(time), alive as f64 / most as f64))
            .collect(),
        marks: Vec::new(),
        top: most.to_string(),
        along: [start, start + span / 2, start + span]
            .map(|time| date(time, span.as_secs() < 4 * 24 * 3600))
            .into(),
    };
    let rank = |kills: usize| 1 + status.players.partition_point(|score| score.kills > kills);
    let body = html! {
        h1 { (words.scores) }
        p.lead {
            @match (&status.winner, status.ended) {
                (Some(winner), _) => { b { bdi { (winner) } } " " (words.wins) }
                (None, true) => (words.tie),
                (None, false) => { b { (status.alive) " / " (status.players.len()) } " " (words.still_in) }
            }
        }
        p.note { (words.as_of) " " (date(now, true)) }
        h2 { (words.survivors) }
        (chart.draw())
        table {
            thead { tr { th.number { "#" } th { (words.columns[0]) } th.number { (words.columns[1]) } th { (words.columns[2]) } } }
            tbody {
                @for score in &status.players {
                    tr.out[!score.alive] {
                        td.number { (rank(score.kills)) }
                        td { bdi { (score.name) } }
                        td.number { (score.kills) }
                        td { (words.states[usize::from(score.alive)]) }
                    }
                }
            }
        }
    };
    page(words.tag, words.scores, STYLE, body)
}
