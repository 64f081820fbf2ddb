//! The body of the fuzz target `reader`.

use std::fmt::{Debug, Display};
use std::io::{Cursor, Read};
use std::str::FromStr;

use arbitrary::Unstructured;

use super::pasting;
use crate::text::Options;
use crate::{Note, Reader, marble, puyo};

/// The reader never panics, finds only boards that survive being printed and read again, and
/// reads the same however the bytes are cut up. One byte at a time never takes the fast path.
/// The bytes also seed some wrapped and damaged boards, which must never be misread.
pub fn reader(bytes: &[u8]) {
    check_reader(bytes, puyo::read);
    check_reader(bytes, |source| {
        puyo::read::read_with(source, Options { settle: true, eager: false })
    });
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
