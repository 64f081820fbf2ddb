//! The library's errors and notes in the user's language. Their English is their own `Display`,
//! which the library has without any catalogue.

use std::fmt::Display;

use crate::app::message::{Message, message};
use crate::generate::{Conflict, Refusal};
use crate::marble::BoardError;
use crate::puyo::FieldError;
use crate::text::{Assumption, Note, ParseError, SyntaxError};

pub trait Localize: Display {
    /// Its entry in `library.ko.ftl`.
    fn translation(&self) -> Message;

    fn message(&self) -> Message {
        Message { english: Some(self.to_string()), ..self.translation() }
    }
}

/// Why some cells make no legal board, of either puzzle.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum Illegal {
    Field(#[from] FieldError),
    Board(#[from] BoardError),
}

impl<E: Into<Illegal> + Copy + Display> Localize for ParseError<E> {
    fn translation(&self) -> Message {
        let what = match *self {
            Self::Syntax { ref cause, .. } => cause.translation(),
            Self::Illegal { cause, .. } => match cause.into() {
                Illegal::Field(FieldError::Floating { column, .. }) => {
                    message!("read-floating", column = column + 1)
                }
                Illegal::Board(cause) => cause.translation(),
            },
        };
        message!("read-at", line = self.line(), what, repeats = 0)
    }
}

impl Localize for Note {
    fn translation(&self) -> Message {
        let what = match self.assumption {
            Assumption::Prose => message!("read-prose"),
            Assumption::Alone { last_line } => message!("read-alone", last = last_line),
            Assumption::RoomyGap { last_line } => message!("read-names-lines", last = last_line),
            Assumption::StrayBlankLine => message!("read-stray-blank-line"),
            Assumption::NoSizeLine { rows, columns } => {
                message!("read-no-size-line", rows, columns)
            }
            Assumption::ShortField { rows } => message!("read-short-field", rows),
        };
        message!("read-at", line = self.line(), what, repeats = self.repeats)
    }
}

impl Localize for SyntaxError {
    fn translation(&self) -> Message {
        match *self {
            Self::NoBoard => message!("read-no-board"),
            Self::SeveralBoards => message!("read-several-boards"),
            Self::LineTooLong => message!("read-line-too-long"),
            Self::UnknownCharacter { found, allowed } => {
                message!("read-unknown-character", found = format!("{found:?}"), allowed)
            }
            Self::RowWidth { found, expected } => message!("read-row-width", found, expected),
            Self::RowCount { found } => message!("read-row-count", found),
            Self::SizeDisagrees { stated: (n, m), found: (rows, columns) } => {
                message!("read-size-disagrees", n, m, rows, columns)
            }
            Self::MissingSize => message!("read-missing-size"),
            Self::PossibleRow { rows } => message!("read-possible-row", rows),
            Self::RoomyGap { last_line } => message!("read-roomy-gap", last = last_line),
            Self::EmptyCells => message!("read-empty-cells"),
            Self::NotUtf8 => message!("read-not-utf8"),
        }
    }
}

impl Localize for BoardError {
    fn translation(&self) -> Message {
        match *self {
            Self::Size { rows, columns } => message!("read-size", rows, columns),
            Self::Ragged { .. } => message!("read-ragged"),
            Self::OpenBorder { column, .. } => message!("read-open-border", column = column + 1),
            Self::Missing { piece } => {
                message!("read-missing", letter = piece.letter().to_string())
            }
            Self::Doubled { piece, column, .. } => {
                message!("read-doubled", letter = piece.letter().to_string(), column = column + 1)
            }
        }
    }
}

impl Localize for Refusal {
    fn translation(&self) -> Message {
        let conflict = match *self {
            Self::Impossible { conflict, .. } => conflict,
            Self::GaveUp { found, candidates } => {
                return message!(
                    "refused-gave-up",
                    board = found as usize + 1,
                    candidates = candidates as usize
                );
            }
        };
        match conflict {
            Conflict::Colors => message!("refused-colors"),
            Conflict::Chains => message!("refused-chains"),
            Conflict::OneColor { family } => message!("refused-one-color", family),
            Conflict::NotTidy { .. } => message!("refused-not-tidy"),
            Conflict::Size => message!("refused-size"),
            Conflict::TidySize => message!("refused-tidy-size"),
            Conflict::LimitedTilts => message!("refused-limited-tilts"),
            Conflict::UnlimitedTilts => message!("refused-unlimited-tilts"),
            Conflict::YesOrNo => message!("refused-yes-or-no"),
            Conflict::OtherAnswers { least, most: None } => message!("refused-at-least", least),
            Conflict::OtherAnswers { least, most: Some(most) } => {
                message!("refused-other-answers", least, most, span = most - least)
            }
            Conflict::TooHard { rows, columns, hardest, is_proved } => {
                message!(
                    "refused-too-hard",
                    rows,
                    columns,
                    hardest = hardest as usize,
                    proved = usize::from(is_proved)
                )
            }
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal.message()
    }
}
