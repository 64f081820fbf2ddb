//! Tests the mistakes that would explain the simplest failures, each on the simplest boards that
//! show it. A program's other faults seldom show there, however many it has.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use super::hypothesis::Diagnosis;
use super::resembles::answers_like;
use crate::app::judge::executor::{Executor, Plan, TimeBudget};
use crate::app::judge::{Boards, CaseResult, Kind, Observation, RunnerError, Verdict};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// The probes are the simplest of this many small boards.
const POOL: usize = 6000;
const PROBES: usize = 24;
const FEWEST_PROBES: usize = 12;
/// A suspect must explain the shown board, or one of this many simplest failures.
const WITNESSES: usize = 12;
const MOST_SUSPECTS: usize = 8;
const BUDGET: Duration = Duration::from_secs(15);

/// A mistake that its probes did not refute.
struct Standing<F> {
    name: &'static str,
    fault: F,
    matches: usize,
    probes: usize,
    passes: usize,
}

/// The finding, and whether every suspect was tried within the budget.
pub(in crate::app::judge) fn mistake<P: Puzzle>(
    executor: &Executor,
    shown: &CaseResult<P>,
    evidence: &[CaseResult<P>],
    boards: &Boards<P>,
    time: Duration,
) -> Result<(Option<Observation>, bool), RunnerError> {
    let (problem, budget) = (executor.problem, TimeBudget::of(BUDGET));
    let suspects = suspects(problem, shown, evidence);
    if suspects.is_empty() {
        return Ok((None, true));
    }
    let plan = Plan {
        mode: executor.quick.get(),
        time,
        budget: Some(&budget),
        stops_at: &Verdict::is_overrun,
    };
    let mut seen = HashSet::new();
    let small = (0..POOL).map(|index| boards.small(index));
    let pool: Vec<_> = small.filter(|&board| seen.insert(board)).collect();
    let (mut standing, mut results) = (Vec::new(), Vec::new());
    for (name, fault) in suspects {
        let (probes, controls): (Vec<_>, Vec<_>) = pairs(problem, fault, &pool).unzip();
        if probes.len() < FEWEST_PROBES {
            continue;
        }
        let probed = executor.run(plan, &probes)?;
        let matches = probed.iter().filter(|result| answers_like(problem, fault, result)).count();
        results.extend(probed);
        if 6 * matches >= 5 * probes.len() {
            let controlled = executor.run(plan, &controls)?;
            let passes = controlled.iter().filter(|result| !result.has_failed()).count();
            if 3 * passes >= 2 * controls.len() {
                standing.push(Standing { name, fault, matches, probes: probes.len(), passes });
            }
        }
    }
    // A mistake passes the probes of any narrower one too, so the one that explains most is taken.
    let explained =
        |fault| results.iter().filter(|result| answers_like(problem, fault, result)).count();
    // Of two that explain as much, the one that claims less.
    let claimed = |fault| pool.iter().filter(|board| board.exposes(problem, fault)).count();
    let best =
        standing.into_iter().max_by_key(|one| (explained(one.fault), Reverse(claimed(one.fault))));
    let finding = best.map(|Standing { name, matches, probes, passes, .. }| {
        let Diagnosis { does, fix, .. } = Diagnosis::of_mistake(problem, name);
        Kind::Resembles.says(message!("probed", does, fix, matches, probes, passes))
    });
    Ok((finding, !budget.is_spent()))
}

/// Each in the form that fits the survey best, and the best fitting first.
fn suspects<P: Puzzle>(
    problem: Problem,
    shown: &CaseResult<P>,
    evidence: &[CaseResult<P>],
) -> Vec<(&'static str, P::Fault)> {
    let sample = evidence.iter().step_by(evidence.len() / 100 + 1);
    let fit = |fault| {
        let exposing = sample.clone().filter(|result| result.board.exposes(problem, fault));
        let (alike, unlike): (Vec<&CaseResult<P>>, _) =
            exposing.partition(|result| answers_like(problem, fault, result));
        100 * (alike.len() + 1) / (alike.len() + unlike.len() + 2)
    };
    let mut failures: Vec<_> = evidence.iter().filter(|result| result.has_failed()).collect();
    failures.sort_by_key(|result| result.board.complexity());
    let witnesses = failures.into_iter().take(WITNESSES).chain([shown]);
    let is_seen = |&fault: &_| witnesses.clone().any(|result| answers_like(problem, fault, result));
    let best_forms = P::catalogue(problem).into_iter().filter_map(|mistake| {
        let forms = mistake.faults.into_iter().filter(is_seen);
        forms.map(|fault| (fit(fault), mistake.name, fault)).max_by_key(|form| form.0)
    });
    let mut suspects: Vec<_> = best_forms.collect();
    suspects.sort_by_key(|suspect| Reverse(suspect.0));
    suspects.into_iter().take(MOST_SUSPECTS).map(|(_, name, fault)| (name, fault)).collect()
}

/// Boards that show the fault, each with a control: a board one cell away and about as deep, on which
/// the fault does no harm, and its answer to the first would be wrong. A program that fails by chance,
/// or by depth, fails those too.
fn pairs<P: Puzzle>(problem: Problem, fault: P::Fault, pool: &[P]) -> impl Iterator<Item = (P, P)> {
    let mut exposing: Vec<_> = pool.iter().filter(|board| board.exposes(problem, fault)).collect();
    let mistaken =
        move |board: &P| board.mistaken_answer(problem, fault).map(|answer| answer.number);
    let work = move |board: &P| (board.depth() as i32).max(mistaken(board).unwrap_or(0));
    exposing.sort_by_cached_key(|board| (work(board), board.complexity()));
    let paired = exposing.into_iter().filter_map(move |probe| {
        let gap = |control: &P| control.depth().abs_diff(probe.depth());
        let controls = probe.neighbors().into_iter().filter(|control| {
            gap(control) <= 1
                && Some(control.answer(problem).number) != mistaken(probe)
                && !control.exposes(problem, fault)
        });
        Some((*probe, controls.min_by_key(gap)?))
    });
    paired.take(PROBES)
}
