//! Rare faults that an optimized marble engine might have, each as the boards that it gets wrong.

use std::iter::successors;

use tiltpop::marble::{Board, Outcome, TILT_LIMIT, Tilt, fast};

use crate::Fault;

pub(super) const FAULTS: &[Fault<Board>] = &[
    Fault {
        name: "over 32 positions at one depth before the win",
        witness: "10 10 ########## ##..#..#.# #.#..#...# #....#...# #...#...## \
                  ##...R#.## #O.#.B.#.# ##...#...# #.#...#..# ##########",
        is_triggered: |board| widest_layer_before_the_win(board) > 32,
    },
    Fault {
        name: "a lost board has over 512 positions",
        witness: "10 10 ########## #..##....# ##..#.#..# #.#..#..## #..#...#.# \
                  #...#...R# ##.B#...## #..#..#..# #....#O#.# ##########",
        is_triggered: |board| positions_of_a_lost_board(board) > 512,
    },
    Fault {
        name: "red must stay put for six tilts in a row",
        witness: "7 6 ###### #..#R# ##...# #O.#.# #....# #B..## ######",
        is_triggered: |board| forced_wait_of_red(board) >= 6,
    },
    Fault {
        name: "blue must move yet stop near the hole five tilts in a row",
        witness: "8 7 ####### #.....# #..O.## #.##.B# #R###.# #..##.# ##..### #######",
        is_triggered: |board| forced_circling_of_blue(board) >= 5,
    },
    Fault {
        name: "red must move away from the hole six tilts in a row",
        witness: "8 10 ########## ##O.....## ####.....# #.R.#....# #.#..#..## \
                  ####..#B## #...#....# ##########",
        is_triggered: |board| forced_retreat_of_red(board) >= 6,
    },
    Fault {
        name: "three upward tilts must stack the marbles",
        witness: "9 5 ##### #..## #.R.# #OB.# ##..# #...# #...# #..## #####",
        is_triggered: |board| forced_stackings(board) >= 3,
    },
    Fault {
        name: "marbles 8 or more cells apart must trade places",
        witness: "7 10 ########## #..#..#..# #...##.#.# #.##....O# #.......B# \
                  #R##.....# ##########",
        is_triggered: |board| span_of_a_forced_swap(board) >= 8,
    },
    Fault {
        name: "both marbles must cross the whole board together twice",
        witness: "10 10 ########## #........# #........# #...##...# #..O##...# \
                  #..#.#...# ##.#..#..# ##...#...# ##B.##..R# ##########",
        is_triggered: |board| forced_double_crossings(board) >= 2,
    },
    Fault {
        name: "five positions offer the last tilt of a shortest route",
        witness: "9 9 ######### #R......# #B.##...# #.......# #..#....# \
                  #O###.### #.......# ##.....## #########",
        is_triggered: |board| positions_that_win_soonest(board) >= 5,
    },
    Fault {
        name: "11 tilts win, and on the 10th blue falls 4 cells behind red",
        witness: "9 9 ######### #....#..# #......O# #.......# #..#R#.B# \
                  #.......# #.#.....# #..#....# #########",
        is_triggered: |board| lag_of_blue_in_a_false_win_at_the_limit(board) >= 4,
    },
];

type Position = (usize, usize);

/// A tilt after which both marbles are still on the board.
struct Move {
    from: Board,
    tilt: Tilt,
    to: Board,
}

impl Move {
    /// Whether the marbles end up touching, one behind the other in the line of the tilt.
    fn stacks_the_marbles(&self) -> bool {
        let (red, blue) = (self.to.red(), self.to.blue());
        let is_sideways = matches!(self.tilt, Tilt::Left | Tilt::Right);
        distance(red, blue) == 1 && (red.0 == blue.0) == is_sideways
    }
}

fn distance(a: Position, b: Position) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

fn moves(from: Board) -> impl Iterator<Item = Move> {
    Tilt::ALL
        .into_iter()
        .filter_map(move |tilt| Some(Move { from, tilt, to: from.after(fast::tilt(&from, tilt))? }))
}

fn wins_at_once(board: &Board) -> bool {
    Tilt::ALL.into_iter().any(|tilt| fast::tilt(board, tilt).is_win())
}

/// A set of placements of the two marbles: for each square of red, the squares of blue.
struct Seen([u64; 64]);

impl Seen {
    fn starting_at(board: &Board) -> Self {
        let mut seen = Self([0; 64]);
        seen.insert(board.red(), board.blue());
        seen
    }

    /// Returns whether the placement is new.
    fn insert(&mut self, red: Position, blue: Position) -> bool {
        let square = |(row, column): Position| (row - 1) * 8 + column - 1;
        let (blues, bit) = (&mut self.0[square(red)], 1 << square(blue));
        let is_new = *blues & bit == 0;
        *blues |= bit;
        is_new
    }
}

/// The positions first reached after 0, 1, 2... tilts in a breadth-first search.
fn layers(board: &Board) -> impl Iterator<Item = Vec<Board>> {
    let mut seen = Seen::starting_at(board);
    successors(Some(vec![*board]), move |layer| {
        let reached = layer.iter().copied().flat_map(moves).map(|played| played.to);
        let next: Vec<_> = reached.filter(|to| seen.insert(to.red(), to.blue())).collect();
        (!next.is_empty()).then_some(next)
    })
}

