//! SAT-based equivalence checking and exhaustive tests, which together argue that the answer within
//! ten tilts is right for every board.
//!
//! Proved by SAT, for one lane:
//!
//! 1. The kernel's own code, run on symbolic bits, tilts and wins as the symbolic rules do.
//! 2. A route on which blue has fallen never wins.
//! 3. Two tilts along one axis end as the second alone would, so a shortest route alternates.
//!
//! Tested exhaustively:
//!
//! 4. The symbolic rules are the naive engine's, on every line of cells.
//! 5. The real vector operations are the symbolic ones (`twins.rs`).
//! 6. The search plays every alternating route of a stand-in game, shorter ones first (`routes.rs`).
//!
//! `InVectors`, which joins the kernel to the search, is only tested.

mod routes;
mod rules;
mod symbolic;
mod twins;

use std::array::from_fn;

use self::rules::{AnyBoard, Marble, has_fallen, marble_at};
use self::symbolic::{Byte, Mask, Symbolic, known};
use super::kernel::{self, Axis, Marbles};
use crate::marble::board::square;
use crate::marble::{Board, Tilt, enumerate, generate, naive};
use crate::sat::{Bit, forget_all};

type Lane = Symbolic<1>;

/// What the kernel says of one tilt: whether it wins, and the squares of red and blue after it.
fn by_the_kernel(board: &AnyBoard, tilt: Tilt) -> (Bit, [Byte; 2]) {
    let (axis, end) = (Axis::of(tilt), tilt as usize % 2);
    let is_hole = marble_at(board.hole);
    let is_blocked = from_fn(|square| board.floor[square].not().or(is_hole[square]));
    let ways = kernel::ways(axis, Mask(is_blocked), Symbolic([board.hole; 64]));
    let marbles =
        Marbles::on::<Symbolic<64>>(&ways, board.squares.map(|square| Symbolic([square])));
    (marbles.wins().0[0][6 + end], marbles.tilted(axis)[end].map(|lane| lane.0[0]))
}

fn differ(one: [Marble; 2], other: [Marble; 2]) -> Bit {
    Bit::any(
        one.as_flattened().iter().zip(other.as_flattened()).map(|(&one, &other)| one.xor(other)),
    )
}

/// Red has both top bits, and blue neither.
fn is_marked_lost([red, blue]: [Byte; 2]) -> Bit {
    red[6].and(red[7]).and(blue[6].or(blue[7]).not())
}

fn refute_tilt(
    lines: [u8; 2],
    tilt: Tilt,
    kernel: impl Fn(&AnyBoard, Tilt) -> (Bit, [Byte; 2]),
) -> Option<Board> {
    let board = AnyBoard::on_lines(Axis::of(tilt), lines);
    let (wins, squares) = kernel(&board, tilt);
    let after = board.tilted(board.squares.map(marble_at), tilt);
    let [red_fell, blue_fell] = after.map(has_fallen);
    let both_stay = red_fell.or(blue_fell).not();
    assert!(both_stay.is_possible(), "no board is legal, so the proof is empty");
    board.witness(Bit::any([
        wins.xor(red_fell.and(blue_fell.not())),
        blue_fell.and(is_marked_lost(squares).not()),
        both_stay.and(differ(squares.map(marble_at), after)),
    ]))
}

/// A board on which `first` drops nothing, and yet changes where `second` ends.
fn refute_idleness(lines: [u8; 2], first: Tilt, second: Tilt) -> Option<Board> {
    let board = AnyBoard::on_lines(Axis::of(first), lines);
    let start = board.squares.map(marble_at);
    let between = board.tilted(start, first);
    let both_stay = Bit::any(between.map(has_fallen)).not();
    assert!(both_stay.is_possible(), "every tilt drops a marble, so the proof is empty");
    board.witness(both_stay.and(differ(board.tilted(between, second), board.tilted(start, second))))
}

