//! What a breadth-first search of a board meets, from the naive engine's tilts.

use super::agree::Play;
use super::{Board, Outcome};

#[derive(Default)]
pub(super) struct Explored {
    /// How many states lie at each distance from the start.
    pub levels: Vec<usize>,
    pub shortest_routes: usize,
    /// A bit for each square where red stops, and the same for blue.
    pub stops: [u64; 2],
    pub wins: usize,
    pub blue_falls: usize,
    pub both_fall: usize,
    pub fewest_tilts_to_drop_both: Option<usize>,
}

/// How a state is reached from the start.
#[derive(Clone, Copy, Default)]
struct Approach {
    tilts: usize,
    /// Of that length.
    routes: usize,
}

/// For the squares of red and blue, that state's place in [`Play::states`].
pub(super) struct Places([[u16; 64]; 64]);

impl Places {
    pub fn in_play(play: &Play) -> Self {
        let mut places = [[0; 64]; 64];
        for (state, place) in play.states.iter().zip(0..) {
            places[usize::from(state.red)][usize::from(state.blue)] = place;
        }
        Self(places)
    }

    pub fn of(&self, state: &Board) -> usize {
        self.0[usize::from(state.red)][usize::from(state.blue)].into()
    }
}

impl Explored {
    pub fn of(play: &Play, places: &Places) -> Self {
        let (mut found, answer) = (Self::default(), play.route.as_ref().map(Vec::len));
        let mut approaches = vec![Approach::default(); play.states.len()];
        approaches[0].routes = 1;
        // Nearest first, so each state's approach is complete before its tilts are followed.
        for (place, (state, outcomes)) in play.states.iter().zip(&play.outcomes).enumerate() {
            let Approach { tilts, routes } = approaches[place];
            found.levels.resize(tilts + 1, 0);
            found.levels[tilts] += 1;
            found.stops = [found.stops[0] | 1 << state.red, found.stops[1] | 1 << state.blue];
            let onward = Approach { tilts: tilts + 1, routes };
            for &outcome in outcomes {
                match state.after(outcome) {
                    Some(next) => approaches[places.of(&next)].join(onward),
                    None => found.add_fall(outcome, onward, answer),
                }
            }
        }
        found
    }

    fn add_fall(&mut self, outcome: Outcome, approach: Approach, answer: Option<usize>) {
        if outcome.is_win() {
            self.wins += 1;
            let routes = if Some(approach.tilts) == answer { approach.routes } else { 0 };
            self.shortest_routes = self.shortest_routes.saturating_add(routes);
        } else if outcome.red().is_some() {
            self.blue_falls += 1;
        } else {
            self.both_fall += 1;
            self.fewest_tilts_to_drop_both.get_or_insert(approach.tilts);
        }
    }
}

impl Approach {
    fn join(&mut self, other: Self) {
        if self.routes == 0 || self.tilts == other.tilts {
            *self = Self { routes: self.routes.saturating_add(other.routes), ..other };
        }
    }
}
