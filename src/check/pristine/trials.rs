//! Failure isolation by repeated trials, each with a solver that has run nothing yet. It tells a
//! plain failure from an order-dependent one and from a flaky one.
//!
//! ```text
//! run a control input, and give up if even that fails
//! if the failing input fails alone three times: shrink it
//! otherwise:
//!     find the shortest failing suffix of the history, by doubling and then bisection
//!     if its first input (the spoiler) makes the last (the victim) fail: shrink both
//!     otherwise: the failure is flaky
//! confirm the result under the real limits
//! ```
//!
//! Hangs and memory growth are shrunk under tighter limits, so that each trial is quick.

use std::time::{Duration, Instant};

use crate::check::guard::{Fatal, Limits};
use crate::check::investigate::{Inquiry, REPEATS};
use crate::check::shrink::{PATIENCE, descend, shrunk};
use crate::check::{Disagreement, Input, Rng};

/// Each trial that ends a process takes a while, and a hang takes long.
const PATIENCE_IF_FATAL: usize = 50;
/// Then the simplest input so far is reported.
pub(super) const LONGEST_INQUIRY: Duration = Duration::from_secs(30);
/// While a hang is shrunk, so many times the slowest input that returned counts as one.
const HEADROOM: u32 = 8;
const SHORTEST_HANG: Duration = Duration::from_millis(40);
/// While growth is shrunk, one part in so many of the limit on memory counts as too much.
const MEMORY_PARTS: u64 = 16;
/// So many fresh inputs are tried, to see whether the solver can pass any.
const CONTROLS: usize = 10;

type Run<'a, I> = &'a mut dyn FnMut(&[I], Limits) -> Option<Failure>;

/// Where and how a new solver fails, when it gets some inputs in order.
pub(super) struct Failure {
    pub at: usize,
    pub fatal: Option<Fatal>,
    pub report: Disagreement,
}

/// The last of `history` has failed in this way, after the others had passed.
pub(super) fn explain<I: Input>(
    run: Run<I>,
    history: &[I],
    fatal: Option<Fatal>,
    limits: Limits,
    slowest: Duration,
) -> Inquiry {
    let hasty = Limits { time: (HEADROOM * slowest).max(SHORTEST_HANG).min(limits.time), ..limits };
    // A solver that needs a thread or a file of the real process fails here on every input. So the
    // input before must pass. If there is none, a wait could be for just such a thread.
    let is_sound = match history {
        [.., before, _] => {
            run(std::slice::from_ref(before), Limits { time: hasty.time * HEADROOM, ..limits })
                .is_none()
        }
        _ => {
            let mut rng = Rng::new(0, 0);
            let mut fresh = (0..CONTROLS).map(|_| [I::generate(&mut rng)]);
            fatal != Some(Fatal::Waits) || fresh.any(|input| run(&input, hasty).is_none())
        }
    };
    if !is_sound {
        return Inquiry::Failed;
    }
    let quick = match fatal {
        Some(Fatal::Runs | Fatal::Waits) => hasty,
        Some(Fatal::Grows) => Limits { memory: limits.memory / MEMORY_PARTS, ..limits },
        _ => limits,
    };
    let mut trials = Trials { run, fatal, quick, start: Instant::now() };
    match trials.explain(history, limits) {
        // The quick limits have led to an input that is only slow or large.
        Inquiry::Failed if quick != limits => {
            Trials { quick: limits, ..trials }.explain(history, limits)
        }
        inquiry => inquiry,
    }
}

struct Trials<'a, I> {
    run: Run<'a, I>,
    /// The way of failing that is pursued.
    fatal: Option<Fatal>,
    /// Tighter than the real limits, so that not every trial waits those out.
    quick: Limits,
    start: Instant,
}

impl<I: Input> Trials<'_, I> {
    fn explain(&mut self, history: &[I], limits: Limits) -> Inquiry {
        let Some(last) = history.last() else { return Inquiry::Failed };
        let alone = std::slice::from_ref(last);
        let inputs = match (self.run)(alone, self.quick) {
            Some(failure) if failure.fatal != self.fatal => return Inquiry::Failed,
            Some(_) if (1..REPEATS).all(|_| self.fail(alone)) => {
                let patience = if self.fatal.is_some() { PATIENCE_IF_FATAL } else { PATIENCE };
                vec![shrunk(last.clone(), patience, |inputs| self.first_failing(inputs))]
            }
            _ if self.start.elapsed() > LONGEST_INQUIRY => return Inquiry::Failed,
            _ => match self.spoiler_and_victim(history) {
                Some(pair) => pair.into(),
                None => return Inquiry::Flaky,
            },
        };
        match ((self.run)(&inputs, limits), &inputs[..]) {
            (Some(Failure { at: 0, report, .. }), _) => Inquiry::Explained(report),
            (Some(Failure { report, .. }), [spoiler, victim]) => {
                let (input, victim) = (spoiler.to_string(), Some(victim.to_string()));
                Inquiry::Explained(Disagreement { input, victim, ..report })
            }
            _ => Inquiry::Failed,
        }
    }

    /// Whether the last fails, and none before it.
    fn fail(&mut self, inputs: &[I]) -> bool {
        let failure = self.attempt(inputs);
        failure.is_some_and(|failure| (failure.at + 1, failure.fatal) == (inputs.len(), self.fatal))
    }

    fn attempt(&mut self, inputs: &[I]) -> Option<Failure> {
        let is_worth_it = !inputs.is_empty() && self.start.elapsed() < LONGEST_INQUIRY;
        is_worth_it.then(|| (self.run)(inputs, self.quick))?
    }

    /// One solver gets them all, and the one that it fails on must then fail by itself too.
    fn first_failing(&mut self, inputs: &[I]) -> Option<usize> {
        let mut start = 0;
        loop {
            let Failure { at, fatal, .. } = self.attempt(&inputs[start..])?;
            let suspect = start + at;
            if fatal == self.fatal && (at == 0 || self.fail(&inputs[suspect..=suspect])) {
                return Some(suspect);
            }
            start = suspect + 1;
        }
    }

    /// An input that leaves something behind, and one that then fails, both shrunk.
    fn spoiler_and_victim(&mut self, history: &[I]) -> Option<[I; 2]> {
        // The shortest end of the history that fails starts with the spoiler.
        let ending = |length: usize| &history[history.len().saturating_sub(length)..];
        let doublings = 1..=history.len().next_power_of_two().ilog2();
        let enough = doublings.map(|bits| 1 << bits).find(|&length| self.fail(ending(length)))?;
        let lengths = Vec::from_iter(enough / 2 + 1..=enough);
        let shortest = lengths.partition_point(|&length| !self.fail(ending(length)));
        let (spoiler, victim) = (ending(*lengths.get(shortest)?).first()?, history.last()?);

        let mut fail = |one: &I, next: &I| self.fail(&[one.clone(), next.clone()]);
        (0..REPEATS).all(|_| fail(spoiler, victim)).then_some(())?;
        let victim = descend(victim.clone(), |all| all.iter().position(|one| fail(spoiler, one)));
        let spoiler = descend(spoiler.clone(), |all| all.iter().position(|one| fail(one, &victim)));
        Some([spoiler, victim])
    }
}
