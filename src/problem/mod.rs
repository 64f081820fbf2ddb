//! The five problems: their names, their limits and their answers.

mod answer;
mod puzzle;
pub(crate) mod verify;

use std::time::Duration;

pub(crate) use answer::Answer;
pub(crate) use puzzle::{Engine, Puzzle, for_puzzle};

use crate::marble::TILT_LIMIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Problem {
    /// How many steps a field chains for (also 11559)
    #[value(alias = "11559")]
    Puyo,
    /// The fewest tilts, or -1 if 10 are not enough (also 13460)
    #[value(alias = "13460")]
    Marble,
    /// 1 if 10 tilts are enough, else 0 (also 13459)
    #[value(alias = "13459")]
    MarblePossible,
    /// As marble, and then the tilts of a shortest route (also 15644)
    #[value(alias = "15644")]
    MarbleRoute,
    /// The fewest tilts with no limit, or -1 (also 15653)
    #[value(alias = "15653")]
    MarbleUnlimited,
}

impl Problem {
    pub fn name(self) -> &'static str {
        ["puyo", "marble", "marble-possible", "marble-route", "marble-unlimited"][self as usize]
    }

    /// Its number on the judge that it comes from.
    pub fn original_number(self) -> u32 {
        [11559, 13460, 13459, 15644, 15653][self as usize]
    }

    pub fn time_limit(self) -> Duration {
        Duration::from_secs(if self == Self::Puyo { 1 } else { 2 })
    }

    pub fn megabytes(self) -> u64 {
        if self == Self::Puyo { 256 } else { 512 }
    }

    pub fn tilt_limit(self) -> Option<u32> {
        (self != Self::MarbleUnlimited).then_some(TILT_LIMIT)
    }

    /// The number that a marble problem prints, given the fewest tilts within its limit.
    pub fn number_for(self, tilts: Option<u32>) -> i32 {
        match self {
            Self::MarblePossible => tilts.is_some().into(),
            _ => tilts.map_or(-1, u32::cast_signed),
        }
    }
}
