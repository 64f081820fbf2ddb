//! Chooses among the back ends at run time.

use std::sync::LazyLock;

use super::search::Search;
use super::slides::{Marbles, Slides, square_of};
#[cfg(target_arch = "x86_64")]
use super::{MOST_TILTS_IN_VECTORS, avx2::Avx2, avx512::Avx512};
use crate::marble::board::position;
use crate::marble::{Board, Outcome, Tilt};

/// One way to search. Public only for this repository's benchmarks.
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
    pub(super) const PORTABLE: Self = Self(Kind::Portable);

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
            LazyLock::new(|| Backend::available().last().unwrap_or(Backend::PORTABLE));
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

    /// As [`super::fewest_tilts`].
    #[inline]
    pub fn fewest_tilts(self, board: &Board, limit: Option<u32>) -> Option<u32> {
        let limit = limit.unwrap_or(u32::MAX);
        let found = match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) if limit <= MOST_TILTS_IN_VECTORS => cpu.fewest_tilts(board),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) if limit <= MOST_TILTS_IN_VECTORS => cpu.fewest_tilts(board),
            _ => Search::with(|search| search.fewest_tilts(board, limit)),
        };
        found.filter(|&tilts| tilts <= limit)
    }

    pub(crate) fn tilt(self, board: &Board, tilt: Tilt) -> Outcome {
        let [red, blue] = match self.0 {
            Kind::Portable => {
                let start = Marbles::on_both_axes(board)[tilt as usize / 2];
                let after = Slides::new(board.floor, board.hole).tilts(start)[tilt as usize % 2];
                [after.red, after.blue].map(square_of)
            }
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(cpu) => cpu.tilt(board, tilt),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512(cpu) => cpu.tilt(board, tilt),
        };
        Outcome::new(red.map(position), blue.map(position))
    }
}
