//! Boards drawn with no search.

use crate::dice::Dice;
use crate::marble::Board;
use crate::marble::board::SIDES;
use crate::marble::edit::squares;

/// A board's rows and columns, with room for the three pieces inside the border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    height: usize,
    width: usize,
}

impl Size {
    pub fn new(height: usize, width: usize) -> Option<Self> {
        let is_legal = SIDES.contains(&height) && SIDES.contains(&width);
        (is_legal && (height - 2) * (width - 2) >= 3).then_some(Self { height, width })
    }

    pub fn draw(dice: &mut Dice) -> Self {
        loop {
            if let Some(size) = Self::new(dice.within(SIDES), dice.within(SIDES)) {
                return size;
            }
        }
    }

    /// One bit for each square inside the border.
    pub fn interior(self) -> u64 {
        let row = (1 << (self.width - 2)) - 1;
        (0..self.height - 2).fold(0, |all, index| all | row << (8 * index))
    }

    /// The board with this floor and these pieces, which get floor under them.
    pub fn board(self, floor: u64, [hole, red, blue]: [u8; 3]) -> Board {
        let floor = floor & self.interior() | 1 << hole | 1 << red | 1 << blue;
        Board { floor, hole, red, blue, height: self.height as u8, width: self.width as u8 }
    }
}

/// The squares of the hole, red and blue; `choose` picks an index below the number it is given.
pub(crate) fn pieces(mut free: u64, mut choose: impl FnMut(usize) -> usize) -> [u8; 3] {
    std::array::from_fn(|_| {
        let chosen = squares(free).nth(choose(free.count_ones() as usize));
        let square = chosen.expect("every size has room for three pieces");
        free &= !(1 << square);
        square
    })
}

/// Walls and pieces put anywhere.
pub(super) fn scattered(dice: &mut Dice, size: Size, wall_percent: usize) -> Board {
    let open = squares(size.interior()).filter(|_| !dice.percent(wall_percent));
    let floor = open.fold(0, |floor, square| floor | 1 << square);
    size.board(floor, pieces(size.interior(), |bound| dice.below(bound)))
}

/// A board of any size and density, for checking engines.
pub(crate) fn varied(dice: &mut Dice) -> Board {
    let (size, wall_percent) = (Size::draw(dice), dice.within(0..=45));
    scattered(dice, size, wall_percent)
}
