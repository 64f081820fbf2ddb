//! Data-parallel brute-force search, level by level and with no visited set. It plays every route
//! of up to ten tilts that alternates between the axes.
//!
//! Two tilts along one axis end as the second alone would, so a shortest route alternates. That
//! leaves 2,048 routes, and playing them all costs less than remembering which states were seen.
//! Bit `n` of a route's number picks the end of tilt `n`. The low bits are its lane, and the rest
//! its vector:
//!
//! ```text
//! lane      0 1 2 3 4 5 6 7 ..      once the lanes are used up,
//! tilt 0    L R L R L R L R         each tilt doubles the vectors
//! tilt 1    U U D D U U D D
//! tilt 2    L L L L R R R R
//! ```

use arrayvec::ArrayVec;

use super::kernel::Axis::{self, Horizontal, Vertical};
use crate::marble::Tilt;

pub(super) const MOST_TILTS: u8 = 10;
/// Of 16 lanes. The last tilt is only tested for a win, and the one before is not kept.
const MOST_VECTORS: usize = (1 << (MOST_TILTS - 2)) / 16;
/// For each tilt, the lanes whose number has its bit.
const HIGH_ENDS: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// A board on which a vector of routes can be played.
pub(super) trait Game {
    type Routes: Copy;
    const LANES: usize;

    fn start(&self, axis: Axis) -> Self::Routes;
    /// The routes after a tilt to the low end, and after one to the high end.
    fn tilted(&self, routes: Self::Routes, axis: Axis) -> [Self::Routes; 2];
    /// Tilts each lane to one end. `high_ends` has a bit for each.
    fn split(&self, routes: Self::Routes, axis: Axis, high_ends: u64) -> Self::Routes;
    fn drops_red(&self, routes: &[Pair<Self>]) -> bool;
    fn has_winner(&self, routes: &[Pair<Self>]) -> bool;
    /// The lanes that one more tilt wins: all of them, and those where it goes to the high end.
    fn winners(&self, routes: Self::Routes) -> [u64; 2];
}

/// Routes whose next tilt is horizontal, and those with the same numbers whose next is vertical.
pub(super) type Pair<G> = [<G as Game>::Routes; 2];

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Win {
    pub tilts: u8,
    /// Of the route before the last tilt.
    number: u16,
    /// Its place in [`Tilt::ALL`].
    last: u8,
}

impl Win {
    pub fn route(self) -> Vec<Tilt> {
        let place = |n| (self.last / 2 + self.tilts - 1 - n) % 2 * 2 + (self.number >> n & 1) as u8;
        let places = (0..self.tilts - 1).map(place).chain([self.last]);
        places.map(|place| Tilt::ALL[usize::from(place)]).collect()
    }

    /// The greatest in a pair of vectors, after so many tilts.
    #[inline(always)]
    fn among<G: Game>(game: &G, pair: Pair<G>, played: u8, vector: usize) -> Option<Self> {
        let winners = [game.winners(pair[0]), game.winners(pair[1])];
        let lane = (winners[0][0] | winners[1][0]).checked_ilog2()?;
        let axis = (winners[1][0] >> lane & 1) as usize;
        Some(Self {
            tilts: played + 1,
            number: ((vector * G::LANES + lane as usize) % (1 << played)) as u16,
            last: 2 * axis as u8 + (winners[axis][1] >> lane & 1) as u8,
        })
    }

    #[inline(always)]
    fn counted(played: u8) -> Option<Self> {
        Some(Self { tilts: played + 1, ..Self::default() })
    }
}

/// A shortest win, and the same one for every number of lanes. With `only_counts`, nothing but
/// its `tilts` is worked out.
#[inline(always)]
pub(super) fn search<G: Game>(game: &G, only_counts: bool) -> Option<Win> {
    let in_lanes = G::LANES.ilog2() as u8;
    let mut pair = [game.start(Horizontal), game.start(Vertical)];
    for played in 0..in_lanes + 1 {
        if game.has_winner(&[pair]) {
            return if only_counts {
                Win::counted(played)
            } else {
                Win::among(game, pair, played, 0)
            };
        } else if played < in_lanes {
            let ends = HIGH_ENDS[usize::from(played)];
            pair = [game.split(pair[1], Vertical, ends), game.split(pair[0], Horizontal, ends)];
        }
    }
    let mut kept = ArrayVec::new();
    kept.push(pair);
    for played in in_lanes + 1..MOST_TILTS - 1 {
        if let win @ Some(_) = double::<G, false>(game, &mut kept, played, only_counts) {
            return win;
        }
    }
    double::<G, true>(game, &mut kept, MOST_TILTS - 1, only_counts)
}

/// Tilts each vector to both ends, which makes `played` tilts, and looks for a win with one more.
#[inline(always)]
fn double<G: Game, const IS_LAST: bool>(
    game: &G,
    kept: &mut ArrayVec<Pair<G>, MOST_VECTORS>,
    played: u8,
    only_counts: bool,
) -> Option<Win> {
    let (vectors, mut best) = (kept.len(), None);
    for index in 0..vectors {
        let across = game.tilted(kept[index][0], Horizontal);
        let down = game.tilted(kept[index][1], Vertical);
        let ends @ [low, high] = [[down[0], across[0]], [down[1], across[1]]];
        if !IS_LAST {
            kept[index] = low;
            kept.push(high);
        }
        // Red seldom falls, and asking that first spares the last tilt half of its look-ups.
        if (!IS_LAST || game.drops_red(&ends)) && game.has_winner(&ends) {
            if only_counts {
                return Win::counted(played);
            }
            let low = Win::among(game, low, played, index);
            best = best.max(low).max(Win::among(game, high, played, vectors + index));
        }
    }
    best
}
