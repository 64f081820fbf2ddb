//! The body of the fuzz target `generator`.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use arbitrary::Unstructured;

use crate::generate::{self, Generator, Rng};
use crate::marble::{self, TILT_LIMIT};
use crate::{Refusal, puyo};

/// What may be said instead of a board.
#[derive(Clone, Copy, PartialEq)]
enum Excuse {
    Any,
    /// A board that meets the request is known, but may be hard to find.
    GivingUp,
    /// One was drawn at random.
    None,
}

/// Any request gives legal boards that meet it, or a refusal. Half of the requests describe a board
/// that is drawn first, and so can be met.
pub fn generator(bytes: &[u8]) {
    let (is_puyo, has_witness, seed, choices): (bool, bool, u32, [u8; 5]) =
        Unstructured::new(bytes).arbitrary().expect("any bytes are a request");
    let [low, span, family, rows, columns] = choices.map(usize::from);
    let (rng, seed) = (&mut Rng::new(seed.into(), 1), u64::from(seed));
    let range = |answer: i32| answer..=answer + span as i32 % 4;
    let excuse = |is_rare| if is_rare { Excuse::GivingUp } else { Excuse::None };
    if is_puyo {
        let chains = |field: &_| puyo::naive::chains(field).cast_signed();
        let (family, colors) = (puyo::generate::Family::ALL.get(family % 16).copied(), rows % 8);
        let (answers, colors, family, excuse) = if has_witness {
            let field = puyo::generate::sample(rng);
            let (answer, family) = (chains(&field), family.filter(|kind| kind.includes(&field)));
            let excuse = excuse(family.is_some() || answer > 6);
            (answer..=answer, field.colors().len(), family, excuse)
        } else {
            (range(low as i32 % 24 - 3), colors, family, Excuse::Any)
        };
        let colors = Some(colors).filter(|&colors| columns < 192 && (colors > 0 || !has_witness));
        let request = puyo::generate::Request {
            answers: Some(answers.clone()),
            family,
            colors,
            is_tidy: false,
        };
        check(request, seed, excuse, |field| {
            answers.contains(&chains(field)) && colors.is_none_or(|n| field.colors().len() == n)
        });
    } else {
        let limit = (span < 128).then_some(TILT_LIMIT);
        let tilts =
            |board: &_| marble::naive::fewest_tilts(board, limit).map_or(-1, u32::cast_signed);
        let family = marble::generate::Family::ALL.get(family % 16).copied();
        let (answers, size, family, excuse) = if has_witness {
            let board = marble::generate::sample(rng);
            let (answer, family) = (tilts(&board), family.filter(|&kind| is_of(kind, &board)));
            let excuse = excuse(family.is_some() || answer > 6);
            (answer..=answer, (board.height(), board.width()), family, excuse)
        } else {
            (range(low as i32 % 24 - 3), (rows % 12, columns % 12), family, Excuse::Any)
        };
        let (size, plain) = (Some(size).filter(|_| rows < 192), marble::generate::Request::new());
        let plain = if limit.is_some() { plain } else { plain.unlimited() };
        let request =
            marble::generate::Request { answers: Some(answers.clone()), family, size, ..plain };
        check(request, seed, excuse, |board| {
            answers.contains(&tilts(board))
                && size.is_none_or(|size| size == (board.height(), board.width()))
        });
    }
}

fn check<G>(request: G, seed: u64, excuse: Excuse, meets_it: impl Fn(&G::Board) -> bool)
where
    G: Generator<Board: Debug + Display + FromStr> + Clone + Debug,
{
    // A hopeless request would take seconds at full effort, and starve the fuzzer.
    let (effort, count) =
        if excuse == Excuse::None { (request.effort(), 1) } else { (request.effort() / 1000, 2) };
    for found in generate::boards(request.clone(), seed, effort).take(count) {
        match (found, excuse) {
            (Ok(board), _) => {
                assert!(meets_it(&board), "{request:?} with seed {seed} gave{board:?}");
                assert_eq!(board.to_string().parse().ok(), Some(board), "an illegal board");
            }
            (Err(_), Excuse::Any) | (Err(Refusal::GaveUp { .. }), Excuse::GivingUp) => {}
            (Err(refusal), _) => panic!("{request:?} can be met, but with seed {seed}: {refusal}"),
        }
    }
}

/// It leaves out the generator's own table of each family's answers, which is under test.
fn is_of(family: marble::generate::Family, board: &marble::Board) -> bool {
    use marble::generate::Family::*;
    let tilts = marble::naive::fewest_tilts(board, None);
    family.includes(board)
        && match family {
            WalledOff | BlueFallsToo | NeverInLine => tilts.is_none(),
            JustOverLimit => matches!(tilts, Some(11 | 12)),
            _ => true,
        }
}
