//! The judge's suite as test data for other judges.

mod package;

use std::collections::HashSet;

pub(crate) use self::package::Version;
use crate::app::judge::suite;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// A path within the exported folder, and its text.
pub(crate) type File = (String, String);

const SAMPLES: usize = 3;

/// A problem's number on the judge that it comes from.
pub(crate) fn original_number(problem: Problem) -> &'static str {
    ["11559", "13460", "13459", "15644", "15653"][problem as usize]
}

/// A teacher's own boards follow the suite, with `own-` before their numbers.
pub(crate) fn flat_folder<P: Puzzle>(problem: Problem, own: &[P]) -> Vec<File> {
    cases(problem, "", "out", suite::<P>())
        .chain(cases(problem, "own-", "out", &new_among(own, suite())))
        .collect()
}

pub(crate) fn icpc_package<P: Puzzle>(problem: Problem, version: Version, own: &[P]) -> Vec<File> {
    let mut boards = suite::<P>().to_vec();
    let (samples, own) = (samples(problem, &boards), new_among(own, &boards));
    boards.retain(|board| !samples.contains(board));
    let data = [("data/sample/", &samples), ("data/secret/", &boards), ("data/secret/own-", &own)];
    let data: Vec<_> =
        data.into_iter().flat_map(|(start, boards)| cases(problem, start, "ans", boards)).collect();
    let mut files = package::files(problem, version, &data[..2 * samples.len()]);
    files.extend(data);
    files
}

/// Judges warn of a case that stands twice.
fn new_among<P: Puzzle>(own: &[P], suite: &[P]) -> Vec<P> {
    let mut seen: HashSet<_> = suite.iter().collect();
    own.iter().filter(|&board| seen.insert(board)).copied().collect()
}

fn cases<P: Puzzle>(
    problem: Problem,
    start: &str,
    ending: &str,
    boards: &[P],
) -> impl Iterator<Item = File> {
    (1..).zip(boards).flat_map(move |(number, board)| {
        let name = format!("{start}{number:03}");
        [
            (format!("{name}.in"), board.to_string()),
            (format!("{name}.{ending}"), board.answer(problem).to_string()),
        ]
    })
}

/// The simplest board of each of the lowest answers.
fn samples<P: Puzzle>(problem: Problem, boards: &[P]) -> Vec<P> {
    let mut samples = boards.to_vec();
    samples.sort_by_key(|board| (board.answer(problem).number, board.complexity()));
    samples.dedup_by_key(|board| board.answer(problem).number);
    samples.truncate(SAMPLES);
    samples
}
