//! Puts Puyo fields together from lines of text.
//!
//! Nothing marks the end of a field, so rows are read in runs: a run is the rows between two
//! breaks (prose, a wider gap, the end), and must be a whole number of fields.

mod clean;
mod rows;

use std::collections::VecDeque;
use std::mem::take;
use std::str::FromStr;

use self::rows::Kind;
use super::field::Rows;
use super::{Field, FieldError, HEIGHT, WIDTH};
use crate::text::{self, Assembler, Found, Line, Note, Options, Spacing};
use crate::{ParseError, SyntaxError};

type Error = ParseError<FieldError>;

/// How far to look ahead to learn whether a run is a whole number of fields.
const LOOKAHEAD_FIELDS: usize = 1000;

/// Reads every field in a file's bytes, as tolerantly as `tiltpop solve` does.
///
/// # Errors
/// At the first fault, or if there is no field.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Field>, ParseError<FieldError>> {
    text::read_all::<FieldAssembler>(bytes)
}

/// Reads exactly one field. Fewer than 12 rows are taken as the bottom ones.
impl FromStr for Field {
    type Err = ParseError<FieldError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text::read_one::<FieldAssembler>(text.as_bytes())
    }
}

#[derive(Default)]
pub(crate) struct FieldAssembler {
    options: Options,
    /// The field being read: `filled` rows, and the line of each.
    rows: Rows,
    lines: [usize; HEIGHT],
    filled: usize,
    spacing: Spacing,
    /// Whole fields that an extra row in this run would make wrong.
    held: VecDeque<Field>,
    /// The first line of the last whole field.
    held_line: usize,
    /// Whether a wider gap lies between the held fields and the rows being read.
    held_apart: bool,
    any_whole_field: bool,
    /// A short field has been closed, so only prose may follow.
    short_field_closed: bool,
    /// Prose that may really be the twelfth row of an eleven-row field.
    doubtful_row: Option<Error>,
    /// A fault that waits for the end of its run, and the rows counted since its field began.
    fault: Option<(Error, usize)>,
}

impl Assembler for FieldAssembler {
    type Board = Field;
    type Illegal = FieldError;

    fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    fn line(&mut self, line: Line, found: &mut Found<Field>) -> Result<(), Error> {
        match rows::classify(line, self.is_inside_field()) {
            Kind::Prose => self.prose(line, found),
            Kind::Row => self.row(line, found),
            Kind::RowPerWord => self.rows_on_one_line(line, line.words(), found),
            Kind::RunTogether => {
                let cells: String = line.letters().collect();
                let rows = (0..cells.len()).step_by(WIDTH).map(|at| &cells[at..at + WIDTH]);
                self.rows_on_one_line(line, rows, found)
            }
        }
    }

    #[inline]
    fn clean_board(
        &mut self,
        bytes: &[u8],
        first_line: usize,
        found: &mut Found<Field>,
    ) -> Result<Option<(usize, usize)>, Error> {
        let is_between_fields = self.filled == 0;
        let Some(field) = is_between_fields.then(|| clean::field(bytes)).flatten() else {
            return Ok(None);
        };
        (self.lines[0], self.spacing) = (first_line, Spacing::default());
        self.hold(field, true, found);
        Ok(Some((clean::BYTES, HEIGHT)))
    }

    fn end(&mut self, found: &mut Found<Field>) -> Result<(), Error> {
        self.end_run(found)?;
        if self.filled == 0 {
            return if self.any_whole_field { Ok(()) } else { Err(SyntaxError::NoBoard.at(1)) };
        }
        if let Some(fault) = self.doubtful_row.take().filter(|_| self.filled == HEIGHT - 1) {
            return Err(fault);
        }
        found.notes.add(Note::ShortField { rows: self.filled }, self.lines[0]);
        self.rows.rotate_left(self.filled);
        self.lines.rotate_left(self.filled);
        found.boards.push(self.build()?.0);
        Ok(())
    }
}

impl FieldAssembler {
    fn is_inside_field(&self) -> bool {
        self.filled > 0 && !self.short_field_closed
    }

    fn prose(&mut self, line: Line, found: &mut Found<Field>) -> Result<(), Error> {
        if !self.short_field_closed {
            let doubt = rows::fault_if_row(line).map(|fault| fault.at(line.number));
            self.doubtful_row =
                doubt.or(self.doubtful_row.clone().filter(|_| self.is_inside_field()));
        }
        found.notes.add(Note::Prose, line.number);
        self.end_run(found)
    }

