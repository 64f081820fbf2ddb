//! Orders the corpus so that each prefix is strong. The first boards are the judge's suite.

use rayon::prelude::*;
use tiltpop::app::judge::SUITE_SIZE;
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;

use crate::table::Table;
use crate::{Plan, distinct};

/// The suite shows each mistake so many times.
const TIMES: usize = 3;
/// Up to here, a board may be worth its place by showing things a second time.
const REPEATING: usize = 250;
/// How many boards are shrunk to find a mistake's smallest.
const SHRINK_STARTS: usize = 30;

pub fn most_useful_first<P: Puzzle>(plan: &Plan<P>, minimized: Vec<P>) -> Vec<P> {
    let mut pool = distinct([minimized, plan.offered.clone()].concat());
    pool.sort_by_key(P::complexity);
    let mistakes = Vec::from_iter(plan.problems.iter().flat_map(|&(problem, _)| {
        P::catalogue(problem)
            .into_iter()
            .flat_map(|kind| kind.faults)
            .map(move |one| (problem, one))
    }));
    let required = distinct([plan.by_rule.clone(), smallest_examples(&pool, &mistakes)].concat());
    let boards = distinct([required.clone(), pool].concat());
    let mut table = Table::of(plan, &boards);
    let unused =
        |chosen: &[usize]| Vec::from_iter((0..boards.len()).filter(|at| !chosen.contains(at)));

    let mut choosing = table.clone();
    let mut suite = choosing.take(0..required.len(), required.len());
    // After half of the rest, few mistakes are still shown too seldom.
    suite.extend(choosing.take(unused(&suite), (SUITE_SIZE - suite.len()) / 2));
    for &(problem, fault) in &mistakes {
        let shows = |&at: &usize| boards[at].exposes(problem, fault);
        let missing = TIMES.saturating_sub(suite.iter().copied().filter(shows).count());
        if missing > 0 {
            suite.extend(choosing.take(unused(&suite).into_iter().filter(shows), missing));
        }
    }
    suite.extend(choosing.take(unused(&suite), SUITE_SIZE - suite.len()));

    let mut order = table.take(suite, SUITE_SIZE);
    order.extend(table.take(unused(&order), REPEATING - SUITE_SIZE));
    order.extend(table.cover_the_rest());
    order.into_iter().map(|at| boards[at]).collect()
}

/// A small board for every mistake. Shrinking tries these first, since it can get stuck on its own.
fn smallest_examples<P: Puzzle>(pool: &[P], mistakes: &[(Problem, P::Fault)]) -> Vec<P> {
    let mut examples: Vec<P> = Vec::new();
    for &(problem, fault) in mistakes {
        let exposes = |board: &P| board.exposes(problem, fault);
        let shrunk = |start: P| {
            std::iter::successors(Some(start), |board| board.simplify().into_iter().find(exposes))
                .last()
        };
        let starts: Vec<_> = pool.iter().copied().filter(exposes).take(SHRINK_STARTS).collect();
        let smallest = starts.into_par_iter().filter_map(shrunk).min_by_key(P::complexity);
        let smallest = smallest.unwrap_or_else(|| panic!("{fault:?} never shows"));
        let is_as_small = |known: &&P| known.complexity()[0] <= smallest.complexity()[0];
        if !examples.iter().filter(is_as_small).any(exposes) {
            examples.push(smallest);
        }
    }
    examples
}
