//! Boards to order, for any of the five problems.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Puzzle;
use crate::app::message::{Message, message};
use crate::app::problem::Problem;
use crate::generate::{self, Generator};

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
    ) -> Result<impl Iterator<Item = Result<P, Message>> + use<P>, Message> {
        let request = self.request::<P>(problem)?;
        let effort = request.effort();
        Ok(generate::boards(request, seed, effort).map(|board| Ok(board?)))
    }

    /// One that is not known to be impossible.
    pub(crate) fn request<P: Puzzle>(&self, problem: Problem) -> Result<P::Request, Message> {
        let request = P::request(problem, self)?;
        request.targets()?;
        Ok(request)
    }

    pub(super) fn family<F: FromStr>(&self) -> Result<Option<F>, Message> {
        let parsed =
            |family: &str| family.parse().map_err(|_| message!("other-puzzles-family", family));
        self.family.as_deref().map(parsed).transpose()
    }
}
