//! The errors of a check, and the text of their reports. A report holds its input as text, so the
//! error types need no type parameter.

use std::error::Error;
use std::fmt::{self, Display};
use std::path::PathBuf;

use super::Input;

const UNSTEADY: &str = "\
This failure is unsteady, or flaky: it was seen here, and did not always repeat.
Look for something that the solver keeps from one call to the next.

";

/// A report that a solver's result differs from the reference's, or that one of them gave no
/// result.
///
/// Its text shows the first thing that differs, and then the input. If it comes from
/// [`check`](super::check), it ends with a command that saves that input as a test.
///
/// ```
/// use tiltpop::puyo::{Field, agree_with};
///
/// let field: Field = "RRRR..".parse()?;
/// let found = agree_with(&|_: &Field| 0, &field).unwrap_err();
/// assert_eq!(found.input::<Field>(), Some(field));
/// assert!(!found.is_unsteady());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Disagreement {
    pub(super) detail: String,
    pub(super) noun: &'static str,
    pub(super) input: String,
    /// The input that fails, if [`Self::input`] only spoils the solver for it.
    pub(super) victim: Option<String>,
    pub(super) is_unsteady: bool,
    pub(super) advice: String,
}

impl Disagreement {
    pub(super) fn new<I: Input>(input: &I, detail: String) -> Self {
        let (input, advice) = (input.to_string(), String::new());
        Self { detail, noun: I::NOUN, input, victim: None, is_unsteady: false, advice }
    }

    /// The inputs that show it, when a new solver gets them in this order.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        [&*self.input].into_iter().chain(self.victim.as_deref())
    }

    /// Parses the failing input, as in `found.input::<Field>()`. Returns `None` if its text is not
    /// an `I`.
    pub fn input<I: Input>(&self) -> Option<I> {
        self.input.parse().ok()
    }

    /// The text of the input. For a board, that is the problem's own input format.
    pub fn board(&self) -> &str {
        &self.input
    }

    /// Whether the failure is *flaky*: the input passed when it was tried again, and no single
    /// earlier input explains why. Such an input is not shrunk.
    pub fn is_unsteady(&self) -> bool {
        self.is_unsteady
    }
}

impl Error for Disagreement {}

impl Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { detail, noun, input, victim, is_unsteady, advice } = self;
        let lines = |text: &str| match text.strip_suffix('\n').unwrap_or(text) {
            "" => "(empty text)\n".into(),
            text => format!("{text}\n"),
        };
        write!(
            f,
            "the engines disagree on {detail}\n{}",
            if *is_unsteady { UNSTEADY } else { "" }
        )?;
        if let Some(victim) = victim.as_deref().map(lines) {
            writeln!(f, "That happens on this {noun}, which a new solver passes:\n{victim}")?;
            writeln!(
                f,
                "It fails only after the one below, which leaves the solver's state spoilt.\n"
            )?;
        }
        write!(f, "The {noun}:\n{}{advice}", lines(input))
    }
}

/// Why a check did not pass.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The solver is wrong.
    #[error(transparent)]
    Disagreement(#[from] Disagreement),
    /// A saved input could not be tried.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file, or its folder.
        path: PathBuf,
        /// What is wrong with it.
        #[source]
        cause: Box<dyn Error + Send + Sync>,
    },
    /// The solver offered no result to compare, so the run shows nothing.
    #[error("nothing was compared: the solver gave no result")]
    NothingCompared,
    /// The input's `FromStr` does not read back this text, which its `Display` wrote. A failing
    /// input could therefore not be saved.
    #[error("the input's `FromStr` must read what its `Display` writes, and does not for:\n{0}")]
    TextDiffers(String),
}

/// `Debug` is the same as `Display` for both, so that `unwrap` prints a readable report.
impl fmt::Debug for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
