//! Ladders and chutes.

use maud::{Markup, html};

use super::track::Point;

/// A jump begins and ends this far from the middle of its square.
const INSET: f64 = 12.0;
/// It lies this far to the right, away from the square's number.
const ASIDE: f64 = 14.0;
const HALF_A_RUNG: f64 = 10.0;
const BETWEEN_RUNGS: f64 = 19.0;

/// A chute this near to the middle of a square covers some of it.
const NEAR: f64 = 60.0;
/// Some points of a chute: the share of its length, and of its sway.
const BENDS: [(f64, f64); 4] = [(0.15, -0.6), (0.27, -0.75), (0.4, -0.55), (0.7, 0.4)];

/// It is drawn lying along the x axis, and then turned into place. A chute bends to the side on which it
/// covers least of the squares `to_avoid`.
pub(super) fn jump(from: Point, to: Point, is_ladder: bool, to_avoid: &[Point]) -> Markup {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let length = across.hypot(down) - 2.0 * INSET;
    let degrees = down.atan2(across).to_degrees();
    let place =
        format!("translate({} {}) rotate({degrees:.1}) translate({INSET})", from.x + ASIDE, from.y);

    let (sine, cosine) = down.atan2(across).sin_cos();
    let covered = |sway: f64| -> f64 {
        let at_a_bend = |(along, aside): (f64, f64)| -> f64 {
            let (along, aside) = (INSET + along * length, aside * sway);
            let x = from.x + ASIDE + along * cosine - aside * sine;
            let y = from.y + along * sine + aside * cosine;
            to_avoid.iter().map(|it| (NEAR - (it.x - x).hypot(it.y - y)).max(0.0)).sum()
        };
        BENDS.into_iter().map(at_a_bend).sum()
    };
    let sway = (length / 4.0).min(70.0);
    let sway = if covered(-sway) < covered(sway) { -sway } else { sway };
    html! { g transform=(place) { @if is_ladder { (ladder(length)) } @else { (chute(length, sway)) } } }
}

fn ladder(length: f64) -> Markup {
    let rungs = (length / BETWEEN_RUNGS).floor();
    let mut path = format!("M0 -{HALF_A_RUNG}H{length:.0}M0 {HALF_A_RUNG}H{length:.0}");
    for rung in 0..rungs as u32 {
        let along = (f64::from(rung) + 0.5) * length / rungs;
        path += &format!("M{along:.0} -{HALF_A_RUNG}V{HALF_A_RUNG}");
    }
    html! { path.ladder-edge d=(path) {} path.ladder d=(path) {} }
}

/// A slide with one bend each way, a round mouth, and an arrow where it lets go.
fn chute(length: f64, sway: f64) -> Markup {
    let up = -sway;
    let end = length - 22.0;
    let path = format!(
        "M0 0C{:.0} {up:.0} {:.0} {up:.0} {:.0} 0S{:.0} 0 {end:.0} 0",
        0.15 * end,
        0.35 * end,
        0.55 * end,
        0.8 * end
    );
    html! {
        path.chute-edge d=(path) {}
        path.chute d=(path) {}
        circle.chute-end r="12" {}
        path.chute-end d=(format!("M{end:.0} -16L{length:.0} 0L{end:.0} 16Z")) {}
    }
}
