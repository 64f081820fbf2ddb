//! The specification for the equivalence check: the rules of a tilt as Boolean formulas. The walls,
//! the hole and the marbles are variables, constrained to make a legal board.

use std::array::from_fn;

use super::symbolic::{Byte, are_equal, known};
use crate::marble::fast::kernel::Axis;
use crate::marble::{Board, Tilt};
use crate::sat::{Bit, assume_any, forget_all};

/// For each square, whether a marble is on it. One that has fallen is on none.
pub type Marble = [Bit; 64];

/// Every smaller board is one of these, with walls in its spare rows and columns.
pub struct AnyBoard {
    pub floor: [Bit; 64],
    pub hole: Byte,
    is_hole: [Bit; 64],
    /// Red's and blue's.
    pub squares: [Byte; 2],
}

pub fn marble_at(square: Byte) -> Marble {
    from_fn(|other| are_equal(square, known(other as u8)))
}

pub fn has_fallen(marble: Marble) -> Bit {
    Bit::any(marble).not()
}

impl AnyBoard {
    pub fn new(floor: [Bit; 64], hole: Byte, squares: [Byte; 2]) -> Self {
        Self { floor, hole, is_hole: marble_at(hole), squares }
    }

    /// Starts a new proof, about every legal board with red and blue on these lines of an axis.
    pub fn on_lines(axis: Axis, lines: [u8; 2]) -> Self {
        forget_all();
        let any_square = |start: u8, free_bits: u8| {
            from_fn(|bit| if free_bits >> bit & 1 == 1 { Bit::fresh() } else { known(start)[bit] })
        };
        let squares = lines.map(|line| any_square(line * axis.other().step(), 7 * axis.step()));
        let board = Self::new(from_fn(|_| Bit::fresh()), any_square(0, 63), squares);
        let pieces = [board.hole, squares[0], squares[1]];
        for (index, piece) in pieces.into_iter().enumerate() {
            assume_any(&[are_equal(piece, pieces[(index + 1) % 3]).not()]);
            marble_at(piece)
                .into_iter()
                .zip(board.floor)
                .for_each(|(is_here, is_floor)| assume_any(&[is_here.not(), is_floor]));
        }
        board
    }

    /// A board on which `claim` is true, if there is one.
    pub fn witness(&self, claim: Bit) -> Option<Board> {
        let value =
            |bits: &[Bit]| bits.iter().rev().fold(0, |all, bit| 2 * all + u64::from(bit.value()));
        claim.is_possible().then(|| {
            let [hole, red, blue] =
                [self.hole, self.squares[0], self.squares[1]].map(|square| value(&square) as u8);
            Board { floor: value(&self.floor), hole, red, blue, height: 10, width: 10 }
        })
    }

    /// The marbles take turns to roll a cell. The one behind may lose a turn, so eight are enough.
    pub fn tilted(&self, [mut red, mut blue]: [Marble; 2], tilt: Tilt) -> [Marble; 2] {
        for _ in 0..8 {
            red = self.one_cell_on(red, blue, tilt);
            blue = self.one_cell_on(blue, red, tilt);
        }
        [red, blue]
    }

    fn one_cell_on(&self, marble: Marble, other: Marble, tilt: Tilt) -> Marble {
        let mut after = [Bit::Known(false); 64];
        for (square, is_here) in marble.into_iter().enumerate() {
            let ahead = match tilt {
                Tilt::Left => (square % 8 > 0).then(|| square - 1),
                Tilt::Right => (square % 8 < 7).then_some(square + 1),
                Tilt::Up => square.checked_sub(8),
                Tilt::Down => (square < 56).then_some(square + 8),
            };
            let Some(ahead) = ahead else {
                after[square] = after[square].or(is_here);
                continue;
            };
            let rolls = is_here.and(self.floor[ahead]).and(other[ahead].not());
            after[square] = after[square].or(is_here.and(rolls.not()));
            after[ahead] = after[ahead].or(rolls.and(self.is_hole[ahead].not()));
        }
        after
    }
}
