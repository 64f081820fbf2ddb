//! What the rules make of a board, in terms that a learner can look for in their code.

use crate::app::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    /// The catalogue says it as `has-NAME`.
    pub name: &'static str,
    /// A size, a count, or the number of a colour or a tilt.
    pub value: usize,
}

impl Feature {
    /// "Something pops" may narrow another feature, but helps nobody on its own.
    pub(crate) fn is_vague(self) -> bool {
        self.name.starts_with("any-")
    }

    pub fn message(self) -> Message {
        message!("has-" + self.name, n = self.value)
    }
}

#[derive(Default)]
pub(crate) struct Features(pub std::collections::BTreeSet<Feature>);

impl Features {
    pub(crate) fn add_if(&mut self, name: &'static str, holds: bool) {
        self.add_each(name, holds.then_some(0));
    }

    pub(crate) fn add_each(&mut self, name: &'static str, values: impl IntoIterator<Item = usize>) {
        self.0.extend(values.into_iter().map(|value| Feature { name, value }));
    }
}
