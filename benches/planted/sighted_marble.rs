//! Marble faults that were in view while the search was tuned.

use std::collections::HashSet;

use tiltpop::marble::{Board, Outcome, Tilt, fast};

use crate::Fault;

pub(super) const FAULTS: &[Fault<Board>] = &[
    Fault {
        name: "ten tilts on 10x10, with the hole in the last square",
        witness: "########## #..##...## #..#.#...# #.####...# #....#...# \
                  ####.R...# ##....#..# #..#..B..# #.......O# ##########",
        is_triggered: |board| board.hole() == (8, 8) && tilts(board) == Some(10),
    },
    Fault {
        name: "play reaches over 600 states",
        witness: "########## ##..#.R#.# #.#..B#..# #..#....## ##.....#.# \
                  #....#...# #.#...#..# ##..#...## #.......O# ##########",
        is_triggered: |board| is_large(board) && levels(board).iter().sum::<usize>() > 600,
    },
    Fault {
        name: "over 80 states lie at one distance",
        witness: "########## ###....### #.#...#..# #..##...## ##.....#.# \
                  #....#...# #.#...#..# ##..#...## #.B..R..O# ##########",
        is_triggered: |board| is_large(board) && levels(board).iter().any(|&states| states > 80),
    },
    Fault {
        name: "no win, and a state 80 tilts away",
        witness: "########## ###.#O##.# ##B.##..## ##.#...### ##....#.## \
                  ##.##....# #R.###..## #.#...#.## #...#...## ##########",
        is_triggered: |board| is_large(board) && tilts(board).is_none() && levels(board).len() > 80,
    },
    Fault {
        name: "eleven tilts on a board five cells wide and ten high",
        witness: "##### #...# ##..# #.#.# #...# #...# #..O# #.#B# #R..# #####",
        is_triggered: |board| {
            let is_red_lowest = board.red().0 == 8;
            (board.height(), board.width()) == (10, 5) && is_red_lowest && tilts(board) == Some(11)
        },
    },
    Fault {
        name: "the marbles touch after 12 tilts in a row",
        witness: "######### #....#..# #....#..# #..#....# #..#....# \
                  ##..#...# #...#...# #...##R## #....OB.# #########",
        is_triggered: |board| {
            let touch = |(state, _): &(Board, Outcome)| distance(state.red(), state.blue()) == 1;
            along_the_route(board).windows(12).any(|run| run.iter().all(touch))
        },
    },
    Fault {
        name: "both marbles roll 7 cells, twice on the route",
        witness: "########## #B.......# #R.......# #...##...# #.....##.# \
                  #......#.# #.....O..# #........# ##.......# ##########",
        is_triggered: |board| {
            let is_far = |from, to: Option<_>| to.is_some_and(|to| distance(from, to) == 7);
            let both_far = |(state, outcome): &&(Board, Outcome)| {
                is_far(state.red(), outcome.red()) && is_far(state.blue(), outcome.blue())
            };
            along_the_route(board).iter().filter(both_far).count() >= 2
        },
    },
    Fault {
        name: "red rests for eight tilts in a row",
        witness: "########## #..#..#.## #......### #....#..## #.##O....# \
                  #B##.###.# ###.##...# #...##..## ####R....# ##########",
        is_triggered: |board| {
            let rests = |(state, outcome): &(Board, Outcome)| outcome.red() == Some(state.red());
            along_the_route(board).windows(8).any(|run| run.iter().all(rests))
        },
    },
    Fault {
        name: "16 tilts with at most four walls",
        witness: "######### #O..B...# #...R...# #...#...# \
                  #.......# #.......# #..##..## #########",
        is_triggered: |board| {
            let border = 2 * (board.height() + board.width()) - 4;
            tilts(board) >= Some(16) && board.to_string().matches('#').count() <= border + 4
        },
    },
    Fault {
        name: "20 tilts, though the first could drop both marbles",
        witness: "########## #.R.##..## #.B......# ##..##...# #...#.##.# \
                  #..##.#..# #...###.## #.O##.#..# #......#.# ##########",
        is_triggered: |board| {
            let drops_both = |&tilt| fast::tilt(board, tilt) == Outcome::new(None, None);
            tilts(board) >= Some(20) && Tilt::ALL.iter().any(drops_both)
        },
    },
];

fn tilts(board: &Board) -> Option<u32> {
    fast::fewest_tilts(board, None)
}

fn is_large(board: &Board) -> bool {
    board.height() * board.width() >= 80
}

/// How many states lie at each distance from the start.
fn levels(board: &Board) -> Vec<usize> {
    let mut seen = HashSet::from([*board]);
    let next = |level: &Vec<Board>| {
        let after = |state: &Board| Tilt::ALL.map(|tilt| state.after(fast::tilt(state, tilt)));
        let new = level.iter().flat_map(after).flatten().filter(|state| seen.insert(*state));
        Some(Vec::from_iter(new)).filter(|level| !level.is_empty())
    };
    std::iter::successors(Some(vec![*board]), next).map(|level| level.len()).collect()
}

/// Each state of the fast engine's route, and where its tilt leads.
fn along_the_route(board: &Board) -> Vec<(Board, Outcome)> {
    let play = |next: &mut Option<Board>, tilt| {
        let state = (*next)?;
        let outcome = fast::tilt(&state, tilt);
        *next = state.after(outcome);
        Some((state, outcome))
    };
    fast::shortest_route(board, None).into_iter().flatten().scan(Some(*board), play).collect()
}

fn distance(one: (usize, usize), other: (usize, usize)) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}
