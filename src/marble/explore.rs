//! What a breadth-first search of a board meets, from the naive engine's tilts.

use super::agree::Play;
use super::generate::collides;
use super::{Board, Outcome, Tilt};

#[derive(Default)]
pub(super) struct Explored {
    /// By their distance from the start.
    pub levels: Vec<Level>,
    pub shortest_routes: usize,
    /// Each tilt that drops blue, nearest first.
    pub traps: Vec<Trap>,
}

/// The states at one distance, and what their tilts do.
#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    pub states: usize,
    /// The shortest ways to them.
    pub routes: usize,
    pub wins: usize,
    pub losses: usize,
    pub idle_tilts: usize,
    pub collisions: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Trap {
    /// Those that lead to it, and itself.
    pub tilts: usize,
    pub state: Board,
    pub tilt: Tilt,
    pub drops_red: bool,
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
        for (place, (&state, outcomes)) in play.states.iter().zip(&play.outcomes).enumerate() {
            let Approach { tilts, routes } = approaches[place];
            found.levels.resize(tilts + 1, Level::default());
            let (level, tilts) = (&mut found.levels[tilts], tilts + 1);
            level.states += 1;
            level.routes = level.routes.saturating_add(routes);
            for (tilt, &outcome) in Tilt::ALL.into_iter().zip(outcomes) {
                level.collisions += usize::from(collides(state, tilt, outcome));
                match state.after(outcome).map(|next| places.of(&next)) {
                    Some(next) if next == place => level.idle_tilts += 1,
                    Some(next) => approaches[next].join(Approach { tilts, routes }),
                    None if outcome.is_win() => {
                        level.wins += 1;
                        let routes = if Some(tilts) == answer { routes } else { 0 };
                        found.shortest_routes = found.shortest_routes.saturating_add(routes);
                    }
                    None => {
                        level.losses += 1;
                        let drops_red = outcome == Outcome::new(None, None);
                        found.traps.push(Trap { tilts, state, tilt, drops_red });
                    }
                }
            }
        }
        found
    }
}

impl Approach {
    fn join(&mut self, other: Self) {
        if self.routes == 0 || self.tilts == other.tilts {
            *self = Self { routes: self.routes.saturating_add(other.routes), ..other };
        }
    }
}
