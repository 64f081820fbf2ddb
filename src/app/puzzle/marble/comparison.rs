//! Finds a position that a program's search holds and the rules never reach, or one that it lacks.

use super::calibration::{Calibration, Position, is_in_play, position, position_of, reachable};
use crate::app::message::{Message, message};
use crate::app::problem::Problem;
use crate::app::puzzle::recording::VISITS_TOLD;
use crate::app::puzzle::{Comparison, Panel, Puzzle, Recording};
use crate::marble::{Board, Outcome, Tilt, fast, walk};

/// `number` is what the program answered.
pub(super) fn of(
    board: &Board,
    problem: Problem,
    number: i32,
    own: &Recording,
    calibration: &Recording,
) -> Option<Comparison> {
    let (right, no_win) = (board.answer(problem).number, problem.number_for(None));
    let mut sightings = Vec::new();
    let mut is_whole = own.has_ended();
    for calibration in Calibration::all(calibration) {
        let (held, visits) = (calibration.held(own), own.visits_to(calibration.site).len());
        is_whole &= held.len() == visits && visits < VISITS_TOLD;
        sightings.push(held);
    }
    if number == right || sightings.iter().any(|held| held.first() != Some(&position_of(board))) {
        return None;
    }
    let has_missed_it = is_whole && right != no_win && (number == no_win || number > right);
    let (message, panels) = impossible(board, sightings.split_first()?).or_else(|| {
        has_missed_it.then(|| on_the_route(board, &sightings.concat(), number == no_win))?
    })?;
    Some(Comparison { message, panels, step: None })
}

/// A right program may well go on after a marble has fallen, so only what comes before counts.
/// It may also mend a position later, so each of the other sites must see it too.
fn impossible(
    board: &Board,
    (held, others): (&Vec<Position>, &[Vec<Position>]),
) -> Option<(Message, Vec<Panel>)> {
    let (states, mut before) = (Vec::from_iter(reachable(board)), Vec::new());
    let wrong = *held.iter().take_while(|&&at| is_in_play(board, at)).find(|&&at| {
        let state = states.iter().find(|state| position_of(state) == at);
        before.extend(state);
        state.is_none()
    })?;
    if !others.iter().all(|other| other.contains(&wrong)) {
        return None;
    }
    let yours = panel(message!("label-yours"), board, wrong);
    let how = if wrong[..2] == wrong[2..] {
        message!("state-one-cell")
    } else {
        message!("nothing-more")
    };
    let keeps_its_lines = |&(state, tilt): &(&Board, Tilt)| {
        let across = usize::from(matches!(tilt, Tilt::Up | Tilt::Down));
        [across, across + 2].iter().all(|&index| position_of(state)[index] == wrong[index])
    };
    let distance = |&(state, tilt): &(&Board, Tilt)| -> u64 {
        let result = result_of(state, fast::tilt(state, tilt));
        result.iter().zip(wrong).map(|(right, own)| right.abs_diff(own)).sum()
    };
    let tilts = before.iter().flat_map(|&state| Tilt::ALL.map(|tilt| (state, tilt)));
    let Some((state, tilt)) = tilts.filter(keeps_its_lines).min_by_key(distance) else {
        let start = panel(message!("start"), board, position_of(board));
        return Some((message!("state-impossible", how), vec![start, yours]));
    };
    let [from, result] = tilted(state, tilt);
    let message = message!("state-near", how, n = tilt as usize);
    Some((message, [from].into_iter().chain(result.beside(yours)).collect()))
}

/// How far along a shortest route its search gets.
fn on_the_route(
    board: &Board,
    held: &[Position],
    finds_no_win: bool,
) -> Option<(Message, Vec<Panel>)> {
    let route = fast::shortest_route(board, None)?;
    let is_held = |state: Board| held.contains(&position_of(&state));
    let (tilts, (state, tilt, outcome)) = walk::replay(board, &route, fast::tilt)
        .enumerate()
        .find(|(_, (state, _, outcome))| !state.after(*outcome).is_some_and(is_held))?;
    let message = match outcome.is_win() {
        false => message!("state-lacks", n = tilt as usize, tilt = tilts + 1),
        true if finds_no_win => {
            message!("state-misses-the-win", n = tilt as usize, tilt = tilts + 1)
        }
        // It may have come there by a longer way.
        true => return None,
    };
    Some((message, tilted(&state, tilt).into()))
}

/// A marble that has fallen is at the hole.
fn result_of(state: &Board, outcome: Outcome) -> Position {
    position(outcome.red().unwrap_or(state.hole()), outcome.blue().unwrap_or(state.hole()))
}

fn tilted(state: &Board, tilt: Tilt) -> [Panel; 2] {
    let result = result_of(state, fast::tilt(state, tilt));
    [
        panel(message!("label-held"), state, position_of(state)),
        panel(message!("label-tilted", n = tilt as usize), state, result),
    ]
}

fn panel(label: Message, board: &Board, position: Position) -> Panel {
    let mut panel = Panel::new(label, &board.to_string().replace(['R', 'B'], "."));
    for (marble, letter) in position.chunks(2).zip(['R', 'B']) {
        let (cell, _) = &mut panel.rows[marble[0] as usize][marble[1] as usize];
        *cell = match *cell {
            'O' => 'O',
            'R' => '*',
            _ => letter,
        };
    }
    panel
}
