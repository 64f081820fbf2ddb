//! Boards that are asked for.

use serde::Deserialize;
use tiltpop::app::message::Message;
use tiltpop::app::puzzle::{BoardSpec, Puzzle, for_puzzle};
use tiltpop::{marble, puyo};

use crate::{Reply, Request, Result, about, reply};

#[derive(Deserialize)]
struct Ordered {
    order: BoardSpec,
    seed: u64,
}

/// The first board that `tiltpop gen` prints for these options.
pub fn order(request: &str) -> Reply {
    fn first<P: Puzzle>(request: &Request<Ordered>) -> Result<String> {
        let Request { locale, problem, rest: Ordered { ref order, ref seed } } = *request;
        let first = order.boards::<P>(problem, *seed).and_then(|mut all| all.next().transpose());
        Ok(first
            .map_err(|refusal| locale.say(&for_the_page(refusal)))?
            .ok_or("no board")?
            .to_string())
    }
    reply(request, |request: Request<Ordered>| for_puzzle!(request.problem, first(&request)))
}

/// Some refusals speak of the command's names and options, which the page does not show.
fn for_the_page(refusal: Message) -> Message {
    match &*refusal.id {
        "refused-gave-up" => about("page-refused-gave-up", ""),
        "refused-limited-tilts" => about("page-refused-limited-tilts", ""),
        "refused-not-tidy" => about("page-refused-not-tidy", ""),
        "refused-tidy-size" => about("page-refused-tidy-size", ""),
        _ => refusal,
    }
}

pub fn families(is_puyo: bool) -> Vec<String> {
    match is_puyo {
        true => puyo::generate::Family::ALL.iter().map(ToString::to_string).collect(),
        false => marble::generate::Family::ALL.iter().map(ToString::to_string).collect(),
    }
}
