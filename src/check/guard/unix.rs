//! Crash detection on Unix, with signal handlers and an `atexit` hook that raise an alarm.
//!
//! The handlers run on an alternate signal stack, so they survive a stack overflow, which they tell
//! from other faults by its address. A signal that no solver caused goes to the previous handler.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::AsFd;
use std::ptr::null_mut;
use std::sync::{Once, OnceLock, Weak};
use std::time::Duration;

use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

use super::alarm::{raise, wait_for_the_end};
use super::{Fatal, Reporter};

const SIGNALS: [c_int; 6] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT];
const SIGNAL_STACK: usize = 1 << 16;
/// A bad address so little below the start of the check's stack is taken to be past its end.
const LARGEST_STACK: usize = 1 << 30;

static USUAL_ACTIONS: OnceLock<[libc::sigaction; SIGNALS.len()]> = OnceLock::new();

thread_local! {
    static STACK_START: Cell<usize> = const { Cell::new(0) };
}

pub(in crate::check) fn install_handlers() {
    static HANDLERS: Once = Once::new();
    let marker = 0_u8;
    STACK_START.set((&raw const marker).addr());
    give_signals_a_stack();
    HANDLERS.call_once(|| {
        _ = USUAL_ACTIONS.set(SIGNALS.map(|signal| handle(signal, on_signal, libc::SA_ONSTACK)));
        super::sanitizer::install_callback();
        // SAFETY: The function is there for as long as the program is.
        unsafe { libc::atexit(on_exit) };
    });
}

/// A handler cannot run on a stack that is full. Rust gives its threads a second one, but not a
/// fuzzer's main thread.
fn give_signals_a_stack() {
    // SAFETY: Zeros are a valid `stack_t`, and the new stack is never freed.
    unsafe {
        let mut stack: libc::stack_t = std::mem::zeroed();
        if libc::sigaltstack(null_mut(), &mut stack) == 0 && stack.ss_flags & libc::SS_DISABLE != 0
        {
            let ss_sp = libc::malloc(SIGNAL_STACK);
            libc::sigaltstack(
                &libc::stack_t { ss_sp, ss_size: SIGNAL_STACK, ss_flags: 0 },
                null_mut(),
            );
        }
    }
}

type Handler = extern "C" fn(c_int, &libc::siginfo_t, *mut c_void);

/// Gives the action that it replaces.
fn handle(signal: c_int, handler: Handler, flags: c_int) -> libc::sigaction {
    // SAFETY: Zeros are a valid `sigaction`, and the handler has the signature of `SA_SIGINFO`.
    unsafe {
        let [mut action, mut usual]: [libc::sigaction; 2] = std::mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = libc::SA_SIGINFO | flags;
        libc::sigaction(signal, &action, &mut usual);
        usual
    }
}

extern "C" fn on_signal(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    // SAFETY: The field is plain data, whatever the signal.
    let depth = STACK_START.get().wrapping_sub(unsafe { info.si_addr() }.addr());
    raise(match signal {
        SIGABRT => Fatal::Aborts,
        SIGSEGV | SIGBUS if STACK_START.get() != 0 && depth < LARGEST_STACK => Fatal::Overflows,
        _ => Fatal::Crashes,
    });
    // It is not a solver's, so it happens again without us. A fault does that by itself.
    let mut usual = SIGNALS.iter().zip(USUAL_ACTIONS.get().into_iter().flatten());
    let Some((_, usual)) = usual.find(|&(&other, _)| other == signal) else { return };
    // SAFETY: The action is one that the system gave.
    unsafe {
        libc::sigaction(signal, usual, null_mut());
        if matches!(signal, SIGABRT | SIGTRAP) {
            libc::raise(signal);
        }
    }
}

extern "C" fn on_exit() {
    raise(Fatal::Exits);
}

/// The watchdog is still there during an exit.
pub(super) fn report_sudden_exit(_: Weak<Reporter>) {}

/// So that a solver which takes ever more memory does not go on while its input is shrunk. Only
/// Linux lists threads, and only there does the process live long after this.
pub(super) fn stop_other_threads() {
    extern "C" fn stop(_: c_int, _: &libc::siginfo_t, _: *mut c_void) {
        wait_for_the_end();
    }
    let id = |path: std::path::PathBuf| path.file_name()?.to_str()?.parse::<c_int>().ok();
    let Some(own) = fs::read_link("/proc/thread-self").ok().and_then(id) else { return };
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let others =
        Vec::from_iter(threads.filter_map(|entry| id(entry.path())).filter(|&id| id != own));
    // Not on the signal stack, since Rust's `exit` frees that of the main thread.
    handle(libc::SIGURG, stop, 0);
    for _thread in others {
        // SAFETY: It takes no pointers.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::syscall(libc::SYS_tgkill, libc::getpid(), _thread, libc::SIGURG);
        }
    }
}

pub(super) fn process_cpu_time() -> Duration {
    // SAFETY: Zeros are a valid `timespec`, and the call only writes to it.
    let time = unsafe {
        let mut time = std::mem::zeroed();
        libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time);
        time
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

pub(super) fn page_size() -> u64 {
    // SAFETY: It takes no pointers.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as u64 }
}

/// Past the test harness, which would keep the text, and past the lock that the solver may hold.
pub(in crate::check) fn tell(text: &str) {
    let errors = std::io::stderr().as_fd().try_clone_to_owned();
    _ = errors.and_then(|errors| File::from(errors).write_all(text.as_bytes()));
}

/// With no exit handlers, such as libFuzzer's, which would save the unshrunk input too.
pub(in crate::check) fn exit_now(status: c_int) -> ! {
    // SAFETY: It takes no pointers.
    unsafe { libc::_exit(status) }
}
