//! The AVX2 and AVX-512 back ends.
//!
//! # Safety
//! An intrinsic is sound to call if the CPU has it. [`Avx2`] and [`Avx512`] are only made by
//! `detect`, and the wide vector types only by a `load` that takes one, so holding any of them
//! is the proof. [`Xmm`] needs only SSE2, which every x86-64 CPU has.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::batch;
use super::kernel::{Columns, LonePlane, Plane, bit_operators};
use super::single::{self, Register};
use super::spread::Vector;
use crate::puyo::{Field, Step, WIDTH};

/// Declares a proof that the CPU has some features, and the entry points that use them.
macro_rules! back_end {
    ($cpu:ident, $vector:ident, $fields:literal, $($feature:tt),*) => {
        #[derive(Clone, Copy)]
        pub(super) struct $cpu(());

        impl $cpu {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&*).then_some(Self(()))
            }

            #[inline]
            pub fn chains(self, field: &Field, steps: Option<&mut Vec<Step>>) -> u32 {
                $(#[target_feature(enable = $feature)])*
                fn count(field: &Field) -> u32 {
                    single::chains::<Xmm>((), field, None)
                }
                $(#[target_feature(enable = $feature)])*
                fn record(field: &Field, steps: &mut Vec<Step>) -> u32 {
                    single::chains::<Xmm>((), field, Some(steps))
                }
                // SAFETY: `self` proves that the CPU has the features.
                unsafe { steps.map_or_else(|| count(field), |steps| record(field, steps)) }
            }

            pub fn chains_batch(self, fields: &[Field], steps: Option<&mut [Vec<Step>]>) -> Vec<u32> {
                $(#[target_feature(enable = $feature)])*
                fn run(cpu: $cpu, fields: &[Field], steps: Option<&mut [Vec<Step>]>) -> Vec<u32> {
                    batch::chains::<$fields, $vector>(cpu, fields, steps)
                }
                // SAFETY: `self` proves that the CPU has the features.
                unsafe { run(self, fields, steps) }
            }
        }
    };
}

back_end!(Avx2, Ymm, 16, "avx2", "popcnt");
back_end!(Avx512, Zmm, 32, "avx512f", "avx512bw", "avx512vl", "popcnt");

/// Declares a vector of 16-bit lanes, given its intrinsics.
macro_rules! vector {
    ($name:ident($type:ty): $and:ident $or:ident $xor:ident $splat:ident $up:ident $down:ident $add:ident) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name($type);

        bit_operators!(impl for $name, |a, b| {
            // SAFETY: holding the vector proves that the CPU has the instruction.
            & unsafe { $and(a, b) },
            // SAFETY: as above.
            | unsafe { $or(a, b) },
            // SAFETY: as above.
            ^ unsafe { $xor(a, b) },
            // SAFETY: as above.
            ! unsafe { $xor(a, $splat(-1)) },
        });

        impl Columns for $name {
            #[inline(always)]
            fn up(self, rows: u32) -> Self {
                // SAFETY: holding the vector proves that the CPU has the instruction.
                Self(unsafe { $up(self.0, _mm_cvtsi32_si128(rows as i32)) })
            }

            #[inline(always)]
            fn down(self, rows: u32) -> Self {
                // SAFETY: holding the vector proves that the CPU has the instruction.
                Self(unsafe { $down(self.0, _mm_cvtsi32_si128(rows as i32)) })
            }

            #[inline(always)]
            fn minus_one(self) -> Self {
                // SAFETY: holding the vector proves that the CPU has the instruction.
                Self(unsafe { $add(self.0, $splat(-1)) })
            }
        }
    };
}

vector!(Xmm(__m128i): _mm_and_si128 _mm_or_si128 _mm_xor_si128 _mm_set1_epi16 _mm_sll_epi16 _mm_srl_epi16 _mm_add_epi16);
vector!(Ymm(__m256i): _mm256_and_si256 _mm256_or_si256 _mm256_xor_si256 _mm256_set1_epi16 _mm256_sll_epi16 _mm256_srl_epi16 _mm256_add_epi16);
vector!(Zmm(__m512i): _mm512_and_si512 _mm512_or_si512 _mm512_xor_si512 _mm512_set1_epi16 _mm512_sll_epi16 _mm512_srl_epi16 _mm512_add_epi16);

impl Plane for Xmm {
    #[inline(always)]
    fn left(self) -> Self {
        // SAFETY: SSE2.
        Self(unsafe { _mm_srli_si128::<2>(self.0) })
    }

    #[inline(always)]
    fn right(self) -> Self {
        // SAFETY: SSE2.
        Self(unsafe { _mm_slli_si128::<2>(self.0) })
    }
}

impl LonePlane for Xmm {
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: SSE2.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xFFFF }
    }
}

