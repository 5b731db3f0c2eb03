//! What goes into what, drawn as a map of tram lines.
//!
//! Each step is a stop on a row of its own, in order, so no label can hide another and loops need no
//! care. A good is a line in a lane, from the row that first has it to the last row that needs it.

use std::collections::BTreeMap;

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::route::{Route, count};

/// In pixels.
const ROW: usize = 26;
const LANE: usize = 13;
const LETTER: usize = 8;
/// Dark enough for white paper, and far enough apart to follow a line across others.
const COLOURS: [&str; 8] =
    ["#1f6fb2", "#c75300", "#2a8550", "#a23c94", "#8a6d00", "#0d8691", "#c22f3e", "#5a5fc7"];

/// A step, or a good to start with.
struct Stop<'a> {
    label: String,
    needs: Vec<&'a str>,
    gives: Vec<&'a str>,
    is_start: bool,
    is_wished: bool,
}

/// A good's line.
#[derive(Clone, Copy)]
struct Line {
    lane: usize,
    colour: &'static str,
    first_row: usize,
}

pub(super) fn draw(route: &Route<'_>) -> Markup {
    let stops = stops(route);
    let rows = stops.iter().enumerate();
    let last_need: BTreeMap<&str, usize> =
        rows.flat_map(|(row, stop)| stop.needs.iter().map(move |&good| (good, row))).collect();
    let is_needed_after =
        |good: &str, row: usize| last_need.get(good).is_some_and(|&last| last > row);

    let mut lines: BTreeMap<&str, Line> = BTreeMap::new();
    let mut colours = COLOURS.into_iter().cycle();
    let mut paths = Vec::new();
    let mut marks = Vec::new();
    let mut lanes = 1;
    for (row, stop) in stops.iter().enumerate() {
        let arriving: Vec<Line> =
            stop.needs.iter().filter_map(|good| lines.get(good).copied()).collect();
        lines.retain(|good, _| is_needed_after(good, row));

        let mut new_line = |lines: &BTreeMap<&str, Line>| Line {
            lane: (0..).find(|&lane| lines.values().all(|line| line.lane != lane)).unwrap_or(0),
            colour: colours.next().unwrap_or_default(),
            first_row: row,
        };
        let mut leaving = Vec::new();
        for &good in stop.gives.iter().filter(|good| is_needed_after(good, row)) {
            let line = lines.get(good).copied().unwrap_or_else(|| new_line(&lines));
            lines.insert(good, line);
            leaving.push(line);
        }
        let own = leaving.first().copied().unwrap_or_else(|| new_line(&lines));
        lanes = leaving.iter().chain([&own]).map(|line| line.lane + 1).fold(lanes, usize::max);

        for line in arriving {
            let down = format!("M{} {}V{}", x(line.lane), y(line.first_row), y(row) - ROW * 3 / 4);
            let turn = format!("Q{} {1} {2} {1}", x(line.lane), y(row), x(own.lane));
            paths.push((down + &turn, line.colour));
        }
        for line in leaving.iter().skip(1) {
            paths.push((format!("M{} {}H{}", x(own.lane), y(row), x(line.lane)), line.colour));
        }
        marks.push(own);
    }

    let labels = x(lanes) + LANE / 2;
    let width = labels + LETTER * stops.iter().map(|stop| stop.label.width()).max().unwrap_or(0);
    let height = ROW * stops.len();
    html! {
        svg width=(width) viewBox=(format!("0 0 {width} {height}")) role="img" aria-label="What goes into what" {
            @for (row, own) in marks.iter().enumerate() {
                path d=(format!("M{} {}H{}", x(own.lane), y(row), labels - 4)) stroke="#c9d0d9" stroke-dasharray="2 3" {}
            }
            g fill="none" stroke-width="2" { @for (path, colour) in &paths { path d=(path) stroke=(colour) {} } }
            @for (row, (stop, own)) in stops.iter().zip(&marks).enumerate() {
                circle cx=(x(own.lane)) cy=(y(row)) r="4.5" stroke-width="2" stroke=(own.colour)
                    fill=(if stop.is_start { "#fff" } else { own.colour }) {}
                text x=(labels) y=(y(row) + 4) fill=(own.colour) font-weight=[stop.is_wished.then_some("bold")] { (stop.label) }
            }
        }
    }
}

/// A good to start with comes just before the first step that needs it, which keeps its line short.
fn stops<'a>(route: &'a Route<'_>) -> Vec<Stop<'a>> {
    let mut stops = Vec::new();
    let mut started = Vec::new();
    for row in &route.rows {
        let Some(trade) = &row.trade else { continue };
        for (good, _) in trade.give.iter() {
            let at_start = count(&route.fetched, good) + count(&route.from_hand, good);
            if at_start > 0 && !started.contains(&good) {
                started.push(good);
                let label = route.lists.words([(good, at_start)]);
                stops.push(Stop {
                    label,
                    needs: Vec::new(),
                    gives: vec![good],
                    is_start: true,
                    is_wished: false,
                });
            }
        }

        let made: Vec<_> =
            trade.get.iter().filter(|&(good, got)| got > trade.give.count(good)).collect();
        let totals =
            made.iter().map(|&(good, got)| (good, u128::from(got) * u128::from(trade.times)));
        stops.push(Stop {
            label: format!("{}. {}", row.number, route.lists.words(totals)),
            needs: trade.give.iter().map(|(good, _)| good).collect(),
            gives: made.iter().map(|&(good, _)| good).collect(),
            is_start: false,
            is_wished: made.iter().any(|(good, _)| route.wished.contains_key(good)),
        });
    }
    stops
}

fn x(lane: usize) -> usize {
    LANE * lane + LANE / 2
}

fn y(row: usize) -> usize {
    ROW * row + ROW / 2
}
