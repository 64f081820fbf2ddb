//! cargo-fuzz reports every comparison to libFuzzer, whose own mutator makes use of the operands.
//! The two engines' targets have another mutator, and would spend a third of their time on that.

fn main() {
    let is_linux = std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    for target in ["puyo", "marble"].into_iter().filter(|_| is_linux) {
        for kind in ["cmp", "const_cmp"] {
            for bytes in [1, 2, 4, 8] {
                let hook = format!("__sanitizer_cov_trace_{kind}{bytes}");
                println!(
                    "cargo::rustc-link-arg-bin={target}=-Wl,--defsym={hook}=__sanitizer_cov_ignore"
                );
            }
        }
    }
}
