//! Breadth-first search over packed states, in memory that is kept between boards.
//!
//! Two tilts along one axis end as the second alone would, so only the other axis is tried
//! after each tilt, and a state has two successors instead of four.

use std::cell::RefCell;
use std::hint::select_unpredictable;

use super::slides::{FELL, Marbles, Slides, Tilted, VERTICAL};
use crate::marble::{Board, Tilt};

/// Two 6-bit squares and an axis.
const KEYS: usize = 1 << 13;

/// An axis has at most 32 stretches of floor, so under 1,100 ways to put two marbles on them.
/// Each is expanded once, into two states.
const QUEUE: usize = 1 << 13;

pub(super) struct Search {
    /// Each state is the low end of its word.
    queue: [Tilted; QUEUE],
    /// A key has been seen on this board if it holds `epoch`, which saves clearing the marks.
    seen: [u8; KEYS],
    epoch: u8,
}

thread_local! {
    static SEARCH: RefCell<Search> = const {
        RefCell::new(Search { queue: [Tilted(0); QUEUE], seen: [0; KEYS], epoch: 0 })
    };
}

impl Search {
    #[inline]
    pub fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        SEARCH.with_borrow_mut(work)
    }

    pub fn fewest_tilts(&mut self, board: &Board, limit: u32) -> Option<u32> {
        self.run(board, &Slides::new(board.floor, board.hole), limit)
    }

    /// Walks back through the queue, which spares the search from recording parents: the first
    /// state there that leads to another is the nearest to the start.
    pub fn shortest_route(&mut self, board: &Board, limit: u32) -> Option<Vec<Tilt>> {
        let slides = Slides::new(board.floor, board.hole);
        let mut route = vec![Tilt::Left; self.run(board, &slides, limit)? as usize];
        let mut later = None;
        for tilt in route.iter_mut().rev() {
            let is_wanted = |&after: &Marbles| later.map_or(after.is_win(), |later| later == after);
            let leading_on =
                |from: Marbles| Some((from, slides.tilts(from).iter().position(is_wanted)?));
            let (from, end) = self.queue.iter().map(|state| state.low()).find_map(leading_on)?;
            *tilt = Tilt::ALL[2 * usize::from(from.red / VERTICAL) + end];
            later = Some(from);
        }
        Some(route)
    }

    #[inline]
    fn run(&mut self, board: &Board, slides: &Slides, limit: u32) -> Option<u32> {
        if self.epoch == u8::MAX {
            self.seen.fill(0);
            self.epoch = 0;
        }
        self.epoch += 1;
        let epoch = self.epoch;
        let starts = Marbles::on_both_axes(board)
            .map(|at| Tilted(u32::from_le_bytes([at.red, 0, at.blue, 0])));
        self.queue[..2].copy_from_slice(&starts);
        let (mut head, mut tail) = (0, 2);
        // The tilts that the states before `level_end` are about to make.
        let (mut tilts, mut level_end) = (1, tail);
        while head < tail && tilts <= limit {
            let tilted = slides.tilted(self.queue[head % QUEUE].low());
            if tilted.has_win() {
                return Some(tilts);
            }
            // States with the same low tilt have the same high one, so one mark serves both.
            let Marbles { red, blue } = tilted.low();
            let key = (usize::from(red) * 64 + usize::from(blue % 64)) % KEYS;
            let is_new = std::mem::replace(&mut self.seen[key], epoch) != epoch;
            // Nothing here branches on the board, as that would be mispredicted half the time.
            for state in [tilted, tilted.towards(1)] {
                self.queue[tail % QUEUE] = state;
                tail += usize::from(is_new & (state.low().blue & FELL == 0));
            }
            head += 1;
            tilts += u32::from(head == level_end);
            level_end = select_unpredictable(head == level_end, tail, level_end);
        }
        None
    }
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
