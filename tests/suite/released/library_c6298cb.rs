//! A program written against the library of `c6298cb`.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use tiltpop::marble::{self, Board, BoardError, Cell, Outcome, TILT_LIMIT, Tilt};
use tiltpop::puyo::{self, Color, Field, FieldError, HEIGHT, Step, WIDTH};
use tiltpop::{Disagreement, ParseError, Refusal, SyntaxError};

use crate::common::{BOARD, FIELD};

const fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_error<T: Clone + Eq + Error + Send + Sync>() {}
const fn is_generated<T: quickcheck::Arbitrary + for<'a> arbitrary::Arbitrary<'a>>() {}
const fn is_request<T: Clone + Debug + Default>() {}

const _: () = {
    is_value::<(Field, Color, Step, puyo::generate::Family)>();
    is_value::<(Board, Cell, Tilt, Outcome, marble::generate::Family)>();
    is_error::<ParseError<FieldError>>();
    is_error::<ParseError<BoardError>>();
    is_error::<SyntaxError>();
    is_error::<Refusal>();
    is_error::<Disagreement>();
    is_generated::<(Field, Board)>();
    is_request::<(puyo::generate::Request, marble::generate::Request)>();
};

#[test]
fn fields() -> Result<(), Box<dyn Error>> {
    let field: Field = FIELD.parse()?;
    let rows: [[Option<Color>; WIDTH]; HEIGHT] = field.rows();
    assert_eq!((Field::from_rows(rows)?, field.to_string()), (field, FIELD.into()));
    assert_eq!(puyo::read_all(FIELD.as_bytes())?, [field]);
    assert_eq!(Color::ALL, [Color::Red, Color::Green, Color::Blue, Color::Purple, Color::Yellow]);
    assert_eq!(String::from_iter(Color::ALL.map(Color::letter)), "RGBPY");

    assert_eq!([puyo::naive::chains(&field), puyo::fast::chains(&field)], [2_u32; 2]);
    assert_eq!(puyo::fast::chains_batch(&[field, Field::default()]), [2_u32, 0]);
    let steps: Vec<Step> = puyo::fast::steps(&field);
    assert_eq!(steps, puyo::naive::steps(&field));
    assert_eq!(Vec::from_iter(steps[0].popped()), [(9, 0), (10, 0), (11, 0), (11, 1)]);
    assert_eq!(steps[1].field(), "..G...".parse()?);
    Ok(puyo::agree(&field).and(puyo::agree_batch(&[field]))?)
}

#[test]
fn boards() -> Result<(), Box<dyn Error>> {
    let board: Board = BOARD.parse()?;
    let rows: Vec<Vec<Cell>> = board.rows();
    assert_eq!((Board::from_rows(&rows)?, board.to_string()), (board, BOARD.into()));
    assert_eq!(marble::read_all(BOARD.as_bytes())?, [board]);
    assert_eq!((board.height(), board.width(), board.cell(2, 2)), (4, 5, Cell::Hole));
    assert_eq!([board.hole(), board.red(), board.blue()], [(2, 2), (1, 1), (1, 3)]);
    let cells = [Cell::Empty, Cell::Wall, Cell::Hole, Cell::Red, Cell::Blue];
    assert_eq!(String::from_iter(cells.map(Cell::letter)), ".#ORB");
    assert_eq!(Tilt::ALL, [Tilt::Left, Tilt::Right, Tilt::Up, Tilt::Down]);
    assert_eq!(String::from_iter(Tilt::ALL.map(Tilt::letter)), "LRUD");

    for tilt in [marble::naive::tilt, marble::fast::tilt] {
        let outcome: Outcome = tilt(&board, Tilt::Right);
        assert_eq!((outcome.red(), outcome.blue()), (Some((1, 2)), Some((1, 3))));
        assert!(tilt(&board.after(outcome).unwrap(), Tilt::Down).is_win());
    }
    for fewest_tilts in [marble::naive::fewest_tilts, marble::fast::fewest_tilts] {
        assert_eq!(fewest_tilts(&board, Some(TILT_LIMIT)), Some(2_u32));
    }
    for shortest_route in [marble::naive::shortest_route, marble::fast::shortest_route] {
        assert_eq!(shortest_route(&board, None), Some(vec![Tilt::Right, Tilt::Down]));
    }
    Ok(marble::agree(&board)?)
}

#[test]
fn requests() -> Result<(), Refusal> {
    let family = puyo::generate::Family::AllClear;
    let request = puyo::generate::Request::new().answers(3..=3).colors(4).family(family);
    assert_eq!(puyo::naive::chains(&request.generate(1).next().unwrap()?), 3);
    assert!(puyo::generate::Family::ALL.iter().any(|family| family.name() == "all-clear"));

    let family = marble::generate::Family::Corridors;
    let request = marble::generate::Request::new().unlimited().family(family).size(9, 9);
    let board = request.answers(12..=12).generate(1).next().unwrap()?;
    assert_eq!(marble::naive::fewest_tilts(&board, None), Some(12));
    assert!(marble::generate::Family::ALL.iter().any(|family| family.name() == "corridors"));

    let refusal = puyo::generate::Request::new().answers(19..=19).generate(1).next();
    assert!(
        matches!(refusal, Some(Err(Refusal::Impossible { reason, .. })) if reason.contains("18"))
    );
    Ok(())
}

#[test]
fn errors() {
    let cause = |text: &str| match text.parse::<Board>() {
        Err(ParseError::Syntax { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [cause(""), cause(&BOARD.repeat(2))],
        [SyntaxError::NoBoard, SyntaxError::SeveralBoards]
    );
    assert!(matches!(
        cause(&BOARD.replace('.', "x")),
        SyntaxError::UnknownCharacter { found: 'x', .. }
    ));
    assert!(matches!(
        cause(&BOARD.replace('.', "..")),
        SyntaxError::RowWidth { found: 6, expected: 5, .. }
    ));
    assert!(matches!(
        cause(&BOARD.replace("4 5", "5 5")),
        SyntaxError::SizeDisagrees { stated: (5, 5), found: (4, 5), .. }
    ));

    let missing = BOARD.replace('B', ".").parse::<Board>();
    assert_eq!(
        missing,
        Err(ParseError::Illegal { line: 1, cause: BoardError::Missing { piece: Cell::Blue } })
    );
    let floating = FIELD.replacen('.', "R", 1).parse::<Field>().unwrap_err();
    assert_eq!(floating.line(), 1);
    assert!(matches!(
        floating,
        ParseError::Illegal { cause: FieldError::Floating { row: 0, column: 0 }, .. }
    ));
}
