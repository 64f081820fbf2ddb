//! The fallback for Miri and for systems other than Unix and Windows. It installs no handlers, so
//! the watchdog notices only a call that takes too long.

use std::sync::Weak;
use std::time::Duration;

pub(in crate::check) fn install_handlers() {}

pub(super) fn report_sudden_exit(_: Weak<super::Reporter>) {}

pub(super) fn stop_other_threads() {}

pub(super) fn process_cpu_time() -> Duration {
    Duration::ZERO
}

pub(super) fn page_size() -> u64 {
    0
}

pub(in crate::check) fn tell(text: &str) {
    eprint!("{text}");
}

pub(in crate::check) fn exit_now(status: i32) -> ! {
    std::process::exit(status)
}
