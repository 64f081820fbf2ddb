//! The readers and the generator, which are loaded when they are needed.

use tiltpop::app::judge::Source;
use tiltpop_web::{Reply, explore};
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub fn read(request: &str) -> Reply {
    explore::read(request)
}

#[wasm_bindgen]
pub fn follow(request: &str) -> Reply {
    explore::follow(request)
}

#[wasm_bindgen]
pub fn order(request: &str) -> Reply {
    tiltpop_web::order::order(request)
}

#[wasm_bindgen]
pub fn families(is_puyo: bool) -> Vec<String> {
    tiltpop_web::order::families(is_puyo)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    Source::decode(bytes)
}
