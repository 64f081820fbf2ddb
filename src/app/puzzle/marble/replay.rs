//! A route as frames, one for each tilt.

use std::collections::HashMap;

use crate::app::message::{Locale, Message, message};
use crate::app::problem::Problem;
use crate::app::puzzle::{Frame, Piece, Replay, State};
use crate::marble::board::distance;
use crate::marble::{Board, Cell, Tilt, fast, spelled, walk};

/// Where nothing wins, it plays the route that comes nearest: one that drops both marbles.
pub(super) fn best_route(board: &Board, problem: Problem, locale: Locale) -> Replay {
    let shortest = fast::shortest_route(board, None);
    let summary = summary(board, problem, shortest.as_deref());
    played(board, &shortest.or_else(|| tempting_route(board)).unwrap_or_default(), &summary, locale)
}

pub fn played(board: &Board, route: &[Tilt], summary: &Message, locale: Locale) -> Replay {
    let resting = |letter, at| Piece { letter, at, state: State::Resting };
    let pieces = vec![resting('R', board.red()), resting('B', board.blue())];
    let mut frames =
        vec![Frame { title: locale.say(&message!("start")), captions: vec![], pieces }];
    for ((state, tilt, outcome), number) in walk::replay(board, route, fast::tilt).zip(1_usize..) {
        let marbles = [
            rolled(board, message!("red"), resting('R', state.red()), outcome.red()),
            rolled(board, message!("blue"), resting('B', state.blue()), outcome.blue()),
        ];
        let (captions, pieces) =
            marbles.into_iter().map(|(caption, piece)| (locale.say(&caption), piece)).unzip();
        frames.push(Frame {
            title: locale.say(&message!("tilt-title", number, n = tilt as usize)),
            captions,
            pieces,
        });
    }
    let fixed =
        |cell: Cell| if matches!(cell, Cell::Red | Cell::Blue) { '.' } else { cell.letter() };
    let scenery =
        board.rows().into_iter().map(|row| row.into_iter().map(fixed).collect()).collect();
    Replay {
        scenery,
        frames,
        summary: locale.say(summary),
        legend: locale.say(&message!("marble-legend")),
    }
}

fn rolled(
    board: &Board,
    marble: Message,
    piece: Piece,
    stop: Option<(usize, usize)>,
) -> (Message, Piece) {
    let (from, at) = (piece.at, stop.unwrap_or(board.hole()));
    let cells = distance(from, at);
    let (words, state) = match stop {
        None => (message!("rolls-in"), State::Sunk { from }),
        Some(_) if cells == 0 => (message!("stays"), State::Resting),
        Some(_) => (message!("rolls"), State::Rolled { from }),
    };
    (message!(words, marble, cells), Piece { at, state, ..piece })
}

fn summary(board: &Board, problem: Problem, shortest: Option<&[Tilt]>) -> Message {
    let answer = problem.number_for(fast::fewest_tilts(board, problem.tilt_limit()));
    let Some(tilts) = shortest else {
        let why = match walk::obstacle(board) {
            walk::Obstacle::WalledOff => message!("walled-off"),
            walk::Obstacle::BlueFallsToo => message!("blue-falls-too"),
            walk::Obstacle::NeverInLine => {
                message!("never-in-line", states = walk::count_states(board))
            }
        };
        return message!("never-won", answer, why);
    };
    let limit = problem.tilt_limit().map_or(tilts.len(), |limit| limit as usize);
    let words =
        if tilts.len() > limit { message!("won-too-late") } else { message!("shortest-route") };
    message!(words, answer, count = tilts.len(), route = spelled(tilts), limit)
}

/// A shortest route on which red falls, whatever becomes of blue.
fn tempting_route(board: &Board) -> Option<Vec<Tilt>> {
    let mut routes = HashMap::from([(*board, Vec::new())]);
    walk::every_tilt(board).find_map(|(state, tilt, outcome)| {
        let route = [&routes[&state][..], &[tilt]].concat();
        if let Some(next) = state.after(outcome) {
            routes.entry(next).or_insert(route.clone());
        }
        outcome.red().is_none().then_some(route)
    })
}
