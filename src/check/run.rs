//! A check from start to end, as `cargo test` runs it.

use std::path::Path;
use std::time::{Duration, Instant};

use super::guard::{Limits, exit_now, tell};
use super::session::Session;
use super::{CheckError, Disagreement, Input, Reach, Search, Solver, saved};

/// The exit status of a test that fails.
const FAILED: i32 = 101;

/// How long a check goes on, and with which inputs. At least one input is always tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Budget {
    inputs: u64,
    time: Duration,
    seed: u64,
    limits: Limits,
}

impl Budget {
    /// So many inputs after the saved ones. They are the same on every run and machine.
    pub const fn inputs(inputs: u64) -> Self {
        Self { inputs, time: Duration::MAX, seed: 1, limits: Limits::DEFAULT }
    }

    /// [`Self::inputs`], in the puzzles' word.
    pub const fn boards(boards: u64) -> Self {
        Self::inputs(boards)
    }

    /// As many inputs as can be started in this time.
    pub const fn time(time: Duration) -> Self {
        Self { time, ..Self::inputs(u64::MAX) }
    }

    /// Other inputs than those of the seed 1.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The CPU time that the solver may take for one input, instead of 3 seconds. It may also wait
    /// for twice as long, such as for a thread of its own. `Duration::MAX` is no limit.
    pub const fn timeout(mut self, time: Duration) -> Self {
        self.limits.time = time;
        self
    }

    /// The bytes that the solver may take on one input, instead of a gigabyte. Only Linux
    /// watches that.
    pub const fn memory(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }
}

/// Checks a solver against the reference: first on the inputs that are saved in the current
/// folder's `corpus/NAME/` (see [`Input::folder`]), and then on those of the guided [`Search`].
/// If all is well, it tells what they reached.
///
/// Every saved file is tried. A `NAME.in` that holds no input is an error, and any other gets a note.
///
/// # Errors
/// At the first disagreement, which is shrunk, or if the check could not do its work. For a solver
/// that does not return, see [the module](super#when-the-solver-does-not-return).
pub fn check<I: Input>(solver: impl Solver<I>, budget: Budget) -> Result<Reach, CheckError> {
    let mut search = Search::<I>::new(budget.seed);
    let corpus = saved::folder::<I>(Path::new(""));
    let mut session = Session::start(solver, budget.limits, Some(corpus), end_the_process);
    session.try_saved()?;
    let start = Instant::now();
    for tried in 1.. {
        let input = search.propose();
        session.test(&input, |expected| search.learn(&input, expected))?;
        if tried >= budget.inputs || start.elapsed() >= budget.time {
            break;
        }
    }
    session.summary(&search)
}

/// Checks a solver on each of these inputs, and shrinks the first on which it fails. The limits
/// for one input are the default ones of a [`Budget`].
pub fn find_disagreement<I: Input>(
    solver: impl Solver<I>,
    inputs: impl IntoIterator<Item = I>,
) -> Option<Disagreement> {
    let mut session = Session::start(solver, Limits::DEFAULT, None, end_the_process);
    inputs.into_iter().find_map(|input| session.test(&input, |_| ()).err())
}

fn end_the_process(found: &Disagreement) -> ! {
    tell(&format!("\nerror: {found}\n"));
    exit_now(FAILED)
}
