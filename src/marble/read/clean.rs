//! The fast path: a board's exact text, straight to a bitboard.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use crate::marble::Board;
use crate::marble::generate::Size;
use crate::simd::{Backend, run_on};

/// The largest board's rows, and the few bytes beyond them that a word may take in.
const WINDOW: usize = 120;
const WALLS: u64 = u64::from_le_bytes([b'#'; 8]);
const BETWEEN_ROWS: u64 = u64::from_le_bytes(*b"#\n#\0\0\0\0\0");

/// The board that `bytes` start with and its length, if it is clean and legal.
///
/// The inside of each row is one word, and eight of those lie just as a bitboard does.
#[inline(always)]
pub(super) fn board<S: Simd>(simd: S, bytes: &[u8]) -> Option<(Board, usize)> {
    let (size, rows) = size_line(bytes)?;
    let (stride, last) = (size.width + 1, size.height - 1);
    let (window, rest) = (rows.first_chunk::<WINDOW>()?, &rows[size.height * stride..]);
    let word = |start| u64::from_le_bytes(*window[start..].first_chunk().expect("it is inside"));

    let inside = u64::MAX >> (8 * (10 - size.width));
    let mut faults = (word(1) ^ WALLS | word(last * stride + 1) ^ WALLS) & inside
        | (word(0) ^ WALLS) & 0xFF
        | (word(size.height * stride - 2) ^ BETWEEN_ROWS) & 0xFFFF;
    let mut words = [0; 9];
    for (index, inside) in words.iter_mut().enumerate() {
        let start = last.min(index + 1) * stride;
        faults |= (word(start - 2) ^ BETWEEN_ROWS) & 0xFF_FFFF;
        *inside = word(start + 1);
    }
    let cells: u8x64<S> = u64x8::from_slice(simd, &words[..8]).bitcast();
    let mut bitboards = [size.interior(); 5];
    for (bitboard, letter) in bitboards.iter_mut().zip(*b"#.ORB") {
        *bitboard &= cells.simd_eq(letter).to_bitmask();
    }
    let [walls, empty, hole, red, blue] = bitboards;
    faults |= size.interior() ^ (walls | empty | hole | red | blue);
    let pieces = [hole, red, blue];
    (faults == 0 && pieces.iter().all(|piece| piece.is_power_of_two())).then(|| {
        let board = size.board(empty, pieces.map(|piece| piece.trailing_zeros() as u8));
        (board, bytes.len() - rest.len())
    })
}

pub(crate) fn own_text(text: &str) -> Option<Board> {
    let followed = format!("{text}{:WINDOW$}", "");
    run_on!(Backend::fastest(), simd => board(simd, followed.as_bytes())).map(|(board, _)| board)
}

#[inline(always)]
fn size_line(bytes: &[u8]) -> Option<(Size, &[u8])> {
    let (height, rest) = side(bytes, b' ')?;
    let (width, rest) = side(rest, b'\n')?;
    Some((Size::new(height, width)?, rest))
}

#[inline(always)]
fn side(bytes: &[u8], ending: u8) -> Option<(usize, &[u8])> {
    let (side, rest) = match bytes {
        [b'1', b'0', rest @ ..] => (10, rest),
        [digit @ b'3'..=b'9', rest @ ..] => (usize::from(digit - b'0'), rest),
        _ => return None,
    };
    Some((side, rest.strip_prefix(&[ending])?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marble::generate::{Family, Request};

    #[test]
    fn it_takes_exactly_the_text_of_a_legal_board_of_each_size() {
        for (backend, size) in
            Vec::from_iter(Backend::available()).into_iter().cycle().zip(Size::all())
        {
            let request = Request::new().family(Family::Random).size(size.height, size.width);
            let sample = request.generate(1).next().unwrap().unwrap();
            let text = sample.to_string().repeat(8).into_bytes();
            let read = |text: &[u8]| run_on!(backend, simd => board(simd, text));
            let length = text.len() / 8;
            assert_eq!(read(&text), Some((sample, length)), "{}", backend.name);
            for (at, byte) in (0..length).flat_map(|at| b"#.ORB\n 39r".map(|byte| (at, byte))) {
                let changed = [&text[..at], &[byte], &text[at + 1..]].concat();
                let Some((found, length)) = read(&changed) else { continue };
                assert_eq!(Board::from_rows(&found.rows()), Ok(found), "{}", backend.name);
                assert_eq!(found.to_string().as_bytes(), &changed[..length], "{}", backend.name);
            }
        }
    }
}