impl Register for Xmm {
    type Cpu = ();

    #[inline(always)]
    fn load((): (), plane: &u128) -> Self {
        // SAFETY: SSE2, and the reference covers the 16 bytes that are read.
        Self(unsafe { _mm_loadu_si128(std::ptr::from_ref(plane).cast()) })
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        // SAFETY: both are 16 bytes, and any bits are a valid integer.
        unsafe { transmute(self.0) }
    }
}

/// Turns eight vectors of whole planes into six of columns, within each 128-bit part.
macro_rules! transposed {
    ($name:ident, |$at:ident| $row:expr, $low16:ident $high16:ident $low32:ident $high32:ident $low64:ident $high64:ident) => {{
        let [a, b, c, d, e, f, g, h] = transposed!(@rows $at => $row, 0 1 2 3 4 5 6 7);
        let (ab, cd, ef, gh) = ($low16(a, b), $low16(c, d), $low16(e, f), $low16(g, h));
        let (first, second) = ($low32(ab, cd), $low32(ef, gh));
        let (third, fourth) = ($high32(ab, cd), $high32(ef, gh));
        let fifth = $low32($high16(a, b), $high16(c, d));
        let sixth = $low32($high16(e, f), $high16(g, h));
        [
            $name($low64(first, second)), $name($high64(first, second)),
            $name($low64(third, fourth)), $name($high64(third, fourth)),
            $name($low64(fifth, sixth)), $name($high64(fifth, sixth)),
        ]
    }};
    (@rows $at:ident => $row:expr, $($index:literal)*) => {
        [$({ let $at = $index; $row }),*]
    };
}

/// One plane of the fields `at` and `at + 8`.
#[inline(always)]
fn pair(_: Avx2, fields: &[Field], plane: usize, at: usize) -> __m256i {
    let (low, high) = (
        Xmm::load((), &fields[at].planes()[plane]),
        Xmm::load((), &fields[at + 8].planes()[plane]),
    );
    // SAFETY: the first argument proves that the CPU has AVX2.
    unsafe { _mm256_set_m128i(high.0, low.0) }
}

impl Vector<16> for Ymm {
    type Cpu = Avx2;

    #[inline(always)]
    fn load(cpu: Avx2, fields: &[Field; 16], plane: usize) -> [Self; WIDTH] {
        // SAFETY: `cpu` proves that the CPU has AVX2.
        unsafe {
            transposed!(Ymm, |at| pair(cpu, fields, plane, at),
                _mm256_unpacklo_epi16 _mm256_unpackhi_epi16 _mm256_unpacklo_epi32
                _mm256_unpackhi_epi32 _mm256_unpacklo_epi64 _mm256_unpackhi_epi64)
        }
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 16] {
        // SAFETY: both are 32 bytes, and any bits are valid integers.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn counting(self, other: Self) -> Self {
        // SAFETY: holding the vector proves that the CPU has AVX2.
        Self(unsafe { _mm256_add_epi16(self.0, _mm256_min_epu16(other.0, _mm256_set1_epi16(1))) })
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: holding the vector proves that the CPU has AVX2.
        let zero_lanes = unsafe {
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            _mm_movemask_epi8(_mm_packs_epi16(
                _mm256_castsi256_si128(zero),
                _mm256_extracti128_si256::<1>(zero),
            ))
        };
        u32::from(!zero_lanes as u16)
    }
}

impl Vector<32> for Zmm {
    type Cpu = Avx512;

    #[inline(always)]
    fn load(_: Avx512, fields: &[Field; 32], plane: usize) -> [Self; WIDTH] {
        // AVX-512 includes AVX2.
        let cpu = Avx2(());
        // SAFETY: the first argument proves that the CPU has AVX-512.
        unsafe {
            transposed!(Zmm,
                |at| _mm512_inserti64x4::<1>(_mm512_castsi256_si512(pair(cpu, fields, plane, at)), pair(cpu, fields, plane, at + 16)),
                _mm512_unpacklo_epi16 _mm512_unpackhi_epi16 _mm512_unpacklo_epi32
                _mm512_unpackhi_epi32 _mm512_unpacklo_epi64 _mm512_unpackhi_epi64)
        }
    }

    #[inline(always)]
    fn lanes(self) -> [u16; 32] {
        // SAFETY: both are 64 bytes, and any bits are valid integers.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn counting(self, other: Self) -> Self {
        // SAFETY: holding the vector proves that the CPU has AVX-512.
        Self(unsafe { _mm512_add_epi16(self.0, _mm512_min_epu16(other.0, _mm512_set1_epi16(1))) })
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        // SAFETY: holding the vector proves that the CPU has AVX-512.
        unsafe { _mm512_test_epi16_mask(self.0, self.0) }
    }
}
