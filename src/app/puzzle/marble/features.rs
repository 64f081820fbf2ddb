//! What happens on a board, for telling those that a solution fails on from the others.

use std::collections::HashMap;

use super::mistakes::{self, Fault};
use crate::app::puzzle::feature::Features;
use crate::marble::board::distance;
use crate::marble::generate::{Family, collides};
use crate::marble::{Board, TILT_LIMIT, Tilt, fast, walk};

pub(crate) fn of(board: &Board, limit: Option<u32>) -> Features {
    let (route, mut found) =
        (fast::shortest_route(board, None).unwrap_or_default(), Features::default());
    let (tilts, most) = (route.len(), limit.map_or(usize::MAX, |limit| limit as usize));
    let is_won = (1..=most).contains(&tilts);
    found.add_if("any-win", is_won);
    found.add_if("never-won", tilts == 0);
    found.add_each("no-win-within", limit.filter(|_| !is_won).map(|_| most));
    found.add_each("tilts", 2..=tilts);
    found.add_each(
        "exact-tilts",
        [1, TILT_LIMIT as usize, TILT_LIMIT as usize + 1].into_iter().filter(|&n| n == tilts),
    );
    found.add_if("tall", board.height() > board.width());
    found.add_if("wide", board.height() < board.width());
    found.add_each("rows", 8..=board.height());
    found.add_each("columns", 8..=board.width());
    let decides = |fault| {
        mistakes::solve(board, limit, fault).map(|(count, _)| count as usize)
            != is_won.then_some(tilts)
    };
    found.add_if(
        "meeting-decides",
        decides(Fault::ShareACell(None)) || decides(Fault::WrongOneBacksOff(None)),
    );
    found.add_if("blue-fall-decides", decides(Fault::BlueRollsOverHole(None)));
    if is_won {
        add_route(&mut found, board, &route);
    }
    add_search(&mut found, board, if is_won { tilts } else { most });
    found
}

fn add_route(found: &mut Features, board: &Board, route: &[Tilt]) {
    found.add_each("first-tilt", route.first().map(|&tilt| tilt as usize));
    found.add_each("last-tilt", route.last().map(|&tilt| tilt as usize));
    found.add_if("crosses-start", Family::CrossesStart.includes(board));
    let mut red_cells = vec![board.red()];
    for (state, tilt, outcome) in walk::replay(board, route, fast::tilt) {
        let has_met = collides(state, tilt, outcome);
        let (red, stop) = (state.red(), outcome.red().unwrap_or(board.hole()));
        found.add_each("route-tilt", [tilt as usize]);
        found.add_if("route-meets", has_met);
        found.add_each("route-meets-towards", has_met.then_some(tilt as usize));
        found.add_if("only-blue-moves", stop == red);
        found.add_if("only-red-moves", outcome.blue() == Some(state.blue()));
        found.add_if("red-returns", red_cells.contains(&stop));
        found.add_each("roll", 2..=distance(red, stop));
        red_cells.push(stop);
    }
}

/// What a breadth-first search meets in its first `depth` tilts, on any route.
fn add_search(found: &mut Features, board: &Board, depth: usize) {
    let mut depths = HashMap::from([(*board, 0)]);
    for (state, tilt, outcome) in walk::every_tilt(board) {
        let tilts = depths[&state] + 1;
        if tilts > depth {
            break;
        }
        let has_met = collides(state, tilt, outcome);
        found.add_if("can-meet", has_met);
        found.add_each("can-meet-towards", has_met.then_some(tilt as usize));
        found.add_if("can-drop-both", outcome.red().or(outcome.blue()).is_none());
        found.add_if("can-drop-blue", outcome.red().is_some() && outcome.blue().is_none());
        if let Some(next) = state.after(outcome) {
            depths.entry(next).or_insert(tilts);
        }
    }
    found.add_each("states", [25, 50, 100, 200].into_iter().filter(|&count| depths.len() >= count));
}
