//! The five problems: their names, their limits and their answers.

mod answer;
mod localize;
pub mod route;

use std::time::Duration;

pub use self::answer::Answer;
pub use self::localize::{Illegal, Localize};
use crate::marble::TILT_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    Puyo,
    Marble,
    MarblePossible,
    MarbleRoute,
    MarbleUnlimited,
}

impl Problem {
    pub const ALL: [Self; 5] =
        [Self::Puyo, Self::Marble, Self::MarblePossible, Self::MarbleRoute, Self::MarbleUnlimited];

    /// The name of its puzzle.
    pub fn puzzle(self) -> &'static str {
        if self == Self::Puyo { "puyo" } else { "marble" }
    }

    pub fn name(self) -> &'static str {
        ["puyo", "marble", "marble-possible", "marble-route", "marble-unlimited"][self as usize]
    }

    pub(crate) fn time_limit(self) -> Duration {
        Duration::from_secs(if self == Self::Puyo { 1 } else { 2 })
    }

    /// What the original judge allowed Python and JavaScript.
    pub fn script_time_limit(self) -> Duration {
        3 * self.time_limit() + Duration::from_secs(2)
    }

    /// The same for Python's memory, with its runtime.
    pub fn python_megabytes(self) -> u64 {
        2 * self.megabytes() + 32
    }

    pub(crate) fn megabytes(self) -> u64 {
        if self == Self::Puyo { 256 } else { 512 }
    }

    pub fn tilt_limit(self) -> Option<u32> {
        (!matches!(self, Self::Puyo | Self::MarbleUnlimited)).then_some(TILT_LIMIT)
    }

    /// Whether any board has this answer.
    pub(crate) fn allows(self, number: i64) -> bool {
        match self {
            Self::Puyo => (0..=18).contains(&number),
            Self::MarblePossible => (0..=1).contains(&number),
            Self::Marble | Self::MarbleRoute => {
                number == -1 || (1..=TILT_LIMIT.into()).contains(&number)
            }
            Self::MarbleUnlimited => number == -1 || number >= 1,
        }
    }

    /// The number that a marble problem prints, given the fewest tilts within its limit.
    pub(crate) fn number_for(self, tilts: Option<u32>) -> i32 {
        match self {
            Self::MarblePossible => tilts.is_some().into(),
            _ => tilts.map_or(-1, u32::cast_signed),
        }
    }
}
