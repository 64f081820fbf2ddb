//! Breadth-first search over packed states, in memory that is kept between boards.
//!
//! Two tilts along one axis end as the second alone would, so only the other axis is tried
//! after each tilt, and a state has two successors instead of four.

use std::cell::RefCell;

use super::slides::{FELL, Marbles, Slides, VERTICAL};
use crate::marble::{Board, Tilt};

/// Two 6-bit squares and an axis.
const KEYS: usize = 1 << 13;

/// An axis has at most 32 stretches of floor, so under 1,100 ways to put two marbles on them.
/// Each is expanded once, into two states.
const QUEUE: usize = 1 << 13;

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Node {
    marbles: Marbles,
    tilts: u16,
}

pub(super) struct Search {
    queue: [Node; QUEUE],
    /// A key has been seen on this board if it holds `epoch`, which saves clearing the marks.
    seen: [u8; KEYS],
    epoch: u8,
}

thread_local! {
    static SEARCH: RefCell<Search> = const {
        let node = Node { marbles: Marbles { red: 0, blue: 0 }, tilts: 0 };
        RefCell::new(Search { queue: [node; QUEUE], seen: [0; KEYS], epoch: 0 })
    };
}

impl Search {
    #[inline]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        SEARCH.with_borrow_mut(work)
    }

    pub fn fewest_tilts(&mut self, board: &Board, limit: u32) -> Option<u32> {
        let last = self.run(board, &Slides::new(board.floor, board.hole), limit)?;
        Some(u32::from(self.queue[last].tilts) + 1)
    }

    /// Walks back through the queue, which spares the search from recording parents.
    pub fn shortest_route(&mut self, board: &Board, limit: u32) -> Option<Vec<Tilt>> {
        let slides = Slides::new(board.floor, board.hole);
        let last = self.run(board, &slides, limit)?;
        let mut route = Vec::new();
        let mut later: Option<Node> = None;
        for &node in self.queue[..=last].iter().rev() {
            let leads_on = |marbles: &Marbles| match later {
                None => marbles.is_win(),
                Some(later) => later.marbles == *marbles && later.tilts == node.tilts + 1,
            };
            if let Some(end) = slides.tilts(node.marbles).iter().position(leads_on) {
                route.push(Tilt::ALL[2 * usize::from(node.marbles.red / VERTICAL) + end]);
                later = Some(node);
            }
        }
        route.reverse();
        Some(route)
    }

    /// The place in the queue of the first state that one more tilt wins from.
    #[inline]
    fn run(&mut self, board: &Board, slides: &Slides, limit: u32) -> Option<usize> {
        if self.epoch == u8::MAX {
            self.seen.fill(0);
            self.epoch = 0;
        }
        self.epoch += 1;
        let epoch = self.epoch;
        let starts = Marbles::on_both_axes(board).map(|marbles| Node { marbles, tilts: 0 });
        self.queue[..2].copy_from_slice(&starts);
        let (mut head, mut tail) = (0, 2);
        while head < tail {
            let Node { marbles, tilts } = self.queue[head % QUEUE];
            if u32::from(tilts) >= limit {
                break;
            }
            let [low, high] = slides.tilts(marbles);
            if low.is_win() | high.is_win() {
                return Some(head);
            }
            // States with the same low tilt have the same high one, so one mark serves both.
            let key = (usize::from(low.red) << 6 | usize::from(low.blue & 63)) % KEYS;
            let is_new = std::mem::replace(&mut self.seen[key], epoch) != epoch;
            for marbles in [low, high] {
                // Always writing, and moving on only if it counts, avoids an erratic branch.
                self.queue[tail % QUEUE] = Node { marbles, tilts: tilts + 1 };
                tail += usize::from(is_new & (marbles.blue & FELL == 0));
            }
            head += 1;
        }
        None
    }
}
