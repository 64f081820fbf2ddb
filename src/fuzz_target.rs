//! The one macro, which joins the puzzles and `check` to `libfuzzer-sys`.

/// Defines a whole cargo-fuzz target that checks a solver against the reference. It needs the
/// feature `fuzz`, and `libfuzzer-sys` 0.4.9 or later among the dependencies.
///
/// Give it `puyo` or `marble` and any `Engine` of that puzzle, or else your own
/// [`Input`](crate::check::Input) type and a [`Solver`](crate::check::Solver) for it:
///
/// ```text
/// #![no_main]
///
/// tiltpop::fuzz_target!(marble, my_crate::MySolver);
/// ```
#[macro_export]
macro_rules! fuzz_target {
    (puyo, $engine:expr $(,)?) => {
        $crate::fuzz_target!($crate::puyo::Field, $crate::puyo::Checked::new(Box::new($engine)));
    };
    (marble, $engine:expr $(,)?) => {
        $crate::fuzz_target!($crate::marble::Board, $crate::marble::Checked::new(Box::new($engine)));
    };
    ($input:ty, $solver:expr $(,)?) => {
        ::std::thread_local! {
            static TILTPOP_FUZZER: ::std::cell::RefCell<$crate::check::fuzz::Fuzzer<$input>> =
                $crate::check::fuzz::Fuzzer::new($solver, ::std::env!("CARGO_MANIFEST_DIR")).into();
        }
        ::libfuzzer_sys::fuzz_target!(
            init: $crate::check::fuzz::initialize(),
            |text: $crate::check::fuzz::Text<'_>| TILTPOP_FUZZER.with_borrow_mut(|fuzzer| fuzzer.test(text))
        );
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            TILTPOP_FUZZER.with_borrow_mut(|fuzzer| fuzzer.mutate(data, size, max_size, seed))
        });
    };
}
