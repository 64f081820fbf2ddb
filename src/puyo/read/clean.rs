//! The fast path: a field's exact text, straight to bit planes.

use crate::puyo::field::COLUMN_BITS;
use crate::puyo::shape::BOTTOM_ROW;
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

pub(super) const BYTES: usize = HEIGHT * (WIDTH + 1);

const NOT_A_CELL: u64 = 1 << (3 * COLUMN_BITS);

/// Each byte's bit of each plane, a lane apart, so that one addition serves all three.
static LANE_BITS: [u64; 256] = {
    let mut table = [NOT_A_CELL; 256];
    table[b'.' as usize] = 0;
    let mut index = 0;
    while index < Color::ALL.len() {
        let code = Color::ALL[index].code() as u64;
        table[Color::ALL[index].letter() as usize] =
            (code & 1) + (code >> 1 & 1) * 0x1_0000 + (code >> 2) * 0x1_0000_0000;
        index += 1;
    }
    table
};

/// The field that `bytes` start with, if it is clean and settled.
#[inline]
pub(super) fn field(bytes: &[u8]) -> Option<Field> {
    let (rows, _) = bytes.first_chunk::<BYTES>()?.as_chunks::<{ WIDTH + 1 }>();
    if rows.iter().any(|row| row[WIDTH] != b'\n') {
        return None;
    }
    let columns: [u64; WIDTH] = std::array::from_fn(|column| {
        rows.iter().fold(0, |lanes, row| 2 * lanes + LANE_BITS[usize::from(row[column])])
    });
    let plane = |index: usize| {
        let lane = |lanes: &u64| u128::from((lanes >> (index * COLUMN_BITS)) as u16);
        columns.iter().rev().fold(0, |plane, lanes| (plane << COLUMN_BITS) + lane(lanes))
    };
    let field = Field::from_planes([plane(0), plane(1), plane(2)]);
    let is_settled = field.occupied() & (field.occupied() + BOTTOM_ROW) == 0;
    (is_settled && columns.iter().all(|&lanes| lanes < NOT_A_CELL)).then_some(field)
}
