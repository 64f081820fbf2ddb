//! Replays and reports, drawn for people.

mod excerpt;
pub mod html;
pub mod report;
pub mod terminal;
pub mod verdict;

pub use self::excerpt::printable;
