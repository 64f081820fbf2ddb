//! Bytes as people save them, turned into numbered lines and then into boards.
//!
//! This module knows encodings, line endings and spacing. Each puzzle's `read` module knows
//! its own rows, as an [`Assembler`].

mod decode;
mod error;
mod line;
mod notes;
mod reader;
pub(crate) mod strict;
#[cfg(all(test, feature = "arbitrary"))]
mod tests;

pub use error::{ParseError, SyntaxError};
pub(crate) use line::{Line, Spacing};
pub(crate) use notes::{Note, Notes};
#[cfg(feature = "arbitrary")]
pub(crate) use reader::Outcome;
pub(crate) use reader::{Assembler, Found, Options, Reader, read_all, read_one};
