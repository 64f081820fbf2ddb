//! Boards that are painted, pasted or linked to.

use std::error::Error;

use serde::{Deserialize, Serialize};
use tiltpop::app::message::{Locale, Message};
use tiltpop::app::problem::{Illegal, Localize, Problem};
use tiltpop::app::puzzle::Options;
use tiltpop::app::puzzle::{Puzzle, for_puzzle};
use tiltpop::app::render::html;
use tiltpop::marble::{BoardError, Cell};
use tiltpop::puyo::FieldError;
use tiltpop::{ParseError, ReadError, SyntaxError};

use crate::{Reply, Request, about, link, reply};

#[derive(Deserialize)]
struct Text {
    text: String,
    settle: bool,
    /// Only then may it change the puzzle.
    is_pasted: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reading {
    Board {
        problem: Problem,
        text: String,
        link: String,
        answer: i32,
        player: String,
        notes: Vec<String>,
    },
    Fault {
        fault: String,
        floats: bool,
        /// Whether there is anything like a board of the puzzle.
        has_rows: bool,
    },
}

#[derive(Deserialize)]
struct Fragment {
    fragment: String,
}

/// A text that is meant for the other puzzle is never read as this one's.
pub fn read(request: &str) -> Reply {
    reply(request, |Request { locale, problem, rest: text }: Request<Text>| {
        let other = if problem == Problem::Puyo { Problem::Marble } else { Problem::Puyo };
        let [own, as_other] =
            [problem, other].map(|one| for_puzzle!(one, reading(one, &text, locale)));
        let is_for_other = match (problem, &own, &as_other) {
            (Problem::Puyo, _, Reading::Board { .. }) => true,
            (Problem::Puyo, ..) => has_walls(&text.text) && text.text.contains("###"),
            (_, Reading::Board { .. }, _) | (.., Reading::Fault { has_rows: false, .. }) => false,
            _ => !has_walls(&text.text),
        };
        let advice = match as_other {
            _ if !is_for_other => return Ok(own),
            Reading::Board { .. } if text.is_pasted => return Ok(as_other),
            Reading::Board { .. } => locale.say(&about("page-choose-problem", "")),
            Reading::Fault { fault, .. } => fault,
        };
        let fault = locale.say(&about(&format!("page-looks-like-{}", other.puzzle()), advice));
        Ok(Reading::Fault { fault, floats: false, has_rows: false })
    })
}

/// Whether a line has cells between two walls. The readers take any frame around a row for wrapping.
fn has_walls(text: &str) -> bool {
    let is_word = |letter: char| letter.is_alphabetic() && !"RBO".contains(letter);
    text.lines().filter(|line| !line.contains(is_word)).any(|line| {
        let inside = line.split_once('#').and_then(|(_, rest)| rest.rsplit_once('#'));
        inside.is_some_and(|(cells, _)| cells.contains(['.', 'R', 'B', 'O']))
    })
}

/// A link's problem and its board's text, or `null` if it is not whole.
pub fn follow(request: &str) -> Reply {
    reply(request, |Request { locale, problem, rest }: Request<Fragment>| {
        Ok(link::read(&rest.fragment, problem).map(|(problem, text)| {
            let text = Text { text, settle: false, is_pasted: false };
            // A link leaves out the size line and the empty rows, which needs no note.
            match for_puzzle!(problem, reading(problem, &text, locale)) {
                Reading::Board { text, .. } => (problem, text),
                Reading::Fault { .. } => (problem, text.text),
            }
        }))
    })
}

fn reading<P: Puzzle>(problem: Problem, request: &Text, locale: Locale) -> Reading {
    let Text { ref text, settle, .. } = *request;
    let mut reader =
        P::read(text.as_bytes(), Options { settle, names_lines: true, ..Options::default() });
    let boards = match reader.by_ref().collect::<std::result::Result<Vec<_>, _>>() {
        Ok(boards) => boards,
        Err(error) => {
            let message = why(&error, locale);
            return Reading::Fault {
                floats: message.id == "page-floats",
                has_rows: !matches!(
                    error,
                    ReadError::Parse(ParseError::Syntax { cause: SyntaxError::NoBoard, .. })
                ),
                fault: locale.say(&message),
            };
        }
    };
    let several =
        (boards.len() > 1).then(|| locale.say(&about("page-several-boards", boards.len())));
    Reading::Board {
        problem,
        text: boards[0].to_string(),
        link: link::of(problem, &boards[0].to_string()),
        answer: boards[0].answer(problem).number,
        player: html::player(&boards[0].replay(problem, locale), locale).into_string(),
        notes: reader
            .notes()
            .iter()
            .map(|note| locale.say(&note.message()))
            .chain(several)
            .collect(),
    }
}

fn about_piece(id: &str, piece: Cell) -> Message {
    let name =
        if piece == Cell::Hole { "hole".into() } else { format!("{}-marble", piece.letter()) };
    Message { values: vec![("n", about(&format!("page-cell-{name}"), "").into())], ..about(id, "") }
}

/// What painting can get wrong is said without a line's number.
fn why<E: Into<Illegal> + Copy + Error>(error: &ReadError<E>, locale: Locale) -> Message {
    let ReadError::Parse(fault) = error else { return about("page-unreadable", error) };
    let in_full = about("page-unreadable", locale.say(&fault.message()));
    let ParseError::Illegal { cause, .. } = fault else { return in_full };
    match (*cause).into() {
        Illegal::Field(FieldError::Floating { column, .. }) => about("page-floats", column + 1),
        Illegal::Board(BoardError::Missing { piece }) => about_piece("page-piece-missing", piece),
        Illegal::Board(BoardError::Doubled { piece, .. }) => {
            about_piece("page-piece-doubled", piece)
        }
        _ => in_full,
    }
}
