//! The report that both puzzles' `agree` gives.

use std::fmt::{self, Display};
use std::panic::{AssertUnwindSafe, catch_unwind};

const UNSTEADY: &str = "\
This failure is unsteady: it was seen on this board, and did not always repeat there.
Look for something that the engine keeps from one call to the next.

";

/// An engine's result differs from the naive engine's, or one of them panicked.
///
/// Its text shows the first thing that differs, and ends with the board as the problem's input.
#[derive(Clone, PartialEq, Eq)]
pub struct Disagreement {
    detail: String,
    board: String,
    is_unsteady: bool,
}

impl Disagreement {
    /// The board, as the problem's input.
    pub fn board(&self) -> &str {
        &self.board
    }

    /// Whether the board was tried again and then passed. Such a board is not shrunk.
    pub fn is_unsteady(&self) -> bool {
        self.is_unsteady
    }

    pub(super) fn unsteady(self) -> Self {
        Self { is_unsteady: true, ..self }
    }
}

impl std::error::Error for Disagreement {}

impl Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { detail, board, is_unsteady } = self;
        let remark = if *is_unsteady { UNSTEADY } else { "" };
        write!(f, "the engines disagree on {detail}\n{remark}The board:\n{board}")
    }
}

/// The same as `Display`, so that `unwrap` prints a readable board.
impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One engine on one board.
#[derive(Clone, Copy)]
pub(crate) struct Check<'a> {
    pub engine: &'a str,
    pub board: &'a dyn Display,
}

impl Check<'_> {
    /// Makes a call into the engine. A panic there is a finding like any other.
    pub fn call<T>(self, call: impl FnOnce() -> T) -> Result<T, Disagreement> {
        catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
            self.report(format!("this board, where {} panicked: {message}\n", self.engine))
        })
    }

    pub fn expect_equal<T: PartialEq + Display>(
        self,
        what: impl Display,
        naive: T,
        own: T,
    ) -> Result<(), Disagreement> {
        if naive == own { Ok(()) } else { Err(self.differs(what, naive, own)) }
    }

    /// The naive engine's result and this one's, drawn side by side.
    pub fn differs(
        self,
        what: impl Display,
        naive: impl Display,
        own: impl Display,
    ) -> Disagreement {
        let (left, right) = (format!("naive\n{naive}"), format!("{}\n{own}", self.engine));
        let width = left.lines().map(str::len).max().unwrap_or(0) + 4;
        let mut detail = format!("{what}:\n\n");
        for index in 0..left.lines().count().max(right.lines().count()) {
            let [left, right] = [&left, &right].map(|side| side.lines().nth(index).unwrap_or(""));
            let mark = if index > 0 && left != right { "   <" } else { "" };
            detail += format!("{left:width$}{right}{mark}").trim_end();
            detail.push('\n');
        }
        self.report(detail)
    }

    fn report(self, detail: String) -> Disagreement {
        Disagreement { detail, board: self.board.to_string(), is_unsteady: false }
    }
}
