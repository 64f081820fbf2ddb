//! A board without its marbles, and the answer for every way to put them on it at once.

use std::hint::select_unpredictable;

use super::Size;
use crate::marble::Board;
use crate::marble::fast::slides::{FELL, Marbles, Slides, VERTICAL};
use crate::marble::shape::{FIRST_COLUMN, squares};

/// The answer for marbles that can never win.
pub(crate) const NEVER: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub size: Size,
    /// Includes the hole.
    pub floor: u64,
    pub hole: u8,
}

impl Layout {
    pub fn of(board: &Board) -> Self {
        Self { size: Size::of(board), floor: board.floor, hole: board.hole }
    }

    /// Every board with this layout.
    pub fn boards(self) -> impl Iterator<Item = Board> {
        let free = self.floor & !(1 << self.hole);
        let with_red = move |red: u8| {
            squares(free & !(1 << red))
                .map(move |blue| self.size.board(self.floor, [self.hole, red, blue]))
        };
        squares(free).flat_map(with_red)
    }
}

/// An axis has at most 32 stretches of floor.
const STRETCHES: usize = 32;
/// An axis, whether blue is first on a shared stretch, red's stretch and blue's.
const CLASSES: usize = 2 * STRETCHES * 2 * STRETCHES;
/// Two classes that no marbles have: blue is first, yet the stretches differ.
const WON: usize = STRETCHES * STRETCHES + 1;
const LOST: usize = WON + 1;
const NO_EDGE: u16 = u16::MAX;

/// One backward search over all marble pairs of a layout.
///
/// A tilt's result depends only on the stretches of floor that the marbles are on along its
/// axis, and on their order if they share one. Searching over those *classes* takes a few
/// hundred nodes instead of four thousand.
pub(crate) struct Survey {
    /// Each spot's stretch, numbered within its axis.
    stretch: [u8; 128],
    /// The fewest tilts that win from each class, starting along its axis.
    tilts: [u16; CLASSES],
    /// The tilts that lead into each class, as linked lists. Tilt `2c + end` is class `c`'s.
    first_edge: [u16; CLASSES],
    next_edge: [u16; 2 * CLASSES],
    edges: Vec<[u16; 2]>,
    queue: [u16; CLASSES],
}

impl Survey {
    pub fn new() -> Self {
        Self {
            stretch: [0; 128],
            tilts: [NEVER; CLASSES],
            first_edge: [NO_EDGE; CLASSES],
            next_edge: [NO_EDGE; 2 * CLASSES],
            edges: Vec::new(),
            queue: [0; CLASSES],
        }
    }

    /// Surveys a layout. The result is its hardest answer, or one more than that.
    pub fn run(&mut self, layout: Layout) -> u16 {
        self.tilts.fill(NEVER);
        self.first_edge.fill(NO_EDGE);

        let slides = Slides::new(layout.floor, layout.hole);
        let lines = Slides::free_spots(layout.floor, layout.hole);
        let axes = [0, VERTICAL].map(|axis| self.number_stretches(axis, (lines >> axis) as u64));
        for (starts, count) in &axes {
            for &red in &starts[..*count] {
                for &blue in &starts[..*count] {
                    if red != blue {
                        self.add_edges(&slides, Marbles { red, blue });
                    } else if red & 7 < 7 && lines >> (red + 1) & 1 == 1 {
                        self.add_edges(&slides, Marbles { red, blue: red + 1 });
                        self.add_edges(&slides, Marbles { red: red + 1, blue });
                    }
                }
            }
        }
        // A pass of its own, so that these scattered stores do not hold up the look-ups above.
        for [edge, into] in self.edges.drain(..) {
            self.next_edge[usize::from(edge)] =
                std::mem::replace(&mut self.first_edge[usize::from(into)], edge);
        }
        self.spread_backwards()
    }

    /// The answer for marbles placed on the layout last surveyed, or [`NEVER`].
    pub fn tilts(&self, board: &Board) -> u16 {
        let [horizontal, vertical] =
            Marbles::on_both_axes(board).map(|at| self.tilts[self.class(at)]);
        horizontal.min(vertical)
    }

    /// The first spot of each stretch along one axis, and how many there are.
    fn number_stretches(&mut self, axis: u8, free: u64) -> ([u8; STRETCHES], usize) {
        let first_spots = free & (!(free << 1) | FIRST_COLUMN);
        let (mut starts, mut count) = ([0; STRETCHES], 0);
        for spot in squares(first_spots) {
            starts[count] = axis | spot;
            // Later stretches overwrite what is too much.
            let from = usize::from(axis | spot);
            self.stretch[from..=from | 7].fill(count as u8);
            count += 1;
        }
        (starts, count)
    }

    fn class(&self, Marbles { red, blue }: Marbles) -> usize {
        let [of_red, of_blue] =
            [red, blue].map(|spot| usize::from(self.stretch[usize::from(spot & !FELL)]));
        let is_blue_first = (of_red == of_blue) & (blue < red);
        let axis = usize::from(red & VERTICAL != 0);
        (((axis * 2 + usize::from(is_blue_first)) * STRETCHES + of_red) * STRETCHES + of_blue)
            % CLASSES
    }

    #[inline(always)]
    fn add_edges(&mut self, slides: &Slides, marbles: Marbles) {
        let class = self.class(marbles);
        for (end, after) in slides.tilts(marbles).into_iter().enumerate() {
            // Choosing a value, where a branch would be mispredicted, is most of the speed.
            let ended = select_unpredictable(after.is_win(), WON, LOST);
            let into = select_unpredictable(
                (after.red | after.blue) & FELL == 0,
                self.class(after),
                ended,
            );
            self.edges.push([(2 * class + end) as u16, into as u16]);
        }
    }

    fn spread_backwards(&mut self) -> u16 {
        (self.queue[0], self.tilts[WON]) = (WON as u16, 0);
        let (mut head, mut tail, mut tilts) = (0, 1, 0);
        while head < tail {
            let class = usize::from(self.queue[head % CLASSES]) % CLASSES;
            tilts = self.tilts[class];
            let mut edge = self.first_edge[class];
            while edge != NO_EDGE {
                let earlier = &mut self.tilts[usize::from(edge / 2) % CLASSES];
                self.queue[tail % CLASSES] = edge / 2;
                tail += usize::from(*earlier == NEVER);
                *earlier = (tilts + 1).min(*earlier);
                edge = self.next_edge[usize::from(edge) % (2 * CLASSES)];
            }
            head += 1;
        }
        tilts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Rng;
    use crate::marble::generate::sample;
    use crate::marble::naive;

    #[test]
    fn a_survey_gives_the_naive_answer_for_every_pair() {
        let mut survey = Survey::new();
        for number in 0..60 {
            let layout = Layout::of(&sample(&mut Rng::new(1, number)));
            let depth = survey.run(layout);
            let mut hardest = 0;
            for board in layout.boards() {
                let tilts = naive::fewest_tilts(&board, None).map(|tilts| tilts as u16);
                assert_eq!(survey.tilts(&board), tilts.unwrap_or(NEVER), "{board:?}");
                hardest = hardest.max(tilts.unwrap_or(0));
            }
            assert!(depth == hardest || depth == hardest + 1);
        }
    }
}
