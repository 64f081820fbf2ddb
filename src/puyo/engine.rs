//! What a solver offers so that it can be checked.

use std::cell::RefCell;
use std::fmt;

use super::field::{Rows, bit_index, bits, positions};
use super::{Color, Field, HEIGHT, Step, WIDTH};

/// A Puyo solver that [`agree_with`](super::agree_with) can check. Only [`Self::chains`] is
/// needed, so any `fn(&Field) -> u32` is one.
///
/// An optional method returns `None` to say that it is not implemented. It must therefore return
/// `None` for every field or for none.
pub trait Engine {
    /// The number of steps in which something pops.
    fn chains(&self, field: &Field) -> u32;

    /// The cells after each step, once the puyos have fallen. With these, a report shows the
    /// first step that goes wrong, even where the answer happens to be right.
    fn steps(&self, _field: &Field) -> Option<Vec<Snapshot>> {
        None
    }

    /// Each field's answer, if the engine has separate code for solving many fields at once.
    fn chains_batch(&self, _fields: &[Field]) -> Option<Vec<u32>> {
        None
    }

    /// Each field's [`Self::steps`], as computed by the code behind [`Self::chains_batch`].
    fn steps_batch(&self, _fields: &[Field]) -> Option<Vec<Vec<Snapshot>>> {
        None
    }

    /// Other forms of it to check as well, such as its code for each set of vector instructions.
    fn variants(&self) -> Vec<&dyn Engine> {
        Vec::new()
    }

    /// What reports call it.
    fn name(&self) -> &str {
        "your engine"
    }
}

impl<F: Fn(&Field) -> u32> Engine for F {
    fn chains(&self, field: &Field) -> u32 {
        self(field)
    }
}

/// An [`Engine`] from a closure that changes its own state, such as one that reuses a buffer.
///
/// ```
/// use tiltpop::{Budget, puyo};
///
/// let mut calls = 0;
/// let solver = |field: &puyo::Field| {
///     calls += 1;
///     puyo::fast::chains(field)
/// };
/// puyo::check(&puyo::engine(solver), Budget::boards(100))?;
/// assert!(calls >= 100);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
pub fn engine(solver: impl FnMut(&Field) -> u32) -> impl Engine {
    let solver = RefCell::new(solver);
    move |field: &Field| solver.borrow_mut()(field)
}

/// An [`Engine`]'s cells after one step. Unlike a [`Field`], they may break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) planes: [u128; 3],
    pub(super) popped: Option<u128>,
}

impl Snapshot {
    /// These cells, top row first.
    pub fn new(rows: [[Option<Color>; WIDTH]; HEIGHT]) -> Self {
        let plane = |index: usize, rows: &Rows| {
            let is_set = |&(row, column): &(usize, usize)| {
                rows[row][column].is_some_and(|color| color.code() >> index & 1 == 1)
            };
            bits(positions().filter(is_set))
        };
        Self { planes: std::array::from_fn(|index| plane(index, &rows)), popped: None }
    }

    /// Adds the `(row, column)` of each puyo that popped in the step, to be checked too.
    ///
    /// # Panics
    /// If one lies outside the field.
    #[must_use]
    pub fn with_popped(self, cells: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let inside = |&(row, column): &(usize, usize)| {
            assert!(row < HEIGHT && column < WIDTH, "({row}, {column}) is outside the field");
        };
        Self { popped: Some(bits(cells.into_iter().inspect(inside))), ..self }
    }
}

impl From<Step> for Snapshot {
    fn from(step: Step) -> Self {
        Self { planes: *step.field.planes(), popped: Some(step.popped) }
    }
}

/// Drawn as a field is, with `*` after each cell that popped.
impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, column) in positions() {
            let bit = |plane: u128| (plane >> bit_index(row, column)) as usize & 1;
            let code = self.planes.iter().rev().fold(0, |code, &plane| 2 * code + bit(plane));
            let mark = if self.popped.map(bit) == Some(1) { '*' } else { ' ' };
            write!(f, "{}{mark}", char::from(b".RGBPY??"[code]))?;
            f.write_str(if column == WIDTH - 1 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
