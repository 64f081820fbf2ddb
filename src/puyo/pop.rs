//! What happens in one step of a chain, and how a field's puyos are grouped, in plain numbers.

use std::cmp::max_by_key;
use std::collections::VecDeque;

use super::shape::{self, BOTTOM_ROW, columns, count, each_cell, neighbors, rows, width};
use super::{Color, Field, Step};

#[derive(Clone, Copy, Default)]
pub(super) struct Pop {
    pub before: Field,
    pub after: Field,
    pub cells: u128,
    /// A bit for each colour.
    pub colors: u128,
    pub groups: Groups,
    /// The groups that do not pop.
    pub others: usize,
    pub most_gaps: usize,
    pub longest_fall: usize,
    /// Where the puyos that fall come to rest.
    pub landed: u128,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Groups {
    pub count: usize,
    /// Its cells.
    pub largest: u128,
    pub widest: usize,
    pub tallest: usize,
}

impl Pop {
    pub fn of(before: Field, step: &Step) -> Self {
        let (cells, after) = (step.popped, step.field());
        let (mut groups, mut colors) = (Groups::default(), 0);
        for color in Color::ALL {
            for group in shape::parts(before.cells_of(color) & cells, neighbors) {
                colors |= 1 << color as usize;
                groups.count += 1;
                groups.largest = max_by_key(groups.largest, group, |&cells| (count(cells), cells));
                groups.widest = groups.widest.max(width(group));
                groups.tallest = groups.tallest.max(rows(group).count_ones() as usize);
            }
        }
        let kept = before.occupied() & !cells;
        // Adding one carries through the puyos that rest on the floor, and clears them.
        let resting = kept & !(kept + BOTTOM_ROW);
        let gap_floors = columns(cells & !(cells << 1));
        Self {
            before,
            after,
            cells,
            colors,
            groups,
            others: small_groups(&before, kept).iter().sum(),
            most_gaps: gap_floors.map(u16::count_ones).into_iter().fold(0, u32::max) as usize,
            longest_fall: before.longest_fall(cells),
            landed: after.occupied() & !resting,
        }
    }

    /// Each of these cells of the field after the fall, with the rows that its puyo fell.
    pub fn falls_to(&self, cells: u128) -> impl Iterator<Item = (u128, u32)> {
        let origins = each_cell(self.cells).fold(cells, shape::lifted);
        each_cell(cells).zip(each_cell(origins)).map(|(to, from)| (to, from.ilog2() - to.ilog2()))
    }
}

/// How many groups of one, two and three there are among cells that hold no larger group.
pub(super) fn small_groups(field: &Field, among: u128) -> [usize; 3] {
    let (mut joined, mut middles) = (0, 0);
    for cells in Color::ALL.map(|color| field.cells_of(color) & among) {
        let [up, down, left, right] = shape::each_side(cells);
        joined |= cells & (up | down | left | right);
        // A group of three has one puyo with two neighbours in it.
        middles |= cells & (up & down | left & right | (up | down) & (left | right));
    }
    [count(among & !joined), (count(joined) - 3 * count(middles)) / 2, count(middles)]
}

/// What a breadth-first flood fill of one group needs.
#[derive(Clone, Copy, Default)]
pub(super) struct Fill {
    /// The moves from its start to the furthest puyo.
    pub depth: usize,
    pub longest_queue: usize,
}

impl Fill {
    /// From the leftmost of the group's cells in `row`, with the sides in this order.
    pub fn of(group: u128, row: u32, sides: [usize; 4]) -> Self {
        let start = each_cell(group & BOTTOM_ROW << row).next().unwrap_or(0);
        let (mut queue, mut unseen) = (VecDeque::from([(start, 0)]), group & !start);
        let mut fill = Self::default();
        while let Some((cell, depth)) = queue.pop_front() {
            let neighbors = shape::each_side(cell);
            for next in sides.map(|side| neighbors[side] & unseen) {
                if next != 0 {
                    unseen ^= next;
                    queue.push_back((next, depth + 1));
                }
            }
            fill = Self { depth, longest_queue: fill.longest_queue.max(queue.len()) };
        }
        fill
    }
}
