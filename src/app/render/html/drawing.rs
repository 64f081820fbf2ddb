//! A board as SVG.

use maud::{Markup, html};

use crate::app::message::{Locale, message};
use crate::app::puzzle::{Frame, Piece, Replay, State};

/// A field is drawn at least this tall, however few puyos it has.
const FEWEST_ROWS: usize = 7;
/// From a puyo's middle to that of the next on its right.
const NECK: &str = "M.15-.4Q.5-.13.85-.4V.4Q.5.13.15.4z";
/// The side of a ball that is away from the light.
const SHADE: &str = "M.3-.28A.41.41 0 1 1-.28.3A.46.46 0 0 0 .3-.28";

/// Without the empty rows high above a field's puyos.
pub fn drawing(replay: &Replay, locale: Locale) -> Markup {
    let first_row = replay.first_row().min(replay.scenery.len().saturating_sub(FEWEST_ROWS));
    drawing_from(first_row, replay, if replay.is_field() { puyo } else { marble }, locale)
}

/// One cell is one unit, and its centre is at whole numbers.
pub fn drawing_from(
    first_row: usize,
    replay: &Replay,
    shape: fn(char) -> Markup,
    locale: Locale,
) -> Markup {
    let (top, height, width) =
        (first_row as f64 - 0.5, replay.scenery.len() - first_row, replay.scenery[0].len());
    html! {
        svg.board.well[replay.is_field()] viewBox=(format!("-0.5 {top} {width} {height}")) role="img" aria-label=(locale.say(&message!("label-board"))) {
            rect.tray x="-0.58" y=(top - 0.08) width=(width as f64 + 0.16) height=(height as f64 + 0.16) rx="0.25" {}
            @for (row, cells) in replay.scenery.iter().enumerate().skip(first_row) {
                @for (column, &cell) in cells.iter().enumerate() { (ground(cell, row, column)) }
            }
            @for piece in &replay.frames[0].pieces {
                g.piece data-joins=(joins(piece, &replay.frames[0])) style=(format!("translate: {}px {}px", piece.at.1, piece.at.0)) {
                    g class=(piece.letter) { (shape(piece.letter)) }
                }
            }
        }
    }
}

/// The sides on which a piece reaches out to one like it. The others are its neighbours' to draw.
pub(super) fn joins(piece: &Piece, frame: &Frame) -> String {
    let (row, column) = piece.at;
    let is_like = |at| {
        let like = |one: &Piece| (one.at, one.letter) == (at, piece.letter);
        frame.pieces.iter().any(|one| like(one) && one.state != State::Gone)
    };
    let sides = [("right", (row, column + 1)), ("down", (row + 1, column))];
    let joined = sides.into_iter().filter(|&(_, at)| piece.state != State::Gone && is_like(at));
    Vec::from_iter(joined.map(|(side, _)| side)).join(" ")
}

/// One cell on its own, for a button that has a label of its own.
pub fn icon(letter: char, is_puyo: bool) -> Markup {
    html! {
        svg.icon.well[is_puyo] viewBox="-0.5 -0.5 1 1" aria-hidden="true" {
            (ground(letter, 0, 0))
            @if !".#O".contains(letter) {
                g.piece { g class=(letter) { (if is_puyo { puyo(letter) } else { marble(letter) }) } }
            }
        }
    }
}

fn ground(cell: char, row: usize, column: usize) -> Markup {
    html! {
        rect.floor.wall[cell == '#'] x=(format!("{:.2}", column as f64 - 0.47)) y=(format!("{:.2}", row as f64 - 0.47)) width="0.94" height="0.94" rx="0.14" {}
        @if cell == 'O' { circle.hole cx=(column) cy=(row) r="0.37" {} }
    }
}

/// Each piece bears its letter, so that none is told by colour alone.
fn marble(letter: char) -> Markup {
    html! {
        circle.body r="0.41" {}
        path.shade d=(SHADE) {}
        ellipse.gloss cx="0" cy="-0.29" rx="0.12" ry="0.06" transform="rotate(-40)" {}
        text y="3.7" transform="scale(0.035)" { (letter) }
    }
}

fn puyo(letter: char) -> Markup {
    html! {
        path.neck.right d=(NECK) {}
        g transform="rotate(90)" { path.neck.down d=(NECK) {} }
        ellipse.body rx="0.46" ry="0.44" {}
        @for side in [-1.0, 1.0] {
            ellipse.eye cx=(side * 0.16) cy="-0.16" rx="0.125" ry="0.14" {}
            circle.pupil cx=(side * 0.13) cy="-0.14" r="0.06" {}
        }
        text y="9.5" transform="scale(0.035)" { (letter) }
    }
}
