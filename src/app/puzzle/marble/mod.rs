//! What the application knows of marble boards.

pub mod features;
pub mod mistakes;
