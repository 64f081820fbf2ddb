//! A chain as frames: one for each pop and one for each fall.

use crate::app::message::{Locale, message};
use crate::app::puzzle::{Frame, Piece, Replay, State};
use crate::puyo::{Color, Field, HEIGHT, WIDTH, fast};

pub(super) fn chain(field: &Field, locale: Locale) -> Replay {
    let mut pieces = pieces_of(field);
    let frame = |title, captions, pieces: &[Piece]| Frame {
        title: locale.say(&title),
        captions,
        pieces: pieces.into(),
    };
    let mut frames = vec![frame(message!("start"), vec![], &pieces)];
    let steps = fast::steps(field);
    for (step, number) in steps.iter().zip(1_usize..) {
        for piece in pieces.iter_mut().filter(|piece| piece.state != State::Gone) {
            let pops = step.popped().any(|cell| cell == piece.at);
            piece.state = if pops { State::Popping } else { State::Resting };
        }
        let captions = popped_by_color(&pieces, locale);
        frames.push(frame(message!("pop-title", number), captions, &pieces));

        follow_fall(&mut pieces, &step.field());
        let fallen = pieces.iter().filter(|piece| piece.state == State::Fallen).count();
        let captions = vec![locale.say(&message!("fell", count = fallen))];
        frames.push(frame(message!("fall-title", number), captions, &pieces));
    }
    let [summary, legend] =
        [message!("chain-summary", count = steps.len()), message!("puyo-legend")]
            .map(|message| locale.say(&message));
    Replay { scenery: vec![vec!['.'; WIDTH]; HEIGHT], frames, summary, legend }
}

/// Column by column, and top first within each: an order that falling never changes.
fn pieces_of(field: &Field) -> Vec<Piece> {
    let rows = field.rows();
    let cells = (0..WIDTH).flat_map(|column| (0..HEIGHT).map(move |row| (row, column)));
    let piece = |at: (usize, usize)| {
        rows[at.0][at.1].map(|color| Piece { letter: color.letter(), at, state: State::Resting })
    };
    cells.filter_map(piece).collect()
}

fn follow_fall(pieces: &mut [Piece], after: &Field) {
    for piece in pieces.iter_mut().filter(|piece| piece.state == State::Popping) {
        piece.state = State::Gone;
    }
    let remaining = pieces.iter_mut().filter(|piece| piece.state != State::Gone);
    for (piece, landed) in remaining.zip(pieces_of(after)) {
        if piece.at != landed.at {
            *piece = Piece { state: State::Fallen, ..landed };
        }
    }
}

fn popped_by_color(pieces: &[Piece], locale: Locale) -> Vec<String> {
    let popping = pieces.iter().filter(|piece| piece.state == State::Popping);
    let caption = |letter: char| {
        let count = popping.clone().filter(|piece| piece.letter == letter).count();
        (count > 0).then(|| locale.say(&message!("pop", count, letter = String::from(letter))))
    };
    Color::ALL.map(Color::letter).into_iter().filter_map(caption).collect()
}
