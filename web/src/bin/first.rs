//! What the page needs to pose its first puzzle.

use tiltpop::app::message::Locale;
use tiltpop_web::{Reply, about};
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub fn say(is_korean: bool, id: &str, n: &str) -> String {
    if is_korean { Locale::Korean } else { Locale::English }.say(&about(id, n))
}

/// One cell, drawn as it is on a board.
#[wasm_bindgen]
pub fn icon(letter: char, is_puyo: bool) -> String {
    tiltpop::app::render::html::icon(letter, is_puyo).into_string()
}

#[wasm_bindgen]
pub fn play(request: &str) -> Reply {
    tiltpop_web::play::play(request)
}
