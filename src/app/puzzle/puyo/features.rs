//! What happens on a field, for telling those that a solution fails on from the others.

use super::mistakes;
use crate::app::puzzle::feature::Features;
use crate::puyo::generate::Family;
use crate::puyo::shape::{
    self, BOTTOM_ROW, FIRST_COLUMN, TOP_ROW, WHOLE_FIELD, columns, neighbors,
};
use crate::puyo::{Color, Field, Step, WIDTH, fast, field};

pub(crate) fn of(start: &Field) -> Features {
    let (steps, mut found) = (fast::steps(start), Features::default());
    found.add_if("any-pop", !steps.is_empty());
    found.add_if("no-pop", steps.is_empty());
    found.add_each("steps", 2..=steps.len());
    found.add_if("full-column", start.occupied() & TOP_ROW != 0);
    found.add_if("all-clear", steps.last().is_some_and(|step| step.field.puyos() == 0));
    for (name, fault) in mistakes::deciding_rules() {
        found.add_if(name, mistakes::chains(start, fault) != Some(steps.len() as u32));
    }
    let before_each = std::iter::once(*start).chain(steps.iter().map(Step::field));
    for (field, step) in before_each.zip(&steps) {
        add_pop(&mut found, &field, step.popped);
        add_fall(&mut found, &field, step.popped);
    }
    found
}

fn add_pop(found: &mut Features, field: &Field, popped: u128) {
    let groups = field.groups(popped, neighbors);
    let colors = Color::ALL.map(|color| field.cells_of(color) & popped != 0);
    for (name, cells) in [
        ("top-row", TOP_ROW),
        ("bottom-row", BOTTOM_ROW),
        ("left-column", FIRST_COLUMN),
        ("right-column", shape::column(WIDTH - 1)),
    ] {
        found.add_if(name, popped & cells != 0);
    }
    for family in [Family::SeveralGroups, Family::SharedColumn, Family::Branching] {
        found.add_if(family.name(), family.includes_step(field, popped));
    }
    found.add_each("color", (0..colors.len()).filter(|&color| colors[color]));
    found.add_if("same-color", groups.len() > colors.iter().filter(|&&pops| pops).count());
    for &group in &groups {
        found.add_each("group-size", 5..=group.count_ones() as usize);
        found.add_if("group-of-four", group.count_ones() == 4);
        let pairs = group & group >> 1;
        found.add_if("square", pairs & pairs >> field::COLUMN_BITS != 0);
        // A column of the group has a top cell that no cell beside it leads to from above.
        let peaks = group & !(group >> 1);
        let tops = shape::parts(group, shape::left_and_right).filter(|row| row & !peaks == 0);
        found.add_if("bends", tops.count() > 1);
    }
    let reading_order =
        |cell: u128| (std::cmp::Reverse(cell.trailing_zeros() % 16), cell.trailing_zeros() / 16);
    let all = field.groups(WHOLE_FIELD, neighbors).into_iter();
    let last = all.max_by_key(|&group| shape::each_cell(group).map(reading_order).min());
    found.add_if("last-group-stays", last.is_some_and(|group| group & popped == 0));
}

fn add_fall(found: &mut Features, field: &Field, popped: u128) {
    let kept = field.occupied() & !popped;
    let falling =
        shape::each_cell(popped).fold(0, |above, cell| above | shape::at_or_over(cell)) & kept;
    found.add_if("any-fall", falling != 0);
    found.add_each("fall", 2..=field.longest_fall(popped));
    found.add_if("top-row-falls", falling & TOP_ROW != 0);
    found.add_if("stack-falls", columns(falling).iter().any(|column| column.count_ones() > 1));
    let gap_bottoms = columns(popped & !(popped << 1));
    found.add_if("two-gaps", gap_bottoms.iter().any(|column| column.count_ones() > 1));
}
