//! Tries a program on boards, warm where that is quicker and has proved to be the same.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::position::AnswerPosition;
use super::{Batch, CaseResult, Ending, Mode, Runner, RunnerError, Verdict};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// Runs one program on boards, and gives each run its verdict.
pub(super) struct Executor<'a> {
    pub problem: Problem,
    pub runner: &'a dyn Runner,
    /// The quickest way to run that has not been seen to differ from a new process.
    pub quick: Cell<Mode>,
    /// If there is one, all other output is passed over.
    pub position: Cell<Option<AnswerPosition>>,
    has_stalled: Cell<bool>,
}

/// What some runs may cost. It counts the program's own time, which a busy machine hardly changes.
pub(super) struct TimeBudget {
    micros_left: AtomicU64,
}

impl TimeBudget {
    pub fn of(time: Duration) -> Self {
        Self { micros_left: AtomicU64::new(time.as_micros().try_into().unwrap_or(u64::MAX)) }
    }

    pub fn is_spent(&self) -> bool {
        self.micros_left.load(Relaxed) == 0
    }

    fn spend(&self, time: Duration) {
        let less = |left: u64| Some(left.saturating_sub(time.as_micros() as u64));
        let _ = self.micros_left.fetch_update(Relaxed, Relaxed, less);
    }
}

/// Tells a hang from a program's honest runs, without the full wait.
pub(super) fn hang_limit(slowest: Duration) -> Duration {
    (4 * slowest).max(Duration::from_millis(150))
}

/// How to run some boards.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub mode: Mode,
    pub time: Duration,
    pub budget: Option<&'a TimeBudget>,
    /// No more boards are tried once `patience` of them have got such a verdict.
    pub stops_at: &'a (dyn Fn(Verdict) -> bool + Sync),
    pub patience: usize,
}

impl Plan<'_> {
    /// The plan for the boards after these, unless it ends with them.
    pub fn after<P>(self, results: &[CaseResult<P>]) -> Option<Self> {
        let stops = results.iter().filter(|result| (self.stops_at)(result.verdict)).count();
        (stops < self.patience).then(|| Self { patience: self.patience - stops, ..self })
    }
}

impl<'a> Executor<'a> {
    pub fn new(problem: Problem, runner: &'a dyn Runner) -> Self {
        let quick = if runner.offers(Mode::Warm) { Mode::Warm } else { Mode::Fresh };
        Self {
            problem,
            runner,
            quick: quick.into(),
            position: None.into(),
            has_stalled: false.into(),
        }
    }

    /// Every board, under the full limit.
    pub fn plan(&self, mode: Mode) -> Plan<'static> {
        let time = self.runner.limits().time;
        Plan { mode, time, budget: None, stops_at: &|_| false, patience: 1 }
    }

    /// The same, in the quickest way.
    pub fn quick_plan(&self) -> Plan<'static> {
        self.plan(self.quick.get())
    }

    /// The quickest way, until a run passes a limit or the budget is spent.
    pub fn thrifty_plan<'b>(&self, time: Duration, budget: &'b TimeBudget) -> Plan<'b> {
        Plan { time, budget: Some(budget), stops_at: &Verdict::is_overrun, ..self.quick_plan() }
    }

    /// A result for each board in order. They end where `board_at` gives none, or the plan says.
    /// Only the first, and those that the plan stops at, have all that was printed.
    pub fn run_each<P: Puzzle>(
        &self,
        plan: Plan,
        board_at: impl Fn(usize) -> Option<P> + Sync,
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        let (problem, position, limits) = (self.problem, self.position.get(), self.runner.limits());
        if plan.budget.is_some_and(TimeBudget::is_spent) {
            return Ok(Vec::new());
        }
        let (taken, stops) = (Mutex::new(BTreeMap::new()), Mutex::new(Vec::new()));
        self.runner.run(&Batch {
            mode: plan.mode,
            time: plan.time,
            input: &|index| board_at(index).map(|board| board.to_string()),
            take: &|index, run| {
                plan.budget.inspect(|budget| budget.spend(run.time));
                let is_cut_short = run.ending == Ending::OutOfTime && plan.time < limits.time;
                let is_final = plan.mode == Mode::Fresh && !is_cut_short;
                let board = board_at(index).expect("it was run");
                let result =
                    CaseResult::new(problem, board, run, is_final).seen_through(problem, position);
                let is_stop = (plan.stops_at)(result.verdict);
                let is_spent = plan.budget.is_some_and(TimeBudget::is_spent);
                let result = if index == 0 || is_stop || is_spent {
                    result
                } else {
                    result.abridged(plan.mode)
                };
                taken.lock().unwrap().insert(index, (result, is_spent));
                let stops = &mut *stops.lock().unwrap();
                stops.extend(is_stop.then_some(index));
                let is_last = is_spent
                    || stops.iter().filter(|&&stop| stop <= index).count() >= plan.patience;
                if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        })?;
        let (mut results, mut patience) = (Vec::new(), plan.patience);
        for (result, is_spent) in taken.into_inner().unwrap().into_values() {
            result.confirm_blame(problem)?;
            patience -= usize::from((plan.stops_at)(result.verdict));
            results.push(result);
            if is_spent || patience == 0 {
                break;
            }
        }
        Ok(results)
    }

    pub fn run_range<P: Puzzle>(
        &self,
        plan: Plan,
        numbers: Range<usize>,
        board_at: &(dyn Fn(usize) -> P + Sync),
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        self.run_each(plan, |index| numbers.clone().nth(index).map(board_at))
    }

    pub fn run<P: Puzzle>(
        &self,
        plan: Plan,
        boards: &[P],
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        self.run_each(plan, |index| boards.get(index).copied())
    }

    /// Makes a result final, by running its board in a new process with the whole time limit.
    /// False if that gave another result. Nothing else may decide what a report says of a board.
    pub fn confirm<P: Puzzle>(&self, result: &mut CaseResult<P>) -> Result<bool, RunnerError> {
        if result.is_final {
            return Ok(true);
        }
        let fresh = self.run(self.plan(Mode::Fresh), &[result.board])?.remove(0);
        Ok(self.compare(&std::mem::replace(result, fresh), result))
    }

    /// Whether the two are alike. If not, all later runs get a new process.
    pub fn compare<P: Puzzle>(&self, quick: &CaseResult<P>, fresh: &CaseResult<P>) -> bool {
        let is_alike = quick.is_like(fresh);
        // A busy machine can hold up one run, which says nothing against the warm runtime.
        let is_forgiven = || quick.verdict == Verdict::TimeLimit && !self.has_stalled.replace(true);
        if !is_alike && !is_forgiven() {
            self.quick.set(Mode::Fresh);
        }
        is_alike
    }
}
