//! The application that is built on the reference. Each module imports only those above it:
//!
//! | module | job |
//! |---|---|
//! | `message` | Text for learners, in English and Korean |
//! | `problem` | The five problems: names, limits and answers |
//! | `puzzle` | The one trait that the rest needs of a board; each puzzle's mistakes and features |
//! | `judge` | The pipeline that judges a solution |
//! | `practice` | The rules of a round |
//! | `render`, `export`, `host` | Reports in words, and pages; test data; compilers and processes |
//! | `cli` | The `tiltpop` command, and all that is drawn on a terminal |
//!
//! Only what the site, the tools or the tests use is public.

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod host;
pub mod judge;
pub mod message;
pub mod practice;
pub mod problem;
pub mod puzzle;
pub mod render;
