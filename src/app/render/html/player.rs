//! A replay with its controls. `player.js` plays it.

use maud::{Markup, html};
use serde::Serialize;

use super::drawing::{drawing, joins};
use crate::app::message::{Locale, message};
use crate::app::puzzle::{Frame, Piece, Replay, State};

pub fn player(replay: &Replay, locale: Locale) -> Markup {
    let say = |message| locale.say(&message);
    let frames: Vec<_> = replay.frames.iter().map(played).collect();
    html! {
        section #player data-frames=(serde_json::to_string(&frames).expect("frames are plain data")) {
            (drawing(replay, locale))
            p #caption aria-live="polite" { (say(message!("start"))) }
            div #controls {
                button #back aria-label=(say(message!("previous-step"))) { "←" }
                button #play data-play=(say(message!("play"))) data-pause=(say(message!("pause"))) { (say(message!("play"))) }
                button #forward aria-label=(say(message!("next-step"))) { "→" }
                input #slider type="range" aria-label=(say(message!("step"))) min="0" max=(frames.len() - 1) value="0";
            }
            p #summary { (replay.summary) }
        }
    }
}

/// As `player.js` reads it.
#[derive(Serialize)]
pub struct PlayedFrame {
    caption: String,
    pieces: Vec<(usize, usize, &'static str, String)>,
}

pub fn played(frame: &Frame) -> PlayedFrame {
    let piece = |piece: &Piece| {
        let look = match piece.state {
            State::Popping => "popping",
            State::Sunk { .. } => "sunk",
            State::Gone => "gone",
            State::Resting | State::Fallen | State::Rolled { .. } => "resting",
        };
        (piece.at.0, piece.at.1, look, joins(piece, frame))
    };
    PlayedFrame { caption: frame.caption(), pieces: frame.pieces.iter().map(piece).collect() }
}
