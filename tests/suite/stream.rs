//! What the first boards of the stream go through. The conditions are worked out here anew, from
//! the naive engines' results and not from the search's measures.

use std::collections::{BTreeSet, HashSet};

use tiltpop::marble::{self, Board, Tilt};
use tiltpop::puyo::{self, Field, HEIGHT, WIDTH};

use crate::common::seed;

/// What a class gets, and what the judge tries by default.
const GRADED: usize = 1000;
const JUDGED: usize = 10_000;

type Cells = Vec<(usize, usize)>;

fn fields(count: usize) -> impl Iterator<Item = Field> {
    puyo::generate::samples(seed()).take(count)
}

fn boards(count: usize) -> impl Iterator<Item = Board> {
    marble::generate::samples(seed()).take(count)
}

fn pops(field: &Field) -> Vec<Cells> {
    puyo::naive::steps(field).iter().map(|step| step.popped().collect()).collect()
}

fn puyos(field: &Field) -> usize {
    field.rows().as_flattened().iter().flatten().count()
}

fn longest_run<T>(values: &[T], goes_on: impl Fn(&T, &T) -> bool) -> usize {
    values.chunk_by(goes_on).map(<[T]>::len).max().unwrap_or(0)
}

#[test]
fn every_four_pops_alone_at_every_place() {
    let lone = fields(GRADED).flat_map(|field| pops(&field)).filter(|cells| cells.len() == 4);
    // The places of the 19 tetrominoes, by the rows and columns that each spans.
    let places = [(1, 1, 4), (1, 4, 1), (1, 2, 2), (8, 2, 3), (8, 3, 2)]
        .map(|(shapes, rows, columns)| shapes * (HEIGHT + 1 - rows) * (WIDTH + 1 - columns));
    assert_eq!(HashSet::<_>::from_iter(lone).len(), places.iter().sum::<usize>());
}

#[test]
fn a_field_has_the_most_groups_that_there_can_be() {
    let has_no_join = |field: &Field| {
        let differs = |(row, column)| {
            let others = [field.cell(row + 1, column), field.cell(row, column + 1)];
            !others.contains(&field.cell(row, column))
        };
        (0..HEIGHT * WIDTH).map(|cell| (cell / WIDTH, cell % WIDTH)).all(differs)
    };
    assert!(fields(GRADED).any(|field| puyos(&field) == 72 && has_no_join(&field)));
}

#[test]
fn many_fields_are_small_and_still_chain() {
    let small = fields(JUDGED).filter(|field| puyos(field) < 16 && pops(field).len() > 1).count();
    assert!(small > JUDGED / 20, "{small}");
}

#[test]
fn what_pops_grows_shrinks_and_climbs_for_many_steps() {
    let chains = Vec::from_iter(fields(GRADED).map(|field| pops(&field)));
    let longest = |goes_on: fn(&Cells, &Cells) -> bool| {
        chains.iter().map(|chain| longest_run(chain, goes_on)).max().unwrap()
    };
    assert!(longest(|one, next| one.len() < next.len()) >= 7);
    assert!(longest(|one, next| one.len() > next.len()) >= 7);
    assert!(longest(|one, next| one[0].0 > next[0].0) >= 8);
    assert!(longest(|one, next| one == next) >= 4);
}

#[test]
fn the_largest_and_the_narrowest_boards_are_won_in_each_direction_and_corner() {
    let wins = boards(GRADED).filter_map(|board| {
        let last = *marble::naive::shortest_route(&board, Some(10))?.last()?;
        Some(((board.height(), board.width()), last as usize, board.hole()))
    });
    let wins = BTreeSet::from_iter(wins);
    for size @ (rows, columns) in [(10, 10), (3, 10), (10, 3), (4, 10), (10, 4)] {
        for (row, down) in [(1, Tilt::Up), (rows - 2, Tilt::Down)] {
            for (column, across) in [(1, Tilt::Left), (columns - 2, Tilt::Right)] {
                let tilts = [(rows > 3).then_some(down), (columns > 3).then_some(across)];
                for tilt in tilts.into_iter().flatten() {
                    let win = (size, tilt as usize, (row, column));
                    assert!(wins.contains(&win), "{win:?}");
                }
            }
        }
    }
}

#[test]
fn every_tiny_board_is_judged() {
    let tiny = boards(JUDGED).filter(|board| (board.height() - 2) * (board.width() - 2) <= 4);
    // Three pieces on three cells, in two sizes; on four cells with a wall or none, in three.
    assert_eq!(tiny.count(), 2 * 6 + 3 * 24 * 2);
}
