//! The one place where marble engines are compared with the naive one.

mod own;
#[cfg(test)]
mod tests;

use super::{Board, Cell, Engine, Outcome, Tilt, naive, shrink, walk};
use crate::check::{Check, Disagreement, shrunk_failure};

/// Checks an engine against the naive one: each tilt of every state that play can reach, nearest
/// first, then its answer under each limit, then its route.
///
/// # Errors
/// At the first thing that differs, or if the engine panics.
pub fn agree_with(engine: &(impl Engine + ?Sized), board: &Board) -> Result<(), Disagreement> {
    compare(engine, &Rules::of(board, usize::MAX)?)
}

/// Checks an engine on each of `boards`, and shrinks the first on which it is wrong.
///
/// A failure that does not repeat is returned as it was seen: see [`Disagreement::is_unsteady`].
pub fn find_disagreement(
    engine: &(impl Engine + ?Sized),
    boards: impl IntoIterator<Item = Board>,
) -> Option<Disagreement> {
    let agree = |board: &Board| agree_with(engine, board);
    let (board, seen) = boards.into_iter().find_map(|board| Some((board, agree(&board).err()?)))?;
    Some(shrunk_failure(board, seen, shrink::simpler, agree).1)
}

/// [`agree_with`] for the fast engine, and for each of its back ends that this CPU can run.
///
/// # Errors
/// If one differs, which is a bug in tiltpop.
pub fn agree(board: &Board) -> Result<(), Disagreement> {
    compare_own(&Rules::of(board, usize::MAX)?)
}

/// As [`agree`], with tilts only from the board as it is. That is enough where the states that
/// it leads to are checked as boards of their own.
#[cfg(feature = "judge")]
pub(crate) fn agree_at_start(board: &Board) -> Result<(), Disagreement> {
    compare_own(&Rules::of(board, Tilt::ALL.len())?)
}

fn compare_own(rules: &Rules) -> Result<(), Disagreement> {
    own::engines().iter().try_for_each(|engine| compare(&**engine, rules))
}

/// What the naive engine says of a board.
struct Rules {
    board: Board,
    tilts: Vec<(Board, Tilt, Outcome)>,
    route: Option<Vec<Tilt>>,
}

impl Rules {
    fn of(board: &Board, most_tilts: usize) -> Result<Self, Disagreement> {
        Check { engine: "naive", board }.call(|| {
            let played = walk::every_tilt(board, naive::tilt);
            let route = naive::shortest_route(board, None);
            Self { board: *board, tilts: played.take(most_tilts).collect(), route }
        })
    }

    /// The naive search is slow, so it is repeated only where the limit can matter.
    fn fewest_tilts(&self, limit: Option<u32>) -> Option<u32> {
        let fewest = self.route.as_ref().map(|route| route.len() as u32);
        let is_cut_off = limit.is_some() && fewest >= limit;
        if is_cut_off { naive::fewest_tilts(&self.board, limit) } else { fewest }
    }
}

fn compare_tilts(
    engine: &(impl Engine + ?Sized),
    tilts: &[(Board, Tilt, Outcome)],
) -> Result<(), Disagreement> {
    for (state, tilt, naive) in tilts {
        let check = Check { engine: engine.name(), board: state };
        let Some(own) = check.call(|| engine.tilt(state, *tilt))? else { break };
        if own != *naive {
            let [naive, own] = [naive, &own].map(|outcome| drawn(state, outcome));
            return Err(check.differs(format_args!("the tilt {tilt:?}"), naive, own));
        }
    }
    Ok(())
}

fn compare(engine: &(impl Engine + ?Sized), rules: &Rules) -> Result<(), Disagreement> {
    compare_tilts(engine, &rules.tilts)?;
    let (board, check) = (&rules.board, Check { engine: engine.name(), board: &rules.board });
    for &limit in engine.limits() {
        let within = || limit.map_or("with no limit".into(), |most| format!("within {most} tilts"));
        let (naive, own) =
            check.call(|| (rules.fewest_tilts(limit), engine.fewest_tilts(board, limit)))?;
        if own != naive {
            let [naive, own] = [naive, own].map(|tilts| tilts.map_or(-1, i64::from));
            return Err(check.differs(format_args!("the answer {}", within()), naive, own));
        }
        let Some(route) = check.call(|| engine.route(board, limit))? else { continue };
        let differs = |what| {
            let naive = rules.route.as_deref().filter(|_| naive.is_some()).unwrap_or_default();
            check.differs(format_args!("{what} {}", within()), shown(naive), shown(&route))
        };
        if route.len() != naive.unwrap_or(0) as usize {
            return Err(differs("the length of a route"));
        }
        if !route.is_empty() && !walk::wins(board, &route, naive::tilt) {
            return Err(differs("whether the route wins"));
        }
    }
    Ok(())
}

fn shown(route: &[Tilt]) -> String {
    if route.is_empty() { "no route".into() } else { super::spelled(route) }
}

/// The board with the marbles where `outcome` puts them, even if that is in a wall.
fn drawn(board: &Board, outcome: &Outcome) -> String {
    let letter = |at: (usize, usize)| match board.cell(at.0, at.1) {
        _ if outcome.red() == Some(at) => 'R',
        _ if outcome.blue() == Some(at) => 'B',
        Cell::Red | Cell::Blue => '.',
        cell => cell.letter(),
    };
    let row = |row| (0..board.width()).map(move |column| letter((row, column))).chain(['\n']);
    let place = |at: Option<(usize, usize)>| at.map_or("fell".into(), |at| format!("at {at:?}"));
    let cells: String = (0..board.height()).flat_map(row).collect();
    format!("{cells}red {}\nblue {}", place(outcome.red()), place(outcome.blue()))
}
