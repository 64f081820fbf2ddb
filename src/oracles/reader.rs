//! The body of the fuzz target `reader`.

use std::fmt::Display;
use std::io::{Cursor, Read};
use std::str::FromStr;

use arbitrary::Unstructured;

use super::pasting;
use crate::text::{Batch, Options};
use crate::{Note, Reader, marble, puyo};

/// The reader never panics, finds only boards that survive being printed and read again, and
/// reads the same however the bytes are cut up. One byte at a time never takes the fast path.
/// The bytes also seed some wrapped and spoilt boards, which must never be misread.
pub fn reader(bytes: &[u8]) {
    let lenient = Options { settle: true, names_lines: true, ..Options::default() };
    for options in [Options::default(), lenient] {
        check_reader(bytes, |source| puyo::read::read_with(source, options));
        check_reader(bytes, |source| marble::read::read_with(source, options));
    }
    pasting::check(Unstructured::new(bytes).arbitrary().expect("any bytes are a seed"));
}

pub(super) type Source = Box<dyn Read>;
/// A board's text, its first line, and whether its answer would name that line.
type Placed = (String, usize, bool);

/// The boards, the notes and the error.
pub(crate) fn check_reader<B, E: Display>(
    bytes: &[u8],
    open: impl Fn(Source) -> Reader<Source, B, E>,
) -> (Vec<Placed>, Vec<Note>, Option<String>)
where
    B: Copy + Display + FromStr,
{
    let read = |source| {
        let (mut reader, mut placed, mut refusal) = (open(source), Vec::new(), None);
        while let Some(batch) = reader.next_boards(1) {
            match batch {
                Ok(Batch { boards, lines, unsure_from }) => {
                    placed.push((boards[0].to_string(), lines[0], lines[0] >= unsure_from));
                }
                Err(error) => refusal = Some(error.to_string()),
            }
        }
        (placed, reader.notes().to_vec(), refusal)
    };
    let whole = read(Box::new(Cursor::new(bytes.to_vec())));
    assert_eq!(
        whole,
        read(Box::new(Trickle(Cursor::new(bytes.to_vec())))),
        "reading {:?}",
        bytes.escape_ascii().to_string()
    );
    assert!(whole.2.is_some() || !whole.0.is_empty(), "no board, and no error either");
    for (text, ..) in &whole.0 {
        assert_eq!(text.parse::<B>().ok().map(|board| board.to_string()).as_ref(), Some(text));
    }
    whole
}

struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}
