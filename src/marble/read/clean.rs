//! The fast path: a board's exact text, straight to a bitboard.

use crate::marble::Board;
use crate::marble::generate::Size;

/// A row's bits are gathered in lanes: empty cells, the hole, red, blue, and what is no cell.
const LANE: usize = 12;

static LANE_BITS: [u64; 256] = {
    let mut table = [1 << (4 * LANE); 256];
    table[b'#' as usize] = 0;
    table[b'.' as usize] = 1;
    table[b'O' as usize] = 1 << LANE;
    table[b'R' as usize] = 1 << (2 * LANE);
    table[b'B' as usize] = 1 << (3 * LANE);
    table
};

/// The board that `bytes` start with and its length, if it is clean and legal, and the next
/// board's size line shows that it has ended.
#[inline]
pub(super) fn board(bytes: &[u8]) -> Option<(Board, usize)> {
    let (size, rest) = size_line(bytes)?;
    let (text, rest) = rest.split_at_checked(size.height * (size.width + 1))?;
    size_line(rest.strip_prefix(b"\n").unwrap_or(rest))?;

    let mut bitboards = [0_u64; 4];
    for (index, row) in text.chunks_exact(size.width + 1).enumerate() {
        let [b'#', inside @ .., b'#', b'\n'] = row else { return None };
        let lanes =
            inside.iter().rev().fold(0, |lanes, &byte| 2 * lanes + LANE_BITS[usize::from(byte)]);
        let is_border = index == 0 || index == size.height - 1;
        if lanes >> if is_border { 0 } else { 4 * LANE } != 0 {
            return None;
        }
        for (lane, bitboard) in bitboards.iter_mut().enumerate() {
            *bitboard += (lanes >> (lane * LANE) & 0xFF) << (8 * (index.wrapping_sub(1) % 8));
        }
    }
    let [empty, pieces @ ..] = bitboards;
    let board = || size.board(empty, pieces.map(|piece| piece.trailing_zeros() as u8));
    pieces.iter().all(|piece| piece.is_power_of_two()).then(|| (board(), bytes.len() - rest.len()))
}

fn size_line(bytes: &[u8]) -> Option<(Size, &[u8])> {
    let (height, rest) = side(bytes, b' ')?;
    let (width, rest) = side(rest, b'\n')?;
    Some((Size::new(height, width)?, rest))
}

fn side(bytes: &[u8], ending: u8) -> Option<(usize, &[u8])> {
    let (side, rest) = match bytes {
        [b'1', b'0', rest @ ..] => (10, rest),
        [digit @ b'3'..=b'9', rest @ ..] => (usize::from(digit - b'0'), rest),
        _ => return None,
    };
    Some((side, rest.strip_prefix(&[ending])?))
}
