//! `check`, on our engines and on wrong ones.

use std::time::Duration;

use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Color, Field};
use tiltpop::{Budget, CheckError};

use crate::common::seed;

/// Enough for all the distilled boards, and then for some of the search's own.
const FIELDS: Budget = Budget::boards(10_000);
const BOARDS: Budget = Budget::boards(7000);

#[test]
fn the_puyo_engines_agree_on_the_guided_search() {
    let reach = puyo::check(&puyo::FastEngine, FIELDS.seed(seed())).unwrap();
    assert!(reach.to_string().contains(" 0 to 18    steps in a chain"), "{reach}");
    assert!(reach.boards() >= 10_000 && reach.situations() > 40_000, "{reach}");
}

#[test]
fn the_marble_engines_agree_on_its_first_boards() {
    let reach = marble::check(&marble::FastEngine, Budget::boards(500).seed(seed())).unwrap();
    assert!(reach.situations() > 10_000, "{reach}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_marble_engines_agree_on_the_guided_search() {
    let reach = marble::check(&marble::FastEngine, BOARDS.seed(seed())).unwrap();
    assert!(reach.to_string().contains(" 0 to 105   tilts in a shortest route"), "{reach}");
}

#[test]
fn that_would_catch_five_colors_popping_together_after_step_one() {
    let engine = |field: &Field| {
        let steps = puyo::fast::steps(field);
        let pops_all = |pair: &[puyo::Step]| {
            let rows = pair[0].field().rows();
            let pops =
                |color| pair[1].popped().any(|(row, column)| rows[row][column] == Some(color));
            Color::ALL.into_iter().all(pops)
        };
        steps.len() as u32 + u32::from(steps.windows(2).any(pops_all))
    };
    let Err(CheckError::Disagreement(found)) = puyo::check(&engine, FIELDS.seed(seed())) else {
        panic!("it was missed")
    };
    assert!(found.board().matches(char::is_alphabetic).count() <= 36, "{found}");
}

#[test]
fn saved_boards_come_first_whatever_the_budget() {
    let saved: Board = include_str!("../../corpus/marble/both-fall.in").parse().unwrap();
    let engine = |board: &Board, limit| {
        if *board == saved { Some(7) } else { marble::fast::fewest_tilts(board, limit) }
    };
    let report = marble::check(&engine, Budget::boards(1)).unwrap_err().to_string();
    assert!(report.ends_with(&saved.to_string()), "{report}");
}

#[test]
fn a_budget_ends_the_check_but_never_before_one_board() {
    let boards = |budget| puyo::check(&puyo::naive::chains, budget).unwrap().boards();
    let saved = crate::common::inputs_in("corpus/puyo").len() as u64;
    let budgets = [Budget::boards(0), Budget::time(Duration::ZERO), Budget::boards(50)];
    assert_eq!(budgets.map(boards), [saved + 1, saved + 1, saved + 50]);
}
