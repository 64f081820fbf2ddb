//! Splits a stream into lines and hands them to a puzzle, in constant memory.

use super::decode::Decoder;
use super::line::{self, Line};
use super::{Notes, ParseError, SyntaxError};

const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// Let floating puyos fall instead of refusing them.
    pub settle: bool,
    /// A person is typing, so give out each board at its last row.
    pub eager: bool,
}

/// What has been read so far. The caller may take the boards out as they come.
#[derive(Debug, PartialEq)]
pub(crate) struct Found<B> {
    pub boards: Vec<B>,
    pub notes: Notes,
}

impl<B> Default for Found<B> {
    fn default() -> Self {
        Self { boards: Vec::new(), notes: Notes::default() }
    }
}

pub(crate) type Outcome<A, T = ()> = Result<T, ParseError<<A as Assembler>::Illegal>>;

/// Puts one puzzle's boards together from lines.
///
/// It gives out a board only once what follows shows that the board had ended.
pub(crate) trait Assembler {
    type Board;
    type Illegal;

    fn new(options: Options) -> Self;
    fn line(&mut self, line: Line, found: &mut Found<Self::Board>) -> Outcome<Self>;
    /// Takes a whole clean board from the start of `bytes` if it can, to just the effect that
    /// its lines would have. The result is how many bytes and lines it took.
    fn clean_board(
        &mut self,
        bytes: &[u8],
        first_line: usize,
        found: &mut Found<Self::Board>,
    ) -> Outcome<Self, Option<(usize, usize)>>;
    /// The input has ended; an input without boards is an error.
    fn end(&mut self, found: &mut Found<Self::Board>) -> Outcome<Self>;
}

/// Takes input in chunks of any size. After an error, it must not be fed again.
pub(crate) struct Reader<A> {
    decoder: Decoder,
    lines: Lines<A>,
}

impl<A: Assembler> Reader<A> {
    pub fn new(options: Options) -> Self {
        let lines = Lines {
            assembler: A::new(options),
            unfinished: Vec::new(),
            clean: String::new(),
            count: 0,
            gap: 0,
            after_carriage_return: false,
        };
        Self { decoder: Decoder::default(), lines }
    }

    pub fn feed(&mut self, chunk: &[u8], found: &mut Found<A::Board>) -> Outcome<A> {
        self.lines.feed(self.decoder.decode(chunk), found)
    }

    pub fn finish(mut self, found: &mut Found<A::Board>) -> Outcome<A> {
        self.lines.feed(self.decoder.rest(), found)?;
        self.lines.end_line(found)?;
        self.lines.assembler.end(found)
    }
}

struct Lines<A> {
    assembler: A,
    unfinished: Vec<u8>,
    clean: String,
    /// Lines ended so far.
    count: usize,
    /// Blank lines since the last line with text.
    gap: usize,
    after_carriage_return: bool,
}

impl<A: Assembler> Lines<A> {
    fn feed(&mut self, mut bytes: &[u8], found: &mut Found<A::Board>) -> Outcome<A> {
        while let [first, after_first @ ..] = bytes {
            if std::mem::take(&mut self.after_carriage_return) && *first == b'\n' {
                bytes = after_first;
                continue;
            }
            if self.unfinished.is_empty() {
                if *first == b'\n' {
                    (bytes, self.count, self.gap) = (after_first, self.count + 1, self.gap + 1);
                    continue;
                }
                if let Some((length, lines)) =
                    self.assembler.clean_board(bytes, self.count + 1, found)?
                {
                    (bytes, self.count, self.gap) = (&bytes[length..], self.count + lines, 0);
                    continue;
                }
            }
            // Line feed, vertical tab, form feed and carriage return all end a line.
            let length = bytes.iter().take_while(|byte| !(b'\n'..=b'\r').contains(byte)).count();
            if self.unfinished.len() + length > MAX_LINE_BYTES {
                return Err(SyntaxError::LineTooLong.at(self.count + 1));
            }
            let (text, rest) = bytes.split_at(length);
            self.unfinished.extend_from_slice(text);
            let [ending, rest @ ..] = rest else { break };
            self.end_line(found)?;
            self.after_carriage_return = *ending == b'\r';
            bytes = rest;
        }
        Ok(())
    }

    fn end_line(&mut self, found: &mut Found<A::Board>) -> Outcome<A> {
        for raw in line::to_unicode(&self.unfinished).split(line::WIDE_LINE_ENDINGS) {
            self.count += 1;
            line::normalize(raw, &mut self.clean);
            if self.clean.is_empty() {
                self.gap += 1;
            } else {
                let gap = std::mem::take(&mut self.gap);
                self.assembler.line(Line { number: self.count, gap, text: &self.clean }, found)?;
            }
        }
        self.unfinished.clear();
        Ok(())
    }
}

pub(crate) fn read_all<A: Assembler>(bytes: &[u8]) -> Outcome<A, Vec<A::Board>> {
    let mut reader = Reader::<A>::new(Options::default());
    let mut found = Found::default();
    reader.feed(bytes, &mut found)?;
    reader.finish(&mut found)?;
    Ok(found.boards)
}

pub(crate) fn read_one<A: Assembler>(bytes: &[u8]) -> Outcome<A, A::Board> {
    let only = <[A::Board; 1]>::try_from(read_all::<A>(bytes)?);
    only.map(|[board]| board).map_err(|_| SyntaxError::SeveralBoards.at(1))
}
