//! A program written against what `417f9a8` added to the library.

use std::error::Error;
use std::time::Duration;

use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Field};
use tiltpop::{Budget, CheckError, Reach};

#[test]
fn checks_and_their_budgets() -> Result<(), Box<dyn Error>> {
    let reach: Reach = puyo::check(&puyo::fast::chains, Budget::boards(30).seed(7))?;
    assert!(reach.boards() >= 30 && reach.situations() > 0 && !reach.to_string().is_empty());
    let fewest = |board: &Board, limit| marble::fast::fewest_tilts(board, limit);
    assert!(marble::check(&fewest, Budget::time(Duration::ZERO))?.boards() > 0);

    let found = match puyo::check(&|_: &Field| 0, Budget::boards(30)) {
        Err(CheckError::Disagreement(found)) => found,
        Err(CheckError::Unreadable { path, cause, .. }) => panic!("{path:?}: {cause}"),
        other => panic!("{other:?}"),
    };
    assert!(!found.is_unsteady());
    assert_eq!(puyo::naive::chains(&found.board().parse()?), 1);
    Ok(())
}

#[test]
fn a_request_for_yes_or_no() -> Result<(), Box<dyn Error>> {
    let board = marble::generate::Request::new().yes_or_no().answers(0..=0).generate(1).next();
    assert_eq!(marble::naive::fewest_tilts(&board.unwrap()?, Some(10)), None);
    Ok(())
}
