//! Where someone's own route leads.

use super::Problem;
use crate::app::message::{Message, message};
use crate::marble::{Board, Tilt, fast, spelled, walk};

/// The tilts that these capital letters spell, if they all do.
pub fn parse(letters: &str) -> Option<Vec<Tilt>> {
    letters
        .chars()
        .map(|letter| Tilt::ALL.into_iter().find(|tilt| tilt.letter() == letter))
        .collect()
}

pub fn ending(problem: Problem, board: &Board, route: &[Tilt]) -> Message {
    let last = walk::replay(board, route, fast::tilt).map(|(.., outcome)| outcome).zip(1..).last();
    let (outcome, tilt) = last.map_or((None, 0), |(outcome, tilt)| (Some(outcome), tilt));
    let fewest = fast::fewest_tilts(board, None).unwrap_or(0) as usize;
    let limit = problem.tilt_limit().map_or(fewest, |limit| limit as usize);
    let ending = match outcome.map(|outcome| (outcome.red(), outcome.blue())) {
        None | Some((Some(_), Some(_))) => message!("route-falls-short"),
        Some((None, None)) => message!("route-drops-both"),
        Some((Some(_), None)) => message!("route-drops-blue"),
        Some((None, Some(_))) if fewest > limit => message!("route-wins-too-late"),
        Some((None, Some(_))) if tilt < route.len() => message!("route-wins-early"),
        Some((None, Some(_))) if tilt > fewest => message!("route-is-long"),
        Some((None, Some(_))) => message!("route-is-shortest"),
    };
    message!(ending, route = spelled(route), tilt, fewest, limit)
}
