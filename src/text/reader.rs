//! Splits a stream of bytes into lines, and gives out the boards in them.

use std::io::{ErrorKind, Read};

use super::blocks::Blocks;
use super::decode::{Decoded, decoded};
use super::{Grammar, Note, Parsed, ReadError, SyntaxError};

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_CHUNK_BYTES: usize = 1 << 18;

/// How to read.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Let floating puyos fall instead of refusing them.
    pub settle: bool,
    /// A person is typing, so give out each board at its last row.
    pub eager: bool,
    /// The caller names the line of a board whose place is not certain, so do not refuse it.
    pub names_lines: bool,
    /// Refuse a short field, even a lone one.
    pub whole: bool,
}

/// Some boards, and the first line of each.
pub struct Batch<'a, B> {
    pub boards: &'a [B],
    pub lines: &'a [usize],
    /// From this line on, a board that was not read may come before.
    pub unsure_from: usize,
}

/// An iterator over the boards in a stream, in constant memory. It is made by
/// [`puyo::read`](crate::puyo::read) or [`marble::read`](crate::marble::read).
///
/// It yields a board once the text after it shows that the board has ended, and it stops after the
/// first error. Input with no board is an error. It is also an error if there are several boards
/// and some skipped text is large enough to be another, since later boards might be misnumbered.
pub struct Reader<R, B, E> {
    source: Decoded<R>,
    chunk: Vec<u8>,
    unfinished_line: Vec<u8>,
    after_carriage_return: bool,
    blocks: Blocks<B, E>,
    given: usize,
    /// Once the input has ended: the error that is still to be given.
    end: Option<Option<ReadError<E>>>,
}

impl<R: Read, B: Copy, E> Reader<R, B, E> {
    pub(crate) fn new(source: R, grammar: Grammar<B, E>, options: Options) -> Self {
        let (source, blocks) = (decoded(source), Blocks::new(grammar, options));
        let (chunk, unfinished_line, after_carriage_return) = (vec![0; 1024], Vec::new(), false);
        Self { source, chunk, unfinished_line, after_carriage_return, blocks, given: 0, end: None }
    }

    /// What has been assumed so far, such as that a title is not part of a board.
    pub fn notes(&self) -> &[Note] {
        &self.blocks.found.notes.0
    }

    /// Whether input that held no board held nothing else either.
    #[doc(hidden)]
    pub fn is_blank(&self) -> bool {
        self.blocks.here.characters == 0
    }

    /// Up to `most` boards, without waiting for more input than the first one needs.
    #[doc(hidden)]
    pub fn next_boards(&mut self, most: usize) -> Option<Result<Batch<'_, B>, ReadError<E>>> {
        while self.blocks.found.ready(self.given, 1).boards.is_empty() {
            if let Some(error) = &mut self.end {
                return error.take().map(|error| Err(self.blocks.explained(error)));
            }
            self.blocks.found.boards.drain(..self.given);
            self.blocks.found.lines.drain(..std::mem::take(&mut self.given));
            self.read_chunk().unwrap_or_else(|error| self.end = Some(Some(error)));
        }
        let batch = self.blocks.found.ready(self.given, most);
        self.given += batch.boards.len();
        Some(Ok(batch))
    }

    fn read_chunk(&mut self) -> Result<(), ReadError<E>> {
        let Self { chunk, unfinished_line: line, after_carriage_return, blocks, .. } = self;
        let length = match self.source.read(chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        if length == 0 {
            self.end = Some(None);
            return Ok(blocks.finish(line)?);
        }
        let room = (4 * length).clamp(chunk.len(), MAX_CHUNK_BYTES);
        chunk.truncate(length);
        // With LF for every ending, a file from Windows takes the fast path too.
        // A fold has no early exit, and so is done in vectors.
        if chunk.iter().fold(*after_carriage_return, |has_one, &byte| has_one | (byte == b'\r')) {
            chunk.retain_mut(|byte| {
                let is_kept = !(*after_carriage_return && *byte == b'\n');
                *after_carriage_return = *byte == b'\r' || *after_carriage_return && *byte == 0;
                *byte = if *byte == b'\r' { b'\n' } else { *byte };
                is_kept
            });
        }
        let mut bytes = &chunk[..];
        loop {
            bytes = if line.is_empty() { blocks.clean_boards(bytes) } else { bytes };
            // Line feed, vertical tab and form feed all end a line.
            let length = bytes.iter().take_while(|byte| !(b'\n'..b'\r').contains(byte)).count();
            if line.len() + length > MAX_LINE_BYTES {
                return Err(SyntaxError::LineTooLong.at(blocks.here.line + 1).into());
            }
            line.extend_from_slice(&bytes[..length]);
            let Some(rest) = bytes.get(length + 1..) else { break };
            blocks.line(line)?;
            line.clear();
            bytes = rest;
        }
        chunk.resize(room, 0);
        Ok(())
    }
}

impl<R: Read, B: Copy, E> Iterator for Reader<R, B, E> {
    type Item = Result<B, ReadError<E>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_boards(1)?.map(|batch| batch.boards[0]))
    }
}

impl<B: Copy, E> Reader<&[u8], B, E> {
    pub(crate) fn every_board(mut self) -> Parsed<E, Vec<B>> {
        let mut all = Vec::new();
        while let Some(batch) = self.next_boards(usize::MAX) {
            match batch {
                Ok(batch) => all.extend_from_slice(batch.boards),
                Err(ReadError::Parse(error)) => return Err(error),
                Err(ReadError::Io(_)) => unreachable!("reading from memory cannot fail"),
            }
        }
        Ok(all)
    }

    pub(crate) fn only_board(self) -> Parsed<E, B> {
        let only = <[B; 1]>::try_from(self.every_board()?);
        only.map(|[board]| board).map_err(|_| SyntaxError::SeveralBoards.at(1))
    }
}
