//! Something true that the judge saw, whatever the bug is.

use crate::app::message::{Message, Value};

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
    Symmetry,
    Resembles,
    Source,
    Slow,
    Flaky,
}

impl Kind {
    pub fn says(self, message: Message) -> Observation {
        Observation { kind: self, message, line: None }
    }
}

impl Observation {
    pub fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// The variables that count the boards of a survey.
const COUNTS: [&str; 3] = ["boards", "wrong", "probes"];

/// Beside a mark, counts of other boards would mislead. `None` if nothing is left without them.
pub fn without_counts(message: &Message) -> Option<Message> {
    let renamed = |id: &str| Some(Message { id: id.into(), values: message.values.clone() });
    match (&*message.id, &message.values[..]) {
        ("among-small", [(_, Value::Message(finding))]) => without_counts(finding),
        ("condition", _) => renamed("condition-briefly"),
        ("always-prints", _) => renamed("always-prints-briefly"),
        ("resembles" | "probed", _) => renamed("resembles-briefly"),
        (_, values) if values.iter().any(|(name, _)| COUNTS.contains(name)) => None,
        (id, _) => renamed(id),
    }
}
