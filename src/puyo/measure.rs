//! The plain measures that the guided search tells fields apart by: whatever a solver might count,
//! store or recurse over. None changes when a field is recoloured.

use super::agree::Play;
use super::field::COLUMN_BITS;
use super::pop::{Fill, Pop, small_groups};
use super::shape::{self, TOP_ROW, WHOLE_FIELD, columns, count, rows, width};
use super::{Color, Field, HEIGHT, WIDTH};
use crate::check::Measures;

pub(super) fn measure(play: &Play, measures: &mut Measures) {
    let pop = |(done, step)| Pop::of(play.field_after(done), step);
    let pops = Vec::from_iter(play.steps.iter().enumerate().map(pop));
    let end = play.field_after(pops.len());
    measure_the_chain(&play.field, &end, &pops, measures);
    measure_what_stays(&play.field, &end, &pops, measures);
    measure_the_fills(&pops, measures);
    measure_each_step(&pops, measures);
    measure_each_place(&pops, measures);
    note_small_events(&pops, measures);
}

/// Each step with its number and the step before it, which is an empty one for the first.
fn with_previous(pops: &[Pop]) -> impl Iterator<Item = (usize, &Pop, Pop)> {
    let previous = [Pop::default()].into_iter().chain(pops.iter().copied());
    pops.iter().zip(previous).enumerate().map(|(done, (pop, previous))| (done, pop, previous))
}

fn measure_the_chain(start: &Field, end: &Field, pops: &[Pop], measures: &mut Measures) {
    let most = |measure: fn(&Pop) -> usize| pops.iter().map(measure).fold(0, usize::max);
    let ever = |bits: fn(&Pop) -> u128| pops.iter().map(bits).fold(0, |all, bits| all | bits);
    let steps_where = |holds: fn(&Pop) -> bool| pops.iter().filter(|pop| holds(pop)).count();
    let untouched_rows = HEIGHT.min(rows(ever(|pop| pop.cells)).trailing_zeros() as usize);
    let has = |&&color: &&Color| start.cells_of(color) != 0;
    measures.list([
        ("steps in a chain", pops.len()),
        ("groups that a chain pops", pops.iter().map(|pop| pop.groups.count).sum()),
        ("puyos in the largest group", most(|pop| count(pop.groups.largest))),
        ("empty cells in a field", WIDTH * HEIGHT - start.puyos()),
        ("columns at its start", width(start.occupied())),
        ("colours at its start", Color::ALL.iter().filter(has).count()),
        ("puyos of its commonest colour", most_of_one_color(start)),
        ("puyos at its end", end.puyos()),
        ("rows at its end", rows(end.occupied()).count_ones() as usize),
        ("colours that it pops", count(ever(|pop| pop.colors))),
        ("columns that it ever pops in", width(ever(|pop| pop.cells))),
        ("rows under all of its pops", untouched_rows),
        ("times that a puyo falls", pops.iter().map(|pop| count(pop.landed)).sum()),
        ("groups in its busiest step", most(|pop| pop.groups.count)),
        ("rows of the longest fall of all", most(|pop| pop.longest_fall)),
        ("steps with several colours", steps_where(|pop| count(pop.colors) > 1)),
        ("steps with two gaps in a column", steps_where(|pop| pop.most_gaps > 1)),
    ]);
}

/// A solver also stores and visits the groups that do not pop.
fn measure_what_stays(start: &Field, end: &Field, pops: &[Pop], measures: &mut Measures) {
    let small @ [ones, twos, threes] = small_groups(end, end.occupied());
    let groups = pops.iter().map(|pop| pop.groups.count + pop.others).chain([small.iter().sum()]);
    measures.list([
        ("groups in a field, popping or not", groups.clone().fold(0, usize::max)),
        ("groups in all the fields of its chain", groups.sum()),
        ("lone puyos at its end", ones),
        ("groups of two at its end", twos),
        ("groups of three at its end", threes),
        ("puyos of one colour at its end", most_of_one_color(end)),
        ("joins at its start", start.joins()),
        ("puyos in all the fields of its chain", pops.iter().map(|pop| pop.before.puyos()).sum()),
    ]);
}

