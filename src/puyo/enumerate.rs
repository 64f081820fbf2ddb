//! Every settled field up to a number of puyos, numbered so that the work can be split exactly.
//!
//! Of the fields that differ only in the names of their colours, it gives the one whose colours
//! first appear in the order `R G B P Y`, column by column from the bottom.

use super::field::Rows;
use super::{Color, Field, HEIGHT, WIDTH};

/// With more, the fields could not be counted in 64 bits, let alone checked.
pub const MOST_CELLS: usize = 20;

const COLORS: usize = Color::ALL.len();

/// How many fields have at most `cells` puyos, and the field of each number.
pub fn fields(cells: usize) -> (u64, impl Fn(u64) -> Field + Sync) {
    let ways = Ways::new();
    let of_each_size: Vec<_> =
        (0..=cells).map(|puyos| ways.to_stack[WIDTH][puyos] * ways.to_color[puyos][0]).collect();
    (of_each_size.iter().sum(), move |mut number| {
        let puyos = choose(&mut number, of_each_size.iter().copied());
        ways.field(puyos, number)
    })
}

/// Which of these blocks of numbers `number` is in. It becomes the number within that block.
fn choose(number: &mut u64, blocks: impl Iterator<Item = u64>) -> usize {
    blocks.map_while(|block| number.checked_sub(block).map(|rest| *number = rest)).count()
}

struct Ways {
    /// By the columns and the puyos that are left.
    to_stack: [[u64; MOST_CELLS + 1]; WIDTH + 1],
    /// By the puyos that are left and the colours used so far.
    to_color: [[u64; COLORS + 1]; MOST_CELLS + 1],
}

impl Ways {
    fn new() -> Self {
        let mut ways =
            Self { to_stack: Default::default(), to_color: [[1; COLORS + 1]; MOST_CELLS + 1] };
        ways.to_stack[0][0] = 1;
        for puyos in 0..=MOST_CELLS {
            for columns in 1..=WIDTH {
                ways.to_stack[columns][puyos] = ways.by_height(columns, puyos).sum();
            }
            for used in (0..=COLORS).filter(|_| puyos > 0) {
                ways.to_color[puyos][used] = ways.by_color(puyos, used).sum();
            }
        }
        ways
    }

    /// The ways to go on, for each height of the next column.
    fn by_height(&self, columns: usize, puyos: usize) -> impl Iterator<Item = u64> {
        (0..=puyos.min(HEIGHT)).map(move |height| self.to_stack[columns - 1][puyos - height])
    }

    /// The ways to go on, for each colour of the next puyo.
    fn by_color(&self, puyos: usize, used: usize) -> impl Iterator<Item = u64> {
        (1..=COLORS.min(used + 1)).map(move |color| self.to_color[puyos - 1][used.max(color)])
    }

    fn field(&self, mut puyos: usize, number: u64) -> Field {
        let colorings = self.to_color[puyos][0];
        let (mut stacking, mut coloring) = (number / colorings, number % colorings);
        let (mut rows, mut used) = (Rows::default(), 0);
        for column in 0..WIDTH {
            let height = choose(&mut stacking, self.by_height(WIDTH - column, puyos));
            for row in rows.iter_mut().rev().take(height) {
                let color = choose(&mut coloring, self.by_color(puyos, used));
                row[column] = Some(Color::ALL[color]);
                (puyos, used) = (puyos - 1, used.max(color + 1));
            }
        }
        Field::stacked(&rows)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_numbers_give_every_field_once() {
        // Ways to stack n puyos in six columns, times ways to split them into at most five sets.
        let expected = [(1, 1), (6, 1), (21, 2), (56, 5), (126, 15), (252, 52), (462, 202)];
        let (total, field) = fields(6);
        assert_eq!(total, expected.iter().map(|(stacks, splits)| stacks * splits).sum::<u64>());
        assert_eq!(
            (0..total).map(|number| field(number).renamed()).collect::<HashSet<_>>().len() as u64,
            total
        );

        let (total, field) = fields(MOST_CELLS);
        assert_eq!(field(total - 1).puyos(), MOST_CELLS);
    }
}
