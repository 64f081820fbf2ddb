//! The time and memory of one run, from samples of its processes.

use std::time::{Duration, Instant};

use super::ProcessGroup;
use crate::app::judge::{Ending, Limits};

/// Most runs end before the first sample, and so cost nothing to watch.
pub(super) const SAMPLE_EVERY: Duration = Duration::from_millis(40);
/// Many runs of a JVM end before this, and the system then tells their time and peak memory.
const FIRST_SAMPLE: Duration = Duration::from_millis(120);
/// The clock is only a backstop, far enough out for a heavily loaded machine.
const CLOCK_ALLOWANCE: (u32, Duration) = (20, Duration::from_secs(20));

/// One sample of a program and its descendants.
pub(super) struct Usage {
    /// Since it started.
    pub cpu: Duration,
    /// Resident now.
    pub bytes: u64,
    /// Whether one is running, or waits only for a core or the disk. Only Linux tells.
    pub is_runnable: Option<bool>,
    /// Only Linux tells that too.
    pub taken: Quota,
}

/// What a confined program may have, besides time and memory.
#[derive(Clone, Copy, Default)]
pub struct Quota {
    pub processes: usize,
    pub threads: usize,
    pub written_bytes: u64,
}

impl Quota {
    /// How a program ends that has started more than it may.
    fn crowding(self, taken: Self) -> Option<Ending> {
        (taken.processes > self.processes || taken.threads > self.threads)
            .then(|| Ending::Crashed("stopped for too many processes or threads".into()))
    }
}

pub struct Meter {
    started: Instant,
    sampled_at: Instant,
    sample_after: Duration,
    /// The group's CPU time at the last sample. `None` if the first must tell where the run began.
    sampled_cpu: Option<Duration>,
    cpu: Duration,
    /// Time spent asleep or blocked. Time spent waiting for a busy core is not in it.
    idle: Duration,
    peak_bytes: u64,
    quota: Option<Quota>,
    /// What the group had written when the run began. `None` as for `sampled_cpu`.
    written_before: Option<u64>,
}

impl Meter {
    pub(super) fn new(quota: Option<Quota>) -> Self {
        let (sampled_cpu, written_before) = (Some(Duration::ZERO), Some(0));
        Self {
            sampled_cpu,
            written_before,
            sample_after: FIRST_SAMPLE,
            ..Self::from_next_sample(quota)
        }
    }

    /// For a process that has been running for some time.
    pub fn from_next_sample(quota: Option<Quota>) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self {
            started: now,
            sampled_at: now,
            sample_after: SAMPLE_EVERY,
            sampled_cpu: None,
            cpu: zero,
            idle: zero,
            peak_bytes: 0,
            quota,
            written_before: None,
        }
    }

    /// Samples now, whatever the time since the last.
    pub fn crowding(&self, group: &mut ProcessGroup) -> Option<Ending> {
        self.quota?.crowding(group.usage().taken)
    }

    /// As [`Limits::time`] counts it.
    pub fn time(&self) -> Duration {
        self.cpu + self.idle
    }

    /// Takes the system's own account of a program that has ended.
    pub(super) fn settle(&mut self, cpu: Duration, peak_bytes: u64) {
        (self.cpu, self.peak_bytes) = (cpu.max(self.cpu), peak_bytes.max(self.peak_bytes));
        self.sampled_at = Instant::now();
    }

    /// The limit that the program has passed, if any.
    pub fn overrun(&mut self, group: &mut ProcessGroup, limits: Limits) -> Option<Ending> {
        let interval = self.sampled_at.elapsed();
        if interval >= self.sample_after {
            (self.sampled_at, self.sample_after) = (self.sampled_at + interval, SAMPLE_EVERY);
            let usage = group.usage();
            self.add(interval, &usage);
            if let ending @ Some(_) = self.past_quota(usage.taken) {
                return ending;
            }
        }
        let is_stuck = self.started.elapsed() > limits.time * CLOCK_ALLOWANCE.0 + CLOCK_ALLOWANCE.1;
        if self.peak_bytes > limits.memory_bytes {
            return Some(Ending::OutOfMemory);
        }
        (self.time() > limits.time || is_stuck).then_some(Ending::OutOfTime)
    }

    fn past_quota(&mut self, taken: Quota) -> Option<Ending> {
        let (quota, before) =
            (self.quota?, *self.written_before.get_or_insert(taken.written_bytes));
        let is_flooded = taken.written_bytes.saturating_sub(before) > quota.written_bytes;
        quota.crowding(taken).or(is_flooded.then_some(Ending::Flooded))
    }

    fn add(&mut self, interval: Duration, usage: &Usage) {
        self.peak_bytes = self.peak_bytes.max(usage.bytes);
        let Some(before) = self.sampled_cpu.replace(usage.cpu) else { return };
        let progress = usage.cpu.saturating_sub(before);
        self.cpu += progress;
        // Where sleeping cannot be told from waiting for a core, any progress counts as awake.
        if !usage.is_runnable.unwrap_or(!progress.is_zero()) {
            // On a busy machine our own sampling is late too, and that is not the program's doing.
            self.idle += interval.min(FIRST_SAMPLE).saturating_sub(progress);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_and_waiting_for_a_core_does_not() {
        let millis = |mut meter: Meter, is_runnable, samples: [u64; 3]| {
            for cpu in samples.map(Duration::from_millis) {
                meter.add(
                    SAMPLE_EVERY,
                    &Usage { cpu, bytes: 0, is_runnable, taken: Quota::default() },
                );
            }
            meter.time().as_millis()
        };
        assert_eq!(millis(Meter::new(None), Some(true), [10, 10, 20]), 20);
        assert_eq!(millis(Meter::new(None), Some(false), [10, 10, 20]), 120);
        assert_eq!(millis(Meter::new(None), None, [10, 10, 20]), 60);
        assert_eq!(millis(Meter::from_next_sample(None), None, [5000, 5010, 5030]), 30);
    }
}
