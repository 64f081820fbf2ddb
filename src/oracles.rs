//! The bodies of the fuzz targets. They live here so that `cargo test` runs them too.
//!
//! Each takes any bytes, and panics with a readable board if it finds a fault.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use arbitrary::{Arbitrary, Unstructured};

use crate::order::{self, Order};
use crate::text::{self, Assembler, Found, Options, Reader};
use crate::{marble, puyo};

/// The Puyo engines agree.
pub fn puyo_engines(bytes: &[u8]) {
    let field: puyo::Field = board_from(bytes);
    // The batch has an awkward length, with the field at its end and others in the lanes before.
    let others =
        [field.mirrored(), puyo::Field::default(), field.without(|row, _| row == puyo::HEIGHT - 1)];
    let count = bytes.last().map_or(0, |&byte| if byte < 224 { byte % 3 } else { byte % 32 + 7 });
    let batch: Vec<_> = others.into_iter().cycle().take(count.into()).chain([field]).collect();
    puyo::agree_batch(&batch).unwrap();
}

/// The marble engines agree.
pub fn marble_engines(bytes: &[u8]) {
    marble::agree(&board_from(bytes)).unwrap();
}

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
    O: Order<Board: Debug + Display + FromStr> + Clone + Debug,
{
    // A hopeless request would take seconds at full effort, and starve the fuzzer.
    for board in
        order::boards(request.clone(), seed.into(), request.effort() / 1000).take(2).flatten()
    {
        assert!(answers.contains(&naive(&board)), "{request:?} with seed {seed} gave{board:?}");
        assert_eq!(board.to_string().parse().ok(), Some(board), "an illegal board");
    }
}

/// Board text stands for itself, so that the corpus seeds a fuzzer. Other bytes are decoded.
pub fn board_from<'a, B: FromStr + Arbitrary<'a>>(bytes: &'a [u8]) -> B {
    let written = str::from_utf8(bytes).ok().and_then(|text| text.parse().ok());
    written.unwrap_or_else(|| Unstructured::new(bytes).arbitrary().expect("any bytes are a board"))
}

/// The reader never panics, finds only boards that survive being printed and read again, and
/// reads the same however the bytes are cut up. One byte at a time never takes the fast path.
pub fn reader(bytes: &[u8]) {
    let _ = check_reader::<puyo::FieldAssembler>(bytes, Options::default());
    let _ = check_reader::<puyo::FieldAssembler>(bytes, Options { settle: true, eager: false });
    let _ = check_reader::<marble::BoardAssembler>(bytes, Options::default());
}

pub(crate) fn check_reader<A>(bytes: &[u8], options: Options) -> (text::Outcome<A>, Found<A::Board>)
where
    A: Assembler<Board: Debug + Display + PartialEq, Illegal: Debug + PartialEq>,
{
    let read_in_chunks_of = |length: usize| {
        let (mut reader, mut found) = (Reader::<A>::new(options), Found::default());
        let fed = bytes.chunks(length).try_for_each(|chunk| reader.feed(chunk, &mut found));
        (fed.and_then(|()| reader.finish(&mut found)), found)
    };
    let whole = read_in_chunks_of(usize::MAX);
    assert_eq!(whole, read_in_chunks_of(1), "reading {:?}", bytes.escape_ascii().to_string());
    let (outcome, found) = whole;
    assert!(outcome.is_err() || !found.boards.is_empty(), "no board, and no error either");
    for board in &found.boards {
        assert_eq!(text::read_one::<A>(board.to_string().as_bytes()).as_ref(), Ok(board));
    }
    (outcome, found)
}
