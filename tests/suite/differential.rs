//! Properties of both engines on generated boards. `TILTPOP_SEED` picks other boards.

use std::fmt::Debug;

use quickcheck::{Arbitrary, Gen, QuickCheck};
use tiltpop::marble::{self, Board, Cell};
use tiltpop::puyo::{self, Color, Field};

const BOARDS: u64 = 1000;

fn source() -> (u64, Gen) {
    let seed = crate::common::seed();
    (seed, Gen::from_size_and_seed(100, seed))
}

fn check<B: Arbitrary + Debug, E: Debug + 'static>(property: fn(B) -> Result<(), E>) {
    let (seed, source) = source();
    let outcome = QuickCheck::new().rng(source).tests(BOARDS).quicktest(property);
    if let Err(failure) = outcome {
        // quickcheck escapes the line breaks that make a board readable.
        let failure = format!("{failure:?}").replace("\\n", "\n");
        panic!("failed with TILTPOP_SEED={seed}\n{failure}");
    }
}

fn same<T: PartialEq + Debug>(left: T, right: T) -> Result<(), String> {
    if left == right { Ok(()) } else { Err(format!("{left:?} is not {right:?}")) }
}

fn chains(field: &Field) -> [u32; 2] {
    [puyo::naive::chains(field), puyo::fast::chains(field)]
}

fn tilts(board: &Board) -> [Option<u32>; 2] {
    [marble::naive::fewest_tilts(board, None), marble::fast::fewest_tilts(board, None)]
}

#[test]
fn puyo_engines_agree_at_every_step() {
    check(|field: Field| puyo::agree(&field));
}

#[test]
fn puyo_batches_of_any_length_agree() {
    let (seed, mut source) = source();
    for length in 0..=67 {
        let fields: Vec<_> = (0..length).map(|_| Field::arbitrary(&mut source)).collect();
        puyo::agree_batch(&fields).unwrap_or_else(|error| panic!("TILTPOP_SEED={seed}: {error}"));
    }
}

#[test]
fn marble_engines_agree_on_every_tilt_and_route() {
    check(|board: Board| marble::agree(&board));
}

#[test]
fn mirroring_a_field_keeps_the_answer() {
    check(|field: Field| {
        let mut rows = field.rows();
        rows.iter_mut().for_each(|row| row.reverse());
        same(chains(&field), chains(&Field::from_rows(rows).unwrap()))
    });
}

#[test]
fn recoloring_a_field_keeps_the_answer() {
    // A cycle and a swap, which between them make every renaming.
    check(|field: Field| {
        [[1, 2, 3, 4, 0], [1, 0, 2, 3, 4]].into_iter().try_for_each(|renaming| {
            let rename = |color: Color| Color::ALL[renaming[color as usize]];
            let rows = field.rows().map(|row| row.map(|cell| cell.map(rename)));
            same(chains(&field), chains(&Field::from_rows(rows).unwrap()))
        })
    });
}

#[test]
fn mirroring_a_board_keeps_the_answer() {
    check(|board: Board| {
        let mut rows = board.rows();
        rows.reverse();
        same(tilts(&board), tilts(&Board::from_rows(&rows).unwrap()))
    });
}

#[test]
fn rotating_a_board_keeps_the_answer() {
    check(|board: Board| {
        let upwards =
            |column| (0..board.height()).rev().map(|row| board.cell(row, column)).collect();
        let rows: Vec<Vec<Cell>> = (0..board.width()).map(upwards).collect();
        same(tilts(&board), tilts(&Board::from_rows(&rows).unwrap()))
    });
}

#[test]
fn any_limit_cuts_off_exactly_the_longer_routes() {
    check(|board: Board| {
        let Some(fewest) = marble::naive::fewest_tilts(&board, None) else { return Ok(()) };
        let engines = [marble::naive::fewest_tilts, marble::fast::fewest_tilts];
        let found =
            engines.map(|engine| [fewest - 1, fewest].map(|limit| engine(&board, Some(limit))));
        same(found, [[None, Some(fewest)]; 2])
    });
}

#[test]
fn printing_then_reading_gives_the_same_board() {
    check(|field: Field| same(field.to_string().parse(), Ok(field)));
    check(|board: Board| same(board.to_string().parse(), Ok(board)));
}

#[test]
fn shrinking_reaches_a_smallest_example() {
    fn smallest<B: Arbitrary>(is_interesting: impl Fn(&B) -> bool) -> B {
        let mut source = Gen::from_size_and_seed(100, 1);
        let start = std::iter::repeat_with(|| B::arbitrary(&mut source)).find(&is_interesting);
        std::iter::successors(start, |board| board.shrink().find(&is_interesting)).last().unwrap()
    }
    let field = smallest(|field| puyo::fast::chains(field) > 0);
    assert_eq!(field.rows().as_flattened().iter().flatten().count(), 4, "{field:?}");
    let board = smallest(|board: &Board| board.height() > 3 && board.width() > 3);
    assert_eq!((board.height(), board.width()), (4, 4), "{board:?}");
}
