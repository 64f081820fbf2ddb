//! Why no board was generated.

/// Why no board was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No board can meet the request, or it asks for far more than any known board has.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why, and what to ask for instead.
        reason: String,
        #[doc(hidden)]
        conflict: Conflict,
    },
    /// The search gave up. Such a board may still exist.
    #[error(
        "gave up on board {} after trying {candidates} candidates{}; there may be no more \
         such boards, so ask for fewer or easier ones",
        .found + 1,
        if *.found > 0 { " (a mirrored or recoloured copy is not a new board)" } else { "" }
    )]
    #[non_exhaustive]
    GaveUp {
        /// How many boards it had found before.
        found: u64,
        /// How many candidates it tried for the next board.
        candidates: u64,
    },
}

/// What makes a request impossible. It is kept beside the reason, for translations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Conflict {
    #[error("a field has 1 to 5 colours; ask for a number in that range")]
    Colors,
    #[error(
        "a field chains 0 to 18 times, since it has 72 cells and a step pops at least 4; ask for \
         answers in that range"
    )]
    Chains,
    #[error(
        "in one colour each column is one group, which rules out {family} fields; ask for more \
         colours"
    )]
    OneColor { family: &'static str },
    #[error("a {family} board is not tidy; ask for only one of the two")]
    NotTidy { family: &'static str },
    #[error(
        "a board has 3 to 10 rows and columns, and at least 3 cells inside its border for the hole \
         and the marbles; ask for a size from 3x5 or 4x4 up to 10x10"
    )]
    Size,
    #[error("a tidy board needs room for a choice; ask for 4x5 or larger")]
    TidySize,
    #[error(
        "this problem's answer is -1 or 1 to 10; only marble-unlimited, which has no limit, has more"
    )]
    LimitedTilts,
    #[error("this problem's answer is -1, or 1 or more")]
    UnlimitedTilts,
    #[error("this problem's answer is 0 or 1")]
    YesOrNo,
    /// The answers that the rest of the request leaves, with no `most` if there is none.
    #[error("such a board has the answer {}; ask for that, or for another kind", span(*.least, *.most))]
    OtherAnswers { least: i32, most: Option<i32> },
    #[error(
        "no board fits the request; the hardest{} {rows}x{columns} board has the answer {hardest}, \
         so ask for another answer, family or size",
        if *.is_proved { "" } else { " known" }
    )]
    TooHard { rows: usize, columns: usize, hardest: u32, is_proved: bool },
}

impl Conflict {
    pub(crate) fn refuse<T>(self) -> Result<T, Refusal> {
        Err(Refusal::Impossible { reason: self.to_string(), conflict: self })
    }
}

fn span(least: i32, most: Option<i32>) -> String {
    match most {
        None => format!("{least} or more"),
        Some(most) if most == least => least.to_string(),
        Some(most) => format!("{least} to {most}"),
    }
}
