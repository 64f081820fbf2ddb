//! The boards that a program meets in order, and which of them decide a verdict.

use std::ops::Range;

use super::executor::{Executor, Plan};
use super::{Boards, CaseResult, Mode, RunnerError, Runs, Settings, suite};
use crate::app::message::{Message, message};
use crate::app::puzzle::Puzzle;

/// A default run always tries so many past the suite, to learn the pace of a warm run.
const PACING_BOARDS: usize = 20;

pub(super) struct Course<'a, P: 'static> {
    boards: &'a Boards<P>,
    own: Option<&'a [P]>,
    /// `accepted` rests on so many first boards: the whole suite, or all of the user's own. Each
    /// runs in a new process, to its real end. Warm runs only search beyond them.
    pub decisive: usize,
    /// So many are tried whatever they cost.
    pub least: usize,
    pub most: usize,
}

impl<'a, P: Puzzle> Course<'a, P> {
    pub fn new(settings: &'a Settings<P>, boards: &'a Boards<P>) -> Self {
        let own = settings.own_boards.as_deref();
        let fixed = own.unwrap_or(suite()).len();
        let (least, most) = match (own, settings.runs) {
            (Some(_), Runs::Exactly(runs)) => [fixed.min(runs); 2].into(),
            (Some(_), Runs::UpTo(_)) => (fixed, fixed),
            (None, Runs::Exactly(runs)) => (runs, runs),
            (None, Runs::UpTo(most)) => (most.min(fixed + PACING_BOARDS), most),
        };
        Self { boards, own, decisive: fixed.min(most), least, most }
    }

    /// The boards that may be tried besides: none, if the course is the user's own.
    pub fn generated(&self) -> Option<&'a Boards<P>> {
        self.own.is_none().then_some(self.boards)
    }

    /// Those that `accepted` rests on.
    pub fn fixed(&self) -> &'a [P] {
        self.own.unwrap_or(suite())
    }

    pub fn why_it_ended_after(&self, boards: usize) -> Message {
        match self.own {
            Some(_) => message!("own-boards-only"),
            None if boards < self.most => message!("out-of-budget"),
            None => message!("no-proof"),
        }
    }

    pub fn mode_at(&self, number: usize, executor: &Executor) -> Mode {
        if number < self.decisive { Mode::Fresh } else { executor.quick.get() }
    }

    /// Runs each of these boards in its own mode, and otherwise as the plan says.
    pub fn run(
        &self,
        executor: &Executor,
        plan: Plan,
        numbers: Range<usize>,
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        let board_at = |number| self.own.map_or_else(|| self.boards.at(number), |own| own[number]);
        let (border, mut results) = (self.decisive.max(numbers.start).min(numbers.end), Vec::new());
        for part in [numbers.start..border, border..numbers.end] {
            let Some(plan) = plan.after(&results) else { break };
            let plan = Plan { mode: self.mode_at(part.start, executor), ..plan };
            results.extend(executor.run_range(plan, part, &board_at)?);
        }
        Ok(results)
    }
}
