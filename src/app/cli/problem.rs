//! The problems' names on the command line.

use clap::builder::PossibleValue;

use crate::app::export::original_number;
use crate::app::problem::Problem;

impl clap::ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let prints = match self {
            Self::Puyo => "How many steps a field chains for",
            Self::Marble => "The fewest tilts, or -1 if 10 are not enough",
            Self::MarblePossible => "1 if 10 tilts are enough, else 0",
            Self::MarbleRoute => "As marble, and then the tilts of a shortest route",
            Self::MarbleUnlimited => "The fewest tilts with no limit, or -1",
        };
        let number = original_number(*self);
        Some(
            PossibleValue::new(self.name()).alias(number).help(format!("{prints} (also {number})")),
        )
    }
}
