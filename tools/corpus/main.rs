//! Writes `src/PUZZLE/corpus.txt` anew: the boards that every check starts with, the most useful
//! first. Run it after changing the measures or a catalogue of mistakes:
//!
//! `cargo run --release -F tools --example corpus puyo 20000000`
//!
//! It tries so many boards beyond the old corpus, minimizes what the search kept, and orders that.

mod climb;
mod marble;
mod order;
mod puyo;
mod table;

use std::collections::HashSet;
use std::error::Error;
use std::{env, fs};

use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::check::Search;

/// What the choice of one puzzle's corpus goes by, beside its measures.
struct Plan<P: Puzzle> {
    /// Each with its share in the worth of showing a fault.
    problems: &'static [(Problem, f64)],
    /// Kinds of fault that show only at one extreme or one place.
    blind_spots: fn(Problem) -> Vec<Vec<P::Fault>>,
    /// The names of states that should all come within the boards that a class gets.
    vital_states: &'static [&'static str],
    /// In the suite whatever they measure: the extremes of the rules.
    by_rule: Vec<P>,
    /// More candidates. The search learns every small board from here.
    offered: Vec<P>,
}

fn main() -> Result<(), Box<dyn Error>> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [puzzle, boards] if puzzle == "puyo" => write(puyo::plan(), boards.parse()?),
        [puzzle, boards] if puzzle == "marble" => write(marble::plan(), boards.parse()?),
        _ => Err("give `puyo` or `marble`, and how many boards to search".into()),
    }
}

fn write<P: Puzzle>(plan: Plan<P>, searched: usize) -> Result<(), Box<dyn Error>> {
    let mut search = Search::<P>::new(searched as u64);
    for board in plan.offered.iter().chain(P::corpus()) {
        search.features(board);
    }
    climb::every_scale(&mut search, searched / 2);
    search.by_ref().take(searched / 2).for_each(drop);
    let kept = distinct(P::corpus().iter().copied().chain(search.kept()));
    let corpus = order::most_useful_first(&plan, table::minimized(&plan, kept));
    let features = search.reach().situations();
    let mut replay = Search::<P>::new(0);
    corpus.iter().for_each(|board| drop(replay.features(board)));
    assert!(replay.reach().situations() >= features, "the corpus has lost features");
    let texts = Vec::from_iter(corpus.iter().map(P::to_string));
    fs::write(format!("src/{}/corpus.txt", P::PUZZLE), texts.join("\n"))?;
    println!("{} boards have {features} features", texts.len());
    Ok(())
}

fn distinct<P: Puzzle>(boards: impl IntoIterator<Item = P>) -> Vec<P> {
    let mut seen = HashSet::new();
    boards.into_iter().filter(|&board| seen.insert(board)).collect()
}
