//! For each comparison, an engine that is wrong in only that way; and then our own engines.

use std::cell::OnceCell;

use super::compare::{compare_batch, compare_tilts, drawn};
use super::*;
use crate::marble::generate::samples;
use crate::marble::{Outcome, Tilt, enumerate, fast, naive, shrink};

#[derive(Clone, Copy, PartialEq)]
enum Wrong {
    Not,
    FirstTilt,
    LaterTilt,
    AnswerWithin(Option<u32>),
    LongRoute,
    NoRoute,
    LosingRoute,
    BatchTilt,
    BatchLength,
    InAVariant,
    Panics,
    GivesUpOnRoutes,
    GivesUpOnTilts,
    TiltsOnlyHere,
}

/// Right, then down.
const TWO_TILTS: &str = "#####\n#R.B#\n##O##\n#####";

/// A right engine for [`TWO_TILTS`], but for its one fault.
impl Engine for Wrong {
    fn fewest_tilts(&self, _: &Board, limit: Option<u32>) -> Option<u32> {
        assert!(*self != Self::Panics, "out of luck");
        Some(2).filter(|_| *self != Self::AnswerWithin(limit))
    }

    fn tilt(&self, board: &Board, tilt: Tilt) -> Option<Outcome> {
        let is_start = *board == TWO_TILTS.parse().unwrap();
        if *self == if is_start { Self::GivesUpOnTilts } else { Self::TiltsOnlyHere } {
            return None;
        }
        let is_wrong = *self == if is_start { Self::FirstTilt } else { Self::LaterTilt };
        Some(if is_wrong { Outcome::new(Some((0, 0)), None) } else { naive::tilt(board, tilt) })
    }

    fn tilts_batch(&self, states: &[Board]) -> Option<Vec<[Outcome; 4]>> {
        let tilts = |state| Tilt::ALL.map(|tilt| naive::tilt(state, tilt));
        let mut batch = Vec::from_iter(states.iter().map(tilts));
        match self {
            Self::BatchTilt if batch.len() > 2 => batch[2][1] = Outcome::new(None, None),
            Self::BatchLength => batch.truncate(2),
            _ => {}
        }
        Some(batch)
    }

    fn route(&self, board: &Board, _: Option<u32>) -> Option<Vec<Tilt>> {
        Some(match self {
            Self::GivesUpOnRoutes if board.height() > 3 => return None,
            Self::LongRoute => vec![Tilt::Up, Tilt::Right, Tilt::Down],
            Self::NoRoute => Vec::new(),
            Self::LosingRoute => vec![Tilt::Left, Tilt::Down],
            _ => vec![Tilt::Right, Tilt::Down],
        })
    }

    fn variants(&self) -> Vec<&dyn Engine> {
        if *self == Self::InAVariant { vec![&Self::Not, &Self::NoRoute] } else { Vec::new() }
    }
}

fn own_engines() -> Vec<&'static dyn Engine> {
    [FastEngine.variants(), vec![&FastEngine]].concat()
}

#[test]
fn each_comparison_catches_its_own_fault() {
    let board: Board = TWO_TILTS.parse().unwrap();
    agree_with(&Wrong::Not, &board).unwrap();
    for (engine, phrases, middle_row) in [
        (Wrong::FirstTilt, ["the tilt Left", "#####             R####   <"], "#R.B#"),
        (Wrong::LaterTilt, ["the tilt Left", "blue at (1, 2)    blue fell   <"], "#RB.#"),
        (Wrong::AnswerWithin(None), ["the answer with no limit", "2        -1"], "#R.B#"),
        (Wrong::AnswerWithin(Some(10)), ["the answer within 10 tilts", "2        -1"], "#R.B#"),
        (Wrong::LongRoute, ["the length of a route", "RD       URD"], "#R.B#"),
        (Wrong::NoRoute, ["the length of a route", "RD       no route"], "#R.B#"),
        (Wrong::LosingRoute, ["whether the route wins", "RD       LD"], "#R.B#"),
        (
            Wrong::BatchTilt,
            ["Right of red at (1, 2) and blue at (1, 3), state 3 ", "red fell   <"],
            "#R.B#",
        ),
        (Wrong::BatchLength, ["how many states a batch has", "3        2"], "#R.B#"),
        (Wrong::InAVariant, ["the length of a route", "RD       no route"], "#R.B#"),
        (Wrong::GivesUpOnRoutes, ["gave `None` from `route`", "always or never"], "#R.B#"),
        (Wrong::GivesUpOnTilts, ["gave `None` from `tilt`", "a result for another"], "#R.B#"),
        (Wrong::TiltsOnlyHere, ["gave a result from `tilt`", "`None` for another"], "#R.B#"),
        (Wrong::Panics, ["your engine panicked", "out of luck"], "#R.B#"),
    ] {
        let report = agree_with(&engine, &board).unwrap_err().to_string();
        assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{report}");
        assert!(report.ends_with(&format!("4 5\n#####\n{middle_row}\n##O##\n#####\n")), "{report}");
    }
}

