//! The pieces of a row that the loops over a plane work on.
//!
//! The compiler keeps a tile in vector registers only if no loop runs over its lanes, so [`update`]
//! writes them all out. With a loop the tile ends up on the stack, at half the speed.

/// As many lanes as a vector register has.
pub(super) type Quad = [f64; 4];
pub(super) type Tile<const QUADS: usize> = [Quad; QUADS];

/// The lanes of each tile that a row can be cut into, the widest first.
const SIZES: [usize; 3] = [48, 32, 16];

/// The widest tile that pads a row least, and the length of that row.
pub(super) fn tiling(states: usize) -> (usize, usize) {
    let tilings = SIZES.map(|tile| (tile, states.next_multiple_of(tile)));
    tilings.into_iter().min_by_key(|&(_, width)| width).unwrap_or(tilings[0])
}

#[inline(always)]
pub(super) fn tiles<const QUADS: usize>(lanes: &[f64]) -> &[Tile<QUADS>] {
    lanes.as_chunks().0.as_chunks().0
}

#[inline(always)]
pub(super) fn tiles_mut<const QUADS: usize>(lanes: &mut [f64]) -> &mut [Tile<QUADS>] {
    lanes.as_chunks_mut().0.as_chunks_mut().0
}

/// Gives each lane a new value, from its old one, the number of its quad and its place in that.
#[inline(always)]
pub(super) fn update<const QUADS: usize>(
    tile: &mut Tile<QUADS>,
    new: impl Fn(f64, usize, usize) -> f64,
) {
    macro_rules! update_quads {
        ($($number:literal)*) => {$(
            if let Some(quad) = tile.get_mut($number) {
                let [a, b, c, d] = *quad;
                *quad = [new(a, $number, 0), new(b, $number, 1), new(c, $number, 2), new(d, $number, 3)];
            }
        )*};
    }
    const { assert!(QUADS <= 12) };
    update_quads!(0 1 2 3 4 5 6 7 8 9 10 11);
}

#[inline(always)]
pub(super) fn add_times<const QUADS: usize>(
    sum: &mut Tile<QUADS>,
    factor: f64,
    term: &Tile<QUADS>,
) {
    update(sum, |old, quad, lane| old + factor * term[quad][lane]);
}

/// Adds a row to a tally, and shows `visit` each of its narrowest tiles with the same one of `other`.
#[inline(always)]
pub(super) fn count_and(
    tally: &mut Quad,
    row: &[f64],
    other: &mut [f64],
    visit: impl Fn(&Tile<4>, &mut Tile<4>),
) {
    let mut sums = [[0.0; 4]; 4];
    for (tile, other) in tiles(row).iter().zip(tiles_mut(other)) {
        add_times(&mut sums, 1.0, tile);
        visit(tile, other);
    }
    let [a, b, c, d] = sums;
    update(std::array::from_mut(tally), |old, _, at| old + ((a[at] + b[at]) + (c[at] + d[at])));
}
