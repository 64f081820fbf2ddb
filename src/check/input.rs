//! What a check needs to know of a problem.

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
    /// What the reference says of an input. A plain function is a [`Solver`](super::Solver) if it
    /// returns this type, and the type has `PartialEq` and `Debug`.
    type Expected;

    /// What reports call an input.
    const NOUN: &str = "input";
    /// What reports call the reference.
    const REFERENCE: &str = "reference";

    /// A fresh input. Prefer small ones: most faults show on those, and mutation makes them grow.
    fn generate(rng: &mut Rng) -> Self;

    /// This input with one small change. Repeated, it should be able to reach any input. Keep the
    /// size within a bound, or the search will follow a growing measure for ever.
    fn mutate(&self, rng: &mut Rng) -> Self;

    /// The inputs that are one step simpler, the boldest steps first. A finding is shrunk by
    /// taking the first that still fails, again and again.
    fn simplify(&self) -> Vec<Self>;

    /// The right result, worked out in the plainest way.
    fn reference(&self) -> Self::Expected;

    /// Describes what happens on this input, by whatever a solver might count, store or recurse over.
    fn measure(&self, expected: &Self::Expected, measures: &mut Measures);

    /// Inputs that every check starts with, the most useful first.
    fn corpus() -> &'static [Self] {
        &[]
    }

    /// This input with a part of `other` in place of its own.
    fn crossover(&self, _other: &Self, _rng: &mut Rng) -> Self {
        self.clone()
    }

    /// Of inputs with the same feature, the search keeps one of low cost, since that is quick to
    /// check and has room to grow. A count of its parts is a good cost.
    fn cost(&self, _expected: &Self::Expected) -> usize {
        0
    }

    /// A random copy that the rules treat alike, such as a mirror image. Each mutation gets one,
    /// so that what happens on one side is tried on the others too.
    fn symmetry(self, _rng: &mut Rng) -> Self {
        self
    }

    /// Where [`Self::simplify`] gets stuck, shrinking tries other inputs of a smaller size. By
    /// default that is the length of the text.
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
