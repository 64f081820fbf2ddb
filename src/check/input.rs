//! The trait that describes a problem to a check: its generator, mutator, shrinker, reference
//! solution and coverage measures.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use super::{Measures, Rng};

/// The input of a problem, with the problem's reference solution. Five functions are required.
///
/// A finding is shown and saved as the input's text, so `FromStr` must read what `Display` writes.
/// Every function must give only legal inputs, and take all its randomness from `rng`.
pub trait Input: Clone + Hash + Display + FromStr<Err: Display> + Send + Sync + 'static {
    /// The result of the reference solution. A plain function is a [`Solver`](super::Solver) if it
    /// returns this type, and the type has `PartialEq` and `Debug`.
    type Expected;

    /// What reports call an input.
    const NOUN: &str = "input";
    /// What reports call the reference.
    const REFERENCE: &str = "reference";

    /// Generates a fresh random input. Prefer small ones: most faults show on those, and mutation
    /// makes them grow.
    ///
    /// [`Rng`] offers numbers ([`below`](Rng::below), [`within`](Rng::within),
    /// [`bits`](Rng::bits)), a biased coin ([`percent`](Rng::percent)), a choice from a slice
    /// ([`pick`](Rng::pick)) and [`shuffle`](Rng::shuffle).
    fn generate(rng: &mut Rng) -> Self;

    /// Returns this input with one small random change. Repeated changes should be able to reach
    /// any input. Keep the size within a bound, or the search will follow a growing measure for
    /// ever.
    fn mutate(&self, rng: &mut Rng) -> Self;

    /// Lists the inputs that are one step simpler, with the largest simplifications first.
    /// Shrinking moves to the first of them that still fails, and repeats until none does.
    ///
    /// The list may be empty, and it may hold the input itself: shrinking skips the inputs that it
    /// has already moved through, which it recognizes by their hash.
    fn simplify(&self) -> Vec<Self>;

    /// The reference solution: computes the right result in the plainest way.
    fn reference(&self) -> Self::Expected;

    /// Records what happens on this input in `measures`, to guide the search. Measure whatever a
    /// solver might count, store or recurse over.
    fn measure(&self, expected: &Self::Expected, measures: &mut Measures);

    /// The built-in *corpus*: known inputs that every check starts with, the most useful first. By
    /// default there are none.
    fn corpus() -> &'static [Self] {
        &[]
    }

    /// Returns this input with one part replaced by a part of `other`. By default nothing changes.
    fn crossover(&self, _other: &Self, _rng: &mut Rng) -> Self {
        self.clone()
    }

    /// How expensive this input is, such as the number of its parts. Among inputs with the same
    /// coverage feature, the search keeps a cheap one, since that is quick to check and has room to
    /// grow.
    fn cost(&self, _expected: &Self::Expected) -> usize {
        0
    }

    /// Applies a random *symmetry*: a change that the rules treat alike, such as mirroring. The
    /// search applies one after mutating, so that a case found on one side is tried on the others.
    fn symmetry(self, _rng: &mut Rng) -> Self {
        self
    }

    /// The size that shrinking minimizes. When no input from [`Self::simplify`] fails, shrinking
    /// tries mutations that are no larger. The default is the length of the input's text.
    fn size(&self) -> usize {
        self.to_string().len()
    }

    /// The folder under `corpus/` that holds saved inputs. By default that is the name of the
    /// type, in lower case.
    fn folder() -> String {
        let path = std::any::type_name::<Self>().split('<').next().unwrap_or_default();
        path.rsplit("::").next().unwrap_or_default().to_lowercase()
    }

    /// The inputs in a saved file. By default it holds the text of one.
    ///
    /// # Errors
    /// If the file holds anything else.
    fn read_saved(bytes: &[u8]) -> Result<Vec<Self>, Box<dyn Error + Send + Sync>> {
        let text = str::from_utf8(bytes)?;
        // Editors add a line break at the end.
        let input = text.parse().or_else(|_| text.trim_end_matches(['\r', '\n']).parse());
        Ok(vec![input.map_err(|error: Self::Err| error.to_string())?])
    }
}
