//! Something true that the judge saw, whatever the bug is.

use crate::app::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub kind: Kind,
    pub message: Message,
    /// A line of the user's source.
    pub line: Option<usize>,
}

/// Its name is part of the judge's JSON.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Output,
    Condition,
    Resembles,
    Source,
    State,
    Slow,
    Flaky,
}

impl Kind {
    pub fn says(self, message: Message) -> Observation {
        Observation { kind: self, message, line: None }
    }
}

impl Observation {
    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}
