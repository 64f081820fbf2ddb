//! Text as people keep it, turned into boards.
//!
//! Cells with the same text between them are a row, and rows with the same text between them
//! are a block. Each puzzle's [`Grammar`] makes boards of the blocks. All other text is skipped,
//! and judged by its size alone (`found`), so a board that is not recognised can do no harm.
//!
//! The bytes pass through `decode`, `reader`, `plain`, `rows` and `blocks`, in that order.

mod blocks;
pub(crate) mod decode;
mod error;
mod found;
mod grammar;
pub(crate) mod name;
pub(crate) mod near_miss;
mod notes;
pub(crate) mod plain;
mod reader;
mod rows;
#[cfg(all(test, feature = "arbitrary"))]
mod tests;

pub use error::{ParseError, ReadError, SyntaxError};
pub(crate) use found::{Cursor, Found};
pub(crate) use grammar::{Block, Grammar, Lead, Parsed, Piece, Place, Row};
pub use notes::Note;
pub(crate) use notes::{Assumption, Notes};
pub use reader::{Batch, Options, Reader};
pub(crate) use rows::{Alphabet, pattern};
