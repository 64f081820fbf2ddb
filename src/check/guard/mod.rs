//! A watchdog, which notices when a solver does not return, and on which input.
//!
//! The solver runs on the caller's thread, as any function would. That thread advances a progress
//! counter, or heartbeat, around each call. A handler for a crash or an exit only raises an alarm.
//! The watchdog thread does the rest:
//!
//! ```text
//! every 10 ms:
//!     if a call is under way and the counter has not moved: add up its time and memory
//!     otherwise: reset those totals
//!     if an alarm is raised or a limit is passed: freeze the counter, report, end the process
//! ```

#[cfg_attr(not(any(unix, windows)), allow(dead_code, reason = "it has no handlers"))]
mod alarm;
#[cfg_attr(not(any(unix, windows)), allow(dead_code, reason = "it has no handlers"))]
mod fatal;
#[cfg(all(unix, not(miri)))]
mod sanitizer;
#[cfg_attr(all(unix, not(miri)), path = "unix.rs")]
#[cfg_attr(all(windows, not(miri)), path = "windows.rs")]
mod system;
mod usage;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

#[cfg(feature = "fuzz")]
pub(super) use self::alarm::raise;
pub(super) use self::fatal::{Fatal, Limits};
pub(super) use self::system::{exit_now, install_handlers, tell};
use self::usage::{Meter, Usage};
use super::comparison::{YOUR_SOLVER, compare, reference};
use super::{Comparison, Disagreement, Input, Solver};

const TICK: Duration = Duration::from_millis(10);
/// An alarm from another thread is the solver's if the solver stands still for so many ticks.
const TICKS_TO_CLAIM: u32 = 10;
/// An input that spoils the solver's state is looked for among so many.
const REMEMBERED: usize = 1 << 14;

/// Each input moves [`Watch::progress`] on by these three stages: to the reference, to the solver,
/// and back to the check.
const STAGES: u64 = 3;
/// Set in [`Watch::progress`] when the guard is dropped, and when the watchdog takes over.
const ENDED: u64 = 1 << 63;

/// It reports a failure and ends the process, unless its solver is not running.
type Reporter = dyn Fn(Fatal) + Send + Sync;

pub(super) struct Guard<I> {
    watch: Arc<Watch<I>>,
    /// Some systems have no threads.
    watchdog: Option<JoinHandle<()>>,
}

struct Watch<I> {
    id: u32,
    progress: AtomicU64,
    slowest_millis: AtomicU64,
    history: Mutex<(VecDeque<I>, Option<PathBuf>)>,
}

/// What led up to a failure.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has trials"))]
pub(super) struct Scene<I> {
    /// The latest inputs. The last is the one that failed.
    pub history: Vec<I>,
    /// The saved file that it came from.
    pub file: Option<PathBuf>,
    pub tested: u64,
    /// The longest that an input took and returned.
    pub slowest: Duration,
}

impl<I: Input> Guard<I> {
    /// For calls on this thread. `on_fatal` may run on any, and must end the process.
    pub fn start(
        limits: Limits,
        on_fatal: impl Fn(Scene<I>, Fatal, Disagreement) + Send + Sync + 'static,
    ) -> Self {
        install_handlers();
        let (progress, slowest_millis, history) = Default::default();
        let watch = Arc::new(Watch { id: alarm::new_id(), progress, slowest_millis, history });
        let watched = Arc::clone(&watch);
        let report: Arc<Reporter> = Arc::new(move |fatal| {
            let (scene, stage) =
                (watched.scene(), (watched.progress.load(Relaxed) & !ENDED) % STAGES);
            let culprit = if stage == 1 { I::REFERENCE } else { YOUR_SOLVER };
            let Some(input) = scene.history.last().filter(|_| stage != 0) else { return };
            let seen = Comparison::new(culprit, input).fails(fatal.deed(limits));
            alarm::claim();
            system::stop_other_threads();
            on_fatal(scene, fatal, seen);
        });
        system::report_sudden_exit(Arc::downgrade(&report));
        let (watched, meter) = (Arc::clone(&watch), Meter::of_this_thread());
        let watchdog = thread::Builder::new().spawn(move || {
            if let Some(fatal) = watched.until_fatal(&meter, limits) {
                report(fatal);
            }
        });
        Self { watch, watchdog: watchdog.ok() }
    }

    /// `learn` hears what the reference says of the input.
    pub fn test(
        &self,
        solver: &mut dyn Solver<I>,
        input: &I,
        learn: impl FnOnce(&I::Expected),
    ) -> Result<(), Disagreement> {
        self.watch.remember(input);
        let _call = alarm::Call::begin(self.watch.id);
        self.watch.advance();
        let expected = reference(input).and_then(|expected| {
            Comparison::new("measuring it", input).call(|| learn(&expected)).map(|()| expected)
        });
        self.watch.advance();
        let outcome = expected.and_then(|expected| compare(solver, input, &expected));
        self.watch.advance();
        outcome
    }

    /// The saved file that the next inputs come from.
    pub fn set_file(&self, file: Option<PathBuf>) {
        self.watch.history().1 = file;
    }

    pub fn scene(&self) -> Scene<I> {
        self.watch.scene()
    }
}

impl<I> Drop for Guard<I> {
    fn drop(&mut self) {
        self.watch.progress.fetch_or(ENDED, Relaxed);
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.thread().unpark();
            _ = watchdog.join();
        }
    }
}

impl<I: Input> Watch<I> {
    /// How the solver fails. `None` once the guard is dropped.
    fn until_fatal(&self, meter: &Meter, limits: Limits) -> Option<Fatal> {
        let (mut seen, mut usage) = (0, Usage::default());
        loop {
            thread::park_timeout(TICK);
            let progress = Some(self.progress.load(Relaxed)).filter(|now| now & ENDED == 0)?;
            if progress == seen && progress % STAGES != 0 {
                usage.add_tick(meter);
            } else {
                self.slowest_millis.fetch_max(usage.time().as_millis() as u64, Relaxed);
                (seen, usage) = (progress, Usage::default());
            }
            let fatal = alarm::heard_by(self.id, usage.ticks >= TICKS_TO_CLAIM);
            // The solver may return at the last moment, and then it has passed.
            if let Some(fatal) = fatal.or_else(|| usage.excess(limits))
                && self.progress.compare_exchange(seen, seen | ENDED, Relaxed, Relaxed).is_ok()
            {
                return Some(fatal);
            }
        }
    }

    fn advance(&self) {
        let next = |progress| (progress & ENDED == 0).then_some(progress + 1);
        if self.progress.fetch_update(Relaxed, Relaxed, next).is_err() {
            alarm::wait_for_the_end();
        }
    }

    fn remember(&self, input: &I) {
        let (history, _) = &mut *self.history();
        if history.len() == REMEMBERED {
            history.pop_front();
        }
        history.push_back(input.clone());
    }

    fn history(&self) -> MutexGuard<'_, (VecDeque<I>, Option<PathBuf>)> {
        self.history.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn scene(&self) -> Scene<I> {
        let (history, file) = self.history().clone();
        let tested = (self.progress.load(Relaxed) & !ENDED).div_ceil(STAGES);
        let slowest = Duration::from_millis(self.slowest_millis.load(Relaxed));
        Scene { history: history.into(), file, tested, slowest }
    }
}
