//! Hooks that run inside a solution and print how its variables change. They only tell what they
//! see: `puzzle/recording.rs` has the format, and each puzzle's `comparison.rs` makes sense of it.

pub const PYTHON: &str = include_str!("recorder.py");
pub const C: &str = include_str!("recorder.c");
pub const JAVA: &str = include_str!("Recorder.java");
