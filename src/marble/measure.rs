//! The plain measures that the guided search tells boards apart by: whatever a solver might count,
//! store or recurse over.

use super::agree::Play;
use super::board::distance;
use super::explore::{Explored, Level, Places};
use super::generate::{Size, collides};
use super::shape::{neighbors, room_around};
use super::{Board, TILT_LIMIT, Tilt};
use crate::check::Measures;

const LIMIT: usize = TILT_LIMIT as usize;
/// Every board with so few cells inside the border is a state of its own.
const TINY: usize = 4;
/// The narrowest boards and the largest have only these.
const EXTREME_SIDES: [usize; 3] = [3, 4, 10];

/// One tilt of a shortest route.
struct Move {
    from: Board,
    tilt: Tilt,
    /// Where red and blue end, and how far they roll.
    ends: [(usize, usize); 2],
    rolls: [usize; 2],
    has_collided: bool,
    /// The other tilts there that would drop blue.
    losing: usize,
}

pub(super) fn measure(play: &Play, measures: &mut Measures) {
    let places = Places::in_play(play);
    let (route, explored) = (moves(play, &places), Explored::of(play, &places));
    measure_the_board(&play.board, &route, &explored, measures);
    measure_the_search(play, &explored, measures);
    measure_each_tilt(&route, measures);
    note_small_events(&play.board, &route, &explored, measures);
}

/// Most solvers stop at the limit, so a board that is won within it shows more of them.
pub(super) fn cost(play: &Play) -> usize {
    let is_past_limit = play.route.as_ref().is_some_and(|route| route.len() > LIMIT);
    play.states.len() + if is_past_limit { 100 } else { 0 }
}

fn moves(play: &Play, places: &Places) -> Vec<Move> {
    let mut place = 0;
    let one = |&tilt: &Tilt| {
        let (from, choices) = (play.states[place], play.outcomes[place]);
        let outcome = choices[tilt as usize];
        let ends = [outcome.red(), outcome.blue()].map(|end| end.unwrap_or(from.hole()));
        place = from.after(outcome).map_or(0, |next| places.of(&next));
        Move {
            from,
            tilt,
            ends,
            rolls: [distance(from.red(), ends[0]), distance(from.blue(), ends[1])],
            has_collided: collides(from, tilt, outcome),
            losing: choices.iter().filter(|outcome| outcome.blue().is_none()).count(),
        }
    };
    play.route.iter().flatten().map(one).collect()
}

fn measure_the_board(board: &Board, route: &[Move], explored: &Explored, measures: &mut Measures) {
    let (height, width, (hole_row, hole_column)) = (board.height(), board.width(), board.hole());
    let to_corner =
        (hole_row - 1).min(height - 2 - hole_row) + (hole_column - 1).min(width - 2 - hole_column);
    let tilts_where = |holds: fn(&Move) -> bool| route.iter().filter(|one| holds(one)).count();
    let red_stops = route.iter().fold(0, |stops, one| stops | 1 << one.from.red);
    let red_rests = tilts_where(|one| one.rolls[0] == 0);
    let both_fall = explored.traps.iter().find(|trap| trap.drops_red);
    measures.list([
        ("tilts in a shortest route", route.len()),
        ("states that play can reach", states(&explored.levels)),
        ("rows of a board", height),
        ("columns of a board", width),
        ("walls inside it", Size::of(board).cells() - count(board.floor)),
        ("cells walled off from red", count(board.floor & !room_around(board.red, board.floor))),
        ("open sides of its hole", count(neighbors(1 << board.hole) & board.floor)),
        ("cells from its hole to a corner", to_corner),
        ("tilts needed to drop both marbles", both_fall.map_or(0, |trap| trap.tilts)),
        ("shortest routes", explored.shortest_routes),
        ("collisions on the route", tilts_where(|one| one.has_collided)),
        ("tilts of it that red sits out", red_rests),
        ("tilts of it that blue sits out", tilts_where(|one| one.rolls[1] == 0)),
        ("returns of red to a cell", route.len() - count(red_stops) - red_rests),
        ("cells that red rolls to win", route.iter().map(|one| one.rolls[0]).sum()),
        ("cells that blue rolls meanwhile", route.iter().map(|one| one.rolls[1]).sum()),
    ]);
}

