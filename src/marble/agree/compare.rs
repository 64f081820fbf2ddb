//! The one place where marble engines are compared with the naive one.

use std::ops::Deref;

use super::Play;
use crate::check::{Comparison, Disagreement, Solver};
use crate::marble::generate::Size;
use crate::marble::{Board, Cell, Engine, Outcome, Tilt, naive, spelled, walk};

/// A reference to an [`Engine`], or a box with one, as the solver of a check.
#[doc(hidden)]
pub struct Checked<E> {
    engine: E,
    /// Asked with the first board, where the check can report a panic or a hang.
    offers: Option<Offers>,
}

/// Which of its optional results an engine gives for a board that one tilt wins. It must then give
/// just those for every board, so that no comparison is skipped in silence.
pub(super) struct Offers {
    tilt: bool,
    tilts_batch: bool,
    route: bool,
    variants: Vec<Offers>,
}

impl<E> Checked<E> {
    pub fn new(engine: E) -> Self {
        Self { engine, offers: None }
    }
}

impl<E: Deref<Target: Engine>> Solver<Board> for Checked<E> {
    fn compare(&mut self, _: &Board, play: &Play) -> Result<(), Disagreement> {
        let offers = self.offers.get_or_insert_with(|| Offers::of(&*self.engine));
        compare(&*self.engine, offers, play)
    }

    fn compared(&self) -> Vec<String> {
        let limits = self.engine.limits();
        let answers = limits.iter().map(|&limit| format!("the answer {}", within(limit)));
        let optional = self.offers.iter().flat_map(|offers| {
            [
                (offers.route, "the route".into()),
                (offers.tilt, "each tilt".into()),
                (offers.tilts_batch, "the tilts of batches".into()),
                (!offers.variants.is_empty(), format!("{} variants", offers.variants.len())),
            ]
        });
        answers
            .chain(optional.filter_map(|(is_offered, what)| is_offered.then_some(what)))
            .collect()
    }
}

impl Offers {
    pub fn of(engine: &(impl Engine + ?Sized)) -> Self {
        Self::under(engine.limits().first().copied(), engine)
    }

    fn under(first_limit: Option<Option<u32>>, engine: &(impl Engine + ?Sized)) -> Self {
        // #ROB#
        let board = Size { height: 3, width: 5 }.board(0, [1, 0, 2]);
        let under = |variant| Self::under(first_limit, variant);
        Self {
            tilt: engine.tilt(&board, Tilt::Up).is_some(),
            tilts_batch: engine.tilts_batch(&[board]).is_some(),
            route: first_limit.is_some_and(|limit| engine.route(&board, limit).is_some()),
            variants: engine.variants().into_iter().map(under).collect(),
        }
    }
}

pub(super) fn compare(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    play: &Play,
) -> Result<(), Disagreement> {
    let naive = Comparison::new("naive", &play.board);
    let answers = engine.limits().iter().map(|&limit| (limit, play.fewest_tilts(limit)));
    compare_all(engine, offers, play, &naive.call(|| Vec::from_iter(answers))?)
}

/// `answers` has each limit, with the naive engine's answer under it.
fn compare_all(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    play: &Play,
    answers: &[(Option<u32>, Option<u32>)],
) -> Result<(), Disagreement> {
    let mut variants = engine.variants().into_iter().zip(&offers.variants);
    variants.try_for_each(|(variant, offers)| compare_all(variant, offers, play, answers))?;
    compare_tilts(engine, offers, play)?;
    compare_batch(engine, offers, play)?;
    answers
        .iter()
        .try_for_each(|&(limit, naive)| compare_search(engine, offers, play, limit, naive))
}

pub(super) fn compare_tilts(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    play: &Play,
) -> Result<(), Disagreement> {
    for (state, outcomes) in play.states.iter().zip(&play.outcomes) {
        let check = Comparison::new(engine.name(), state);
        for (tilt, naive) in Tilt::ALL.into_iter().zip(outcomes) {
            let Some(own) = check.optional("tilt", offers.tilt, || engine.tilt(state, tilt))?
            else {
                return Ok(());
            };
            if own != *naive {
                let [naive, own] = [naive, &own].map(|outcome| drawn(state, outcome));
                return Err(check.differs(format_args!("the tilt {tilt:?}"), naive, own));
            }
        }
    }
    Ok(())
}

/// The report has the board that play began on, since the lane of a state may matter.
pub(super) fn compare_batch(
    engine: &(impl Engine + ?Sized),
    offers: &Offers,
    play: &Play,
) -> Result<(), Disagreement> {
    let (states, check) = (&play.states, Comparison::new(engine.name(), &play.board));
    let Some(batch) =
        check.optional("tilts_batch", offers.tilts_batch, || engine.tilts_batch(states))?
    else {
        return Ok(());
    };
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
    offers: &Offers,
    play: &Play,
    limit: Option<u32>,
    naive: Option<u32>,
) -> Result<(), Disagreement> {
    let (board, check) = (&play.board, Comparison::new(engine.name(), &play.board));
    let own = check.call(|| engine.fewest_tilts(board, limit))?;
    if own != naive {
        let [naive, own] = [naive, own].map(|tilts| tilts.map_or(-1, i64::from));
        return Err(check.differs(format_args!("the answer {}", within(limit)), naive, own));
    }
    let Some(route) = check.optional("route", offers.route, || engine.route(board, limit))? else {
        return Ok(());
    };
    let expected = play.route.as_deref().filter(|_| naive.is_some()).unwrap_or_default();
    let differs = |what| {
        check.differs(format_args!("{what} {}", within(limit)), shown(expected), shown(&route))
    };
    if route.len() != expected.len() {
        return Err(differs("the length of a route"));
    }
    if !route.is_empty() && !walk::wins(board, &route, naive::tilt_among_walls_of(board)) {
        return Err(differs("whether the route wins"));
    }
    Ok(())
}

fn within(limit: Option<u32>) -> String {
    limit.map_or("with no limit".into(), |most| format!("within {most} tilts"))
}

fn shown(route: &[Tilt]) -> String {
    if route.is_empty() { "no route".into() } else { spelled(route) }
}

/// The board with the marbles where `outcome` puts them, even if that is in a wall.
pub(super) fn drawn(board: &Board, outcome: &Outcome) -> String {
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
