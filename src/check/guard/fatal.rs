//! The resource limits for one input, and the ways in which a solver can fail to return, each with
//! its words for a report.

use std::time::Duration;

/// For one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) struct Limits {
    /// Of the CPU, so that a busy machine fails nothing.
    pub time: Duration,
    /// The bytes by which the process may grow.
    pub memory: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self { time: Duration::from_secs(3), memory: 1 << 30 };

    /// Longer, since it may wait for threads of its own, which a busy machine holds up.
    pub(super) fn wait(self) -> Duration {
        self.time.saturating_mul(2)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::check) enum Fatal {
    Runs,
    Waits,
    Grows,
    Overflows,
    Crashes,
    Aborts,
    Exits,
    Sanitizer,
}

impl Fatal {
    const ALL: [Self; 8] = {
        use Fatal::*;
        [Runs, Waits, Grows, Overflows, Crashes, Aborts, Exits, Sanitizer]
    };

    pub fn code(fatal: Option<Self>) -> u8 {
        fatal.map_or(0, |fatal| fatal as u8 + 1)
    }

    pub fn of_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code).checked_sub(1)?).copied()
    }

    pub(super) fn deed(self, limits: Limits) -> String {
        const TO_WAIT_LONGER: &str =
            "`Budget::timeout` sets that limit, or `-timeout` for the fuzzer.";
        let (time, wait, megabytes) = (limits.time, limits.wait(), limits.memory >> 20);
        match self {
            Self::Runs => format!("did not return in {time:?} of CPU time.\n{TO_WAIT_LONGER}"),
            Self::Waits => format!(
                "did not return, and waited for {wait:?}: for input, a lock or another thread.\n\
                 That is twice the limit on its CPU time. {TO_WAIT_LONGER}"
            ),
            Self::Grows => format!(
                "took over {megabytes} MB of memory.\n\
                 `Budget::memory` sets that limit, or half of `-rss_limit_mb` for the fuzzer."
            ),
            Self::Overflows => "overflowed its stack.".into(),
            Self::Crashes => {
                "crashed, by a bad access to memory or a stack overflow on a thread of its own."
                    .into()
            }
            Self::Aborts => "aborted, as Rust also does when it is refused memory.".into(),
            Self::Exits => "ended the process with `exit`.".into(),
            Self::Sanitizer => "was stopped by the sanitizer, whose report is above.".into(),
        }
    }
}
