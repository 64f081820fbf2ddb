//! What was written against a release, or stored with one, keeps working. These tests pass on the
//! release itself, and a failure here is never mended by changing them.

#[cfg(feature = "cli")]
mod command;
mod library_417f9a8;
mod library_b30d918;
mod library_c6298cb;
#[cfg(feature = "judge")]
mod site;
