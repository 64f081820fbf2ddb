//! What the two puzzles' catalogues of mistakes have in common.

/// A mistake that people make, which the judge can name.
pub struct Mistake<F> {
    /// Part of the judge's JSON, so it never changes. Its texts are in `app/message/`.
    pub name: &'static str,
    /// The forms that it takes, such as one for each scan order.
    pub faults: Vec<F>,
}

impl<F> Mistake<F> {
    pub(crate) fn new(name: &'static str, faults: impl IntoIterator<Item = F>) -> Self {
        Self { name, faults: faults.into_iter().collect() }
    }
}
