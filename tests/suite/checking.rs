//! `check`, on our engines and on wrong ones.

use std::time::Duration;

use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Color, Field};
use tiltpop::{Budget, CheckError, check};

use crate::common::seed;

/// Enough for the whole corpus, and then for some of the search's own.
const FIELDS: Budget = Budget::boards(10_000);
const BOARDS: Budget = Budget::boards(9000);

#[test]
fn the_puyo_engines_agree_on_the_guided_search() {
    let reach = puyo::check(&puyo::FastEngine, FIELDS.seed(seed())).unwrap();
    assert!(reach.to_string().contains("steps in a chain: 0 to 18"), "{reach}");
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
    assert!(reach.to_string().contains("tilts in a shortest route: 0 to 105"), "{reach}");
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
    let rows = found.input::<Field>().unwrap().rows();
    assert!(rows.as_flattened().iter().flatten().count() <= 36, "{found}");
}

#[test]
fn saved_boards_come_first_whatever_the_budget() {
    let saved: Board = include_str!("../../corpus/marble/both-fall.in").parse().unwrap();
    let engine = |board: &Board, limit| {
        if *board == saved { Some(7) } else { marble::fast::fewest_tilts(board, limit) }
    };
    let report = marble::check(&engine, Budget::boards(1)).unwrap_err().to_string();
    let file = std::path::Path::new("corpus").join("marble").join("both-fall.in");
    let ending = format!("{saved}\nIt was found with the saved file {}.", file.display());
    assert!(report.contains(&ending), "{report}");
}

#[test]
fn a_budget_ends_the_check_but_never_before_one_board() {
    let boards = |budget| puyo::check(&puyo::naive::chains, budget).unwrap().boards();
    let saved = crate::common::inputs_in("corpus/puyo").len() as u64;
    let budgets = [Budget::boards(0), Budget::time(Duration::ZERO), Budget::boards(50)];
    assert_eq!(budgets.map(boards), [saved + 1, saved + 1, saved + 50]);
}

#[test]
fn a_passing_run_says_in_a_few_lines_what_it_compared() {
    let solver = |board: &Board| marble::fast::fewest_tilts(board, Some(10));
    let reach = marble::check(&marble::engine_within(Some(10), solver), Budget::boards(1));
    let summary = reach.unwrap().to_string();
    assert!(summary.contains("Compared: the answer within 10 tilts.\n"), "{summary}");
    assert!(summary.lines().count() <= 8, "{summary}");
    let ours = puyo::check(&puyo::FastEngine, Budget::boards(1)).unwrap().to_string();
    assert!(ours.contains("the answer; each step; the answers of batches; "), "{ours}");
}

#[test]
fn a_run_that_compares_nothing_fails() {
    struct WithNoLimits;
    impl marble::Engine for WithNoLimits {
        fn fewest_tilts(&self, _: &Board, _: Option<u32>) -> Option<u32> {
            None
        }

        fn limits(&self) -> &[Option<u32>] {
            &[]
        }
    }
    let outcome = marble::check(&WithNoLimits, Budget::boards(1));
    assert!(matches!(outcome, Err(CheckError::NothingCompared)), "{outcome:?}");
}

#[test]
fn saved_boards_do_not_change_the_boards_that_follow() {
    let mut met = Vec::new();
    let solver = |field: &Field| {
        met.push(*field);
        puyo::fast::chains(field)
    };
    puyo::check(&puyo::engine(solver), Budget::boards(100).seed(7)).unwrap();
    assert!(
        met.len() > 100 && met.ends_with(&Vec::from_iter(puyo::generate::samples(7).take(100)))
    );
}

/// Its `FromStr` loses what its `Display` writes.
#[derive(Clone, Hash)]
struct Lossy(u8);

impl check::Input for Lossy {
    type Expected = u8;

    fn generate(rng: &mut check::Rng) -> Self {
        Self(rng.below(100) as u8)
    }

    fn mutate(&self, _: &mut check::Rng) -> Self {
        self.clone()
    }

    fn simplify(&self) -> Vec<Self> {
        vec![Self(self.0 ^ 1), Self(self.0 / 2)]
    }

    fn reference(&self) -> u8 {
        self.0
    }

    fn measure(&self, _: &u8, _: &mut check::Measures) {}
}

impl std::fmt::Display for Lossy {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Lossy {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|number: u8| Self(number % 10))
    }
}

#[test]
fn a_careless_input_gets_a_message_and_no_hang() {
    let outcome = check::check(|input: &Lossy| input.0, Budget::inputs(1));
    assert!(matches!(outcome, Err(CheckError::TextDiffers(_))), "{outcome:?}");
    // It has no measures and few values, and its `simplify` leads in a circle.
    assert_eq!(check::Search::<Lossy>::new(1).take(500).count(), 500);
    assert!(check::shrink(Lossy(99), |input| input.0 >= 2).0 < 4);
}
