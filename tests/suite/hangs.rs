//! What waiting for a program costs, counted on a runner that only says how long it would take.

use std::cell::RefCell;
use std::time::Duration;

use tiltpop::app::judge::*;
use tiltpop::app::problem::Problem;
use tiltpop::puyo::{self, Field};

use crate::judging::chains;

const LIMIT: Duration = Duration::from_secs(5);

struct Timed {
    /// By a field's answer.
    takes: fn(u32) -> Duration,
    /// For each batch that waited out the whole limit, how many of its runs did.
    waits: RefCell<Vec<usize>>,
}

impl Runner for Timed {
    fn limits(&self) -> Limits {
        Limits { time: LIMIT, memory_bytes: MEGABYTE }
    }

    fn offers(&self, mode: Mode) -> bool {
        mode == Mode::Fresh
    }

    fn runs_side_by_side(&self) -> bool {
        true
    }

    fn source(&self) -> Option<&Source> {
        None
    }

    fn run(&self, batch: &Batch) -> Result<(), RunnerError> {
        let mut waits = 0;
        batch.one_by_one(|input| {
            let time = (self.takes)(chains(input));
            waits += usize::from(time > LIMIT && batch.time == LIMIT);
            let ending = if time > batch.time { Ending::OutOfTime } else { Ending::Finished };
            Ok(Run::new(ending, chains(input).to_string(), time.min(batch.time)))
        })?;
        self.waits.borrow_mut().extend((waits > 0).then_some(waits));
        Ok(())
    }
}

fn judged(is_scored: bool, takes: fn(u32) -> Duration) -> (Report<Field>, Vec<usize>) {
    let (runner, runs) = (Timed { takes, waits: RefCell::default() }, Runs::Exactly(SUITE_SIZE));
    let settings = Settings { problem: Problem::Puyo, seed: 1, runs, own_boards: None, is_scored };
    (judge(&runner, &settings, &|_| {}).unwrap(), runner.waits.into_inner())
}

#[test]
fn the_first_hang_and_its_shrunk_board_wait_out_the_limit_together() {
    let (report, waits) =
        judged(false, |chains| if chains > 15 { Duration::MAX } else { Duration::ZERO });
    let failure = report.failure().unwrap();
    let first = suite::<Field>().iter().position(|field| puyo::naive::chains(field) > 15);
    assert_eq!((report.verdict(), Some(failure.board_number - 1)), (Verdict::TimeLimit, first));
    assert_eq!((puyo::naive::chains(&failure.result.board), waits), (16, vec![2]));
}

#[test]
fn a_program_that_is_only_slow_is_accepted() {
    let sometimes = |chains| if chains > 15 { LIMIT } else { Duration::ZERO };
    for takes in [sometimes, |_| LIMIT] {
        let Conclusion::Accepted { runs, slowest, .. } = judged(false, takes).0.conclusion else {
            panic!("it was refused")
        };
        assert_eq!((runs, slowest), (SUITE_SIZE, LIMIT));
    }
}

#[test]
fn a_shrunk_board_that_is_only_slow_is_not_blamed() {
    let takes = |chains| match chains {
        ..10 => Duration::ZERO,
        10..16 => LIMIT,
        16.. => Duration::MAX,
    };
    let (report, _) = judged(false, takes);
    assert!(puyo::naive::chains(&report.failure().unwrap().result.board) >= 16);
}

#[test]
fn a_marks_ten_overruns_are_one_batch() {
    let (report, waits) = judged(true, |_| Duration::MAX);
    assert_eq!(
        (report.score(), &waits[..2]),
        (Some(Score { passed: 0, boards: 11 }), &[1, 10][..])
    );
}