/// The fewest tilts, if the limit allows that many.
fn answer(board: &Board) -> Option<usize> {
    fast::fewest_tilts(board, Some(TILT_LIMIT)).map(|tilts| tilts as usize)
}

/// Folds a tally along every shortest route, short of its winning tilt, and returns the results.
/// There are none unless the answer is at least `min_tilts` and within the limit.
fn tallies<T: Copy + PartialEq>(
    board: &Board,
    min_tilts: usize,
    start: T,
    add: impl Fn(T, &Move) -> T,
) -> Vec<T> {
    let Some(tilts) = answer(board).filter(|&tilts| tilts >= min_tilts) else { return Vec::new() };
    let mut seen = Seen::starting_at(board);
    let mut layer = vec![(*board, start)];
    for _ in 1..tilts {
        let mut next: Vec<(Board, T)> = Vec::new();
        for (from, tally) in layer {
            for played in moves(from) {
                let (to, entry) = (played.to, (played.to, add(tally, &played)));
                let ties = || next.iter().any(|&(other, _)| other == to) && !next.contains(&entry);
                if seen.insert(to.red(), to.blue()) || ties() {
                    next.push(entry);
                }
            }
        }
        layer = next;
    }
    layer.into_iter().filter(|(last, _)| wins_at_once(last)).map(|(_, tally)| tally).collect()
}

/// The longest streak of `matching` moves that no shortest route avoids.
fn forced_streak(board: &Board, min_tilts: usize, matching: fn(&Move) -> bool) -> usize {
    let streaks = tallies(board, min_tilts, (0, 0), |(streak, longest), played| {
        if matching(played) { (streak + 1, longest.max(streak + 1)) } else { (0, longest) }
    });
    streaks.into_iter().map(|(_, longest)| longest).min().unwrap_or(0)
}

/// The frontier lives in a small fixed array.
fn widest_layer_before_the_win(board: &Board) -> usize {
    let searched = layers(board).take(answer(board).unwrap_or(0));
    searched.map(|layer| layer.len()).max().unwrap_or(0)
}

/// Only a search that never wins fills the queue far enough to wrap its index.
fn positions_of_a_lost_board(board: &Board) -> usize {
    let is_lost = fast::fewest_tilts(board, None).is_none();
    if is_lost { layers(board).map(|layer| layer.len()).sum() } else { 0 }
}

/// A line of play is dropped as idle once red has not moved for a while.
fn forced_wait_of_red(board: &Board) -> usize {
    forced_streak(board, 5, |played| played.from.red() == played.to.red())
}

/// A line of play is dropped as doomed once blue keeps moving but stays close to the hole.
fn forced_circling_of_blue(board: &Board) -> usize {
    forced_streak(board, 5, |Move { from, to, .. }| {
        to.blue() != from.blue() && distance(to.blue(), to.hole()) <= 2
    })
}

/// A line of play is dropped as hopeless once red keeps getting no closer to the hole.
fn forced_retreat_of_red(board: &Board) -> usize {
    forced_streak(board, 6, |Move { from, to, .. }| {
        distance(to.red(), to.hole()) > distance(from.red(), from.hole())
    })
}

/// When one marble stops the other on the way up, the correction goes on a short undo stack.
fn forced_stackings(board: &Board) -> usize {
    let add = |count, played: &Move| {
        count + usize::from(played.tilt == Tilt::Up && played.stacks_the_marbles())
    };
    tallies(board, 5, 0, add).into_iter().min().unwrap_or(0)
}

/// A check for having come full circle compares packed squares, and mixes up those far apart.
fn span_of_a_forced_swap(board: &Board) -> usize {
    let swaps = tallies(board, 4, false, |swapped, Move { to, .. }| {
        swapped || (to.red(), to.blue()) == (board.blue(), board.red())
    });
    let is_forced = !swaps.is_empty() && !swaps.contains(&false);
    if is_forced { distance(board.red(), board.blue()) } else { 0 }
}

/// When both marbles cross the whole board, the sum of their distances overflows.
fn forced_double_crossings(board: &Board) -> usize {
    if board.height().max(board.width()) < 10 {
        return 0;
    }
    let crossings = tallies(board, 3, 0, |count, Move { from, to, .. }| {
        count + usize::from(distance(from.red(), to.red()) + distance(from.blue(), to.blue()) == 14)
    });
    crossings.into_iter().min().unwrap_or(0)
}

/// The list of winning positions at the final depth is short.
fn positions_that_win_soonest(board: &Board) -> usize {
    let last = answer(board).and_then(|tilts| layers(board).nth(tilts - 1));
    last.map_or(0, |layer| layer.into_iter().filter(wins_at_once).count())
}

/// The last tilt that the limit allows takes a shortcut, which misses blue when it lags far behind.
fn lag_of_blue_in_a_false_win_at_the_limit(board: &Board) -> usize {
    if fast::fewest_tilts(board, Some(TILT_LIMIT + 1)) != Some(TILT_LIMIT + 1) {
        return 0;
    }
    let both_fall = |last: &Board| {
        Tilt::ALL.into_iter().any(|tilt| fast::tilt(last, tilt) == Outcome::new(None, None))
    };
    let lag = |last: Board| {
        distance(last.blue(), last.hole()).saturating_sub(distance(last.red(), last.hole()))
    };
    let layer = layers(board).nth(TILT_LIMIT as usize - 1).unwrap_or_default();
    layer.into_iter().filter(both_fall).map(lag).max().unwrap_or(0)
}
