//! tiltpop's own engines, behind the same trait as anyone's.

use std::sync::LazyLock;

use crate::marble::fast::{self, Backend};
use crate::marble::{Board, Engine, Outcome, Tilt};

/// [`fast`] as an [`Engine`]. It has a variant for each set of vector instructions that this CPU
/// can run.
#[derive(Clone, Copy, Debug)]
pub struct FastEngine;

impl Engine for FastEngine {
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32> {
        fast::fewest_tilts(board, limit)
    }

    fn tilt(&self, board: &Board, tilt: Tilt) -> Option<Outcome> {
        Some(fast::tilt(board, tilt))
    }

    fn route(&self, board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
        Some(fast::shortest_route(board, limit).unwrap_or_default())
    }

    fn variants(&self) -> Vec<&dyn Engine> {
        static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(|| Backend::available().collect());
        BACKENDS.iter().map(|backend| backend as _).collect()
    }

    fn name(&self) -> &str {
        "fast"
    }
}

impl Engine for Backend {
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32> {
        Backend::fewest_tilts(*self, board, limit)
    }

    fn tilts_batch(&self, states: &[Board]) -> Option<Vec<[Outcome; 4]>> {
        Some(Backend::tilts_batch(*self, states))
    }

    fn route(&self, board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
        Some(self.shortest_route(board, limit).unwrap_or_default())
    }

    fn name(&self) -> &str {
        Backend::name(*self)
    }
}
