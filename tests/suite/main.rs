//! The tests of the library's and the command's public behaviour. They are one program, which
//! links once.

mod boards;
mod checking;
mod common;
mod corpus;
mod differential;
mod generate;
mod layers;
mod marble_families;
mod puyo_families;
mod released;
mod stream;
mod tidy;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "judge")]
mod fixed_suite;
#[cfg(feature = "judge")]
mod hangs;
#[cfg(feature = "judge")]
mod judging;
#[cfg(feature = "judge")]
mod messages;
#[cfg(feature = "judge")]
mod observations;
#[cfg(feature = "judge")]
mod shifts;
