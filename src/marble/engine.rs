//! What a solver offers so that it can be checked.

use std::cell::RefCell;

use super::{Board, Outcome, TILT_LIMIT, Tilt};

/// A marble solver that [`agree_with`](super::agree_with) can check. Only
/// [`Self::fewest_tilts`] is needed, so any `fn(&Board, Option<u32>) -> Option<u32>` is one.
///
/// An optional method returns `None` to say that it is not implemented. It must therefore return
/// `None` for every board or for none.
pub trait Engine {
    /// The fewest tilts that win, or `None` if more than `limit` are needed or none ever do.
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32>;

    /// Where one tilt leaves the marbles. With this, a report shows the first tilt that goes
    /// wrong, even where the answer happens to be right.
    fn tilt(&self, _board: &Board, _tilt: Tilt) -> Option<Outcome> {
        None
    }

    /// The outcomes of each state's tilts, in the order of [`Tilt::ALL`], if the engine has
    /// separate code for playing many at once. The states are boards that differ only in where the
    /// marbles are.
    fn tilts_batch(&self, _states: &[Board]) -> Option<Vec<[Outcome; 4]>> {
        None
    }

    /// Any shortest route within `limit`, or an empty one if there is no win.
    fn route(&self, _board: &Board, _limit: Option<u32>) -> Option<Vec<Tilt>> {
        None
    }

    /// The tilt limits to check the engine with. The default is both 10 and no limit, so override
    /// this if your solver handles only one.
    fn limits(&self) -> &[Option<u32>] {
        &[Some(TILT_LIMIT), None]
    }

    /// Other forms of it to check as well, under the same limits, such as its code for each set
    /// of vector instructions.
    fn variants(&self) -> Vec<&dyn Engine> {
        Vec::new()
    }

    /// What reports call it.
    fn name(&self) -> &str {
        "your engine"
    }
}

impl<F: Fn(&Board, Option<u32>) -> Option<u32>> Engine for F {
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32> {
        self(board, limit)
    }
}

/// An [`Engine`] from a closure that changes its own state, such as one that reuses a buffer.
///
/// ```
/// use tiltpop::{Budget, marble};
///
/// let mut calls = 0;
/// let solver = |board: &marble::Board, limit| {
///     calls += 1;
///     marble::fast::fewest_tilts(board, limit)
/// };
/// marble::check(&marble::engine(solver), Budget::boards(20))?;
/// assert!(calls >= 20);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
pub fn engine(solver: impl FnMut(&Board, Option<u32>) -> Option<u32>) -> impl Engine {
    let solver = RefCell::new(solver);
    move |board: &Board, limit| solver.borrow_mut()(board, limit)
}

/// As [`engine`], for a solver that has its limit built in. It is checked under that limit alone.
///
/// ```
/// use tiltpop::{Budget, marble};
///
/// let solver = |board: &marble::Board| marble::fast::fewest_tilts(board, Some(10));
/// marble::check(&marble::engine_within(Some(10), solver), Budget::boards(100))?;
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
pub fn engine_within(limit: Option<u32>, solver: impl FnMut(&Board) -> Option<u32>) -> impl Engine {
    Within { limit: [limit], solver: RefCell::new(solver) }
}

struct Within<F> {
    limit: [Option<u32>; 1],
    solver: RefCell<F>,
}

impl<F: FnMut(&Board) -> Option<u32>> Engine for Within<F> {
    fn fewest_tilts(&self, board: &Board, _: Option<u32>) -> Option<u32> {
        self.solver.borrow_mut()(board)
    }

    fn limits(&self) -> &[Option<u32>] {
        &self.limit
    }
}
