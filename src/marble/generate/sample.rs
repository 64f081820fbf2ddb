//! Boards of every kind, for checking engines and solutions.

use super::layout::Layout;
use super::{Family, Request, Size, random, records};
use crate::check::Search;
use crate::generate::{Effort, Generator, Rng, unless_it_panics};
use crate::marble::Board;

/// The boards of the guided search, without end and in bounded memory. It starts from boards that
/// reach many rare situations, and edits those that reach the rarest. Random boards and those of
/// each family are mixed in. Which ones a seed gives may change between releases.
pub fn samples(seed: u64) -> impl Iterator<Item = Board> {
    Search::new(seed, 0)
}

/// Only the search in a family uses an engine, and a wrong one there just finds other boards.
/// `family_percent` of the boards come from a search in a family, which costs the most.
pub(crate) fn sample(rng: &mut Rng, family_percent: usize) -> Board {
    if let Some(board) =
        rng.percent(family_percent).then(|| unless_it_panics(|| from_a_family(rng))).flatten()
    {
        return board;
    }
    if rng.percent(10) {
        let size = if rng.percent(30) { Size::LARGEST } else { Size::draw(rng) };
        return near_a_record(rng, records::board(size));
    }
    let (size, wall_percent) = (Size::draw(rng), rng.within(0..=45));
    random::scattered(rng, size, wall_percent)
}

fn from_a_family(rng: &mut Rng) -> Option<Board> {
    let request = match rng.below(4) {
        // On a cramped board the marbles meet often, and there is seldom a second way round.
        0 => Request::new().size(rng.within(5..=7), rng.within(5..=7)),
        1 => {
            Request::new().size(rng.within(5..=7), rng.within(5..=7)).family(rng.pick(Family::ALL))
        }
        _ => Request::new().family(rng.pick(Family::ALL)),
    };
    let request = request.unlimited();
    let mut targets = request.targets().ok()?;
    targets.truncate(14);
    request.search(rng.pick(&targets), rng, &mut Effort(300))
}

/// A record's layout has marble pairs of every depth, which would cost seconds to search for.
fn near_a_record(rng: &mut Rng, record: Board) -> Board {
    let record = record.oriented(rng.below(8));

    let mut layout = Layout::of(&record);
    let [extra, red, blue] = random::pieces(record.floor, |bound| rng.below(bound));
    if [extra, red, blue].contains(&record.hole) {
        return record;
    }
    if rng.percent(30) {
        layout.floor ^= 1 << extra;
    }
    layout.with_marbles(red, blue)
}
