//! A board as a picture to play on, for the sheet and the studio.
//!
//! It is drawn in layers: the road, the squares, the ladders and chutes, and then all numbers and
//! words, so that no line runs through those.

mod jumps;
mod lettering;
mod pictures;
mod square;
mod track;

use ganzenspel_core::Board;
use maud::{Markup, html};

use self::square::{HALF, Square};
pub use self::track::Shape;
use self::track::{Point, Track};
use crate::known::Named;
use crate::words::{Label, words};

/// The most squares that are drawn.
pub const MAX_SQUARES: u32 = 2000;
/// More ladders and chutes than this would hide the board. Each square still says where it leads.
const MAX_LINES: usize = 40;
/// The colours of the pawns, with their names.
pub(crate) const PAWNS: [([&str; 2], &str); 8] = [
    (["Red", "Rood"], "#c62828"),
    (["Blue", "Blauw"], "#1558b0"),
    (["Green", "Groen"], "#1b6e2d"),
    (["Orange", "Oranje"], "#b85400"),
    (["Purple", "Paars"], "#6a2fa5"),
    (["Black", "Zwart"], "#1d2530"),
    (["Pink", "Roze"], "#c2187a"),
    (["Brown", "Bruin"], "#6d4424"),
];

pub(crate) const STYLE: &str = "
.track{display:block;margin:0 auto;font-family:Arial,Helvetica,sans-serif;font-weight:700;text-anchor:middle;fill:#1d2530}
.track path,.track text{stroke-linejoin:round;stroke-linecap:round}
.verge{fill:#6b4f25}.road{fill:#f3dca8}.ahead{fill:#6b4f25}
.ground{fill:#fffdf7;stroke:#8a6a3b;stroke-width:1}.ground.good{fill:#dff3da}.ground.bad{fill:#fde9e6}.ground.either{fill:#e3eefc}
.edge{fill:none}.edge.good{stroke:#1f6b30;stroke-width:5}.edge.either{stroke:#1b55a0;stroke-width:4;stroke-dasharray:1 8;stroke-linecap:round}
.edge.bad{fill:url(#stripes);stroke:#8f1d1d;stroke-width:1.5}
.picture{stroke:#1d2530;stroke-width:2.2}
.emoji{font-weight:400}.badge{fill:#fff}.count{font-size:20px}
.track .name{paint-order:stroke;stroke:#fff;stroke-width:4}
rect.order{fill:#fff;stroke:#1f6b30;stroke-width:1.5}rect.warning{fill:#7a1616}text.warning{fill:#fff}
.ladder-edge{fill:none;stroke:#4d3012;stroke-width:6.5}.ladder{fill:none;stroke:#e2a855;stroke-width:3.5}
.chute-edge{fill:none;stroke:#6d1a4b;stroke-width:18}.chute{fill:none;stroke:#f29ac8;stroke-width:12}
.chute-end{fill:#b02a76;stroke:#6d1a4b;stroke-width:2.5}
.pawn{stroke:#fff;stroke-width:3}.track .seat{fill:#fff;font-size:19px}
.tap{fill:transparent;stroke-width:8}a:hover .tap{stroke:#1558b088}a:focus .tap,.tap.chosen{stroke:#1558b0}.track a:focus{outline:none}
button.tap{height:100%;margin:0;padding:0;background:none;border:6px solid transparent;border-radius:13px}
button.tap:hover{border-color:#1558b088}button.tap:focus,button.tap.chosen{border-color:#1558b0}
";

pub(crate) struct Drawing<'a> {
    named: Named<'a>,
    track: Track,
    squares: Vec<Square>,
    /// The jumps that are drawn as a ladder or a chute.
    lines: Vec<(u32, u32)>,
}

/// Whether the board has few enough squares to be drawn.
pub(crate) fn can_draw(board: &Board) -> bool {
    board.size() - board.start() <= MAX_SQUARES
}

impl<'a> Drawing<'a> {
    /// For an area that is `aspect` times as high as it is wide. The board is one that [`can_draw`].
    pub(crate) fn new(named: Named<'a>, shape: Shape, aspect: f64) -> Self {
        let board = named.board;
        let jumps =
            board.effects().filter_map(|(from, effect)| Some((from, effect.destination()?)));
        let traditional = named.traditional_squares();
        let mut lines: Vec<(u32, u32)> =
            jumps.filter(|&(from, to)| from != to && !traditional.contains(&from)).collect();
        if lines.len() > MAX_LINES {
            lines.clear();
        }

        let has_line = |square| lines.iter().any(|&(from, _)| from == square);
        let squares = (board.start()..board.size()).map(|it| Square::new(named, it, has_line(it)));
        Self { named, track: Track::new(board, shape, aspect), squares: squares.collect(), lines }
    }

    /// The names that do not fit on their squares, which have a star in their place.
    pub(crate) fn starred(&self) -> Vec<(u32, &str)> {
        self.squares.iter().filter_map(|it| Some((it.number, it.long_name()?))).collect()
    }

    /// The list of [those](Self::starred).
    pub(crate) fn long_names(&self) -> Markup {
        let names = self.starred();
        html! {
            @if !names.is_empty() {
                h2 { (words(self.named.language).label(Label::LongNames)) }
                ul.rules { @for (square, name) in names { li { b { (square) } " " bdi { (name) } } } }
            }
        }
    }

    /// The board, with anything that is to lie on top of it.
    pub(crate) fn draw(&self, on_top: Markup) -> Markup {
        let size = self.track.size();
        let title = words(self.named.language).label(Label::TheBoard);
        html! {
            svg.track viewBox={ "0 0 " (size.x) " " (size.y) } role="group" aria-label=(title) {
                pattern #stripes width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(45)" {
                    rect width="4" height="12" fill="#8f1d1d" fill-opacity=".24" {}
                }
                (self.road("verge", HALF + 9)) (self.road("road", HALF + 5))
                @for square in &self.squares { g transform=(self.at(square.number)) { (square.ground()) } }
                @for (from, to) in self.track.steps() { (arrow(from, to)) }
                @for &(from, to) in &self.lines { (self.jump(from, to)) }
                @for square in &self.squares { g transform=(self.at(square.number)) { (square.face()) } }
                (on_top)
            }
        }
    }

    /// A link over each square.
    pub(crate) fn links(&self, link: impl Fn(u32) -> String, chosen: Option<u32>) -> Markup {
        html! {
            @for square in &self.squares {
                a href=(link(square.number)) aria-label=(self.named.language.square_described(square.description())) {
                    rect.tap.chosen[chosen == Some(square.number)] transform=(self.at(square.number))
                        x=(-HALF) y=(-HALF) width=(2 * HALF) height=(2 * HALF) rx="13" {}
                }
            }
        }
    }

    /// A button over each square, which sends this form with the square as its field `next`.
    pub(crate) fn buttons(&self, form: &str, chosen: Option<u32>) -> Markup {
        html! {
            @for square in &self.squares {
                foreignObject transform=(self.at(square.number)) x=(-HALF) y=(-HALF) width=(2 * HALF) height=(2 * HALF) {
                    button.tap.chosen[chosen == Some(square.number)] form=(form) name="next" value=(square.number)
                        aria-label=(self.named.language.square_described(square.description())) {}
                }
            }
        }
    }

    /// A pawn for each seat, on these squares. Those that share one stand side by side.
    pub(crate) fn pawns(&self, squares: &[u32]) -> Markup {
        html! {
            @for (seat, (&square, (_, paint))) in squares.iter().zip(PAWNS).enumerate() {
                @let on_it = |squares: &[u32]| squares.iter().filter(|&&it| it == square).count() as i32;
                @let (before, all) = (on_it(&squares[..seat]), on_it(squares));
                @let x = (2 * before + 1 - all) * 32 / all.max(2);
                g transform={ (self.at(square)) " translate(" (x) " 6)" } {
                    path.pawn fill=(paint) d="M-19 30Q-18 6-8-6A14 14 0 1 1 8-6Q18 6 19 30Z" {}
                    text.seat y="23" { (seat + 1) }
                }
            }
        }
    }

    fn jump(&self, from: u32, to: u32) -> Markup {
        let others =
            self.squares.iter().filter(|it| it.is_special() && ![from, to].contains(&it.number));
        let to_avoid: Vec<Point> = others.map(|it| self.track.centre(it.number)).collect();
        jumps::jump(self.track.centre(from), self.track.centre(to), to > from, &to_avoid)
    }

    fn at(&self, square: u32) -> String {
        let Point { x, y } = self.track.centre(square);
        format!("translate({x} {y})")
    }

    /// A band under each square and the next, which reaches `half` from their centres.
    fn road(&self, class: &str, half: i32) -> Markup {
        let half = f64::from(half);
        html! {
            g.(class) {
                @for (from, to) in self.track.steps() {
                    rect x=(from.x.min(to.x) - half) y=(from.y.min(to.y) - half) rx="17"
                        width=((from.x - to.x).abs() + 2.0 * half) height=((from.y - to.y).abs() + 2.0 * half) {}
                }
            }
        }
    }
}

/// Between a square and the next, it points the way.
fn arrow(from: Point, to: Point) -> Markup {
    let degrees = (to.y - from.y).atan2(to.x - from.x).to_degrees();
    let place = format!(
        "translate({} {}) rotate({degrees:.0})",
        (from.x + to.x) / 2.0,
        (from.y + to.y) / 2.0
    );
    html! { path.ahead transform=(place) d="M-5-10L6 0L-5 10Z" {} }
}
