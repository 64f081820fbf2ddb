//! A program written against what `b30d918` added to the library.

use std::error::Error;

use tiltpop::marble::{self, Board, Outcome, Tilt};
use tiltpop::puyo::{self, Color, Field, Snapshot};
use tiltpop::{Disagreement, Note, ParseError, ReadError, UnknownName};

use crate::common::{BOARD, FIELD};

struct Mine;

impl puyo::Engine for Mine {
    fn chains(&self, field: &Field) -> u32 {
        puyo::naive::chains(field)
    }

    fn steps(&self, field: &Field) -> Option<Vec<Snapshot>> {
        let seen = |step: puyo::Step| Snapshot::new(step.field().rows()).with_popped(step.popped());
        Some(puyo::naive::steps(field).into_iter().map(seen).collect())
    }

    fn chains_batch(&self, fields: &[Field]) -> Option<Vec<u32>> {
        Some(puyo::fast::chains_batch(fields))
    }

    fn name(&self) -> &str {
        "mine"
    }
}

impl marble::Engine for Mine {
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32> {
        marble::naive::fewest_tilts(board, limit)
    }

    fn tilt(&self, board: &Board, tilt: Tilt) -> Option<Outcome> {
        let outcome = marble::naive::tilt(board, tilt);
        Some(Outcome::new(outcome.red(), outcome.blue()))
    }

    fn route(&self, board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
        Some(marble::naive::shortest_route(board, limit).unwrap_or_default())
    }

    fn limits(&self) -> &[Option<u32>] {
        &[Some(10)]
    }
}

#[test]
fn own_engines() -> Result<(), Box<dyn Error>> {
    let (field, board): (Field, Board) = (FIELD.parse()?, BOARD.parse()?);
    puyo::agree_with(&Mine, &field).and(marble::agree_with(&Mine, &board))?;
    assert_eq!(puyo::find_disagreement(&Mine, puyo::generate::samples(1).take(20)), None);
    assert_eq!(marble::find_disagreement(&Mine, marble::generate::samples(1).take(5)), None);

    let found: Disagreement = puyo::find_disagreement(&|_: &Field| 0, [field]).unwrap();
    assert_eq!(puyo::naive::chains(&found.board().parse()?), 1);
    let small = puyo::shrink(&field, |field| field.cell(11, 0) == Some(Color::Red));
    assert_eq!(small, "R.....".parse()?);
    assert_eq!(marble::shrink(&board, |board| board.width() == 5).height(), 3);
    Ok(())
}

#[test]
fn streams_names_and_tidy_boards() -> Result<(), Box<dyn Error>> {
    let mut fields = puyo::read("// RRRR..\n// GGBB..".as_bytes());
    assert_eq!(puyo::fast::chains(&fields.next().unwrap()?), 1);
    let notes: &[Note] = fields.notes();
    assert!(notes[0].line() == 1 && !notes[0].to_string().is_empty());
    let refusal = marble::read(&b""[..]).next().unwrap();
    assert!(matches!(refusal, Err(ReadError::Parse(ParseError::Syntax { .. }))));
    assert!(refusal.map_err(Box::<dyn Error + Send + Sync>::from).is_err());

    assert_eq!(("l".parse()?, "Y".parse()?), (Tilt::Left, Color::Yellow));
    let unknown: UnknownName = "none".parse::<marble::generate::Family>().unwrap_err();
    assert!(unknown.to_string().contains("corridors"));
    assert!(puyo::generate::Family::Full.about().contains("72"));
    puyo::generate::Request::new().tidy().answers(2..=2).generate(1).next().unwrap()?;
    marble::generate::Request::new().tidy().answers(2..=2).generate(1).next().unwrap()?;
    Ok(())
}
