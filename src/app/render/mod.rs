//! Replays and reports, drawn for people.

mod excerpt;
pub mod html;
pub(crate) mod report;
pub(crate) mod terminal;
pub mod verdict;

pub(crate) use self::excerpt::printable;
