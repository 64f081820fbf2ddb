//! Boards to order, for any of the five problems.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Problem, Puzzle};
use crate::generate::Generator;
use crate::marble::{self, Board};
use crate::puyo::{self, Field};
use crate::{Refusal, UnknownName};

#[derive(Clone, Default, PartialEq, serde::Deserialize)]
pub struct BoardSpec {
    pub answers: Option<RangeInclusive<i32>>,
    pub family: Option<String>,
    pub colors: Option<usize>,
    pub size: Option<(usize, usize)>,
    pub is_tidy: bool,
}

pub trait Orderable: Puzzle {
    type Request: Generator<Board = Self> + 'static;

    fn request(problem: Problem, spec: &BoardSpec) -> Result<Self::Request, Refusal>;
}

impl BoardSpec {
    /// Boards without end. A refusal is the last item.
    pub fn boards<P: Orderable>(
        &self,
        problem: Problem,
        seed: u64,
    ) -> Result<impl Iterator<Item = Result<P, Refusal>> + use<P>, Refusal> {
        let request = P::request(problem, self)?;
        let effort = request.effort();
        request.targets().map(|_| crate::generate::boards(request, seed, effort))
    }

    fn family<F: FromStr<Err = UnknownName>>(&self) -> Result<Option<F>, Refusal> {
        let family = self.family.as_deref().map(str::parse).transpose();
        family.or_else(|unknown| {
            Refusal::impossible(format!("that is a family of the other puzzle: {unknown}"))
        })
    }
}

impl Orderable for Field {
    type Request = puyo::generate::Request;

    fn request(_: Problem, spec: &BoardSpec) -> Result<Self::Request, Refusal> {
        if spec.size.is_some() {
            return Refusal::impossible("a Puyo field is always 12x6; leave out --size");
        }
        let request =
            spec.answers.iter().cloned().fold(Self::Request::new(), Self::Request::answers);
        let request = spec.colors.into_iter().fold(request, Self::Request::colors);
        let request = if spec.is_tidy { request.tidy() } else { request };
        Ok(spec.family()?.into_iter().fold(request, Self::Request::family))
    }
}

impl Orderable for Board {
    type Request = marble::generate::Request;

    fn request(problem: Problem, spec: &BoardSpec) -> Result<Self::Request, Refusal> {
        if spec.colors.is_some() {
            return Refusal::impossible("marbles are always red and blue; leave out --colors");
        }
        let request = match problem {
            Problem::MarbleUnlimited => Self::Request::new().unlimited(),
            Problem::MarblePossible => Self::Request::new().yes_or_no(),
            _ => Self::Request::new(),
        };
        let request = spec
            .size
            .into_iter()
            .fold(request, |request, (rows, columns)| request.size(rows, columns));
        let request = spec.answers.iter().cloned().fold(request, Self::Request::answers);
        let request = if spec.is_tidy { request.tidy() } else { request };
        Ok(spec.family()?.into_iter().fold(request, Self::Request::family))
    }
}
