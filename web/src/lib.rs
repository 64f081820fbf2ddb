//! The library as the page calls it. Requests and replies are JSON, as `page/library.ts` types them.
//! Markup in a reply has been escaped by `maud`.
//!
//! `bin/` makes three modules of it, so that the first puzzle need not wait for the reader and the judge.

pub mod check;
pub mod explore;
pub mod link;
pub mod order;
pub mod play;

use serde::{Deserialize, Serialize};
use tiltpop::app::message::{Locale, Message, Value};
use tiltpop::app::problem::Problem;
use wasm_bindgen::prelude::*;

pub type Reply = std::result::Result<String, JsError>;
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What every request says besides its own fields.
#[derive(Deserialize)]
struct Request<T> {
    #[serde(rename = "language")]
    locale: Locale,
    problem: Problem,
    #[serde(flatten)]
    rest: T,
}

fn reply<T: for<'a> Deserialize<'a>, R: Serialize>(
    request: &str,
    answer: impl FnOnce(Request<T>) -> Result<R>,
) -> Reply {
    let reply =
        answer(serde_json::from_str(request)?).map_err(|error| JsError::new(&error.to_string()))?;
    Ok(serde_json::to_string(&reply)?)
}

/// A message of the catalogue that has at most the variable `$n`.
pub fn about(id: &str, n: impl ToString) -> Message {
    Message { id: id.into(), values: vec![("n", Value::Text(n.to_string()))], english: None }
}
