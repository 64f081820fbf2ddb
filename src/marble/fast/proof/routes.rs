//! An exhaustive test of the route search, against a mock game that only records its tilts. Each
//! alternating route in turn is made the winner, and the search must find it.

use std::array::from_fn;

use crate::marble::fast::Backend;
use crate::marble::fast::kernel::Axis;
use crate::marble::fast::routes::{Game, MOST_TILTS, Pair, Win, search};
use crate::marble::{Tilt, generate};

/// A 1, and then two bits for each tilt.
type Written = u32;

fn followed_by(route: Written, axis: Axis, end: usize) -> Written {
    route << 2 | (2 * axis as u32 + end as u32)
}

/// It is won by one route, and by every longer one.
struct Ledger<const LANES: usize> {
    winning: Written,
    /// To plant a fault with: these lanes are always tilted to the low end.
    stuck_lanes: u64,
}

impl<const LANES: usize> Game for Ledger<LANES> {
    /// With the axis for which their ways were looked up.
    type Routes = ([Written; LANES], Axis);
    const LANES: usize = LANES;

    fn start(&self, axis: Axis) -> Self::Routes {
        ([1; LANES], axis)
    }

    fn tilted(&self, (routes, next): Self::Routes, axis: Axis) -> [Self::Routes; 2] {
        assert_eq!(next, axis);
        [0, 1].map(|end| (routes.map(|route| followed_by(route, axis, end)), axis.other()))
    }

    fn split(&self, routes: Self::Routes, axis: Axis, high_ends: u64) -> Self::Routes {
        let (ends, high_ends) = (self.tilted(routes, axis), high_ends & !self.stuck_lanes);
        (from_fn(|lane| ends[(high_ends >> lane & 1) as usize].0[lane]), axis.other())
    }

    fn drops_red(&self, routes: &[Pair<Self>]) -> bool {
        self.has_winner(routes)
    }

    fn has_winner(&self, routes: &[Pair<Self>]) -> bool {
        routes.as_flattened().iter().any(|&routes| self.winners(routes)[0] != 0)
    }

    fn winners(&self, (routes, axis): Self::Routes) -> [u64; 2] {
        let wins = |route: Written| route == self.winning || route.ilog2() > self.winning.ilog2();
        let [low, high] = [0, 1].map(|end| {
            let won = routes.iter().map(|&route| wins(followed_by(route, axis, end)));
            won.rfold(0, |lanes, is_won| 2 * lanes + u64::from(is_won))
        });
        [low | high, high]
    }
}

/// An alternating route of up to ten tilts that the search does not find, if there is one.
fn missed<const LANES: usize>(stuck_lanes: u64) -> Option<Vec<Tilt>> {
    let longer = |route: &Vec<Tilt>| {
        let turns =
            |&tilt: &Tilt| route.last().is_none_or(|&last| Axis::of(last) != Axis::of(tilt));
        Vec::from_iter(
            Tilt::ALL.into_iter().filter(turns).map(|tilt| [&route[..], &[tilt]].concat()),
        )
    };
    let levels = std::iter::successors(Some(vec![vec![]]), |routes| {
        Some(routes.iter().flat_map(longer).collect())
    });
    let routes: Vec<_> = levels.skip(1).take(MOST_TILTS.into()).flatten().collect();
    assert_eq!(routes.len(), 4092);
    routes.into_iter().find(|route| {
        let winning = route.iter().fold(1, |written, &tilt| written << 2 | tilt as u32);
        let game = Ledger::<LANES> { winning, stuck_lanes };
        let counted = search(&game, true).map(|win| usize::from(win.tilts));
        counted != Some(route.len()) || search(&game, false).map(Win::route).as_ref() != Some(route)
    })
}

#[test]
fn every_alternating_route_is_played_at_every_width() {
    assert_eq!([missed::<16>(0), missed::<32>(0), missed::<64>(0)], [None, None, None]);
}

#[test]
fn a_planted_fault_is_refuted_with_a_route() {
    assert!(missed::<16>(1 << 15).is_some());
}

/// The packed search gives the same answers, so no comparison would notice the kernel lying idle.
#[test]
fn the_kernel_runs_wherever_there_is_a_shuffle() {
    for backend in Backend::available() {
        let name = backend.name();
        assert_eq!(backend.has_shuffle(), !["scalar", "SSE2"].contains(&name), "{name}");
    }
}

#[test]
fn the_kernel_names_the_same_route_at_every_width() {
    for board in generate::samples(1).take(500) {
        let mut routes = Vec::from_iter(
            Backend::available()
                .filter(|backend| backend.has_shuffle())
                .map(|backend| backend.shortest_route(&board, None)),
        );
        routes.dedup();
        assert!(routes.len() <= 1, "{board:?}");
    }
}
