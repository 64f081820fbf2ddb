//! Writes `corpus/PUZZLE/distilled.txt` anew, from a long guided search that starts at the old one.
//!
//! `cargo run --release -F tools --example distill puyo 20000000`

use std::error::Error;
use std::{env, fs};

use tiltpop::check::{Checkable, Search};
use tiltpop::{marble, puyo};

fn main() -> Result<(), Box<dyn Error>> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [puzzle, boards] if puzzle == "puyo" => distill::<puyo::Field>(boards.parse()?),
        [puzzle, boards] if puzzle == "marble" => distill::<marble::Board>(boards.parse()?),
        _ => Err("give `puyo` or `marble`, and how many boards to search".into()),
    }
}

fn distill<B: Checkable>(boards: usize) -> Result<(), Box<dyn Error>> {
    let mut search = Search::<B>::new(boards as u64, 0);
    search.by_ref().take(boards).for_each(drop);
    let situations = search.reach().situations();
    let texts = Vec::from_iter(search.distill()?.iter().map(B::to_string));
    fs::write(format!("corpus/{}/distilled.txt", B::PUZZLE), texts.join("\n"))?;
    println!("{} boards reach {situations} situations", texts.len());
    Ok(())
}
