//! Glue for what `libfuzzer-sys` does not offer: default flags, libFuzzer's time and memory limits,
//! and its extra counters, through which a target reports coverage of its own.

#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

use crate::check::guard::{Limits, exit_now};

/// The exit status that libFuzzer gives for a crash.
pub(super) const FOUND_A_FAULT: i32 = 77;
/// libFuzzer clears and reads them all for each input, so more would cost more than they tell.
const COUNTERS: usize = 1 << 13;
/// libFuzzer tells these values of a counter apart.
const BUCKETS: [u8; 8] = [1, 2, 3, 4, 8, 16, 32, 128];
/// A user's own flags come later, and so win. libFuzzer would print a line for each input that it
/// keeps, cut inputs at 4 KB, and report a large allocation itself, unshrunk. It would also weigh
/// each edge's rarity, for choices that the search makes instead.
#[cfg(unix)]
const DEFAULT_FLAGS: [&str; 4] =
    ["-verbosity=0", "-max_len=1048576", "-malloc_limit_mb=1000000", "-entropic=0"];

#[repr(align(64))]
struct Counters([AtomicU8; COUNTERS]);

/// libFuzzer clears this section before each input, and reads it as it does its edge counters.
/// On macOS it has no such section, and only the search's own choices are guided.
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
#[cfg_attr(windows, unsafe(link_section = ".data$__libfuzzer_extra_counters"))]
#[used]
static EXTRA_COUNTERS: Counters = Counters([const { AtomicU8::new(0) }; COUNTERS]);

/// What `fuzz/build.rs` puts in the place of libFuzzer's hooks for comparisons. A function with
/// this prefix is not instrumented itself.
#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_ignore() {}

/// Runs once, before libFuzzer reads its flags.
pub fn initialize() {
    // libFuzzer's hook would abort at a panic in a solver, before the input could be shown.
    drop(std::panic::take_hook());
    // `tmin` first replays its input, which shrinks it as an input. This step would cut out bytes.
    if flag("minimize_crash_internal_step").is_some() {
        exit_now(0);
    }
    // `libfuzzer-sys` offers no way to add flags, so the target starts again with them.
    #[cfg(unix)]
    if let Ok(program) = std::env::current_exe()
        && !std::env::args_os().any(|word| word == DEFAULT_FLAGS[2])
    {
        use std::os::unix::process::CommandExt;
        let own_flags = std::env::args_os().skip(1);
        _ = std::process::Command::new(program).args(DEFAULT_FLAGS).args(own_flags).exec();
    }
}

/// The guard takes over libFuzzer's limits, and reaches them first. libFuzzer's own clock would go
/// on while a finding is shrunk, and report that as a hang.
pub(super) fn take_over_limits() -> Limits {
    // SAFETY: It takes no pointers.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGALRM, libc::SIG_IGN);
    }
    // For libFuzzer, 0 is no limit.
    let limit = |name| flag(name)?.parse().ok().map(|most| if most == 0 { u64::MAX } else { most });
    Limits {
        time: limit("timeout").map_or(Limits::DEFAULT.time, Duration::from_secs),
        memory: limit("rss_limit_mb")
            .map_or(Limits::DEFAULT.memory, |most| most.saturating_mul(1 << 19)),
    }
}

/// Makes libFuzzer keep the input, by showing it a counter's value that it has not seen before.
/// Each `number` below 65,536 has one of its own.
pub(super) fn keep(number: usize) {
    EXTRA_COUNTERS.0[number % COUNTERS].store(BUCKETS[number / COUNTERS % BUCKETS.len()], Relaxed);
}

/// The value of one of libFuzzer's `-name=value` arguments.
pub(super) fn flag(name: &str) -> Option<String> {
    let prefix = format!("-{name}=");
    std::env::args_os().rev().find_map(|word| Some(word.to_str()?.strip_prefix(&prefix)?.into()))
}
