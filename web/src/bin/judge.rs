//! The judge. It waits for each run, so `build.js` makes this module one that can be suspended.
//! That cannot be done across a JavaScript value, so only text and numbers go in and out.

use tiltpop_web::check::Referee;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(raw_module = "../page/judge/suspend.ts")]
extern "C" {
    /// What was last handed to this module.
    fn received() -> String;
    fn suspend(order: &str);
    fn begins(stage: usize, runs: Option<usize>);
    fn conclude(is_done: bool, text: &str);
}

struct Page;

impl Referee for Page {
    fn run(&self, order: &str) -> String {
        suspend(order);
        received()
    }

    fn begins(&self, stage: usize, runs: Option<usize>) {
        begins(stage, runs);
    }
}

#[wasm_bindgen]
pub fn check() {
    match tiltpop_web::check::check(&received(), &Page) {
        Ok(checked) => conclude(true, &checked),
        Err(error) => conclude(false, &error.to_string()),
    }
}