/// A fill's needs depend on where the scan meets the group, and on the order of the sides.
fn measure_the_fills(pops: &[Pop], measures: &mut Measures) {
    const AXIS_BY_AXIS: [usize; 4] = [0, 1, 3, 2];
    const CLOCKWISE: [usize; 4] = [0, 2, 1, 3];
    let groups = pops.iter().map(|pop| pop.groups.largest).filter(|&group| count(group) > 4);
    let Some(group) = groups.max_by_key(|&group| count(group)) else { return };
    let [from_top, from_bottom] = [rows(group).ilog2(), rows(group).trailing_zeros()]
        .map(|row| [AXIS_BY_AXIS, CLOCKWISE].map(|sides| Fill::of(group, row, sides)));
    measures.list([
        ("moves that fill the largest group from its top", from_top[0].depth),
        ("cells in that fill's queue", from_top[0].longest_queue),
        ("cells in it if it goes clockwise", from_top[1].longest_queue),
    ]);
    measures.list([
        ("moves that fill it from its bottom", from_bottom[0].depth),
        ("cells in that fill's queue", from_bottom[0].longest_queue),
        ("cells in it if it goes clockwise", from_bottom[1].longest_queue),
    ]);
}

fn measure_each_step(pops: &[Pop], measures: &mut Measures) {
    measures.steps(with_previous(pops).map(|(done, pop, previous)| {
        [
            ("steps before a step", done),
            ("steps after it", pops.len() - done - 1),
            ("empty cells before it", count(WHOLE_FIELD & !pop.before.occupied())),
            ("full columns before it", count(pop.before.occupied() & TOP_ROW)),
            ("groups that pop in it", pop.groups.count),
            ("groups that do not", pop.others),
            ("colours that pop in it", count(pop.colors)),
            ("colours that popped the step before too", count(pop.colors & previous.colors)),
            ("puyos that pop in it", count(pop.cells)),
            ("puyos in its largest group", count(pop.groups.largest)),
            ("columns of its widest group", pop.groups.widest),
            ("rows of its tallest group", pop.groups.tallest),
            ("columns that it pops in", width(pop.cells)),
            ("gaps that it leaves in a column", pop.most_gaps),
            ("rows of its longest fall", pop.longest_fall),
            ("puyos that fall in it", count(pop.landed)),
            ("columns left after it", width(pop.after.occupied())),
            ("puyos that popped the step before", count(previous.cells)),
            ("cells that pop in it and did not then", count(pop.cells & !previous.cells)),
        ]
    }));
}

/// Faults sit at one side, so these tell left from right.
fn measure_each_place(pops: &[Pop], measures: &mut Measures) {
    measures.steps(with_previous(pops).map(|(done, pop, previous)| {
        let fall_in = |column| pop.before.longest_fall(pop.cells & shape::column(column));
        [
            ("columns left of a step's pops", first_column(pop.cells)),
            ("columns right of them", WIDTH - 1 - pop.cells.ilog2() as usize / COLUMN_BITS),
            ("rows under them", rows(pop.cells).trailing_zeros() as usize),
            ("rows over them", HEIGHT - 1 - rows(pop.cells).ilog2() as usize),
            ("steps before them", done),
            ("puyos among them", count(pop.cells)),
            ("puyos among them that have just fallen", count(pop.cells & previous.landed)),
            ("columns in which they make puyos fall", width(pop.landed)),
            ("rows that the first column falls", fall_in(0)),
            ("rows that the last column falls", fall_in(WIDTH - 1)),
        ]
    }));
}

/// Where four puyos are all that pops, a solver that misses any of them gives a wrong answer.
fn note_small_events(pops: &[Pop], measures: &mut Measures) {
    for (done, pop, previous) in with_previous(pops).filter(|(_, pop, _)| count(pop.cells) == 4) {
        measures.state("a lone four at one place", pop.cells);
        if done == 0 {
            continue;
        }
        for fall in previous.falls_to(pop.cells & previous.landed) {
            measures.state("a fall that makes a lone four", (fall, count(previous.landed) == 1));
        }
        let corner =
            first_column(pop.cells) * COLUMN_BITS + rows(pop.cells).trailing_zeros() as usize;
        let shapes = [pop.cells, pop.cells & previous.cells].map(|cells| cells >> corner);
        measures.state("a lone four over the pop before it", shapes);
    }
    if let [first, _] = pops
        && first.before.puyos() == 8
    {
        let (start, shift) = (first.before.occupied(), first_column(first.before.occupied()));
        let cells = [start, first.cells].map(|cells| cells >> (shift * COLUMN_BITS));
        measures.state("a smallest chain of two", cells);
    }
}

fn most_of_one_color(field: &Field) -> usize {
    Color::ALL.into_iter().map(|color| count(field.cells_of(color))).fold(0, usize::max)
}

fn first_column(cells: u128) -> usize {
    columns(cells).iter().take_while(|&&column| column == 0).count()
}
