//! What the application knows of Puyo fields.

pub mod features;
pub mod mistakes;
