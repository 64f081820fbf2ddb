mod board;
pub mod naive;
mod tilt;

pub use board::{Board, BoardError, Cell};
pub use tilt::{Outcome, Tilt};
