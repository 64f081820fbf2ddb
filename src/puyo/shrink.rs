//! The fields that are one step simpler than a given one.

use super::field::positions;
use super::{Field, HEIGHT, WIDTH};

/// Shrinks a failing field: returns the simplest one it can find for which `fails` is true.
///
/// It runs no engine except those that `fails` calls. [`check::shrink`](crate::check::shrink()),
/// which it wraps, has an example.
pub fn shrink(field: &Field, fails: impl FnMut(&Field) -> bool) -> Field {
    crate::check::shrink(*field, fails)
}

/// Lower is simpler: fewer puyos, then fewer colours, then further left.
pub(crate) fn complexity(field: &Field) -> [usize; 3] {
    let rows = field.rows();
    let columns = positions().filter_map(|(row, column)| rows[row][column].map(|_| column));
    [field.puyos(), field.colors().len(), columns.sum()]
}

/// Every field that one step makes simpler, the boldest steps first.
pub(crate) fn simpler(field: &Field) -> Vec<Field> {
    let colors = field.colors();
    let replace = |from, to| field.painted(field.cells_of(from), to);
    let close_up = |column: usize| {
        let emptied = field.without(|_, other| other == column);
        emptied.edited(|rows| rows.iter_mut().for_each(|row| row[column..].rotate_left(1)))
    };

    let mut steps: Vec<Field> = field.later_fields().collect();
    steps.reverse();
    steps.extend((0..WIDTH).map(|column| field.without(|_, other| other == column)));
    steps.extend((0..WIDTH).map(close_up));
    steps.extend(colors.iter().map(|&color| field.removed(field.cells_of(color))));
    steps.extend((0..HEIGHT).map(|row| field.without(|other, _| other == row)));
    steps.extend(positions().map(|cell| field.without(|row, column| (row, column) == cell)));
    for (index, &kept) in colors.iter().enumerate() {
        steps.extend(colors[index + 1..].iter().map(|&merged| replace(merged, kept)));
    }

    let current = complexity(field);
    steps.retain(|step| complexity(step) < current);
    steps.dedup();
    steps
}