/// The cases are split by red's line and blue's.
fn prove_for(lines: [u8; 2], tilt: Tilt) {
    assert_eq!(refute_tilt(lines, tilt, by_the_kernel), None, "{tilt:?}");
    for second in Tilt::ALL.into_iter().filter(|&second| Axis::of(second) == Axis::of(tilt)) {
        assert_eq!(refute_idleness(lines, tilt, second), None, "{tilt:?}, {second:?}");
    }
}

#[test]
fn a_slice_of_tilts_follows_the_rules_and_two_along_one_axis_end_as_one() {
    prove_for([0, 7], Tilt::Left);
    prove_for([3, 3], Tilt::Down);
}

#[test]
#[ignore = "takes minutes"]
fn for_every_board_tilts_follow_the_rules_and_two_along_one_axis_end_as_one() {
    std::thread::scope(|scope| {
        for tilt in Tilt::ALL {
            scope.spawn(move || (0..64).for_each(|case| prove_for([case / 8, case % 8], tilt)));
        }
    });
}

/// Whether, from such squares and with any table at all, a route can win or lose its mark.
fn can_come_back(top_bits: [bool; 2]) -> bool {
    forget_all();
    let any_byte = |top: [bool; 2]| -> Lane {
        Symbolic([from_fn(|bit| if bit < 6 { Bit::fresh() } else { Bit::Known(top[bit - 6]) })])
    };
    let ways = Symbolic(from_fn(|_| from_fn(|_| Bit::fresh())));
    let marbles = Marbles::on::<Symbolic<64>>(&ways, [any_byte(top_bits), any_byte([false; 2])]);
    let after =
        [Axis::Horizontal, Axis::Vertical].into_iter().flat_map(|axis| marbles.tilted(axis));
    let unmarked = after.map(|squares| is_marked_lost(squares.map(|lane| lane.0[0])).not());
    Bit::any(unmarked.chain(marbles.wins().0[0])).is_possible()
}

#[test]
fn a_lost_route_stays_lost_and_half_a_mark_would_not_do() {
    assert_eq!([[true, true], [false, true]].map(can_come_back), [false, true]);
}

#[test]
fn planted_faults_are_refuted_with_boards_that_show_them() {
    let never_wins_from_a_corner = |board: &AnyBoard, tilt| {
        let (wins, squares) = by_the_kernel(board, tilt);
        (wins.and(marble_at(board.squares[0])[63].not()), squares)
    };
    let board = refute_tilt([7, 0], Tilt::Left, never_wins_from_a_corner).unwrap();
    assert!(board.red() == (8, 8) && naive::tilt(&board, Tilt::Left).is_win(), "{board:?}");

    let board = refute_idleness([2, 5], Tilt::Right, Tilt::Down).unwrap();
    let between = board.after(naive::tilt(&board, Tilt::Right)).unwrap();
    assert_ne!(naive::tilt(&between, Tilt::Down), naive::tilt(&board, Tilt::Down), "{board:?}");
}

#[test]
fn the_symbolic_rules_are_the_naive_engines_on_samples() {
    tie_to_the_naive_engine(generate::samples(1).take(300));
}

/// A tilt looks only at the lines that the marbles are in.
#[test]
#[ignore = "takes a minute"]
fn the_symbolic_rules_are_the_naive_engines_on_every_line() {
    tie_to_the_naive_engine(enumerate::every_line());
}

fn tie_to_the_naive_engine(boards: impl Iterator<Item = Board>) {
    for (board, tilt) in boards.flat_map(|board| Tilt::ALL.map(|tilt| (board, tilt))) {
        let floor = from_fn(|square| Bit::Known(board.floor >> square & 1 == 1));
        let twin = AnyBoard::new(floor, known(board.hole), [board.red, board.blue].map(known));
        let after = twin.tilted(twin.squares.map(marble_at), tilt);
        let outcome = naive::tilt(&board, tilt);
        let squares =
            after.map(|marble| marble.iter().position(|bit| bit.value()).map(|at| at as u8));
        assert_eq!(
            squares,
            [outcome.red(), outcome.blue()].map(|at| at.map(square)),
            "{tilt:?} {board:?}"
        );
    }
}
