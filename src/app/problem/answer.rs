//! What a problem prints for one board.

use std::fmt;

use crate::marble::Tilt;

/// Its text is exactly the problem's output, final newline included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub number: i32,
    /// Empty, unless the problem asks for a route and there is one.
    pub route: Vec<Tilt>,
}

impl Answer {
    pub fn number(number: i32) -> Self {
        Self { number, route: Vec::new() }
    }

    pub fn route_letters(&self) -> Option<String> {
        (!self.route.is_empty()).then(|| crate::marble::spelled(&self.route))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.number)?;
        self.route_letters().map_or(Ok(()), |letters| writeln!(f, "{letters}"))
    }
}
