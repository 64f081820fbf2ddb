//! What the application knows of each puzzle.

pub mod feature;
pub mod marble;
pub mod mistake;
pub mod puyo;
