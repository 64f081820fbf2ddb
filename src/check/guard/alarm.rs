//! An async-signal-safe mailbox, through which a handler for a crash or an exit tells a watchdog.
//!
//! The handler writes one atomic word and sleeps, so it takes no lock and allocates nothing. If no
//! watchdog claims the alarm within two seconds, no solver caused it, and the handler returns.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread::sleep;

use super::{Fatal, TICK};

/// If no watchdog takes an alarm in this time, the trouble is not a solver's.
const TICKS_TO_WAIT: usize = 200;
const NO_GUARD: u32 = 0;

/// The guard of the thread that raised it, over the low byte, which has the [`Fatal::code`].
static ALARM: AtomicU64 = AtomicU64::new(0);
static IS_CLAIMED: AtomicBool = AtomicBool::new(false);
static CALLS_UNDER_WAY: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The guard whose solver this thread is in.
    static GUARD: Cell<u32> = const { Cell::new(NO_GUARD) };
}

pub(super) fn new_id() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(NO_GUARD);
    LAST.fetch_add(1, Relaxed) + 1
}

/// Lasts for one call into a solver. A solver may itself run a check.
pub(super) struct Call {
    outer_guard: u32,
}

impl Call {
    pub fn begin(guard: u32) -> Self {
        CALLS_UNDER_WAY.fetch_add(1, Relaxed);
        Self { outer_guard: GUARD.replace(guard) }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        GUARD.set(self.outer_guard);
        CALLS_UNDER_WAY.fetch_sub(1, Relaxed);
    }
}

/// Returns only if the trouble is not a solver's.
pub(in crate::check) fn raise(fatal: Fatal) {
    if CALLS_UNDER_WAY.load(Relaxed) == 0 {
        return;
    }
    let alarm = u64::from(GUARD.get()) << 8 | u64::from(Fatal::code(Some(fatal)));
    for _ in 0..TICKS_TO_WAIT {
        _ = ALARM.compare_exchange(0, alarm, Relaxed, Relaxed);
        sleep(TICK);
        if IS_CLAIMED.load(Relaxed) {
            wait_for_the_end();
        }
    }
    _ = ALARM.compare_exchange(alarm, 0, Relaxed, Relaxed);
}

/// An alarm from the guard's own thread, or from one that a solver which `is_stuck` has started.
pub(super) fn heard_by(guard: u32, is_stuck: bool) -> Option<Fatal> {
    let alarm = ALARM.load(Relaxed);
    let raiser = (alarm >> 8) as u32;
    Fatal::of_code(alarm as u8).filter(|_| raiser == guard || raiser == NO_GUARD && is_stuck)
}

/// Only one watchdog reports. For any other, this does not return.
pub(super) fn claim() {
    if IS_CLAIMED.swap(true, Relaxed) {
        wait_for_the_end();
    }
}

pub(super) fn wait_for_the_end() -> ! {
    loop {
        sleep(100 * TICK);
    }
}
