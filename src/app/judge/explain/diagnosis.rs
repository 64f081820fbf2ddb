//! A mistake that the judge can name.

use crate::app::message::{Message, message};
use crate::app::problem::Problem;

#[derive(Clone, PartialEq)]
pub struct Diagnosis {
    /// Part of the judge's JSON, so it never changes.
    pub name: &'static str,
    /// For a mistake of the catalogue, it completes "a solver that ...".
    pub does: Message,
    pub fix: Message,
    /// Both, as the report has them.
    pub message: Message,
}

impl Diagnosis {
    pub(crate) fn of_mistake(problem: Problem, name: &'static str) -> Self {
        Self::new(message!("hint"), problem.puzzle(), name)
    }

    pub(super) fn of_printing(name: &'static str) -> Self {
        Self::new(message!("printing-hint"), "printing", name)
    }

    fn new(sentence: Message, group: &str, name: &'static str) -> Self {
        let key = format!("{group}-{name}");
        let (does, fix) = (message!("does-" + key), message!("fix-" + key));
        let message = message!(sentence, does = does.clone(), fix = fix.clone());
        Self { name, does, fix, message }
    }
}
