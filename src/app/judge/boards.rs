//! The boards that a solution meets, in order: the fixed suite, and then a seed's own.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::suite;
use crate::app::problem::Problem;
use crate::app::puzzle::GROUP;
use crate::app::puzzle::Puzzle;
use crate::generate::Rng;

const SMALL_DEPTHS: [usize; 7] = [0, 1, 1, 2, 2, 2, 3];
const SMALL_DRAWS: usize = 200;

type Group<P> = Arc<OnceLock<[P; GROUP]>>;

pub struct Boards<P> {
    pub suite: Vec<P>,
    problem: Problem,
    seed: u64,
    /// Each is made by the first of the runner's threads to need it.
    groups: Mutex<HashMap<usize, Group<P>>>,
}

impl<P: Puzzle> Boards<P> {
    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { suite: suite::boards(problem), problem, seed, groups: Mutex::default() }
    }

    pub fn at(&self, index: usize) -> P {
        let Some(fresh) = index.checked_sub(self.suite.len()) else { return self.suite[index] };
        let number = fresh / GROUP;
        let group = Arc::clone(self.groups.lock().unwrap().entry(number).or_default());
        let make = || P::generated(self.problem, &mut Rng::new(self.seed, number as u64));
        group.get_or_init(make)[fresh % GROUP]
    }

    /// So little happens on these that a program with several faults shows one at a time.
    pub fn small(&self, index: usize) -> P {
        let (mut rng, depth) =
            (Rng::new(!self.seed, index as u64), SMALL_DEPTHS[index % SMALL_DEPTHS.len()]);
        let found =
            (0..SMALL_DRAWS).map(|_| P::small(&mut rng)).find(|board| board.depth() == depth);
        found.unwrap_or_else(|| P::small(&mut rng))
    }
}
