//! The board types refuse illegal boards with typed errors.

use std::fmt::Debug;
use std::str::FromStr;

use crate::common::{BOARD, FIELD};
use tiltpop::marble::{self, Board, BoardError, Cell, Tilt};
use tiltpop::puyo::{self, Color, Field, FieldError};
use tiltpop::{ParseError, SyntaxError};

#[test]
fn a_floating_puyo_is_refused() {
    let mut rows = Field::default().rows();
    rows[10][5] = Some(Color::Yellow);
    assert_eq!(Field::from_rows(rows), Err(FieldError::Floating { row: 10, column: 5 }));
}

#[test]
fn illegal_boards_are_refused() {
    let changed = |change: fn(&mut Vec<Vec<Cell>>)| {
        let mut rows = BOARD.parse::<Board>().unwrap().rows();
        change(&mut rows);
        Board::from_rows(&rows).unwrap_err()
    };
    assert_eq!(changed(Vec::clear), BoardError::Size { rows: 0, columns: 0 });
    assert_eq!(changed(|rows| rows[2].push(Cell::Wall)), BoardError::Ragged { row: 2 });
    assert_eq!(changed(|rows| rows[2][2] = Cell::Wall), BoardError::Missing { piece: Cell::Hole });
    assert_eq!(
        changed(|rows| rows[2][1] = Cell::Blue),
        BoardError::Doubled { piece: Cell::Blue, row: 2, column: 1 }
    );
    for (row, column) in [(0, 2), (3, 2), (1, 0), (1, 4)] {
        let mut rows = BOARD.parse::<Board>().unwrap().rows();
        rows[row][column] = Cell::Empty;
        assert_eq!(Board::from_rows(&rows), Err(BoardError::OpenBorder { row, column }));
    }
}

#[test]
fn another_boards_outcome_cannot_put_a_marble_in_a_wall() {
    let large: Board = "3 8\n########\n#OR...B#\n########".parse().unwrap();
    let outcome = marble::fast::tilt(&large, Tilt::Right);
    assert_eq!(large.after(outcome).unwrap().red(), (1, 5));
    assert_eq!(BOARD.parse::<Board>().unwrap().after(outcome), None);
}

#[test]
fn a_cell_is_that_of_the_rows_and_all_outside_is_empty() {
    for field in puyo::generate::samples(1).take(50) {
        for (row, column) in (0..14).flat_map(|row| (0..8).map(move |column| (row, column))) {
            let expected = field.rows().get(row).and_then(|cells| *cells.get(column)?);
            assert_eq!(field.cell(row, column), expected, "{row} {column}{field:?}");
        }
    }
}

#[test]
fn parsing_wants_one_board_and_read_all_takes_many() {
    let error = FIELD.repeat(2).parse::<Field>().unwrap_err();
    assert!(matches!(error, ParseError::Syntax { cause: SyntaxError::SeveralBoards, .. }));
    assert_eq!(puyo::read_all(FIELD.repeat(2).as_bytes()).unwrap().len(), 2);
    assert_eq!(marble::read_all(BOARD.repeat(3).as_bytes()).unwrap().len(), 3);
    assert_eq!(BOARD.replace("##O", "##0").parse::<Board>().unwrap_err().line(), 4);
}

#[test]
fn small_values_are_read_back_from_their_text() {
    fn round_trip<T: Copy + ToString + FromStr<Err: Debug> + PartialEq + Debug>(all: &[T]) {
        for &value in all {
            assert_eq!(value.to_string().to_lowercase().parse::<T>().unwrap(), value);
        }
    }
    round_trip(&Tilt::ALL);
    round_trip(&Color::ALL);
    round_trip(puyo::generate::Family::ALL);
    round_trip(marble::generate::Family::ALL);
    assert_eq!("X".parse::<Tilt>().unwrap_err().to_string(), r#""X" is not one of L, R, U, D"#);
}

#[test]
fn a_cell_is_counted_from_the_top_left() {
    let field: Field = FIELD.parse().unwrap();
    let cells =
        [(11, 2), (8, 0), (0, 0), (12, 0), (11, 6)].map(|(row, column)| field.cell(row, column));
    assert_eq!(cells, [Some(Color::Green), Some(Color::Blue), None, None, None]);
}
