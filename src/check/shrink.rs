//! Test-case reduction: greedy shrinking, with a random walk to escape local minima.
//!
//! ```text
//! start from the smallest failing input of the corpus, if that is smaller than the given one
//! descend: move to the first simpler input that still fails, until there is none
//! until `patience` mutations in a row have found nothing smaller:
//!     mutate the current input, and move there if it is no larger and still fails
//!     if it is smaller, descend again
//! ```
//!
//! Every move is to an input that fails, so the failure is never lost on the way.

use std::collections::HashSet;

use super::{Input, Rng, fingerprint};

/// Random changes to try after the last one that helped.
pub(super) const PATIENCE: usize = 2000;
/// So many are offered at a time, since one trial of many can cost much less than many of one.
const CHANGES_AT_ONCE: usize = 10;

/// Shrinks a failing input: returns the simplest input it can find for which `fails` is true.
///
/// ```
/// use tiltpop::puyo::{Field, naive};
///
/// let field: Field = "RRRRGB".parse()?;
/// let simplest = tiltpop::check::shrink(field, |field| naive::chains(field) > 0);
/// assert_eq!(simplest.rows().iter().flatten().flatten().count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shrink<I: Input>(input: I, mut fails: impl FnMut(&I) -> bool) -> I {
    shrunk(input, PATIENCE, |inputs| inputs.iter().position(&mut fails))
}

/// `first_failing` gives the place of the first that fails among some inputs.
pub(super) fn shrunk<I: Input>(
    input: I,
    patience: usize,
    mut first_failing: impl FnMut(&[I]) -> Option<usize>,
) -> I {
    // A fault that needs something long or rare is lost with nearly any single step. So the corpus
    // is tried first, and at the end inputs near by that are no larger.
    let size = input.size();
    let mut known = Vec::from_iter(I::corpus().iter().filter(|known| known.size() < size).cloned());
    known.sort_by_cached_key(I::size);
    let start = first_failing(&known).map_or(input, |at| known.swap_remove(at));
    let mut smallest = descend(start, &mut first_failing);
    let mut size = smallest.size();

    let (mut rng, mut wanderer, mut tries) = (Rng::new(0, 0), smallest.clone(), 0);
    while tries < patience {
        let changed = (0..CHANGES_AT_ONCE).map(|_| wanderer.mutate(&mut rng));
        let mut changed = Vec::from_iter(changed.filter(|input| input.size() <= size));
        let found = first_failing(&changed);
        tries += found.map_or(CHANGES_AT_ONCE, |at| at + 1);
        wanderer = found.map_or(wanderer, |at| changed.swap_remove(at));
        if wanderer.size() < size {
            let simplest = descend(wanderer.clone(), &mut first_failing);
            // A simpler input may still be a larger one, and then this would never end.
            smallest = std::cmp::min_by_key(simplest, wanderer, I::size);
            (wanderer, size, tries) = (smallest.clone(), smallest.size(), 0);
        }
    }
    smallest
}

/// Takes simpler inputs for as long as one still fails.
pub(super) fn descend<I: Input>(
    mut input: I,
    mut first_failing: impl FnMut(&[I]) -> Option<usize>,
) -> I {
    // A careless `simplify` may lead in a circle.
    let mut visited = HashSet::new();
    loop {
        visited.insert(fingerprint(&input));
        let mut simpler = input.simplify();
        simpler.retain(|simpler| !visited.contains(&fingerprint(simpler)));
        let Some(at) = first_failing(&simpler) else { return input };
        input = simpler.swap_remove(at);
    }
}
