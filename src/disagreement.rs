//! The report that both puzzles' `agree` gives.

use std::fmt;

/// The engines gave different results, which is a bug in tiltpop.
///
/// Its text says what differed and ends with the board, ready to paste into `tiltpop explain`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("the engines disagree on {detail}\nThe board:\n{board}")]
pub struct Disagreement {
    detail: String,
    board: String,
}

impl Disagreement {
    pub(crate) fn new(board: &impl fmt::Display, detail: String) -> Self {
        Self { detail, board: board.to_string() }
    }

    /// Fails unless the engines found the same value for `subject`.
    pub(crate) fn unless_equal<T: PartialEq + fmt::Debug>(
        board: &impl fmt::Display,
        subject: impl fmt::Display,
        naive: T,
        fast: T,
    ) -> Result<(), Self> {
        if naive == fast {
            return Ok(());
        }
        Err(Self::new(board, format!("{subject}:\nnaive: {naive:?}\nfast: {fast:?}")))
    }
}

/// The same as `Display`, so that `unwrap` prints a readable board.
impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
