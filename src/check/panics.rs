//! Panic capture with `catch_unwind` and a panic hook. While a thread is in a solver, the hook
//! records where a panic happened instead of printing it, so that a report can show it once.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// The error continues the words "it panicked".
#[inline]
pub(super) fn catch<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    install_hook();
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(call));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        format!("{}: {message}", PLACE.take().unwrap_or_default())
    })
}

/// Any other panic goes to the hook that was there before.
pub(super) fn install_hook() {
    static HOOK: Once = Once::new();
    if HOOK.is_completed() || cfg!(panic = "abort") || std::thread::panicking() {
        return;
    }
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if IS_CATCHING.get() => PLACE.set(Some(format!(" at {place}"))),
            _ => usual(panic),
        }));
    });
}
