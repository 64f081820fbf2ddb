//! The plain measures that the guided search tells boards apart by. None changes when a board is
//! turned or mirrored, but for which of several shortest routes is followed.

use super::agree::Play;
use super::explore::{Explored, Places};
use super::generate::collides;
use super::shape::neighbors;
use super::{Board, Outcome, Tilt};
use crate::check::{Coverage, Scene};

/// What happens along the whole route.
#[derive(Default)]
struct Journey {
    collisions: usize,
    red_rests: usize,
    blue_rests: usize,
    red_rolled: usize,
    /// A bit for each square that red is tilted from.
    red_stops: u64,
}

pub(super) fn measure(play: &Play, coverage: &mut Coverage<Board>) {
    let (route, places) = (play.route.as_deref().unwrap_or_default(), Places::in_play(play));
    let journey = measure_each_tilt(play, route, &places, coverage);
    measure_the_whole(play, route, &journey, &Explored::of(play, &places), coverage);
}

fn measure_each_tilt(
    play: &Play,
    route: &[Tilt],
    places: &Places,
    coverage: &mut Coverage<Board>,
) -> Journey {
    let (board, mut place, mut journey) = (&play.board, 0, Journey::default());
    let (mut last_kind, mut streak) = ([false; 3], 0);
    for (done, &tilt) in route.iter().enumerate() {
        let (state, choices) = (play.states[place], play.outcomes[place]);
        let outcome = choices[tilt as usize];
        let red_roll = distance(state.red(), outcome.red().unwrap_or(board.hole()));
        let blue_roll = distance(state.blue(), outcome.blue().unwrap_or(board.hole()));
        let has_collided = collides(state, tilt, outcome);
        let kind = [red_roll == 0, blue_roll == 0, has_collided];
        streak = if kind == std::mem::replace(&mut last_kind, kind) { streak + 1 } else { 1 };
        let (line, lines) = line_of(&state, tilt);
        let loses = |outcome: &&Outcome| outcome.blue().is_none();
        coverage.note(
            Scene::Step,
            [
                ("tilts before a tilt of the route", done),
                ("tilts after it", route.len() - done - 1),
                ("cells that red rolls in it", red_roll),
                ("cells that blue rolls in it", blue_roll),
                ("collisions in it", usize::from(has_collided)),
                ("tilts in a row where the same marbles move or collide", streak),
                ("lines between red's and the border", (line - 1).min(lines - 2 - line)),
                ("cells between the marbles before it", distance(state.red(), state.blue()) - 1),
                ("cells between blue and the hole", distance(state.blue(), board.hole()) - 1),
                ("other tilts that would drop blue", choices.iter().filter(loses).count()),
            ],
        );
        journey.collisions += usize::from(has_collided);
        journey.red_rests += usize::from(red_roll == 0);
        journey.blue_rests += usize::from(blue_roll == 0);
        journey.red_rolled += red_roll;
        journey.red_stops |= 1 << state.red;
        place = state.after(outcome).map_or(0, |next| places.of(&next));
    }
    journey
}

fn measure_the_whole(
    play: &Play,
    route: &[Tilt],
    journey: &Journey,
    explored: &Explored,
    coverage: &mut Coverage<Board>,
) {
    let board = &play.board;
    let (height, width, (hole_row, hole_column)) = (board.height(), board.width(), board.hole());
    let to_corner =
        (hole_row - 1).min(height - 2 - hole_row) + (hole_column - 1).min(width - 2 - hole_column);
    let searched =
        if route.is_empty() { &explored.levels } else { &explored.levels[..route.len()] };
    coverage.note(
        Scene::Board,
        [
            ("tilts in a shortest route", route.len()),
            ("cells on a board's longer side", height.max(width)),
            ("cells on its shorter side", height.min(width)),
            ("walls inside it", (height - 2) * (width - 2) - count(board.floor)),
            ("open sides of its hole", count(neighbors(1 << board.hole) & board.floor)),
            ("cells from its hole to a corner", to_corner),
            ("states that play can reach", play.states.len()),
            ("tilts needed to drop both marbles", explored.fewest_tilts_to_drop_both.unwrap_or(0)),
            ("shortest routes", explored.shortest_routes),
            ("collisions on the route", journey.collisions),
            ("tilts of it that red sits out", journey.red_rests),
            ("tilts of it that blue sits out", journey.blue_rests),
            (
                "returns of red to a cell",
                route.len() - count(journey.red_stops) - journey.red_rests,
            ),
        ],
    );
    coverage.note(
        Scene::Search,
        [
            ("states that a search must try", searched.iter().sum()),
            ("tilts to the furthest state", explored.levels.len() - 1),
            ("states at one distance", explored.levels.iter().copied().fold(0, usize::max)),
            ("cells where red can stop", count(explored.stops[0])),
            ("cells where blue can stop", count(explored.stops[1])),
            ("tilts that win", explored.wins),
            ("tilts that drop blue alone", explored.blue_falls),
            ("tilts that drop both", explored.both_fall),
            ("cells that red rolls to win", journey.red_rolled),
        ],
    );
}

/// The line that red rolls along, and how many such lines there are, border included.
fn line_of(state: &Board, tilt: Tilt) -> (usize, usize) {
    match tilt {
        Tilt::Left | Tilt::Right => (state.red().0, state.height()),
        Tilt::Up | Tilt::Down => (state.red().1, state.width()),
    }
}

fn distance(one: (usize, usize), other: (usize, usize)) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

fn count(squares: u64) -> usize {
    squares.count_ones() as usize
}
