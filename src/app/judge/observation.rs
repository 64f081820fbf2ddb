//! Something true that the judge saw, whatever the bug is.

use crate::app::message::{Message, message};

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

/// The variables that count the boards of the evidence.
const COUNTS: [&str; 3] = ["boards", "wrong", "probes"];

/// Beside a mark, counts of other boards would mislead. `None` if nothing is left without them.
pub(crate) fn without_counts(message: &Message) -> Option<Message> {
    let renamed = |entry| Some(Message { values: message.values.clone(), ..entry });
    match (&*message.id, &message.values[..]) {
        ("condition", _) => renamed(message!("condition-briefly")),
        ("always-prints", _) => renamed(message!("always-prints-briefly")),
        ("resembles" | "probed", _) => renamed(message!("resembles-briefly")),
        (_, values) => {
            values.iter().all(|(name, _)| !COUNTS.contains(name)).then(|| message.clone())
        }
    }
}
