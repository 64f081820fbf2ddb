//! The vector instructions that the fast engines run on.

use std::sync::LazyLock;

use fearless_simd::Level;

/// One set of instructions that this CPU has. Public only for this repository's own use.
#[derive(Clone, Copy)]
pub struct Backend {
    pub(crate) level: Level,
    pub(crate) name: &'static str,
    #[cfg(target_arch = "x86_64")]
    pub(crate) early_avx512: Option<early_avx512::Proof>,
}

impl Backend {
    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let best = Level::new();
        let with = |level: Option<Level>, name| {
            Some(Self {
                level: level?,
                name,
                #[cfg(target_arch = "x86_64")]
                early_avx512: None,
            })
        };
        let all = [
            with(best.is_fallback().then_some(best), "scalar"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with(best.as_sse2().map(Level::Sse2), "SSE2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with(best.as_sse4_2().map(Level::Sse4_2), "SSE4.2"),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with(best.as_avx2().map(Level::Avx2), "AVX2"),
            #[cfg(target_arch = "x86_64")]
            early_avx512::detect(best).map(|proof| Self {
                level: Level::Avx2(proof.avx2()),
                name: "AVX-512VL",
                early_avx512: Some(proof),
            }),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with(best.as_avx512().map(Level::Avx512), "AVX-512"),
            #[cfg(target_arch = "aarch64")]
            with(best.as_neon().map(Level::Neon), "NEON"),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            with(best.as_wasm_simd128().map(Level::WasmSimd128), "wasm SIMD"),
        ];
        all.into_iter().flatten()
    }

    /// For reports.
    pub fn name(self) -> &'static str {
        self.name
    }

    #[inline]
    pub(crate) fn fastest() -> Self {
        static FASTEST: LazyLock<Backend> =
            LazyLock::new(|| Backend::available().last().expect("every CPU has a level"));
        *FASTEST
    }
}

/// Compiles an expression for every set of instructions, and runs it with this one.
macro_rules! run_on {
    ($backend:expr, $simd:ident => $work:expr) => {
        match $backend {
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Backend { early_avx512: Some(proof), .. } => proof.run(#[inline(always)] |$simd| $work),
            backend => fearless_simd::dispatch!(backend.level, $simd => $work),
        }
    };
}
pub(crate) use run_on;

/// `fearless_simd` counts the AVX-512 of Skylake's servers as AVX2. Compiling the AVX2 code with
/// it still gains three-way logic and twice the registers.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub(crate) mod early_avx512 {
    use fearless_simd::{Avx2, Level};

    /// Only [`detect`] makes one.
    #[derive(Clone, Copy)]
    pub struct Proof(Avx2);

    pub fn detect(best: Level) -> Option<Proof> {
        let has_it = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        best.as_avx2().filter(|_| has_it).map(Proof)
    }

    impl Proof {
        pub fn avx2(self) -> Avx2 {
            self.0
        }

        #[inline]
        pub fn run<T>(self, work: impl FnOnce(Avx2) -> T) -> T {
            #[target_feature(
                enable = "avx512bw,avx512vl,fxsr,avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,lzcnt,movbe,popcnt,xsave"
            )]
            fn with_features<T>(avx2: Avx2, work: impl FnOnce(Avx2) -> T) -> T {
                work(avx2)
            }
            // SAFETY: `detect` found the first two features, and the `Avx2` proves the others.
            unsafe { with_features(self.0, work) }
        }
    }
}
