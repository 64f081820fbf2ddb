//! Finds one board with a given answer: first a layout that is deep enough, then the marbles.

use super::anneal::Annealer;
use super::family::{Family, is_corridor};
use super::layout::{Layout, NEVER};
use super::{Size, random, records};
use crate::generate::{Effort, Rng};
use crate::marble::{Board, fast};

/// Marble pairs tried for a family's property before another layout gets its turn.
const PAIRS_PER_LAYOUT: usize = 24;
/// With no more candidates than this left, a search may start from a record.
const LAST_EFFORT: u64 = 100_000;
const LONGEST_CLIMB: u64 = 500_000;

pub(crate) struct Goal {
    /// `None` for a board that can never be won.
    pub tilts: Option<u32>,
    pub family: Option<Family>,
    pub size: Option<Size>,
}

impl Goal {
    pub fn search(&self, rng: &mut Rng, effort: &mut Effort) -> Option<Board> {
        // Short climbs give the most variety; longer ones are only paid for when those fail.
        let mut steps = 10 + 2 * u64::from(self.tilts.unwrap_or(1)).pow(2);
        while effort.spend(1) {
            let size = self.size.unwrap_or_else(|| self.fitting_size(rng));
            let mut annealer = Annealer::new(self.start(rng, size, effort));
            if let Some(board) = self.climb(&mut annealer, steps, rng, effort) {
                return Some(board);
            }
            steps = (steps + steps / 2).min(LONGEST_CLIMB).min(effort.0 / 2 + 1);
        }
        None
    }

    fn fitting_size(&self, rng: &mut Rng) -> Size {
        let tilts = self.tilts.unwrap_or(2);
        let margin = if self.family.is_some() { 3 } else { 2 };
        let is_roomy = |size: &Size| {
            records::hardest_known(*size) >= margin * tilts + 2 * (margin - 2)
                && (self.family != Some(Family::ManyStates) || size.cells() >= 42)
        };
        let sizes: Vec<_> = Size::all().filter(is_roomy).collect();
        if sizes.is_empty() { Size::LARGEST } else { rng.pick(&sizes) }
    }

    fn start(&self, rng: &mut Rng, size: Size, effort: &Effort) -> Layout {
        let is_near_record =
            self.tilts.is_some_and(|tilts| 4 * tilts > 3 * records::hardest_known(size));
        let needs_record = is_near_record && effort.0 < LAST_EFFORT;
        match self.family {
            Some(Family::Corridors) => random::corridors(rng, size),
            Some(Family::Staircase) => random::staircase(rng, size),
            // Near the record, the last of the effort starts from the record itself.
            _ if needs_record => Layout::of(&records::record(size).0.oriented(rng.below(4))),
            _ => {
                let wall_percent = rng.within(8..=35);
                Layout::of(&random::scattered(rng, size, wall_percent))
            }
        }
    }

    fn climb(
        &self,
        annealer: &mut Annealer,
        steps: u64,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Option<Board> {
        let allows =
            |layout: Layout| self.family != Some(Family::Corridors) || is_corridor(layout.floor);
        let mut is_fresh = true;
        for step in 0..steps {
            if is_fresh && u32::from(annealer.depth) >= self.tilts.unwrap_or(0) {
                let board = self.place_marbles(annealer, rng, effort);
                if board.is_some() || self.tilts.is_none() {
                    return board;
                }
            }
            if self.family == Some(Family::Staircase) || !effort.spend(1) {
                break;
            }
            is_fresh = annealer.step(rng, super::anneal::heat(step, steps), allows);
        }
        None
    }

    fn place_marbles(
        &self,
        annealer: &Annealer,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Option<Board> {
        let wanted = self.tilts.map_or(NEVER, |tilts| tilts as u16);
        let mut boards: Vec<_> = annealer
            .layout
            .boards()
            .filter(|board| annealer.survey.tilts(board) == wanted)
            .collect();
        rng.shuffle(&mut boards);
        effort.spend(4);
        boards.into_iter().take(PAIRS_PER_LAYOUT).find(|board| {
            effort.spend(1);
            fast::fewest_tilts(board, None) == self.tilts
                && self.family.is_none_or(|family| family.includes(board))
        })
    }
}
