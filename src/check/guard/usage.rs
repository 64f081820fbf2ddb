//! Resource accounting by sampling: the CPU time, waiting time and memory of one call into a
//! solver.
//!
//! At each tick the watchdog reads the thread's `/proc` entry, and adds up the changes. Memory is
//! known only for the whole process, so growth is charged in full only if this thread had page
//! faults in that tick. Outside Linux, both times are estimated from the process's CPU time.

use std::fs::File;
use std::io::{Read, Seek};
use std::time::Duration;

use super::{Fatal, Limits, TICK, system};

/// Linux's unit of time in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);
/// A thread that sleeps is charged one part in so many of the process's growth.
const ASLEEP_MEMORY_PARTS: u64 = 8;
/// Where a thread's state is unknown, a process that uses under one part in so many of a core waits.
const LEAST_SHARE_OF_CPU: u32 = 20;

/// Reads the state of one thread from Linux's `/proc`. Elsewhere it has only the process's CPU time.
pub(super) struct Meter(Option<File>);

#[derive(Clone, Copy, Default)]
struct Reading {
    cpu: Duration,
    is_asleep: Option<bool>,
    /// Of the whole process.
    memory: u64,
    /// The thread has one each time that it touches new memory.
    page_faults: u64,
}

#[derive(Default)]
pub(super) struct Usage {
    pub ticks: u32,
    cpu: Duration,
    asleep: Duration,
    grown: u64,
    latest: Option<Reading>,
}

impl Meter {
    pub fn of_this_thread() -> Self {
        Self(
            cfg!(all(target_os = "linux", not(miri)))
                .then(|| File::open("/proc/thread-self/stat").ok())
                .flatten(),
        )
    }

    fn read(&self) -> Reading {
        let of_thread = |mut file: &File| {
            let mut text = String::new();
            file.rewind().and_then(|()| file.read_to_string(&mut text)).ok()?;
            // The fields after the name, which proc_pid_stat(5) numbers from 3.
            let fields = Vec::from_iter(text.rsplit_once(')')?.1.split_whitespace());
            let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
            Some(Reading {
                cpu: CLOCK_TICK * (number(14)? + number(15)?) as u32,
                is_asleep: Some(fields[0] == "S"),
                memory: number(24)? * system::page_size(),
                page_faults: number(10)?,
            })
        };
        let of_process = || Reading { cpu: system::process_cpu_time(), ..Reading::default() };
        self.0.as_ref().and_then(of_thread).unwrap_or_else(of_process)
    }
}

impl Usage {
    /// Ticks are counted and not timed, so that a process which is stopped is charged nothing.
    pub fn add_tick(&mut self, meter: &Meter) {
        let now = meter.read();
        let before = self.latest.replace(now).unwrap_or(now);
        let used = now.cpu.saturating_sub(before.cpu);
        // Other tests take memory too. If this thread sleeps, it may be a worker of its own that does.
        let grown = now.memory.saturating_sub(before.memory);
        self.grown = self.grown.saturating_sub(before.memory.saturating_sub(now.memory));
        if now.page_faults > before.page_faults {
            self.grown += grown;
        } else if now.is_asleep == Some(true) {
            self.grown += grown / ASLEEP_MEMORY_PARTS;
        }
        self.ticks = self.ticks.saturating_add(1);
        match now.is_asleep {
            Some(is_asleep) => {
                self.cpu += used;
                self.asleep += TICK * u32::from(is_asleep);
            }
            // The process's time is that of other tests too.
            None => {
                self.cpu += used.min(2 * TICK);
                self.asleep = (self.asleep + TICK).saturating_sub(used * LEAST_SHARE_OF_CPU);
            }
        }
    }

    pub fn time(&self) -> Duration {
        self.cpu + self.asleep
    }

    pub fn excess(&self, limits: Limits) -> Option<Fatal> {
        let excesses = [
            (self.grown > limits.memory, Fatal::Grows),
            (self.cpu > limits.time, Fatal::Runs),
            (self.asleep > limits.wait(), Fatal::Waits),
        ];
        excesses.into_iter().find_map(|(is_over, fatal)| is_over.then_some(fatal))
    }
}
