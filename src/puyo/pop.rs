//! The plain measures that the guided search tells fields apart by. None changes when a field is
//! mirrored or recoloured.

use super::agree::Play;
use super::field::COLUMN_BITS;
use super::shape::{self, TOP_ROW, WHOLE_FIELD, columns, neighbors};
use super::{Color, Field, HEIGHT, Step, WIDTH};
use crate::check::{Coverage, Scene};

/// What happens in one step.
#[derive(Clone, Copy, Default)]
struct Pop {
    cells: u128,
    groups: usize,
    /// A bit for each colour.
    colors: u128,
    largest_group: usize,
    widest_group: usize,
    tallest_group: usize,
    most_gaps: usize,
    longest_fall: usize,
    falling: usize,
}

impl Pop {
    fn of(before: &Field, cells: u128) -> Self {
        let mut pop = Self { cells, longest_fall: before.longest_fall(cells), ..Self::default() };
        for color in Color::ALL {
            for group in shape::parts(before.cells_of(color) & cells, neighbors) {
                pop.groups += 1;
                pop.colors |= 1 << color as usize;
                pop.largest_group = pop.largest_group.max(count(group));
                pop.widest_group = pop.widest_group.max(width(group));
                pop.tallest_group = pop.tallest_group.max(rows(group).count_ones() as usize);
            }
        }
        let gap_floors = columns(cells & !(cells << 1));
        pop.most_gaps = gap_floors.map(u16::count_ones).into_iter().fold(0, u32::max) as usize;
        let kept = before.occupied() & !cells;
        // Adding one carries through the puyos that rest on the floor, and clears them.
        pop.falling = count(kept & (kept + shape::BOTTOM_ROW));
        pop
    }
}

pub(super) fn measure(play: &Play, coverage: &mut Coverage<Field>) {
    let pop = |(done, step): (usize, &Step)| Pop::of(&play.field_after(done), step.popped);
    let pops = Vec::from_iter(play.steps.iter().enumerate().map(pop));
    let longest_streak = measure_each_step(play, &pops, coverage);
    measure_the_chain(play, &pops, longest_streak, coverage);
}

/// Gives the most steps in a row that share a colour.
fn measure_each_step(play: &Play, pops: &[Pop], coverage: &mut Coverage<Field>) -> usize {
    let (mut previous, mut streak, mut longest_streak) = (Pop::default(), 0, 0);
    for (done, &pop) in pops.iter().enumerate() {
        let (before, after) = (play.field_after(done), play.field_after(done + 1));
        streak = if pop.colors & previous.colors == 0 { 1 } else { streak + 1 };
        longest_streak = longest_streak.max(streak);
        coverage.note(
            Scene::Step,
            [
                ("steps before a step", done),
                ("steps after it", pops.len() - done - 1),
                ("empty cells before it", count(WHOLE_FIELD & !before.occupied())),
                ("full columns before it", count(before.occupied() & TOP_ROW)),
                ("groups that pop in it", pop.groups),
                ("colours that pop in it", count(pop.colors)),
                ("puyos that pop in it", count(pop.cells)),
                ("puyos in its largest group", pop.largest_group),
                ("columns of its widest group", pop.widest_group),
                ("rows of its tallest group", pop.tallest_group),
                ("columns that it pops in", width(pop.cells)),
                ("rows under its lowest pop", rows(pop.cells).trailing_zeros() as usize),
                ("rows over its highest pop", HEIGHT - 1 - rows(pop.cells).ilog2() as usize),
                ("gaps that it leaves in a column", pop.most_gaps),
                ("rows of its longest fall", pop.longest_fall),
                ("puyos that fall in it", pop.falling),
                ("columns left after it", width(after.occupied())),
                ("puyos that popped the step before", count(previous.cells)),
                ("cells that pop in both steps", count(pop.cells & previous.cells)),
                ("steps in a row that share a colour", streak),
            ],
        );
        previous = pop;
    }
    longest_streak
}

fn measure_the_chain(
    play: &Play,
    pops: &[Pop],
    longest_streak: usize,
    coverage: &mut Coverage<Field>,
) {
    let (start, end) = (play.field, play.field_after(pops.len()));
    let most = |measure: fn(&Pop) -> usize| pops.iter().map(measure).fold(0, usize::max);
    let ever = |bits: fn(&Pop) -> u128| pops.iter().map(bits).fold(0, |all, bits| all | bits);
    let steps_where = |holds: fn(&Pop) -> bool| pops.iter().filter(|pop| holds(pop)).count();
    let untouched_rows = HEIGHT.min(rows(ever(|pop| pop.cells)).trailing_zeros() as usize);
    let of_each_color = Color::ALL.map(|color| count(start.cells_of(color)));
    coverage.note(
        Scene::Board,
        [
            ("steps in a chain", pops.len()),
            ("empty cells at its start", WIDTH * HEIGHT - start.puyos()),
            ("columns at its start", width(start.occupied())),
            ("colours at its start", of_each_color.iter().filter(|&&puyos| puyos > 0).count()),
            ("puyos of its commonest colour", of_each_color.into_iter().fold(0, usize::max)),
            ("puyos at its end", end.puyos()),
            ("rows at its end", rows(end.occupied()).count_ones() as usize),
            ("groups of three at its end", groups_of_three(&end)),
            ("groups that it pops", pops.iter().map(|pop| pop.groups).sum()),
            ("colours that it pops", count(ever(|pop| pop.colors))),
            ("columns that it ever pops in", width(ever(|pop| pop.cells))),
            ("rows under all of its pops", untouched_rows),
            ("times that a puyo falls", pops.iter().map(|pop| pop.falling).sum()),
            ("groups in its busiest step", most(|pop| pop.groups)),
            ("puyos in the largest group of all", most(|pop| pop.largest_group)),
            ("rows of the longest fall of all", most(|pop| pop.longest_fall)),
            ("steps with several colours", steps_where(|pop| count(pop.colors) > 1)),
            ("steps with a group over four", steps_where(|pop| pop.largest_group > 4)),
            ("steps with two gaps in a column", steps_where(|pop| pop.most_gaps > 1)),
            ("steps in its longest run of a colour", longest_streak),
        ],
    );
}

fn groups_of_three(field: &Field) -> usize {
    // Where nothing pops, a puyo with two neighbours of its colour is the middle of such a group.
    let middles = |cells: u128| {
        let [up, down] = [cells << 1, cells >> 1];
        let [left, right] = [cells << COLUMN_BITS, cells >> COLUMN_BITS];
        count(cells & (up & down | left & right | (up | down) & (left | right)))
    };
    Color::ALL.into_iter().map(|color| middles(field.cells_of(color))).sum()
}

fn count(cells: u128) -> usize {
    cells.count_ones() as usize
}

fn width(cells: u128) -> usize {
    columns(cells).into_iter().map(|column| usize::from(column.min(1))).sum()
}

/// A bit for each row that has one of the cells, bottom row lowest.
fn rows(cells: u128) -> u16 {
    columns(cells).into_iter().fold(0, |rows, column| rows | column)
}
