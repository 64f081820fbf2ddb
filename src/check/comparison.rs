//! The differential oracle: it runs the reference and a solver on one input, and compares their
//! results. A difference or a panic becomes a [`Disagreement`], with the two results side by side.

use std::fmt::{Debug, Display};

use super::{Disagreement, Input, panics};

/// The code that a check tests. Any function or closure from `&I` to `I::Expected` is a solver,
/// even one that changes its own state. A closure must name its argument's type, as in `|input:
/// &MyInput|`.
///
/// Implement it yourself where several answers are right, or to compare more than the answer:
///
/// ```
/// # use tiltpop::marble::{Board as MyInput, Tilt};
/// # fn my_route(_: &MyInput) -> Vec<Tilt> { Vec::new() }
/// # fn is_right(_: &[Tilt], _: &<MyInput as Input>::Expected) -> bool { false }
/// use tiltpop::check::{self, Budget, Comparison, Disagreement, Input, Solver};
///
/// struct AnyRoute;
///
/// impl Solver<MyInput> for AnyRoute {
///     fn compare(
///         &mut self,
///         input: &MyInput,
///         expected: &<MyInput as Input>::Expected,
///     ) -> Result<(), Disagreement> {
///         let route = my_route(input);
///         let wrong = || Comparison::new("my solver", input).fails(format!("gave {route:?}"));
///         if is_right(&route, expected) { Ok(()) } else { Err(wrong()) }
///     }
/// }
///
/// assert!(check::check(AnyRoute, Budget::inputs(10)).is_err());
/// ```
pub trait Solver<I: Input> {
    /// Runs the solver on the input, and compares its results with those of the reference.
    ///
    /// # Errors
    /// At the first result that differs. Use a [`Comparison`] to build the error.
    fn compare(&mut self, input: &I, expected: &I::Expected) -> Result<(), Disagreement>;

    /// Names the results that [`Self::compare`] has compared, for the summary of a run. The default
    /// is "the answer". If the list is empty, the run fails with
    /// [`CheckError::NothingCompared`](super::CheckError::NothingCompared).
    fn compared(&self) -> Vec<String> {
        vec!["the answer".into()]
    }
}

impl<I: Input<Expected: PartialEq + Debug>, F: FnMut(&I) -> I::Expected> Solver<I> for F {
    fn compare(&mut self, input: &I, expected: &I::Expected) -> Result<(), Disagreement> {
        let own = self(input);
        if own == *expected {
            return Ok(());
        }
        let [expected, own] = [expected, &own].map(|result| format!("{result:?}"));
        Err(Comparison::new(YOUR_SOLVER, input).differs("the answer", expected, own))
    }
}

pub(super) const YOUR_SOLVER: &str = "your solver";
/// Wider results stand one under the other.
const WIDEST_COLUMN: usize = 60;

/// Checks a solver on one input, with no limit on its time and no shrinking.
///
/// [`puyo::agree_with`](crate::puyo::agree_with) wraps this, and has an example.
///
/// # Errors
/// If it differs from the reference, or one of them panics.
pub fn agree<I: Input>(solver: &mut impl Solver<I>, input: &I) -> Result<(), Disagreement> {
    compare(solver, input, &reference(input)?)
}

pub(super) fn reference<I: Input>(input: &I) -> Result<I::Expected, Disagreement> {
    Comparison::new(I::REFERENCE, input).call(|| input.reference())
}

pub(super) fn compare<I: Input>(
    solver: &mut dyn Solver<I>,
    input: &I,
    expected: &I::Expected,
) -> Result<(), Disagreement> {
    Comparison::new(YOUR_SOLVER, input).call(|| solver.compare(input, expected))?
}

/// Builds the [`Disagreement`] for one solver on one input. Use it to implement [`Solver`].
///
/// ```
/// use tiltpop::{check::Comparison, puyo::Field};
///
/// let field = Field::default();
/// let comparison = Comparison::new("my solver", &field);
/// assert!(comparison.expect_equal("the score", 40, 40).is_ok());
/// let found = comparison.expect_equal("the score", 40, 0).unwrap_err();
/// assert!(found.to_string().contains("disagree on the score"));
/// ```
pub struct Comparison<'a, I> {
    solver: &'a str,
    input: &'a I,
}

impl<'a, I: Input> Comparison<'a, I> {
    /// Starts a comparison on `input`. Reports use `solver` as the solver's name.
    pub fn new(solver: &'a str, input: &'a I) -> Self {
        Self { solver, input }
    }

    /// Runs `call`, which calls the solver, and catches any panic.
    ///
    /// # Errors
    /// If it panics.
    pub fn call<T>(&self, call: impl FnOnce() -> T) -> Result<T, Disagreement> {
        panics::catch(call).map_err(|panic| self.fails(format_args!("panicked{panic}")))
    }

    /// Like [`Self::call`], for a `method` that a solver need not implement. `is_offered` says
    /// whether this solver does. It must return `None` always or never, so that no comparison is
    /// skipped unnoticed.
    ///
    /// # Errors
    /// If the call panics, or if whether it gives a result does not match `is_offered`.
    pub fn optional<T>(
        &self,
        method: &str,
        is_offered: bool,
        call: impl FnOnce() -> Option<T>,
    ) -> Result<Option<T>, Disagreement> {
        let result = self.call(call)?;
        if result.is_some() == is_offered {
            return Ok(result);
        }
        let (here, there) =
            if is_offered { ("`None`", "a result") } else { ("a result", "`None`") };
        Err(self.fails(format_args!(
            "gave {here} from `{method}`, and {there} for another {}.\n\
             `None` says that `{method}` is not implemented, so it must be given always or never.",
            I::NOUN
        )))
    }

    /// Compares one result. For a type with no `Display`, give [`Self::differs`] its `Debug` text.
    ///
    /// # Errors
    /// As [`Self::differs`], if the two are not equal.
    pub fn expect_equal<T: PartialEq + Display>(
        &self,
        what: impl Display,
        expected: T,
        own: T,
    ) -> Result<(), Disagreement> {
        if expected == own { Ok(()) } else { Err(self.differs(what, expected, own)) }
    }

    /// A report with the reference's result and the solver's side by side. `what` names the
    /// result, such as "the answer".
    pub fn differs(
        &self,
        what: impl Display,
        expected: impl Display,
        own: impl Display,
    ) -> Disagreement {
        let left = format!("{}\n{expected}", I::REFERENCE);
        let right = format!("{}\n{own}", self.solver);
        let width = left.lines().map(|line| line.chars().count()).max().unwrap_or(0) + 4;
        let both = match width {
            ..=WIDEST_COLUMN => side_by_side(&left, &right, width),
            _ => format!("{left}\n\n{right}\n"),
        };
        Disagreement::new(self.input, format!("{what}:\n\n{both}"))
    }

    /// A report of what the solver did wrong, such as "gave a route through a wall".
    pub fn fails(&self, deed: impl Display) -> Disagreement {
        Disagreement::new(self.input, format!("this {}, where {} {deed}\n", I::NOUN, self.solver))
    }
}

/// Under the headings, lines that differ are marked.
fn side_by_side(left: &str, right: &str, width: usize) -> String {
    let line = |index| {
        let [left, right] = [left, right].map(|side| side.lines().nth(index).unwrap_or(""));
        let mark = if index > 0 && left != right { "   <" } else { "" };
        format!("{left:width$}{right}{mark}").trim_end().to_owned() + "\n"
    };
    (0..left.lines().count().max(right.lines().count())).map(line).collect()
}
