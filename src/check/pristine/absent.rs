//! A stub for the fork server outside Linux, where a process cannot safely be forked. Every inquiry
//! fails, so the check falls back on its own process.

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
