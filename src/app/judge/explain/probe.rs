//! Tests the mistakes that would explain the simplest failures, each on the simplest boards that
//! show it. A program's other faults seldom show there, however many it has.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use super::Diagnosis;
use super::catalogue::Hypothesis;
use crate::app::judge::executor::{Executor, TimeBudget};
use crate::app::judge::{Boards, CaseResult, Kind, Observation, RunnerError};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// The probes are the simplest of this many small boards.
const POOL: usize = 6000;
const PROBES: usize = 24;
/// Not every board has a control, and the search for one is dear.
const MOST_TRIED: usize = 8 * PROBES;
const FEWEST_PROBES: usize = 12;
/// A suspect must explain the shown board, or one of this many simplest failures.
const WITNESSES: usize = 12;
const BUDGET: Duration = Duration::from_secs(5);

/// The finding, and whether every suspect was tried within the budget.
pub fn mistake<P: Puzzle>(
    executor: &Executor,
    shown: &CaseResult<P>,
    evidence: &[CaseResult<P>],
    boards: &Boards<P>,
    time: Duration,
) -> Result<(Option<Observation>, bool), RunnerError> {
    let (problem, budget) = (executor.problem, TimeBudget::of(BUDGET));
    let mut witnesses = Vec::from_iter(evidence.iter().filter(|result| result.has_failed()));
    witnesses.sort_by_key(|result| result.board.complexity());
    witnesses.splice(WITNESSES.min(witnesses.len()).., [shown]);
    let mut suspects = Vec::from_iter(Hypothesis::suspects(problem, &witnesses, evidence));
    // Whatever makes it fail on a single step may well make it fail the probes too.
    suspects.retain(|suspect| shown.board.depth() != 1 || suspect.is_exposed_by(&shown.board));
    if suspects.is_empty() {
        return Ok((None, true));
    }
    let plan = executor.thrifty_plan(time, &budget);
    let mut seen = HashSet::new();
    let small = (0..POOL).map(|index| boards.small(index));
    let pool: Vec<_> = small.filter(|&board| seen.insert(board)).collect();
    let (mut standing, mut results) = (Vec::new(), Vec::new());
    for suspect in suspects {
        let (probes, controls): (Vec<_>, Vec<_>) = pairs(problem, suspect, &pool).unzip();
        if probes.len() < FEWEST_PROBES {
            continue;
        }
        let probed = executor.run(plan, &probes)?;
        let (fit, is_whole) = (suspect.fit(&probed), probed.len() == probes.len());
        results.extend(probed);
        if fit.is_close() && is_whole {
            let passes =
                executor.run(plan, &controls)?.iter().filter(|one| !one.has_failed()).count();
            if 3 * passes >= 2 * controls.len() {
                let (Diagnosis { does, fix, .. }, probes) = (suspect.diagnosis(), probes.len());
                standing.push((
                    suspect,
                    message!("probed", does, fix, matches = fit.alike, probes, passes),
                ));
            }
        }
    }
    // A mistake passes the probes of any narrower one too, so the one that explains most is taken,
    // and of two that explain as much, the one that claims less.
    let best = standing.into_iter().max_by_key(|(suspect, _)| {
        let claimed = pool.iter().filter(|board| suspect.is_exposed_by(board)).count();
        (suspect.fit(&results).alike, Reverse(claimed))
    });
    Ok((best.map(|(_, message)| Kind::Resembles.says(message)), !budget.is_spent()))
}

/// Boards that show the fault, each with a control: a board one cell away and about as deep, on which
/// the fault does no harm, and its answer to the first would be wrong. A program that fails by chance,
/// or by depth, fails those too.
fn pairs<P: Puzzle>(
    problem: Problem,
    suspect: Hypothesis<P>,
    pool: &[P],
) -> impl Iterator<Item = (P, P)> {
    let mut exposing: Vec<_> = pool.iter().filter(|board| suspect.is_exposed_by(board)).collect();
    let work = move |board: &P| (board.depth() as i32).max(suspect.number_on(board).unwrap_or(0));
    exposing.sort_by_cached_key(|board| (work(board), board.complexity()));
    let paired = exposing.into_iter().take(MOST_TRIED).filter_map(move |probe| {
        let gap = |control: &P| control.depth().abs_diff(probe.depth());
        let controls = probe.neighbors().into_iter().filter(|control| {
            gap(control) <= 1
                && Some(control.answer(problem).number) != suspect.number_on(probe)
                && !suspect.is_exposed_by(control)
        });
        Some((*probe, controls.min_by_key(gap)?))
    });
    paired.take(PROBES)
}
