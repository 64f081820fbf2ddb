//! Why no board was generated.

use std::fmt;

/// Why no board was generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No board can meet the request, or none is known that comes near.
    #[non_exhaustive]
    Impossible {
        /// Why, and what to ask for instead.
        reason: String,
        #[doc(hidden)]
        conflict: Conflict,
    },
    /// The search gave up. Such a board may still exist.
    #[non_exhaustive]
    GaveUp {
        /// How many boards it had found before.
        found: u64,
        /// The effort spent on the next one.
        candidates: u64,
    },
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible { reason, .. } => f.write_str(reason),
            Self::GaveUp { found, candidates } => write!(
                f,
                "gave up on board {} after trying {candidates} candidates{}; there may be no more \
                 such boards, so ask for fewer or easier ones",
                found + 1,
                if *found > 0 { " (a mirrored or recoloured copy is not a new board)" } else { "" }
            ),
        }
    }
}

/// What makes a request impossible. It is kept beside the reason, for translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Colors,
    Chains,
    OneColor {
        family: &'static str,
    },
    NotTidy {
        family: &'static str,
    },
    Size,
    TidySize,
    LimitedTilts,
    UnlimitedTilts,
    YesOrNo,
    /// The answers that the rest of the request leaves, with no `most` if there is none.
    OtherAnswers {
        least: i32,
        most: Option<i32>,
    },
    TooHard {
        rows: usize,
        columns: usize,
        hardest: u32,
        is_proved: bool,
    },
}

impl Conflict {
    pub(crate) fn refuse<T>(self) -> Result<T, Refusal> {
        Err(Refusal::Impossible { reason: self.reason(), conflict: self })
    }

    fn reason(self) -> String {
        match self {
            Self::Colors => "a field has 1 to 5 colours; ask for a number in that range".into(),
            Self::Chains => {
                "a field chains 0 to 18 times, since it has 72 cells and a step pops at \
                             least 4; ask for answers in that range"
                    .into()
            }
            Self::OneColor { family } => format!(
                "in one colour each column is one group, which rules out {family} fields; ask for \
                 more colours"
            ),
            Self::NotTidy { family } => {
                format!("a {family} board is not tidy; ask for only one of the two")
            }
            Self::Size => {
                "a board has 3 to 10 rows and columns, and at least 3 cells inside its border \
                           for the hole and the marbles; ask for a size from 3x5 or 4x4 up to 10x10"
                    .into()
            }
            Self::TidySize => "a tidy board needs room for a choice; ask for 4x5 or larger".into(),
            Self::LimitedTilts => {
                "this problem's answer is -1 or 1 to 10; only the unlimited problem has more".into()
            }
            Self::UnlimitedTilts => "this problem's answer is -1, or 1 or more".into(),
            Self::YesOrNo => "this problem's answer is 0 or 1".into(),
            Self::OtherAnswers { least, most } => {
                let rest = match most {
                    None => " or more".into(),
                    Some(most) if most == least => String::new(),
                    Some(most) => format!(" to {most}"),
                };
                format!(
                    "such a board has the answer {least}{rest}; ask for that, or for another kind"
                )
            }
            Self::TooHard { rows, columns, hardest, is_proved } => format!(
                "no board fits the request; the hardest{} {rows}x{columns} board has the answer \
                 {hardest}, so ask for another answer, family or size",
                if is_proved { "" } else { " known" }
            ),
        }
    }
}
