//! Puyo chains.
//!
//! In one step, every group of four or more touching puyos of one colour pops, and then the
//! rest fall. The answer is the number of steps. [`naive`] spells the rules out.
//!
//! ```
//! use tiltpop::puyo::{Field, agree, fast};
//!
//! let field: Field = "
//!     B.....
//!     RB....
//!     RBB...
//!     RRG...".parse()?;
//! let steps = fast::steps(&field);
//! assert_eq!(steps.len(), 2);
//! assert_eq!(steps[0].popped().collect::<Vec<_>>(), [(9, 0), (10, 0), (11, 0), (11, 1)]);
//! assert_eq!(steps[1].field(), "..G...".parse()?);
//! agree(&field)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`read`] takes fields from any stream, and skips the text around them, such as comment marks:
//!
//! ```
//! let mut fields = tiltpop::puyo::read("// G.....\n// RRRR..".as_bytes());
//! assert_eq!(tiltpop::puyo::fast::chains(&fields.next().unwrap()?), 1);
//! assert!(fields.notes()[1].to_string().contains("only 2 of 12 rows"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod fast;
pub mod generate;
pub mod naive;

mod agree;
mod edit;
mod engine;
#[doc(hidden)]
pub mod enumerate;
pub(crate) mod field;
mod fuzzing;
mod input;
mod measure;
mod mutate;
mod pop;
pub(crate) mod read;
pub(crate) mod shape;
pub(crate) mod shrink;
mod step;

#[doc(hidden)]
pub use agree::Checked;
pub use agree::{FastEngine, agree, agree_batch, agree_with, check, find_disagreement};
pub use engine::{Engine, Snapshot, engine};
pub use field::{Color, Field, FieldError, HEIGHT, WIDTH};
#[doc(hidden)]
pub use read::own_text;
pub use read::{read, read_all};
pub use shrink::shrink;
pub use step::Step;
