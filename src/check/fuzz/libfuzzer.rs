//! What a target needs of libFuzzer, beyond what `libfuzzer-sys` offers.

#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The exit status that libFuzzer gives for a crash.
pub(super) const FOUND_A_FAULT: c_int = 77;
/// libFuzzer clears and reads them all for each input, so more would cost more than they tell.
const COUNTERS: usize = 1 << 13;

#[repr(align(64))]
struct Counters([AtomicU8; COUNTERS]);

/// libFuzzer clears this section before each input, and reads it as it does its edge counters.
/// On macOS it has no such section, and only the search's own choices are guided.
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
#[cfg_attr(windows, unsafe(link_section = ".data$__libfuzzer_extra_counters"))]
#[used]
static EXTRA_COUNTERS: Counters = Counters([const { AtomicU8::new(0) }; COUNTERS]);

unsafe extern "C" {
    /// Passes by libFuzzer's exit handler, which would save the unshrunk input as a second file.
    #[link_name = "_exit"]
    pub(super) safe fn exit(status: c_int) -> !;
}

/// Runs once, before the first input.
pub fn initialize() {
    // libFuzzer's hook would abort at a panic in an engine, before the board could be shown.
    drop(std::panic::take_hook());
    // `tmin` first replays its input, which shrinks it as a board. This step would cut out bytes.
    if flag("minimize_crash_internal_step").is_some() {
        exit(0);
    }
}

/// Tells libFuzzer that the input reached this situation.
pub(super) fn count(situation: usize) {
    // Situations that differ in one measure lie a power of two apart, so the modulus is odd.
    EXTRA_COUNTERS.0[situation % (COUNTERS - 1)].store(1, Relaxed);
}

/// The value of one of libFuzzer's `-name=value` arguments.
pub(super) fn flag(name: &str) -> Option<String> {
    let prefix = format!("-{name}=");
    std::env::args_os().rev().find_map(|word| Some(word.to_str()?.strip_prefix(&prefix)?.into()))
}
