//! One student's mark, and the reason for it.

use serde::{Deserialize, Serialize};

use crate::app::cli::locale;
use crate::app::host::class::{HandIn, Judged, spelled};
use crate::app::judge::{Conclusion, Report, Score, Verdict, trace};
use crate::app::message::{Locale, Message, message};
use crate::app::puzzle::Puzzle;

/// In place of a verdict, for a hand-in that could not be judged.
const ERROR: &str = "error";
/// The variables that count the boards of the evidence.
const COUNTS: [&str; 3] = ["boards", "wrong", "probes"];

/// Its fields are the keys of the JSON, and the header of the CSV.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    pub file: String,
    pub verdict: String,
    pub passed: usize,
    /// The same for everyone.
    pub boards: usize,
    pub diagnosis: Option<String>,
    pub finding: Option<String>,
    /// A board that it fails on, on one line.
    pub counterexample: Option<String>,
    pub student: String,
    /// Whether the mark is final: no board was left out that it might have passed.
    pub complete: bool,
    /// A row that 0.2 saved has none.
    #[serde(default)]
    pub seed: Option<u64>,
}

impl Row {
    /// What all the rows of a class share.
    pub fn unmarked(boards: usize, seed: u64) -> Self {
        Self { verdict: ERROR.into(), boards, seed: Some(seed), ..Self::default() }
    }

    pub fn of<P: Puzzle>(&self, hand_in: &HandIn, judged: &Judged<P>, locale: Locale) -> Self {
        let file = spelled(judged.as_ref().map_or(&hand_in.path, |(file, _)| file));
        let blank = Self { file, student: hand_in.student.clone(), ..self.clone() };
        let report = match judged {
            Ok((_, report)) => report,
            Err(error) => {
                let finding = Some(locale::of_error(error, locale).replace('\n', " "));
                return Self { finding, ..blank };
            }
        };
        let (failure, Score { passed, boards: tried }) =
            (report.failure(), report.score().unwrap_or_default());
        let complete = failure.is_none() || tried == self.boards;
        let cut_short = (!complete).then(|| locale.say(&message!("cut-short-after", tried)));
        let finding = Vec::from_iter(cut_short.into_iter().chain(best_finding(report, locale)));
        Self {
            verdict: report.verdict().name().into(),
            passed,
            diagnosis: failure.and_then(|failure| Some(failure.hint.as_ref()?.name.into())),
            finding: (!finding.is_empty()).then(|| finding.join(" ")),
            counterexample: failure
                .filter(|failure| !failure.never_starts)
                .map(|failure| failure.result.board.to_string().trim_end().replace('\n', " ")),
            complete,
            ..blank
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted.name()
    }

    pub fn is_error(&self) -> bool {
        self.verdict == ERROR
    }
}

fn best_finding<P>(report: &Report<P>, locale: Locale) -> Option<String> {
    let hint = report.failure().and_then(|failure| Some(failure.hint.as_ref()?.message.clone()));
    let seen = report.observations.iter().find_map(|seen| without_counts(&seen.message));
    match (hint.or(seen), &report.conclusion) {
        (Some(message), _) => Some(locale.say(&message)),
        (None, Conclusion::CompileError(errors)) => {
            errors.lines().nth(trace::cause_index(errors).unwrap_or(0)).map(String::from)
        }
        (None, _) => None,
    }
}

/// Beside a mark, counts of other boards would mislead. `None` if nothing is left without them.
fn without_counts(message: &Message) -> Option<Message> {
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
