//! Boards that are painted, pasted, linked to or asked for.

use std::error::Error;

use serde::{Deserialize, Serialize};
use tiltpop::app::message::{Locale, Message};
use tiltpop::app::problem::{Illegal, Localize, Problem};
use tiltpop::app::puzzle::{BoardSpec, Puzzle, for_puzzle};
use tiltpop::app::render::html;
use tiltpop::check::Options;
use tiltpop::marble::{self, BoardError, Cell};
use tiltpop::puyo::{self, FieldError};
use tiltpop::{ParseError, ReadError};

use crate::{Reply, Request, Result, about, link, reply};

#[derive(Deserialize)]
struct Text {
    text: String,
    settle: bool,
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
    },
}

#[derive(Deserialize)]
struct Ordered {
    order: BoardSpec,
    seed: u64,
}

/// A board of the other puzzle is read as that.
pub fn read(request: &str) -> Reply {
    reply(request, |mut request: Request<Text>| {
        let asked = for_puzzle!(request.problem, reading(&request));
        request.problem =
            if request.problem == Problem::Puyo { Problem::Marble } else { Problem::Puyo };
        let other = matches!(asked, Reading::Fault { .. })
            .then(|| for_puzzle!(request.problem, reading(&request)));
        Ok(other.filter(|other| matches!(other, Reading::Board { .. })).unwrap_or(asked))
    })
}

fn reading<P: Puzzle>(request: &Request<Text>) -> Reading {
    let Request { locale, problem, rest: Text { ref text, settle } } = *request;
    let mut reader = P::read(text.as_bytes(), Options { settle, eager: false });
    let boards = match reader.by_ref().collect::<std::result::Result<Vec<_>, _>>() {
        Ok(boards) => boards,
        Err(error) => {
            let message = why(&error, locale);
            return Reading::Fault {
                floats: message.id == "page-floats",
                fault: locale.say(&message),
            };
        }
    };
    let several =
        (boards.len() > 1).then(|| locale.say(&about("page-several-boards", boards.len())));
    Reading::Board {
        problem,
        text: boards[0].to_string(),
        link: link::of(&boards[0].to_string()),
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

/// The first board that `tiltpop gen` prints for these options.
pub fn order(request: &str) -> Reply {
    fn first<P: Puzzle>(request: &Request<Ordered>) -> Result<String> {
        let Request { locale, problem, rest: Ordered { ref order, ref seed } } = *request;
        let first = order.boards::<P>(problem, *seed).and_then(|mut all| all.next().transpose());
        Ok(first.map_err(|refusal| locale.say(&refusal))?.ok_or("no board")?.to_string())
    }
    reply(request, |request: Request<Ordered>| for_puzzle!(request.problem, first(&request)))
}

pub fn families(is_puyo: bool) -> Vec<String> {
    match is_puyo {
        true => puyo::generate::Family::ALL.iter().map(ToString::to_string).collect(),
        false => marble::generate::Family::ALL.iter().map(ToString::to_string).collect(),
    }
}
