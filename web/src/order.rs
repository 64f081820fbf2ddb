//! Boards that are asked for.

use serde::Deserialize;
use tiltpop::app::puzzle::{BoardSpec, Puzzle, for_puzzle};
use tiltpop::{marble, puyo};

use crate::{Reply, Request, Result, reply};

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
        Ok(first.map_err(|refusal| locale.say(&refusal))?.ok_or("no board")?.to_string())
    }
    reply(request, |request: Request<Ordered>| for_puzzle!(request.problem, first(&request)))
}

pub fn families(is_puyo: bool) -> Vec<String> {
    match is_puyo {
        true => puyo::generate::Family::ALL.iter().map(ToString::to_string).collect(),
        false => marble::generate::Family::ALL.iter().map(ToString::to_string).collect(),
    }
}
