//! What a problem prints for one board.

use std::fmt;

use super::Problem;
use crate::marble::Tilt;

/// Its text is exactly the problem's output, final newline included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub number: i32,
    /// Empty, unless the problem asks for a route and there is one.
    pub route: Vec<Tilt>,
}

impl Answer {
    pub(crate) fn number(number: i32) -> Self {
        Self { number, route: Vec::new() }
    }

    /// Of a marble problem, given a shortest route within its limit.
    pub(crate) fn by_route(problem: Problem, route: Option<Vec<Tilt>>) -> Self {
        let number = problem.number_for(route.as_ref().map(|route| route.len() as u32));
        Self {
            number,
            route: route.filter(|_| problem == Problem::MarbleRoute).unwrap_or_default(),
        }
    }

    pub(crate) fn route_letters(&self) -> Option<String> {
        (!self.route.is_empty()).then(|| crate::marble::spelled(&self.route))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.number)?;
        self.route_letters().map_or(Ok(()), |letters| writeln!(f, "{letters}"))
    }
}
