//! Finds where a program keeps the position that its search is at, from its run on a plain board.

use std::collections::BTreeSet;

use crate::app::puzzle::Recording;
use crate::app::puzzle::recording::{Address, Moment, VISITS_TOLD};
use crate::marble::{Board, fast, walk};

/// The marbles never meet, and blue never falls. Their four coordinates all differ, and every first
/// tilt changes one.
const BOARD: &str = "\
########
#.R.#..#
###.#..#
##..#..#
##O##.B#
#####..#
#####..#
########";
/// Fewer could be chance.
const FEWEST_POSITIONS: usize = 4;
/// For one coordinate at one site.
const MOST_CELLS: usize = 8;

/// Red's row and column, and blue's.
pub(super) type Position = [i64; 4];

pub(super) fn board() -> Board {
    BOARD.parse().expect("it is a board")
}

pub(super) fn position(red: (usize, usize), blue: (usize, usize)) -> Position {
    [red.0, red.1, blue.0, blue.1].map(|coordinate| coordinate as i64)
}

pub(super) fn position_of(board: &Board) -> Position {
    position(board.red(), board.blue())
}

/// Every state that play reaches with both marbles on the board.
pub(super) fn reachable(board: &Board) -> impl Iterator<Item = Board> + use<> {
    walk::every_state(board, fast::tilt).map(|(state, _)| state)
}

/// Four cells that hold a position whenever the program passes a site.
pub(super) struct Calibration<'a> {
    pub site: &'a str,
    cells: Vec<(&'a str, Address)>,
    /// What the program calls the first row.
    origin: i64,
}

impl<'a> Calibration<'a> {
    /// All that fit. With no collision here, some may see a position that is still being made.
    pub fn all(recording: &'a Recording) -> Vec<Self> {
        let (board, route) = (board(), fast::shortest_route(&board(), None).unwrap_or_default());
        let right = BTreeSet::from_iter(reachable(&board).map(|state| position_of(&state)));
        let on_route =
            walk::replay(&board, &route, fast::tilt).map(|(state, ..)| position_of(&state));
        let on_route = BTreeSet::from_iter(on_route);
        let fits = |found: &Self| {
            let (held, visits) = (found.held(recording), recording.visits_to(found.site).len());
            // A site inside a tilt, or one that lags behind the search, sees the start twice.
            let is_once_a_position = held.len() == visits && held[0] != held[1];
            let held = BTreeSet::from_iter(held.into_iter().filter(|&at| is_in_play(&board, at)));
            let varies =
                |index: usize| held.iter().any(|at| at[index] != position_of(&board)[index]);
            is_once_a_position
                && held.is_subset(&right)
                && (held.is_superset(&on_route) || visits >= VISITS_TOLD)
                && held.len() >= FEWEST_POSITIONS
                && (0..4).all(varies)
        };
        let sites = recording.visits.iter().filter(|(_, visits)| visits.len() >= FEWEST_POSITIONS);
        let starts = sites.flat_map(|(site, visits)| {
            [0, 1].map(|origin| {
                Self::holding(position_of(&board), recording, site, visits[0], origin)
            })
        });
        starts.flatten().filter(fits).collect()
    }

    /// Every choice of cells that hold this position at that moment, and change at some other.
    fn holding(
        position: Position,
        recording: &'a Recording,
        site: &'a str,
        moment: Moment,
        origin: i64,
    ) -> Vec<Self> {
        let holders = |coordinate: i64| {
            let cells = recording.variables.iter().flat_map(move |(name, variable)| {
                let changing = variable.0.iter().filter(|(_, changes)| changes.len() > 1);
                changing
                    .filter(move |&(&address, _)| {
                        variable.at(address, moment) == Some(coordinate + origin)
                    })
                    .map(move |(&address, _)| (name.as_str(), address))
            });
            Vec::from_iter(cells.take(MOST_CELLS))
        };
        let choices = position.map(holders).iter().fold(vec![Vec::new()], |chosen, holders| {
            let longer = |cells: &Vec<_>| {
                Vec::from_iter(holders.iter().map(|&next| [&cells[..], &[next]].concat()))
            };
            chosen.iter().flat_map(longer).collect()
        });
        choices.into_iter().map(|cells| Self { site, cells, origin }).collect()
    }

    /// The position at each visit, for as long as there is one.
    pub fn held(&self, recording: &Recording) -> Vec<Position> {
        let at = |&moment: &Moment| {
            let coordinate = |index: usize| {
                let (name, address) = self.cells[index];
                let variable = recording.variables.get(name).filter(|it| it.is_in_scope(moment))?;
                variable.at(address, moment)?.checked_sub(self.origin)
            };
            Some([coordinate(0)?, coordinate(1)?, coordinate(2)?, coordinate(3)?])
        };
        recording.visits_to(self.site).iter().map_while(at).collect()
    }
}

/// Programs put a marble that has fallen on the hole, or on the frame, or outside it.
pub(super) fn is_in_play(board: &Board, position: Position) -> bool {
    let (height, width, hole) = (board.height() as i64, board.width() as i64, board.hole());
    position.chunks(2).all(|marble| {
        let is_inside = (1..height - 1).contains(&marble[0]) && (1..width - 1).contains(&marble[1]);
        is_inside && marble != [hole.0 as i64, hole.1 as i64]
    })
}