    /// Such a line is a run of its own, or fields drawn side by side would be read as one.
    fn rows_on_one_line<'a>(
        &mut self,
        line: Line,
        parts: impl Iterator<Item = &'a str>,
        found: &mut Found<Field>,
    ) -> Result<(), Error> {
        self.end_run(found)?;
        for text in parts {
            let part = Line { number: line.number, gap: 0, text };
            match rows::classify(part, self.is_inside_field()) {
                Kind::Prose => self.prose(part, found)?,
                _ => self.row(part, found)?,
            }
        }
        self.end_run(found)
    }

    fn row(&mut self, line: Line, found: &mut Found<Field>) -> Result<(), Error> {
        if let Some((_, counted)) = &mut self.fault {
            if self.spacing.is_broken_by(line.gap) || *counted > LOOKAHEAD_FIELDS * HEIGHT {
                return self.end_run(found);
            }
            *counted += 1;
            return Ok(());
        }
        if self.short_field_closed {
            return Err(self.wrong_row_count());
        }
        self.start_row(line, found);
        match rows::parse(line) {
            Ok(row) => self.rows[self.filled - 1] = row,
            Err(fault) => return self.fail(fault.at(line.number), found),
        }
        if self.filled < HEIGHT {
            return Ok(());
        }
        match self.build() {
            Ok((field, was_settled)) => self.hold(field, was_settled, found),
            Err(fault) => return self.fail(fault, found),
        }
        Ok(())
    }

    fn start_row(&mut self, line: Line, found: &mut Found<Field>) {
        if self.filled == 0 {
            self.held_apart = self.spacing.is_broken_by(line.gap);
        } else {
            if self.filled == 1 {
                self.spacing = Spacing::default();
            }
            self.spacing.add(line.gap);
            // One row after a gap could be a thirteenth. Two are the start of another field.
            if self.held_apart {
                self.release(found);
            }
        }
        self.lines[self.filled] = line.number;
        self.filled += 1;
    }

    /// The field, and whether it was settled as written.
    fn build(&self) -> Result<(Field, bool), Error> {
        match Field::from_rows(self.rows) {
            Ok(field) => Ok((field, true)),
            // Blank lines just where it floats: far likelier a short field, and then another.
            Err(FieldError::Floating { row, .. }) if self.is_gap_under(row) => {
                Err(SyntaxError::RowCount { found: row + 1 }.at(self.lines[0]))
            }
            Err(_) if self.options.settle => Ok((Field::stacked(&self.rows), false)),
            Err(cause @ FieldError::Floating { row, .. }) => {
                Err(ParseError::Illegal { line: self.lines[row], cause })
            }
        }
    }

    fn is_gap_under(&self, row: usize) -> bool {
        !self.spacing.is_even()
            && self.spacing.is_broken_by(self.lines[row + 1].saturating_sub(self.lines[row] + 1))
    }

    #[inline]
    fn hold(&mut self, field: Field, was_settled: bool, found: &mut Found<Field>) {
        if !self.spacing.is_even() {
            found.notes.add(Note::StrayBlankLine, self.lines[0]);
        }
        // Had the field before it an extra row, that row would be floating on top of this one.
        if was_settled {
            self.release(found);
        }
        self.held.push_back(field);
        if self.options.eager || self.held.len() > LOOKAHEAD_FIELDS {
            found.boards.extend(self.held.pop_front());
        }
        self.held_line = self.lines[0];
        self.any_whole_field = true;
        self.filled = 0;
    }

    fn release(&mut self, found: &mut Found<Field>) {
        while let Some(field) = self.held.pop_front() {
            found.boards.push(field);
        }
    }

    /// Reports a fault, once it is known whether the held fields are sound.
    fn fail(&mut self, fault: Error, found: &mut Found<Field>) -> Result<(), Error> {
        if self.held_apart {
            self.release(found);
        }
        if self.held.is_empty() {
            return Err(fault);
        }
        self.fault = Some((fault, self.filled));
        Ok(())
    }

    fn end_run(&mut self, found: &mut Found<Field>) -> Result<(), Error> {
        if let Some((fault, counted)) = take(&mut self.fault) {
            if counted % HEIGHT == 0 {
                self.release(found);
            }
            return Err(fault);
        }
        if self.filled == 0 {
            self.release(found);
        } else if self.any_whole_field || !self.spacing.is_even() {
            return Err(self.wrong_row_count());
        } else {
            self.short_field_closed = true;
        }
        Ok(())
    }

    fn wrong_row_count(&mut self) -> Error {
        if let Some(fault) = self.doubtful_row.take().filter(|_| self.short_field_closed) {
            fault
        } else if self.held.is_empty() {
            SyntaxError::RowCount { found: self.filled }.at(self.lines[0])
        } else {
            SyntaxError::RowCount { found: HEIGHT + self.filled }.at(self.held_line)
        }
    }
}
