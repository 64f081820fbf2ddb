//! Chooses among the back ends at run time.

use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};
use super::{batch, portable, single};
use crate::puyo::{Field, Step};

/// One way to run the kernels. Public only for this repository's benchmarks.
#[derive(Clone, Copy)]
pub struct Backend(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Backend {
    /// Those that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            Some(Kind::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Kind::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Kind::Avx512),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    #[inline]
    pub(super) fn fastest() -> Self {
        static FASTEST: LazyLock<Backend> =
            LazyLock::new(|| Backend::available().last().unwrap_or(Backend(Kind::Portable)));
        *FASTEST
    }

    /// For reports.
    pub fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(_) => "AVX-512",
        }
    }

    /// The answer. The steps are recorded too, if there is a list for them.
    #[inline]
    pub fn chains(self, field: &Field, steps: Option<&mut Vec<Step>>) -> u32 {
        match self.0 {
            Kind::Portable => portable_chains(field, steps),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.chains(field, steps),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.chains(field, steps),
        }
    }

    /// The same for many fields, with a list for each.
    pub fn chains_batch(self, fields: &[Field], steps: Option<&mut [Vec<Step>]>) -> Vec<u32> {
        match self.0 {
            Kind::Portable => {
                batch::chains::<{ portable::FIELDS }, portable::Lanes>((), fields, steps)
            }
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.chains_batch(fields, steps),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.chains_batch(fields, steps),
        }
    }
}

/// A function of its own, or every caller of [`Backend::chains`] would hold a copy.
#[inline(never)]
fn portable_chains(field: &Field, steps: Option<&mut Vec<Step>>) -> u32 {
    single::chains::<u128>((), field, steps)
}
