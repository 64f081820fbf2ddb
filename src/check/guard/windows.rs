//! Crash detection on Windows. An unhandled-exception filter catches crashes, and callbacks for
//! fiber-local and thread-local storage catch an exit. An abort ends the process with no handler
//! run.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::fs::File;
use std::io::Write;
use std::os::windows::io::AsHandle;
use std::sync::{Mutex, OnceLock, Weak};
use std::time::Duration;

use super::alarm::raise;
use super::{Fatal, Reporter};

const STACK_OVERFLOW: u32 = 0xC000_00FD;
const CONTINUE_SEARCH: i32 = 0;
const PROCESS_DETACH: u32 = 0;

/// `EXCEPTION_POINTERS` starts with a pointer to a record, which starts with its code.
type Filter = extern "system" fn(&&u32) -> i32;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetUnhandledExceptionFilter(filter: Filter) -> Option<Filter>;
    safe fn GetCurrentProcess() -> *mut c_void;
    safe fn GetCurrentThreadId() -> u32;
    safe fn FlsAlloc(on_free: extern "system" fn(usize)) -> u32;
    safe fn FlsSetValue(slot: u32, value: usize) -> i32;
    fn TerminateProcess(process: *mut c_void, status: u32) -> i32;
    fn GetProcessTimes(
        process: *mut c_void,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
}

static USUAL_FILTER: OnceLock<Option<Filter>> = OnceLock::new();
/// Each with the thread of its check.
static REPORTERS: Mutex<Vec<(usize, Weak<Reporter>)>> = Mutex::new(Vec::new());

pub(in crate::check) fn install_handlers() {
    // Or else the linker may leave it out.
    std::hint::black_box(&ON_DETACH);
    USUAL_FILTER.get_or_init(|| SetUnhandledExceptionFilter(on_exception));
}

extern "system" fn on_exception(code: &&u32) -> i32 {
    raise(if **code == STACK_OVERFLOW { Fatal::Overflows } else { Fatal::Crashes });
    USUAL_FILTER.get().copied().flatten().map_or(CONTINUE_SEARCH, |usual| usual(code))
}

/// `ExitProcess` ends the other threads, the watchdog too, so a report must come from the one that
/// called it. That thread's fiber-local storage is freed first, which shows whose solver it was.
pub(super) fn report_sudden_exit(reporter: Weak<Reporter>) {
    extern "system" fn on_free(thread: usize) {
        report_exit(|owner| owner == thread);
    }
    static SLOT: OnceLock<u32> = OnceLock::new();
    let thread = GetCurrentThreadId() as usize;
    FlsSetValue(*SLOT.get_or_init(|| FlsAlloc(on_free)), thread);
    let Ok(mut reporters) = REPORTERS.lock() else { return };
    reporters.retain(|(_, reporter)| reporter.strong_count() > 0);
    reporters.push((thread, reporter));
}

/// For a solver that exits on a thread of its own. Wine never calls this.
#[unsafe(link_section = ".CRT$XLB")]
#[used]
static ON_DETACH: extern "system" fn(*mut c_void, u32, *mut c_void) = {
    extern "system" fn on_detach(_: *mut c_void, reason: u32, _: *mut c_void) {
        if reason == PROCESS_DETACH {
            report_exit(|_| true);
        }
    }
    on_detach
};

fn report_exit(is_suspect: impl Fn(usize) -> bool) {
    // A thread that has been ended may still hold the lock.
    let Ok(reporters) = REPORTERS.try_lock() else { return };
    let suspects = reporters.iter().filter(|(thread, _)| is_suspect(*thread));
    suspects.filter_map(|(_, reporter)| reporter.upgrade()).for_each(|report| report(Fatal::Exits));
}

pub(super) fn stop_other_threads() {}

pub(super) fn process_cpu_time() -> Duration {
    let [mut start, mut end, mut kernel, mut user] = [0; 4];
    // SAFETY: The handle is this process's own, and each `FILETIME` is eight bytes.
    unsafe { GetProcessTimes(GetCurrentProcess(), &mut start, &mut end, &mut kernel, &mut user) };
    Duration::from_nanos(100 * (kernel + user))
}

pub(super) fn page_size() -> u64 {
    0
}

/// Past the test harness, which would keep the text, and past the lock that the solver may hold.
pub(in crate::check) fn tell(text: &str) {
    let errors = std::io::stderr().as_handle().try_clone_to_owned();
    _ = errors.and_then(|errors| File::from(errors).write_all(text.as_bytes()));
}

/// With no exit handlers, such as libFuzzer's, which would save the unshrunk input too.
pub(in crate::check) fn exit_now(status: i32) -> ! {
    // SAFETY: The handle is this process's own.
    unsafe { TerminateProcess(GetCurrentProcess(), status.cast_unsigned()) };
    std::process::abort()
}
