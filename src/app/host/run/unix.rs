//! Starting a program with everything that it starts in turn, learning what it used, and ending
//! the lot, on Unix.
#![allow(unsafe_code)]

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{io, ptr};

use super::Exit;
use super::meter::Usage;
use super::tree::{Tree, thread_files};

/// Between looks at a program, where the system cannot wake us when it ends.
const LEAST_PAUSE: Duration = Duration::from_micros(100);

/// The process groups of the runs under way.
static RUNNING: Mutex<Vec<libc::pid_t>> = Mutex::new(Vec::new());
/// Held for reading while a child is not yet listed as running, lest it be taken for a stray.
static SPAWNING: RwLock<()> = RwLock::new(());

/// Sets what children inherit: a large stack, and no core dumps, which take seconds to write.
/// macOS refuses a stack above its hard limit of 64 MB, so a compiled one is set when it is linked.
pub fn prepare_children(stack_bytes: u64) {
    for (resource, wanted) in [(libc::RLIMIT_STACK, stack_bytes), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both pointers are to a live local.
        unsafe {
            libc::getrlimit(resource, &mut limit);
            let least = if resource == libc::RLIMIT_STACK { 8 << 20 } else { 0 };
            limit.rlim_cur = (wanted.max(least) as libc::rlim_t).min(limit.rlim_max);
            libc::setrlimit(resource, &limit);
        }
    }
    // Orphans then become ours, so that even those that left their group can be found.
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes only integers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong)
    };
}

pub(super) fn catch_quit() {
    extern "C" fn on_quit(_: libc::c_int) {
        super::interrupt();
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { libc::signal(libc::SIGQUIT, on_quit as *const () as libc::sighandler_t) };
}

/// A program and its descendants. Dropping it ends them all.
pub struct ProcessGroup {
    leader: libc::pid_t,
    /// Readable once the leader has exited, where the system has such a thing.
    exit_signal: Option<OwnedFd>,
    started: Instant,
    has_exited: bool,
    tree: Tree,
}

impl ProcessGroup {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let _unlisted = SPAWNING.read().unwrap_or_else(PoisonError::into_inner);
        let leader = command.process_group(0).spawn()?.id().cast_signed();
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner).push(leader);
        #[cfg(target_os = "linux")]
        // SAFETY: the call takes only integers.
        let descriptor = unsafe { libc::syscall(libc::SYS_pidfd_open, leader, 0) } as libc::c_int;
        #[cfg(not(target_os = "linux"))]
        let descriptor = -1;
        // SAFETY: the descriptor is new, and nothing else owns it.
        let exit_signal = (descriptor >= 0).then(|| unsafe { OwnedFd::from_raw_fd(descriptor) });
        Ok(Self {
            leader,
            exit_signal,
            started: Instant::now(),
            has_exited: false,
            tree: Tree::default(),
        })
    }

    pub(super) fn usage(&mut self) -> Usage {
        self.tree.usage(self.leader.cast_unsigned())
    }

    /// Waits for the leader's exit, but no longer than `most`.
    pub(super) fn wait(&mut self, most: Duration) -> io::Result<Option<Exit>> {
        match &self.exit_signal {
            Some(signal) => {
                let mut wanted =
                    libc::pollfd { fd: signal.as_raw_fd(), events: libc::POLLIN, revents: 0 };
                // SAFETY: the pointer is to one live local.
                unsafe { libc::poll(&mut wanted, 1, most.as_millis() as libc::c_int) };
            }
            None => std::thread::sleep((self.started.elapsed() / 8).clamp(LEAST_PAUSE, most)),
        }
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, for which zero is a value.
        let (mut usage, mut own): (libc::rusage, libc::rusage) = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        match unsafe { libc::wait4(self.leader, &mut status, libc::WNOHANG, &mut usage) } {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => self.has_exited = true,
        }
        // SAFETY: the pointer is to a live local.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        // A child's peak starts out as its parent's, so only a higher one is its own.
        let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss as u64 } else { 0 };
        Ok(Some(Exit {
            status: ExitStatus::from_raw(status),
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            peak_bytes: peak * if cfg!(target_os = "macos") { 1 } else { 1024 },
        }))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: the call takes only integers, and the group is one that we made.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
        if !self.has_exited {
            end_child(self.leader);
        }
        RUNNING
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .retain(|&group| group != self.leader);
    }
}

/// Ends our children that belong to no run under way.
pub fn end_strays() {
    let _none_unlisted = SPAWNING.write().unwrap_or_else(PoisonError::into_inner);
    let running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    let is_stray = |child: &libc::pid_t| {
        !running.contains(child)
            && !running.contains(&group_of(child.cast_unsigned()).cast_signed())
    };
    // Each stray's own children become ours as it dies, so look again.
    while children().into_iter().filter(is_stray).map(end_child).count() > 0 {}
}

pub(super) fn group_of(process: u32) -> u32 {
    // SAFETY: the call takes only an integer.
    unsafe { libc::getpgid(process.cast_signed()) }.cast_unsigned()
}

fn end_child(child: libc::pid_t) {
    // SAFETY: the status pointer may be null. The id is still our child's until it is reaped.
    unsafe {
        libc::kill(child, libc::SIGKILL);
        libc::waitpid(child, ptr::null_mut(), 0);
    }
}

fn children() -> Vec<libc::pid_t> {
    let lists: String = thread_files(std::process::id(), "children").collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

pub(super) fn described(status: ExitStatus) -> String {
    status.to_string()
}
