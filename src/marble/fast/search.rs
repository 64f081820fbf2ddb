//! Breadth-first search over packed states, in memory that is kept between boards.
//!
//! Two tilts along one axis end as the second alone would, so only the other axis is tried
//! after each tilt, and a state has two successors instead of four. Both fit in one word, which is
//! one entry of the queue:
//!
//! ```text
//! take a pair of states from the queue
//! for each of the two:
//!     tilt it to both ends, which gives a new pair
//!     if one of those wins, stop
//!     if the pair has not been seen, put it in the queue
//! ```

use std::cell::RefCell;
use std::hint::select_unpredictable;

use super::slides::{FELL, Marbles, Slides, Tilted, VERTICAL};
use crate::marble::{Board, Tilt};

/// Red's spot, and blue's square.
const KEYS: usize = 1 << 14;
/// An axis has at most 32 stretches of floor, so under 1,100 ways to put two marbles on them.
const QUEUE: usize = 1 << 12;
/// What a state leads to once blue has fallen: itself, and never a win.
const LOST: Tilted = Tilted(u32::MAX);

pub(super) struct Search {
    queue: [Tilted; QUEUE],
    /// For each pair, the state that it came from: twice its pair's place, plus its end.
    origins: [u16; QUEUE],
    /// A key has been seen on this board if it holds `epoch`, which saves clearing the marks.
    seen: [u8; KEYS],
    epoch: u8,
}

/// The last tilt of a route, and the state that it is made from.
struct Win {
    tilts: u32,
    origin: usize,
    end: usize,
}

thread_local! {
    static SEARCH: RefCell<Search> = const {
        RefCell::new(Search { queue: [Tilted(0); QUEUE], origins: [0; QUEUE], seen: [0; KEYS], epoch: 0 })
    };
}

impl Search {
    #[inline]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        SEARCH.with_borrow_mut(work)
    }

    pub fn fewest_tilts(&mut self, board: &Board, limit: u32) -> Option<u32> {
        self.run::<false>(board, limit).map(|win| win.tilts)
    }

    pub fn shortest_route(&mut self, board: &Board, limit: u32) -> Option<Vec<Tilt>> {
        let Win { tilts, mut origin, mut end } = self.run::<true>(board, limit)?;
        let mut route = vec![Tilt::Left; tilts as usize];
        for tilt in route.iter_mut().rev() {
            let from = self.queue[origin / 2].towards(origin % 2).low();
            *tilt = Tilt::ALL[2 * usize::from(from.red / VERTICAL) + end];
            (origin, end) = (self.origins[origin / 2].into(), origin % 2);
        }
        Some(route)
    }

    #[inline]
    fn run<const KEEPS_ORIGINS: bool>(&mut self, board: &Board, limit: u32) -> Option<Win> {
        if self.epoch == u8::MAX {
            self.seen.fill(0);
            self.epoch = 0;
        }
        self.epoch += 1;
        let (epoch, slides) = (self.epoch, Slides::new(board.floor, board.hole));
        let [across, down] = Marbles::on_both_axes(board);
        self.queue[0] = Tilted(u32::from_le_bytes([across.red, down.red, across.blue, down.blue]));
        self.seen[key(LOST)] = epoch;
        let (mut head, mut tail) = (0, 1);
        // The tilts that the states before `level_end` are about to make.
        let (mut tilts, mut level_end) = (1, tail);
        // Nothing here branches on the board, as that would be mispredicted half the time.
        while head < tail && tilts <= limit {
            let next = [0, 1].map(|end| {
                let state = self.queue[head % QUEUE].towards(end).low();
                select_unpredictable(state.blue & FELL == 0, slides.tilted(state), LOST)
            });
            if let Some(from) = next.iter().position(|pair| pair.has_win()) {
                let end = usize::from(!next[from].low().is_win());
                return Some(Win { tilts, origin: 2 * head + from, end });
            }
            // Both marks are read before either is written, so that neither waits for the other.
            let keys = next.map(key);
            let are_new =
                [self.seen[keys[0]] != epoch, (self.seen[keys[1]] != epoch) & (keys[1] != keys[0])];
            for from in 0..2 {
                (self.seen[keys[from]], self.queue[tail % QUEUE]) = (epoch, next[from]);
                if KEEPS_ORIGINS {
                    self.origins[tail % QUEUE] = (2 * head + from) as u16;
                }
                tail += usize::from(are_new[from]);
            }
            head += 1;
            tilts += u32::from(head == level_end);
            level_end = select_unpredictable(head == level_end, tail, level_end);
        }
        None
    }
}

/// Pairs with the same low state have the same high one, so one mark serves both.
#[inline]
fn key(pair: Tilted) -> usize {
    usize::from(pair.low().red) * 64 + usize::from(pair.low().blue % 64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Here the state just past the queue's end is one where blue fell, and red could then win.
    #[test]
    fn the_search_ends_with_its_queue() {
        let board: Board = "####\n#BO#\n#R.#\n####".parse().unwrap();
        assert_eq!(Search::with(|search| search.fewest_tilts(&board, 10)), None);
    }

    #[test]
    fn marks_are_cleared_only_when_the_epochs_run_out() {
        let board: Board = "#####\n#R.B#\n##O##\n#####".parse().unwrap();
        Search::with(|search| {
            search.epoch = u8::MAX - 2;
            let epochs = [(); 4].map(|()| (search.fewest_tilts(&board, 10), search.epoch));
            assert_eq!(epochs, [254, 255, 1, 2].map(|epoch| (Some(2), epoch)), "{board:?}");
        });
    }
}
