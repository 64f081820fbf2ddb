//! The fuzz targets that check no engine. They live here so that `cargo test` runs them too.
//!
//! Each takes any bytes, and shows a readable board if it finds a fault.

mod generator;
pub(crate) mod pasting;
mod reader;

pub use self::generator::generator;
#[cfg(test)]
pub(crate) use self::reader::check_reader;
pub use self::reader::reader;
