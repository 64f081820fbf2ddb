//! Where a process cannot safely be copied, there are no trials with new solvers.

use super::guard::{Fatal, Limits, Scene};
use super::investigate::Inquiry;
use super::{Input, Solver};

pub(super) struct Pristine;

impl Pristine {
    pub fn fork<I: Input>(_: &mut dyn Solver<I>, _: Limits) -> Self {
        Self
    }

    pub fn investigate<I: Input>(&self, _: &Scene<I>, _: Option<Fatal>) -> Inquiry {
        Inquiry::Failed
    }
}
