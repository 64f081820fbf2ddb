//! A board as SVG.

use maud::{Markup, html};

use crate::app::message::{Locale, message};
use crate::app::puzzle::Replay;

/// A field is drawn at least this tall, however few puyos it has.
const FEWEST_ROWS: usize = 7;

/// Without the empty rows high above a field's puyos.
pub fn drawing(replay: &Replay, locale: Locale) -> Markup {
    drawing_from(
        replay.first_row().min(replay.scenery.len().saturating_sub(FEWEST_ROWS)),
        replay,
        locale,
    )
}

/// One cell is one unit, and its centre is at whole numbers.
pub fn drawing_from(first_row: usize, replay: &Replay, locale: Locale) -> Markup {
    let (top, height, width) =
        (first_row as f64 - 0.5, replay.scenery.len() - first_row, replay.scenery[0].len());
    html! {
        svg.board viewBox=(format!("-0.5 {top} {width} {height}")) role="img" aria-label=(locale.say(&message!("label-board"))) {
            rect.tray x="-0.58" y=(top - 0.08) width=(width as f64 + 0.16) height=(height as f64 + 0.16) rx="0.25" {}
            @for (row, cells) in replay.scenery.iter().enumerate().skip(first_row) {
                @for (column, &cell) in cells.iter().enumerate() { (ground(cell, row, column)) }
            }
            @for piece in &replay.frames[0].pieces {
                g.piece style=(format!("translate: {}px {}px", piece.at.1, piece.at.0)) {
                    (shape(piece.letter))
                }
            }
        }
    }
}

/// One cell on its own, for a button that has a label of its own.
pub fn icon(letter: char) -> Markup {
    html! {
        svg.icon viewBox="-0.5 -0.5 1 1" aria-hidden="true" {
            (ground(letter, 0, 0))
            @if !".#O".contains(letter) { g.piece { (shape(letter)) } }
        }
    }
}

fn ground(cell: char, row: usize, column: usize) -> Markup {
    html! {
        rect.floor.wall[cell == '#'] x=(format!("{:.2}", column as f64 - 0.47)) y=(format!("{:.2}", row as f64 - 0.47)) width="0.94" height="0.94" rx="0.14" {}
        @if cell == 'O' { circle.hole cx=(column) cy=(row) r="0.37" {} }
    }
}

fn shape(letter: char) -> Markup {
    html! {
        g class=(letter) {
            path d=(outline(letter)) {}
            ellipse.gloss cx="-0.1" cy="-0.24" rx="0.13" ry="0.06" {}
            text y="4" transform="scale(0.04)" { (letter) }
        }
    }
}

/// Each colour has a shape and a letter too, so that none is told by colour alone.
fn outline(letter: char) -> &'static str {
    match letter {
        'R' => "M-.42 0a.42.42 0 1 0 .84 0a.42.42 0 1 0-.84 0",
        'B' => "M-.42-.17l.25-.25h.34l.25.25v.34l-.25.25h-.34l-.25-.25z",
        'G' => "M-.38-.38h.76v.76h-.76z",
        'P' => "M0-.46.46 0 0 .46-.46 0z",
        _ => "M0-.45.44-.12.28.4h-.56l-.16-.52z",
    }
}
