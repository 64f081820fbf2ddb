//! The main loop of a check, as `cargo test` runs it. It replays the saved inputs, and then tests
//! what the search proposes until the solver fails or the budget is spent.

use std::path::Path;
use std::time::{Duration, Instant};

use super::guard::{Limits, exit_now, tell};
use super::tester::Tester;
use super::{CheckError, Disagreement, Input, Reach, Search, Solver, saved};

/// The exit status of a test that fails.
const FAILED: i32 = 101;

/// How long a check goes on, and with which inputs. At least one input is always tried.
///
/// ```
/// use tiltpop::{Budget, puyo};
///
/// let budget = Budget::inputs(100).seed(7).timeout(std::time::Duration::from_secs(10));
/// assert!(puyo::check(&puyo::fast::chains, budget)?.boards() >= 100);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Budget {
    inputs: u64,
    time: Duration,
    seed: u64,
    limits: Limits,
}

impl Budget {
    /// Tries this many inputs after the saved ones. They are the same on every run and machine.
    pub const fn inputs(inputs: u64) -> Self {
        Self { inputs, time: Duration::MAX, seed: 1, limits: Limits::DEFAULT }
    }

    /// The same as [`Self::inputs`], under a name that suits the puzzles.
    pub const fn boards(boards: u64) -> Self {
        Self::inputs(boards)
    }

    /// Tries inputs until this much time has passed.
    pub const fn time(time: Duration) -> Self {
        Self { time, ..Self::inputs(u64::MAX) }
    }

    /// Sets the seed of the search, to try different inputs. The default is 1.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the CPU time that the solver may take on one input. The default is 3 seconds, and
    /// `Duration::MAX` means no limit. The solver may also wait for twice this time, for example on
    /// a thread of its own.
    pub const fn timeout(mut self, time: Duration) -> Self {
        self.limits.time = time;
        self
    }

    /// Sets the bytes of memory that the solver may take on one input. The default is a gigabyte.
    /// This limit is enforced only on Linux.
    pub const fn memory(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }
}

/// Checks a solver against the reference, and returns a summary if they always agree. [The
/// module](super) has a full example.
///
/// It first tries the inputs that are saved in `corpus/NAME/` under the current folder, where
/// `NAME` is [`Input::folder`]. Then it tries those of the guided [`Search`]. A saved file that
/// holds no input is an error if its name ends in `.in`, and is otherwise skipped with a note.
///
/// # Errors
/// At the first disagreement, which is shrunk, or if the check could not do its work. For a solver
/// that does not return, see [the module](super#when-the-solver-does-not-return).
pub fn check<I: Input>(solver: impl Solver<I>, budget: Budget) -> Result<Reach, CheckError> {
    let mut search = Search::<I>::new(budget.seed);
    let corpus = saved::folder::<I>(Path::new(""));
    let mut tester = Tester::start(solver, budget.limits, Some(corpus), end_the_process);
    tester.try_saved()?;
    let start = Instant::now();
    for tried in 1.. {
        let input = search.propose();
        tester.test(&input, |expected| search.learn(&input, expected))?;
        if tried >= budget.inputs || start.elapsed() >= budget.time {
            break;
        }
    }
    tester.summary(&search)
}

/// Checks a solver on each of these inputs, and shrinks the first on which it fails. Each input has
/// the default time and memory limits of a [`Budget`].
///
/// [`puyo::find_disagreement`](crate::puyo::find_disagreement) wraps this, and has an example.
pub fn find_disagreement<I: Input>(
    solver: impl Solver<I>,
    inputs: impl IntoIterator<Item = I>,
) -> Option<Disagreement> {
    let mut tester = Tester::start(solver, Limits::DEFAULT, None, end_the_process);
    inputs.into_iter().find_map(|input| tester.test(&input, |_| ()).err())
}

fn end_the_process(found: &Disagreement) -> ! {
    tell(&format!("\nerror: {found}\n"));
    exit_now(FAILED)
}
