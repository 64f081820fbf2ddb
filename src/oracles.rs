//! The bodies of the fuzz targets. They live here so that `cargo test` runs them too.
//!
//! Each takes any bytes, and panics with a readable board if it finds a fault.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use arbitrary::{Arbitrary, Unstructured};

use crate::text::{self, Assembler, Found, Options, Reader};
use crate::{marble, puyo};

/// The Puyo engines agree.
pub fn puyo_engines(bytes: &[u8]) {
    puyo::agree(&board_from(bytes)).unwrap();
}

/// The marble engines agree.
pub fn marble_engines(bytes: &[u8]) {
    marble::agree(&board_from(bytes)).unwrap();
}

/// Board text stands for itself, so that the corpus seeds a fuzzer. Other bytes are decoded.
pub fn board_from<'a, B: FromStr + Arbitrary<'a>>(bytes: &'a [u8]) -> B {
    let written = str::from_utf8(bytes).ok().and_then(|text| text.parse().ok());
    written.unwrap_or_else(|| Unstructured::new(bytes).arbitrary().expect("any bytes are a board"))
}

/// The reader never panics, reads the same however the bytes are cut up, and finds only boards
/// that survive being printed and read again.
pub fn reader(bytes: &[u8]) {
    check_reader::<puyo::FieldAssembler>(bytes, Options::default());
    check_reader::<puyo::FieldAssembler>(bytes, Options { settle: true, eager: false });
    check_reader::<marble::BoardAssembler>(bytes, Options::default());
}

fn check_reader<A>(bytes: &[u8], options: Options)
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
    for board in found.boards {
        assert_eq!(text::read_one::<A>(board.to_string().as_bytes()), Ok(board));
    }
}
