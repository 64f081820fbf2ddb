//! Boards to order, for any of the five problems.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Puzzle;
use crate::app::problem::Problem;
use crate::generate::Generator;
use crate::{Refusal, UnknownName};

/// What is asked of a board. `None` leaves the choice to the generator.
#[derive(Clone, Default, PartialEq, serde::Deserialize)]
pub struct BoardSpec {
    pub answers: Option<RangeInclusive<i32>>,
    pub family: Option<String>,
    pub colors: Option<usize>,
    pub size: Option<(usize, usize)>,
    pub is_tidy: bool,
}

impl BoardSpec {
    /// Boards without end. A refusal is the last item.
    pub fn boards<P: Puzzle>(
        &self,
        problem: Problem,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<P, Refusal>> + use<P>, Refusal> {
        let request = P::request(problem, self)?;
        let effort = request.effort();
        request.targets().map(|_| crate::generate::boards(request, seed, effort))
    }

    pub(super) fn family<F: FromStr<Err = UnknownName>>(&self) -> Result<Option<F>, Refusal> {
        let family = self.family.as_deref().map(str::parse).transpose();
        family.or_else(|unknown| {
            Refusal::impossible(format!("that is a family of the other puzzle: {unknown}"))
        })
    }
}
