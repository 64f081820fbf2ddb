//! What both puzzles' checks share.

mod disagreement;
mod shrink;

pub(crate) use self::disagreement::Check;
pub use self::disagreement::Disagreement;
pub(crate) use self::shrink::{shrunk, shrunk_failure};
