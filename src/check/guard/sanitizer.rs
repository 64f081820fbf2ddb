//! A sanitizer death callback, which turns a sanitizer's error into an alarm for the watchdog. It
//! is registered through a weak symbol, so a program without a sanitizer links too.

#![allow(unsafe_code)]

use super::Fatal;
use super::alarm::raise;

type Setter = Option<extern "C" fn(callback: extern "C" fn())>;

/// It replaces libFuzzer's callback, which would save the unshrunk input.
pub(super) fn install_callback() {
    extern "C" fn on_error() {
        raise(Fatal::Sanitizer);
    }
    if let Some(set) = setter() {
        set(on_error);
    }
}

/// `dlsym` does not find the sanitizer's function, and stable Rust has weak symbols only in assembly.
fn setter() -> Setter {
    #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
    // SAFETY: This only loads the function's address, which is null where it is not linked in.
    unsafe {
        let address: *const ();
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!(
            ".weak __sanitizer_set_death_callback",
            "mov {0}, qword ptr [rip + __sanitizer_set_death_callback@GOTPCREL]",
            out(reg) address,
        );
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!(
            ".weak __sanitizer_set_death_callback",
            "adrp {0}, :got:__sanitizer_set_death_callback",
            "ldr {0}, [{0}, :got_lo12:__sanitizer_set_death_callback]",
            out(reg) address,
        );
        std::mem::transmute::<*const (), Setter>(address)
    }
    #[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
    None
}
