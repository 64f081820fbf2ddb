//! The rules of a practice round: its levels, its answers, its hints and its score.

mod level;
mod turn;

pub(crate) use self::level::highest_level;
pub use self::level::posed;
pub use self::turn::{Grade, Standing, Turn};
use crate::app::message::{Message, message};
use crate::app::problem::Problem;

/// How a player has done so far.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Scoreboard {
    pub level: usize,
    pub right: usize,
    pub total: usize,
}

impl Scoreboard {
    pub fn at_level(level: usize) -> Self {
        Self { level, right: 0, total: 0 }
    }

    /// A right answer with no hint climbs a level, and a wrong one drops one.
    pub fn record(&mut self, problem: Problem, grade: Grade, hints: usize) {
        self.level = match grade {
            Grade::Right if hints == 0 => self.level.saturating_add(1),
            Grade::Right | Grade::Longer => self.level,
            Grade::Wrong => self.level.saturating_sub(1),
        }
        .clamp(1, highest_level(problem));
        self.right = self.right.saturating_add(usize::from(grade == Grade::Right));
        self.total = self.total.saturating_add(1);
    }

    pub fn message(self) -> Message {
        message!("score", right = self.right, total = self.total)
    }
}

pub fn rules(problem: Problem) -> Message {
    message!("rules-" + problem.puzzle())
}
