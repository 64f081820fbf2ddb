//! The judge, on a puzzle whose fast engine is wrong.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{fmt, io, str};

use super::*;
use crate::app::message::{Locale, Message};
use crate::app::problem::Answer;
use crate::app::puzzle::{BoardSpec, Feature, Mistake, Options, Replay};
use crate::check::{Input, Measures};
use crate::generate::{Effort, Generator, Rng};
use crate::puyo::FieldError;
use crate::{Disagreement, Reader, Refusal};

/// A board that is its own answer. The fast engine takes 2 for 3.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Number(i32);

/// Methods that a verdict does not need.
macro_rules! unneeded {
    ($(fn $name:ident $(<$type:ident: $bound:path>)? ($($inputs:tt)*) $(-> $output:ty)?;)*) => {
        $(fn $name $(<$type: $bound>)? ($($inputs)*) $(-> $output)? { unreachable!() })*
    };
}

impl Puzzle for Number {
    const PUZZLE: &str = "number";
    const MOST_CELLS: usize = 1;
    type Illegal = FieldError;
    type Request = Self;
    type Fault = ();

    fn answer(&self, _: Problem) -> Answer {
        Answer::number(if self.0 == 2 { 3 } else { self.0 })
    }

    fn naive_answer(&self, _: Problem) -> Answer {
        Answer::number(self.0)
    }

    fn enumerate(_: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        (1, |_| Self(0))
    }

    unneeded! {
        fn read<R: io::Read>(_: R, _: Options) -> Reader<R, Self, FieldError>;
        fn from_own_text(_: &str) -> Option<Self>;
        fn agree(_: &[Self]) -> Result<(), Disagreement>;
        fn complexity(&self) -> [usize; 3];
        fn dimensions(&self) -> (usize, usize);
        fn numbers(_: &[Self], _: Problem) -> Vec<i32>;
        fn depth(&self) -> usize;
        fn replay(&self, _: Problem, _: Locale) -> Replay;
        fn request(_: Problem, _: &BoardSpec) -> Result<Self, Message>;
        fn small(_: &mut Rng) -> Self;
        fn neighbors(&self) -> Vec<Self>;
        fn features(&self, _: Problem) -> BTreeSet<Feature>;
        fn catalogue(_: Problem) -> Vec<Mistake<()>>;
        fn mistaken_answer(&self, _: Problem, _: ()) -> Option<Answer>;
    }
}

impl Input for Number {
    type Expected = ();
    unneeded! {
        fn generate(_: &mut Rng) -> Self;
        fn mutate(&self, _: &mut Rng) -> Self;
        fn simplify(&self) -> Vec<Self>;
        fn reference(&self);
        fn measure(&self, _: &(), _: &mut Measures);
    }
}

impl Generator for Number {
    type Board = Self;
    unneeded! {
        fn targets(&self) -> Result<Vec<Option<i32>>, Refusal>;
        fn effort(&self) -> u64;
        fn canonical(_: &Self) -> Self;
        fn search(&self, _: Option<i32>, _: &mut Rng, _: &mut Effort) -> Option<Self>;
    }
}

impl str::FromStr for Number {
    type Err = fmt::Error;
    unneeded! { fn from_str(_: &str) -> Result<Self, fmt::Error>; }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A right solution.
struct Echo;

impl Runner for Echo {
    fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs(1), memory_bytes: 0 }
    }

    fn offers(&self, mode: Mode) -> bool {
        mode == Mode::Fresh
    }

    fn source(&self) -> Option<&Source> {
        None
    }

    fn run(&self, batch: &Batch) -> Result<(), RunnerError> {
        batch.one_by_one(|input| Ok(Run::new(Ending::Finished, input.into(), Duration::ZERO)))
    }
}

#[test]
fn a_fault_of_the_fast_engine_is_our_error_and_no_verdict() {
    let executor = Executor::new(Problem::Puyo, &Echo);
    let run = |boards: &[Number]| executor.run(executor.quick_plan(), boards).map(drop);
    assert!(run(&[Number(1), Number(3)]).is_ok());
    let error = run(&[Number(1), Number(2)]).unwrap_err().to_string();
    assert!(error.contains("engines disagree") && error.ends_with("\n2"), "{error}");
}
