//! What goes into what, drawn as a map of tram lines.
//!
//! Each step is a stop on a row of its own, in order, so no label can hide another and loops need no
//! care. A good is a line in a lane, from the row that first has it to the last row that needs it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use maud::{Markup, html};
use ruilmarkt_core::Route;
use unicode_width::UnicodeWidthStr;

/// In pixels.
const ROW: usize = 22;
/// Lanes get narrower to stay within this together, which leaves a phone room for the labels.
const ALL_LANES: usize = 140;
const LANE: RangeInclusive<usize> = 6..=14;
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

/// The lines at a stop.
struct Junction {
    /// The one that the stop lies on.
    own: Line,
    arriving: Vec<Line>,
    /// Those of its other yields.
    branching: Vec<Line>,
}

pub(crate) fn draw(route: &Route<'_>) -> Markup {
    let stops = stops(route);
    let junctions = junctions(&stops);
    let lines = junctions.iter().flat_map(|it| it.branching.iter().chain([&it.own]));
    let lanes = lines.map(|line| line.lane + 1).max().unwrap_or(1);
    let lane_width = (ALL_LANES / lanes).clamp(*LANE.start(), *LANE.end());
    let x = |lane: usize| lane_width * lane + LETTER;
    let y = |row: usize| ROW * row + ROW / 2;

    let labels = x(lanes) + LETTER / 2;
    let width = labels + LETTER * stops.iter().map(|stop| stop.label.width()).max().unwrap_or(0);
    let into_stop = |line: &Line, own: &Line, row: usize| {
        let (from, to, at) = (x(line.lane), x(own.lane), y(row));
        format!("M{from} {}V{}Q{from} {at} {to} {at}", y(line.first_row), at - ROW * 3 / 4)
    };
    html! {
        svg width=(width) viewBox=(format!("0 0 {width} {}", ROW * stops.len())) role="img" aria-label="What goes into what" {
            g fill="none" stroke-width="2" {
                @for (row, Junction { own, arriving, branching }) in junctions.iter().enumerate() {
                    @let from_stop = |to: usize| format!("M{} {}H{to}", x(own.lane), y(row));
                    path d=(from_stop(labels - 4)) stroke="#c9d0d9" stroke-width="1" stroke-dasharray="2 3" {}
                    @for line in arriving { path d=(into_stop(line, own, row)) stroke=(line.colour) {} }
                    @for line in branching { path d=(from_stop(x(line.lane))) stroke=(line.colour) {} }
                }
            }
            @for (row, (stop, Junction { own, .. })) in stops.iter().zip(&junctions).enumerate() {
                circle cx=(x(own.lane)) cy=(y(row)) r="4" stroke-width="2" stroke=(own.colour)
                    fill=(if stop.is_start { "#fff" } else { own.colour }) {}
                text x=(labels) y=(y(row) + 4) fill=(own.colour) font-weight=[stop.is_wished.then_some("bold")] { (stop.label) }
            }
        }
    }
}

/// Gives each line the first lane that is free.
fn junctions(stops: &[Stop<'_>]) -> Vec<Junction> {
    let rows = stops.iter().enumerate();
    let last_need: BTreeMap<&str, usize> =
        rows.flat_map(|(row, stop)| stop.needs.iter().map(move |&good| (good, row))).collect();
    let is_needed_after =
        |good: &str, row: usize| last_need.get(good).is_some_and(|&last| last > row);

    let mut lines: BTreeMap<&str, Line> = BTreeMap::new();
    let mut colours = COLOURS.into_iter().cycle();
    let mut junctions = Vec::new();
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
        let own = if leaving.is_empty() { new_line(&lines) } else { leaving.remove(0) };
        junctions.push(Junction { own, arriving, branching: leaving });
    }
    junctions
}

/// A good to start with comes just before the first step that needs it, which keeps its line short.
fn stops<'a>(route: &'a Route<'_>) -> Vec<Stop<'a>> {
    let mut stops = Vec::new();
    let mut started = Vec::new();
    for row in &route.rows {
        let Some(trade) = &row.trade else { continue };
        for (good, _) in trade.give.iter() {
            let at_start =
                route.fetched.get(good).unwrap_or(&0) + route.from_hand.get(good).unwrap_or(&0);
            if at_start > 0 && !started.contains(&good) {
                started.push(good);
                let label = route.market.words([(good, at_start)]);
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
        let totals = made.iter().map(|&(good, got)| {
            (good, u128::from(got - trade.give.count(good)) * u128::from(trade.times))
        });
        stops.push(Stop {
            label: format!("{} (step {})", route.market.words(totals), row.number),
            needs: trade.give.iter().map(|(good, _)| good).collect(),
            gives: made.iter().map(|&(good, _)| good).collect(),
            is_start: false,
            is_wished: made.iter().any(|(good, _)| route.wished.contains_key(good)),
        });
    }
    stops
}
