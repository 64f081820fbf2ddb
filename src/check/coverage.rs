//! Which situations the boards so far have gone through, and how often.
//!
//! A puzzle describes a board, and each step of its play, by a list of plain measures. A
//! *situation* is the exact value of one measure, or the levels of any two in the same list:
//!
//! ```text
//! step 7, 2 colours pop, longest fall 9   ->   (step 7)  (step 7, 2 colours)  (step 7, fall 9)
//!                                              (2 colours)  (2 colours, fall 9)  (fall 9)
//! ```

use std::array::from_fn;

use super::Checkable;
use super::reach::{Extent, Reach};

const MOST_MEASURES: usize = 32;
/// Small values have a level each. Larger ones share one, up to where a counter might overflow.
const LEVEL_STARTS: [usize; 26] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 24, 32, 48, 64, 96, 128, 192, 256, 384,
    512,
];
/// Of one measure; higher ones count as the highest.
const VALUES: usize = 1 << 10;
/// A board may replace another that costs this much less.
const COST_SLACK: u32 = 2;
const SCENES: usize = 3;
/// Few of these numbers are used, and memory that is never touched costs nothing.
const SITUATIONS: usize = 1 << 22;

static LEVEL_OF: [u8; VALUES] = {
    let (mut levels, mut value, mut level) = ([0; VALUES], 0, 0);
    while value < VALUES {
        level += (level + 1 < LEVEL_STARTS.len() && value == LEVEL_STARTS[level + 1]) as usize;
        levels[value] = level as u8;
        value += 1;
    }
    levels
};

/// What a list of measures describes.
#[derive(Clone, Copy)]
pub enum Scene {
    Board,
    /// Everywhere that play can go, where it has choices.
    Search,
    Step,
}

/// Its memory is bounded by the number of situations that there are.
pub struct Coverage<B> {
    /// By a situation's number, the times that it was met or picked.
    visits: Box<[u32; SITUATIONS]>,
    /// By a situation's number, its place in `reached`.
    places: Vec<u32>,
    /// In the order first met.
    pub(super) reached: Vec<Reached<B>>,
    /// The situations of the board last learned.
    pub(super) latest: Vec<u32>,
    extents: [Vec<Extent>; SCENES],
    pub(super) played: u64,
}

/// A situation, and a board that reaches it at little cost.
pub(super) struct Reached<B> {
    pub situation: u32,
    pub board: B,
    cost: u32,
}

impl<B: Checkable> Coverage<B> {
    pub(super) fn new() -> Self {
        Self {
            visits: vec![0; SITUATIONS].try_into().expect("it has that length"),
            places: vec![0; SITUATIONS],
            reached: Vec::new(),
            latest: Vec::new(),
            extents: Default::default(),
            played: 0,
        }
    }

    /// The board is kept for each situation that is new, and for its rarest if it costs hardly
    /// more than the board kept there. That lets the search drift where it cannot climb.
    pub(super) fn learn(&mut self, &board: &B, play: &B::Play) {
        self.played += 1;
        self.latest.clear();
        B::measure(play, self);
        let cost = B::cost(play) as u32;

        // Over a thousand situations a board, so nothing here branches.
        let visit = |&situation: &u32| {
            let visits = &mut self.visits[situation as usize % SITUATIONS];
            let before = std::mem::replace(visits, visits.saturating_add(1));
            u64::from(before) << 32 | u64::from(situation)
        };
        let rarest = self.latest.iter().map(visit).fold(u64::MAX, u64::min);
        let (visits, situation) = (rarest >> 32, rarest as u32);
        if visits == 0 {
            self.keep_for_new_situations(board, cost);
        } else {
            let kept = &mut self.reached[self.places[situation as usize] as usize];
            if cost <= kept.cost + COST_SLACK {
                (kept.board, kept.cost) = (board, cost.min(kept.cost));
            }
        }
    }

    fn keep_for_new_situations(&mut self, board: B, cost: u32) {
        for &situation in &self.latest {
            let place = &mut self.places[situation as usize];
            if self.reached.get(*place as usize).is_none_or(|other| other.situation != situation) {
                *place = self.reached.len() as u32;
                self.reached.push(Reached { situation, board, cost });
            }
        }
    }

    /// Notes one list of measures of the board being learned. A scene always has the same list.
    pub(crate) fn note<const N: usize>(
        &mut self,
        scene: Scene,
        measures: [(&'static str, usize); N],
    ) {
        const { assert!(N <= MOST_MEASURES) };
        let extents = &mut self.extents[scene as usize];
        if extents.is_empty() {
            extents.extend(measures.map(|(name, value)| Extent {
                name,
                least: value,
                most: value,
            }));
        }
        for (extent, (_, value)) in extents.iter_mut().zip(measures) {
            (extent.least, extent.most) = (extent.least.min(value), extent.most.max(value));
        }

        // A situation's number has five bits for each of: one measure, the other, and their
        // levels. A measure alone stands as a pair with itself, with ten bits for its value.
        let values = measures.map(|(_, value)| value.min(VALUES - 1));
        let halves: [u32; N] =
            from_fn(|index| (index as u32) << 10 | u32::from(LEVEL_OF[values[index]]));
        for (index, half) in halves.into_iter().enumerate() {
            let first = (scene as u32) << 20 | half << 5;
            self.latest.extend(halves[..index].iter().map(|second| first | second));
            self.latest.push((first | half) & !(VALUES as u32 - 1) | values[index] as u32);
        }
    }

    /// The board of the rarest situation among those at these places. Being picked counts as a
    /// visit, so a dead end is given up.
    pub(super) fn rarest(&mut self, places: impl Iterator<Item = usize>) -> Option<B> {
        let number = |kept: &Reached<B>| kept.situation as usize % SITUATIONS;
        let rivals = places.filter_map(|place| self.reached.get(place));
        let rarest = rivals.min_by_key(|kept| self.visits[number(kept)])?;
        self.visits[number(rarest)] = self.visits[number(rarest)].saturating_add(1);
        Some(rarest.board)
    }

    pub(super) fn cheapest(&self, places: impl Iterator<Item = usize>) -> Option<B> {
        let rivals = places.filter_map(|place| self.reached.get(place));
        rivals.min_by_key(|kept| kept.cost).map(|kept| kept.board)
    }

    pub(super) fn reach(&self) -> Reach {
        Reach {
            boards: self.played,
            situations: self.reached.len(),
            extents: self.extents.concat(),
        }
    }
}