#[test]
fn an_outcome_is_drawn_with_each_marble_only_where_it_ends() {
    let outcome = Outcome::new(None, Some((1, 2)));
    let picture = "#####\n#.B.#\n##O##\n#####\nred fell\nblue at (1, 2)";
    assert_eq!(drawn(&TWO_TILTS.parse().unwrap(), &outcome), picture);
}

#[test]
fn a_finding_is_shrunk() {
    let found = find_disagreement(&|_: &Board, _| None, samples(1).take(100)).unwrap();
    let board: Board = found.board().parse().unwrap();
    assert!(board.height() * board.width() <= 20, "{found}");
}

/// Nearly every single step away from such a board shortens its route.
#[test]
fn a_fault_that_needs_a_long_route_is_shown_on_a_small_board() {
    let largest: Board = include_str!("../../../corpus/marble/hardest-10x10.in").parse().unwrap();
    // The smallest boards known to need so many tilts are 6x8 and 5x7.
    for (tilts, most_cells) in [(32, 6 * 8), (11, 5 * 7)] {
        let fails = |board: &Board| fast::fewest_tilts(board, None) >= Some(tilts);
        let board = shrink(&largest, fails);
        assert!(fails(&board) && board.height() * board.width() <= most_cells, "{board:?}");
    }
}

/// As a visit stamp in a `u8` would be.
#[test]
fn an_engine_that_is_wrong_on_every_256th_call_is_unsteady() {
    let (calls, wronged) = (std::cell::Cell::new(0_u8), OnceCell::new());
    let engine = |board: &Board, limit| {
        calls.set(calls.get().wrapping_add(1));
        if calls.get() == 0 {
            wronged.get_or_init(|| board.to_string());
            return Some(0);
        }
        naive::fewest_tilts(board, limit)
    };
    let found = find_disagreement(&engine, samples(1).take(1000)).unwrap();
    assert!(found.is_unsteady(), "{found}");
    assert_eq!(found.board(), wronged.get().unwrap());
}

/// No legal board tells the engines apart, but they part two marbles in one cell differently.
#[test]
fn every_engine_of_ours_gives_its_tilts_and_takes_part() {
    let legal: Board = "######\n#.RB.#\n#O####\n######".parse().unwrap();
    let illegal = Board { blue: legal.red, ..legal };
    assert!(agree(&illegal).unwrap_err().to_string().contains("the tilt"), "{illegal:?}");
    assert!(agree_up_to(&illegal, 1).is_err() && agree_up_to(&legal, 1).is_ok());
    let engines = own_engines();
    assert!(FastEngine.tilt(&legal, Tilt::Up).is_some());
    let tilting = engines.iter().flat_map(|engine| engine.tilts_batch(&[legal]));
    assert_eq!(tilting.count(), crate::marble::fast::Backend::available().count());
    assert!(engines.iter().all(|engine| engine.route(&legal, None).is_some()));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn every_back_end_that_the_cpu_has_takes_part() {
    let names = Vec::from_iter(own_engines().iter().map(|engine| engine.name().to_owned()));
    let takes_part =
        ["SSE2", "SSE4.2", "AVX2", "AVX-512VL"].map(|name| names.iter().any(|own| own == name));
    let has = [
        true,
        is_x86_feature_detected!("sse4.2"),
        is_x86_feature_detected!("avx2"),
        is_x86_feature_detected!("avx512vl"),
    ];
    assert_eq!(takes_part, has, "{names:?}");
    assert_eq!(FastEngine.name(), "fast");
}

#[test]
fn the_engines_agree() {
    let at_the_limit = [
        include_str!("../../../corpus/marble/exactly-ten-tilts.in"),
        include_str!("../../../corpus/marble/exactly-eleven-tilts.in"),
    ];
    let turned = |text: &str| [text.parse::<Board>().unwrap(); 8].into_iter().zip(0..);
    let at_the_limit = at_the_limit.into_iter().flat_map(turned).map(|(b, way)| b.oriented(way));
    samples(1).take(150).chain(at_the_limit).try_for_each(|board| agree(&board)).unwrap();
}

/// Left then up, and up then left, stand in the same lane of the kernel's two vectors.
#[test]
fn the_engines_agree_where_both_axes_win_at_once() {
    let board: Board = "######\n#O.#B#\n#.R#.#\n######".parse().unwrap();
    (0..8).try_for_each(|way| agree(&board.oriented(way))).unwrap();
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_engines_tilt_alike_on_every_line_at_every_row_and_column() {
    let with_offers = own_engines().into_iter().map(|engine| (engine, Offers::of(engine)));
    let (engines, mut checked) = (Vec::from_iter(with_offers), 0);
    for board in enumerate::every_line() {
        let outcomes = vec![Tilt::ALL.map(|tilt| naive::tilt(&board, tilt))];
        let play = Play { board, states: vec![board], outcomes, route: None };
        for &(engine, ref offers) in &engines {
            compare_tilts(engine, offers, &play).and(compare_batch(engine, offers, &play)).unwrap();
        }
        checked += 1;
    }
    assert_eq!(checked, 397_312);
}
