mod field;
pub mod naive;
mod step;

pub use field::{Color, Field, FieldError, HEIGHT, WIDTH};
pub use step::Step;
