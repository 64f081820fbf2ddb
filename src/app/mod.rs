//! The application that is built on the reference: the judge, practice and the `tiltpop` command.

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