fn measure_the_search(play: &Play, explored: &Explored, measures: &mut Measures) {
    let levels = &explored.levels;
    let searched = &levels[..play.route.as_ref().map_or(levels.len(), Vec::len)];
    let within_limit = &searched[..searched.len().min(LIMIT)];
    let total = |levels: &[Level], of: fn(&Level) -> usize| levels.iter().map(of).sum();
    let widest = |levels: &[Level]| levels.iter().map(|level| level.states).fold(0, usize::max);
    let both_fall = explored.traps.iter().filter(|trap| trap.drops_red).count();
    measures.list([
        ("states that a search must try", states(searched)),
        ("tilts to the furthest state", levels.len() - 1),
        ("states at one distance", widest(levels)),
        ("cells where red can stop", stops(&play.states, |state| state.red).count()),
        ("cells where blue can stop", stops(&play.states, |state| state.blue).count()),
        ("tilts that win", total(levels, |level| level.wins)),
        ("tilts that drop blue alone", explored.traps.len() - both_fall),
        ("tilts that drop both", both_fall),
    ]);
    let found = &play.states[..states(&levels[..levels.len().min(within_limit.len() + 1)])];
    let busiest = |marble: fn(&Board) -> u8| stops(found, marble).fold(0, usize::max);
    measures.list([
        ("states that a search within the limit must try", states(within_limit)),
        ("states that it finds", found.len()),
        ("those with red on one cell", busiest(|state| state.red)),
        ("those with blue on one cell", busiest(|state| state.blue)),
        ("its tilts that drop blue", total(within_limit, |level| level.losses)),
        ("states in its widest level", widest(within_limit)),
        ("its collisions", total(within_limit, |level| level.collisions)),
        ("its tilts that move nothing", total(within_limit, |level| level.idle_tilts)),
    ]);
    measures.steps(within_limit.iter().enumerate().map(|(tilts, level)| {
        [
            ("tilts to a level of that search", tilts),
            ("states in the level", level.states),
            ("shortest ways to them", level.routes),
            ("their tilts that win", level.wins),
            ("their tilts that drop blue", level.losses),
        ]
    }));
}

fn measure_each_tilt(route: &[Move], measures: &mut Measures) {
    measures.steps(route.iter().enumerate().map(|(done, one)| {
        let (from, [red_roll, blue_roll]) = (one.from, one.rolls);
        let repeats = done.checked_sub(2).is_some_and(|earlier| route[earlier].tilt == one.tilt);
        [
            ("tilts before a tilt of the route", done),
            ("tilts after it", route.len() - done - 1),
            ("cells that red rolls in it", red_roll),
            ("cells that blue rolls in it", blue_roll),
            ("cells that one rolls further", red_roll.abs_diff(blue_roll)),
            ("collisions in it", usize::from(one.has_collided)),
            ("repeats of the last tilt but one", usize::from(repeats)),
            ("cells between the marbles before it", distance(from.red(), from.blue()) - 1),
            ("cells between red and the hole", distance(from.red(), from.hole()) - 1),
            ("cells between blue and the hole", distance(from.blue(), from.hole()) - 1),
            ("other tilts that would drop blue", one.losing),
        ]
    }));
}

/// Faults sit at one side and in one direction. These are the events that decide an answer within
/// the limit, each at its place.
fn note_small_events(board: &Board, route: &[Move], explored: &Explored, measures: &mut Measures) {
    let size = (board.height(), board.width());
    if Size::of(board).cells() <= TINY {
        measures.state("a tiny board", board);
    }
    let is_extreme = [size.0, size.1].iter().all(|side| EXTREME_SIDES.contains(side));
    let is_won = (1..=LIMIT).contains(&route.len());
    let decided_by = if is_won { route.len() - 1 } else { LIMIT };
    for trap in explored.traps.iter().take_while(|trap| trap.tilts <= decided_by) {
        let to_hole = |marble| distance(marble, board.hole());
        let is_red_first = to_hole(trap.state.red()) < to_hole(trap.state.blue());
        let kind = (trap.tilt, trap.drops_red.then_some(is_red_first));
        measures.state("a loss at one place", (kind, board.hole));
        if is_extreme {
            measures.state("a loss on an extreme size", (kind, size));
        }
    }
    let Some(last) = route.last() else { return };
    if route.len() > LIMIT + 1 {
        return measures.state("a long route on one size", (size, route.len() / 8));
    }
    measures.state("an answer on one size", (size, route.len()));
    measures.state("an answer by one last tilt", (last.tilt, last.rolls[0], route.len()));
    if !is_won || explored.shortest_routes > 1 {
        return;
    }
    measures.state("the only win on one size", (size, last.tilt));
    if is_extreme {
        let edges =
            |(row, column)| [row == 1, row == size.0 - 2, column == 1, column == size.1 - 2];
        let (win, is_long) = ((size, last.tilt), 2 * route.len() > LIMIT);
        measures.state("the only win at an edge", (win, edges(board.hole()), is_long));
        measures.state("the only win by one roll", (win, last.rolls[0]));
        measures.state("the only win with blue at an edge", (win, edges(last.ends[1])));
    }
    measures.state("the only win at one place", (last.tilt, board.hole));
    for (done, one) in route.iter().enumerate() {
        measures.state("two rolls", (one.tilt, one.rolls, one.has_collided));
        measures.state("a stop of red", (one.tilt, one.ends[0], one.rolls[0] > 0));
        if route[done..].iter().any(|later| later.has_collided) {
            measures.state("a stop of blue that matters", (one.tilt, one.ends[1]));
        }
        if one.has_collided {
            measures.state("a collision at one place", (one.tilt, one.ends));
        }
    }
}

/// For each square where a marble stops, in how many of these states it does.
fn stops(states: &[Board], marble: fn(&Board) -> u8) -> impl Iterator<Item = usize> {
    let mut counts = [0; 64];
    states.iter().for_each(|state| counts[usize::from(marble(state))] += 1);
    counts.into_iter().filter(|&count| count > 0)
}

fn states(levels: &[Level]) -> usize {
    levels.iter().map(|level| level.states).sum()
}

fn count(squares: u64) -> usize {
    squares.count_ones() as usize
}
