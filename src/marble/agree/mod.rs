//! The one place where marble engines are compared with the naive one.

mod own;
mod play;
#[cfg(test)]
mod tests;

pub use self::own::FastEngine;
pub(super) use self::play::Play;
use super::{Board, Cell, Engine, Outcome, Tilt, naive, walk};
#[cfg(feature = "fuzz")]
use crate::check::fuzz::Fuzzer;
use crate::check::{self, Budget, Check, CheckError, Disagreement, Reach, shrunk_failure};

/// Checks an engine against the naive one: each tilt of every state that play can reach, nearest
/// first, then its answer under each limit, then its route.
///
/// # Errors
/// At the first thing that differs, or if the engine panics.
pub fn agree_with(engine: &(impl Engine + ?Sized), board: &Board) -> Result<(), Disagreement> {
    compare(engine, &Play::up_to(board, usize::MAX)?)
}

/// Checks an engine on the boards in `corpus/marble/*.in`, if the current folder has any, and then
/// on those of the guided search. If all is well, it tells what they reached.
///
/// ```
/// use tiltpop::Budget;
/// use tiltpop::marble::{self, Board};
///
/// let my_solver = |board: &Board, limit| marble::fast::fewest_tilts(board, limit);
/// println!("{}", marble::check(&my_solver, Budget::boards(200))?);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
///
/// # Errors
/// At the first disagreement, shrunk as by [`find_disagreement`], or at a file that is no board.
pub fn check(engine: &(impl Engine + ?Sized), budget: Budget) -> Result<Reach, CheckError> {
    check::run::<Board>(budget, |play| compare(engine, play))
}

/// What [`fuzz_target!`](crate::fuzz_target) runs.
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub fn fuzzer(engine: impl Engine + 'static, fuzz_crate: &str) -> Fuzzer<Board> {
    Fuzzer::new(fuzz_crate, Box::new(move |play| compare(&engine, play)))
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
    Some(shrunk_failure(board, seen, agree).1)
}

/// [`agree_with`] for the [`FastEngine`].
///
/// # Errors
/// If one differs, which is a bug in tiltpop.
pub fn agree(board: &Board) -> Result<(), Disagreement> {
    agree_with(&FastEngine, board)
}

/// As [`agree`], with tilts only from the board as it is. That is enough where the states that
/// it leads to are checked as boards of their own.
pub(super) fn agree_at_start(board: &Board) -> Result<(), Disagreement> {
    compare(&FastEngine, &Play::up_to(board, 1)?)
}

fn compare(engine: &(impl Engine + ?Sized), play: &Play) -> Result<(), Disagreement> {
    let answers = engine.limits().iter().map(|&limit| Ok((limit, play.fewest_tilts(limit)?)));
    compare_all(engine, play, &answers.collect::<Result<Vec<_>, _>>()?)
}

/// `answers` has each limit, with the naive engine's answer under it.
fn compare_all(
    engine: &(impl Engine + ?Sized),
    play: &Play,
    answers: &[(Option<u32>, Option<u32>)],
) -> Result<(), Disagreement> {
    engine.variants().into_iter().try_for_each(|variant| compare_all(variant, play, answers))?;
    compare_tilts(engine, play)?;
    compare_batch(engine, play)?;
    answers.iter().try_for_each(|&(limit, naive)| compare_search(engine, play, limit, naive))
}

fn compare_tilts(engine: &(impl Engine + ?Sized), play: &Play) -> Result<(), Disagreement> {
    for (state, outcomes) in play.states.iter().zip(&play.outcomes) {
        let check = Check { engine: engine.name(), board: state };
        for (tilt, naive) in Tilt::ALL.into_iter().zip(outcomes) {
            let Some(own) = check.call(|| engine.tilt(state, tilt))? else { return Ok(()) };
            if own != *naive {
                let [naive, own] = [naive, &own].map(|outcome| drawn(state, outcome));
                return Err(check.differs(format_args!("the tilt {tilt:?}"), naive, own));
            }
        }
    }
    Ok(())
}

/// The report has the board that play began on, since the lane of a state may matter.
fn compare_batch(engine: &(impl Engine + ?Sized), play: &Play) -> Result<(), Disagreement> {
    let (states, check) = (&play.states, Check { engine: engine.name(), board: &play.board });
    let Some(batch) = check.call(|| engine.tilts_batch(states))? else { return Ok(()) };
    check.expect_equal("how many states a batch has", states.len(), batch.len())?;
    let mut pairs = play.outcomes.as_flattened().iter().zip(batch.as_flattened()).enumerate();
    let Some((index, (naive, own))) = pairs.find(|(_, (naive, own))| naive != own) else {
        return Ok(());
    };
    let (state, tilt) = (&states[index / 4], Tilt::ALL[index % 4]);
    let (red, blue, number) = (state.red(), state.blue(), index / 4 + 1);
    let what = format_args!(
        "the tilt {tilt:?} of red at {red:?} and blue at {blue:?}, state {number} of a batch"
    );
    Err(check.differs(what, drawn(state, naive), drawn(state, own)))
}

fn compare_search(
    engine: &(impl Engine + ?Sized),
    play: &Play,
    limit: Option<u32>,
    naive: Option<u32>,
) -> Result<(), Disagreement> {
    let (board, check) = (&play.board, Check { engine: engine.name(), board: &play.board });
    let within = || limit.map_or("with no limit".into(), |most| format!("within {most} tilts"));
    let own = check.call(|| engine.fewest_tilts(board, limit))?;
    if own != naive {
        let [naive, own] = [naive, own].map(|tilts| tilts.map_or(-1, i64::from));
        return Err(check.differs(format_args!("the answer {}", within()), naive, own));
    }
    let Some(route) = check.call(|| engine.route(board, limit))? else { return Ok(()) };
    let expected = play.route.as_deref().filter(|_| naive.is_some()).unwrap_or_default();
    let differs =
        |what| check.differs(format_args!("{what} {}", within()), shown(expected), shown(&route));
    if route.len() != expected.len() {
        return Err(differs("the length of a route"));
    }
    if !route.is_empty() && !walk::wins(board, &route, naive::tilt_among_walls_of(board)) {
        return Err(differs("whether the route wins"));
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
