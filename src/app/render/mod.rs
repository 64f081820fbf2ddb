//! Replays and reports, in words and as pages.

pub(crate) mod excerpt;
pub mod html;
pub mod verdict;
