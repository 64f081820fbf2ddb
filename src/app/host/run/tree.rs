//! What a process and its descendants use, from a Unix system's table of processes.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::meter::{Quota, Usage};
use super::system::group_of;

#[derive(Default)]
pub struct Tree {
    /// Made at the first sample, which most runs never reach.
    table: Option<System>,
    /// Those that have ended stay in it.
    cpu_millis: HashMap<Pid, u64>,
}

impl Tree {
    pub fn usage(&mut self, root: u32) -> Usage {
        let table = self.table.get_or_insert_with(|| {
            // By default it keeps a file open for every process on the machine.
            sysinfo::set_open_files_limit(0);
            System::new()
        });
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        table.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);

        let is_in_tree = |id: Pid| {
            let ancestry = std::iter::successors(Some(id), |&id| table.process(id)?.parent());
            // An orphan has lost its ancestry, but keeps its group.
            ancestry.take(64).any(|id| id.as_u32() == root) || group_of(id.as_u32()) == root
        };
        let (mut bytes, mut any_runnable, mut taken) = (0, false, Quota::default());
        for (&id, process) in table.processes().iter().filter(|&(&id, _)| is_in_tree(id)) {
            self.cpu_millis.insert(id, process.accumulated_cpu_time());
            bytes += process.memory();
            let threads = Vec::from_iter(thread_files(id.as_u32(), "stat"));
            any_runnable |= threads.iter().any(|stat| is_runnable(stat));
            taken.processes += 1;
            taken.threads += threads.len();
            taken.written_bytes += written_by(id.as_u32());
        }
        let cpu = Duration::from_millis(self.cpu_millis.values().sum());
        Usage { cpu, bytes, is_runnable: cfg!(target_os = "linux").then_some(any_runnable), taken }
    }
}

/// A file of each of a process's threads. There are none where there is no Linux `/proc`.
pub fn thread_files(process: u32, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(name)).ok())
}

fn is_runnable(stat: &str) -> bool {
    stat.rsplit_once(") ").is_some_and(|(_, state)| state.starts_with(['R', 'D']))
}

/// The first count misses what is written through a mapping, and the second a disk in memory.
fn written_by(process: u32) -> u64 {
    let counts = fs::read_to_string(format!("/proc/{process}/io")).unwrap_or_default();
    let count = |line: &str| {
        line.strip_prefix("wchar: ").or(line.strip_prefix("write_bytes: "))?.parse().ok()
    };
    counts.lines().filter_map(count).max().unwrap_or(0)
}
