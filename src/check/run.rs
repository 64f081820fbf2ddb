//! A check from start to end, as `cargo test` runs it.

use std::path::Path;
use std::time::{Duration, Instant};

use super::{CheckError, Checkable, Disagreement, Reach, Search, saved, shrunk_failure};

/// How long a check goes on, and with which boards. At least one board is always tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Budget {
    boards: u64,
    time: Duration,
    seed: u64,
}

impl Budget {
    /// So many boards, which are the same on every run and machine.
    pub const fn boards(boards: u64) -> Self {
        Self { boards, time: Duration::MAX, seed: 1 }
    }

    /// As many boards as can be started in this time.
    pub const fn time(time: Duration) -> Self {
        Self { time, ..Self::boards(u64::MAX) }
    }

    /// Other boards than those of the seed 1.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// Tries the boards that are saved under the current folder, and then those of the search.
pub(crate) fn run<B: Checkable>(
    budget: Budget,
    compare: impl Fn(&B::Play) -> Result<(), Disagreement>,
) -> Result<Reach, CheckError> {
    let mut search = Search::<B>::new(budget.seed);
    let try_board = |search: &mut Search<B>, board| {
        let outcome = search.learn(&board).and_then(|play| compare(&play));
        outcome.map_err(|seen| shrunk_failure(board, seen, |board| compare(&board.play()?)).1)
    };
    for board in saved::boards(&saved::folder::<B>(Path::new("")))? {
        try_board(&mut search, board)?;
    }
    let start = Instant::now();
    for tried in 1.. {
        let board = search.propose();
        try_board(&mut search, board)?;
        if tried >= budget.boards || start.elapsed() >= budget.time {
            break;
        }
    }
    Ok(search.reach())
}
