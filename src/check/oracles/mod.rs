//! The bodies of the fuzz targets `reader` and `generator`. They live here so that `cargo test` runs them too.
//!
//! Each takes any bytes, and shows a readable board if it finds a fault.

pub(crate) mod pasting;

use std::fmt::{Debug, Display};
use std::io::{Cursor, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

use arbitrary::Unstructured;

use crate::check::{Checkable, Options};
use crate::generate::{self, Generator};
use crate::{Note, Reader, marble, puyo};

/// Any request gives legal boards with an answer that was asked for, or a refusal.
pub fn generator(bytes: &[u8]) {
    let (is_puyo, seed, [low, span, family, rows, columns]): (bool, u32, [u8; 5]) =
        Unstructured::new(bytes).arbitrary().expect("any bytes are a request");
    let (family, rows, columns) =
        (usize::from(family % 16), usize::from(rows % 16), usize::from(columns % 12));
    let low = i32::from(low % 24) - 3;
    let answers = low..=low + i32::from(span % 4);
    if is_puyo {
        let request = puyo::generate::Request::new().answers(answers.clone());
        let request = puyo::generate::Family::ALL
            .get(family)
            .into_iter()
            .copied()
            .fold(request, |r, f| r.family(f));
        let request = if rows < 8 { request.colors(rows) } else { request };
        check_generator(request, seed, answers, |field| puyo::naive::chains(field).cast_signed());
    } else {
        let request = marble::generate::Request::new().answers(answers.clone());
        let request = marble::generate::Family::ALL
            .get(family)
            .into_iter()
            .copied()
            .fold(request, |r, f| r.family(f));
        let request = if rows < 12 { request.size(rows, columns) } else { request };
        let (request, limit) = if span < 128 {
            (request, Some(marble::TILT_LIMIT))
        } else {
            (request.unlimited(), None)
        };
        check_generator(request, seed, answers, |board| {
            assert!(rows >= 12 || (board.height(), board.width()) == (rows, columns), "{board:?}");
            marble::naive::fewest_tilts(board, limit).map_or(-1, u32::cast_signed)
        });
    }
}

fn check_generator<O>(
    request: O,
    seed: u32,
    answers: RangeInclusive<i32>,
    naive: impl Fn(&O::Board) -> i32,
) where
    O: Generator<Board: Debug + Display + FromStr> + Clone + Debug,
{
    // A hopeless request would take seconds at full effort, and starve the fuzzer.
    for board in
        generate::boards(request.clone(), seed.into(), request.effort() / 1000).take(2).flatten()
    {
        assert!(answers.contains(&naive(&board)), "{request:?} with seed {seed} gave{board:?}");
        assert_eq!(board.to_string().parse().ok(), Some(board), "an illegal board");
    }
}

/// The reader never panics, finds only boards that survive being printed and read again, and
/// reads the same however the bytes are cut up. One byte at a time never takes the fast path.
/// The bytes also seed some wrapped and damaged boards, which must never be misread.
pub fn reader(bytes: &[u8]) {
    check_reader(bytes, puyo::read);
    check_reader(bytes, |source| puyo::Field::read(source, Options { settle: true, eager: false }));
    check_reader(bytes, marble::read);
    pasting::check(Unstructured::new(bytes).arbitrary().expect("any bytes are a seed"));
}

/// The boards, the notes and the error.
pub(crate) fn check_reader<B, E: Display>(
    bytes: &[u8],
    open: impl Fn(Box<dyn Read>) -> Reader<Box<dyn Read>, B, E>,
) -> (Vec<B>, Vec<Note>, Option<String>)
where
    B: Copy + Debug + Display + FromStr + PartialEq,
{
    let read = |source| {
        let (mut reader, mut boards) = (open(source), Vec::new());
        let outcome = reader.try_for_each(|board| board.map(|board| boards.push(board)));
        (boards, reader.notes().to_vec(), outcome.err().map(|error| error.to_string()))
    };
    let whole = read(Box::new(Cursor::new(bytes.to_vec())));
    assert_eq!(
        whole,
        read(Box::new(Trickle(Cursor::new(bytes.to_vec())))),
        "reading {:?}",
        bytes.escape_ascii().to_string()
    );
    assert!(whole.2.is_some() || !whole.0.is_empty(), "no board, and no error either");
    for board in &whole.0 {
        assert_eq!(board.to_string().parse().ok().as_ref(), Some(board));
    }
    whole
}

struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
