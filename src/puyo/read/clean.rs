//! The fast path: a field's exact text, straight to bit planes.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u64x2};

use crate::puyo::fast::vector::bits;
use crate::puyo::{Color, Field, HEIGHT, WIDTH};
use crate::simd::{Backend, run_on};

const ROW_BYTES: usize = WIDTH + 1;
pub(super) const BYTES: usize = HEIGHT * ROW_BYTES;
const HALF: usize = HEIGHT / 2;

/// By slot: the letter, and then its bit in each plane. No two letters have the same slot among 16,
/// so one shuffle looks up 16 cells. A line's end has all three bits, as no colour does.
const TABLES: [[u8; 16]; 4] = {
    let (mut tables, mut index) = ([[b'.'; 16], [0; 16], [0; 16], [0; 16]], 0);
    while index <= Color::ALL.len() {
        let (letter, code) = match index {
            ..5 => (Color::ALL[index].letter() as u8, Color::ALL[index].code() as u8),
            _ => (b'\n', 7),
        };
        let slot = (letter >> 1 & 15) as usize;
        [tables[0][slot], tables[1][slot], tables[2][slot], tables[3][slot]] =
            [letter, code & 1, code >> 1 & 1, code >> 2];
        index += 1;
    }
    tables
};

/// The field that `bytes` start with, if it is clean and settled.
///
/// A vector holds a row of the top half beside one of the bottom half, and each lane gathers a bit
/// a row. The second starts a byte early, so that the last row reads nothing beyond the field:
///
/// ```text
/// R G . . B . \n ?   \n R G Y . B . \n
/// ```
#[inline(always)]
pub(super) fn field<S: Simd>(simd: S, bytes: &[u8]) -> Option<Field> {
    let bytes: &[u8; BYTES] = bytes.first_chunk()?;
    let word =
        |start: usize| u64::from_le_bytes(*bytes[start..].first_chunk().expect("it is inside"));
    let (mut faults, mut planes) = (u8x16::splat(simd, 0), [u8x16::splat(simd, 0); 3]);
    for row in 0..HALF {
        let rows = [word(row * ROW_BYTES), word((row + HALF) * ROW_BYTES - 1)];
        let letters: u8x16<S> = u64x2::load_array(simd, rows).bitcast();
        let slots = (letters >> 1) & 15;
        faults |= letters ^ u8x16::load_array(simd, TABLES[0]).swizzle_dyn(slots);
        for (plane, table) in planes.iter_mut().zip(&TABLES[1..]) {
            *plane |=
                (u8x16::load_array(simd, *table) << (HALF - 1 - row) as u32).swizzle_dyn(slots);
        }
    }
    let ends_line = |at| if [WIDTH, 8, 15].contains(&at) { (1 << HALF) - 1 } else { 0 };
    faults |= planes[0] & planes[1] & planes[2] ^ u8x16::from_fn(simd, ends_line);

    let is_column = u16x8::from_fn(simd, |at| if at < WIDTH { u16::MAX } else { 0 });
    let mut columns = [is_column; 3];
    for (columns, plane) in columns.iter_mut().zip(planes) {
        let (top, bottom): (u16x8<S>, u16x8<S>) = plane.widen();
        *columns &= top << HALF as u32 | bottom.slide::<1>(0);
    }
    let [a, b, c] = columns;
    faults |= ((a | b | c) & ((a | b | c) + 1)).to_bytes();
    faults.simd_eq(0).all_true().then_some(Field::from_planes([bits(a), bits(b), bits(c)]))
}

/// Reads only the text that a field prints.
pub fn own_text(text: &str) -> Option<Field> {
    run_on!(Backend::fastest(), simd => field(simd, text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_exactly_the_text_of_a_legal_field() {
        for (backend, sample) in Vec::from_iter(Backend::available())
            .into_iter()
            .cycle()
            .zip(crate::puyo::generate::samples(1).take(30))
        {
            let read = |text: &[u8]| run_on!(backend, simd => field(simd, text));
            let text = sample.to_string().into_bytes();
            assert_eq!(read(&text), Some(sample), "{}", backend.name);
            for (at, byte) in (0..BYTES).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let changed = [&text[..at], &[byte], &text[at + 1..]].concat();
                let Some(found) = read(&changed) else { continue };
                assert_eq!(Field::from_rows(found.rows()), Ok(found), "{}", backend.name);
                assert_eq!(found.to_string().as_bytes(), changed, "{}", backend.name);
            }
        }
    }
}
