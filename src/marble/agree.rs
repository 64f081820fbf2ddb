//! The one place where the marble engines are compared.

use super::{Board, Outcome, TILT_LIMIT, Tilt, fast, naive, walk};
use crate::Disagreement;

/// Checks that the engines give the same outcome for every tilt of every state that play can
/// reach, the same answers with and without the limit, and routes that win on each other.
///
/// # Errors
/// If they differ, which is a bug in tiltpop.
pub fn agree(board: &Board) -> Result<(), Disagreement> {
    // The walk follows the fast engine. If that strays, it does so at a state checked earlier.
    walk::reachable(board).iter().try_for_each(same_tilts)?;
    same_answers(board)
}

fn same_tilts(board: &Board) -> Result<(), Disagreement> {
    Tilt::ALL.into_iter().try_for_each(|tilt| {
        let (naive, fast) = (naive::tilt(board, tilt), fast::tilt(board, tilt));
        Disagreement::unless_equal(board, format_args!("the tilt {tilt:?}"), naive, fast)
    })
}

fn same_answers(board: &Board) -> Result<(), Disagreement> {
    for limit in [None, Some(TILT_LIMIT)] {
        let (naive, fast) = (naive::fewest_tilts(board, limit), fast::fewest_tilts(board, limit));
        Disagreement::unless_equal(
            board,
            format_args!("the answer, limit {limit:?}"),
            naive,
            fast,
        )?;
        check_route(board, "fast", fast::shortest_route(board, limit), naive::tilt, naive)?;
        check_route(board, "naive", naive::shortest_route(board, limit), fast::tilt, fast)?;
    }
    Ok(())
}

fn check_route(
    board: &Board,
    finder: &str,
    route: Option<Vec<Tilt>>,
    other_tilt: fn(&Board, Tilt) -> Outcome,
    other_answer: Option<u32>,
) -> Result<(), Disagreement> {
    let length = route.as_ref().map(|route| route.len() as u32);
    if length == other_answer && route.iter().all(|route| walk::wins(board, route, other_tilt)) {
        return Ok(());
    }
    let detail = format!(
        "the {finder} route {route:?}: on the other engine it must win in {other_answer:?} tilts"
    );
    Err(Disagreement::new(board, detail))
}
