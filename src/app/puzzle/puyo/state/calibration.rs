//! Finds where a program keeps its field, and where its steps end, from its runs on two plain fields.
//! It may get their pops or their falls wrong, but not both.

use std::cmp::Reverse;

use super::grid::{Chain, Grid};
use super::layout::Layout;
use super::recording::{Moment, Recording};
use crate::app::puzzle::puyo::field_of;
use crate::puyo::Field;

/// In each of two steps, four pop and one falls a row. The three `Y` give away the layout.
const TWO_STEPS: &str = "B.....\nY...GY\nPRRRRG\nYBPGGP\n";
/// It tells a site that each step passes once from one that each falling puyo does.
const NO_FALL: &str = "B.....\nGP....\nYY....\nPG....\nYBRRRR\n";

pub fn plain_fields() -> [Field; 2] {
    [TWO_STEPS, NO_FALL].map(field_of)
}

pub struct Calibration<'a> {
    pub(super) layout: Layout<'a>,
    /// The program passes it before each step, and before the look that finds nothing.
    pub(super) step_site: &'a str,
    /// It passes this between each pop and its fall, unless it does both at once.
    pub(super) pop_site: Option<&'a str>,
    /// Whether the last field in the variable is the last of the chain. A recursion's is not.
    pub(super) shows_the_end: bool,
    fit: Fit,
}

/// How much of the plain chains a site shows as the rules have it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Start,
    FirstStep,
    Whole,
}

/// What one site shows of one plain field.
struct View<'a> {
    seen: Vec<(Moment, Grid)>,
    chain: &'a Chain,
}

impl View<'_> {
    fn grid(&self, visit: usize) -> Option<Grid> {
        self.seen.get(visit).map(|(_, grid)| grid.puyos_only())
    }

    /// A loop's test may come once more, when all is over.
    fn shows(&self, wanted: &[Grid]) -> bool {
        let seen = (0..).map_while(|visit| self.grid(visit));
        seen.clone().eq(wanted.iter().copied())
            || seen.eq(wanted.iter().copied().chain([self.chain.end()]))
    }

    /// `None` if the site is not passed once before the first pop, and next after it.
    fn fit_between_steps(&self) -> Option<Fit> {
        let (start, after) = (self.grid(0)?, self.grid(1)?);
        let fit = match after == self.chain.fallen[1] {
            true if self.shows(&self.chain.fallen) => Fit::Whole,
            true => Fit::FirstStep,
            false => Fit::Start,
        };
        (start == self.chain.fallen[0] && after != start).then_some(fit)
    }

    /// `None` if the site is not passed just once in the first step, with the pop done.
    fn fit_within_steps(&self, steps: &Self) -> Option<Fit> {
        let is_once = self.seen.iter().filter(|(at, _)| *at < steps.seen[1].0).count() == 1;
        let fit = if self.shows(&self.chain.popped) { Fit::Whole } else { Fit::FirstStep };
        (is_once && self.grid(0)? == self.chain.popped[0]).then_some(fit)
    }
}

impl<'a> Calibration<'a> {
    /// The recordings are of [`plain_fields`].
    pub fn of(recordings: &'a [Recording; 2]) -> Option<Self> {
        let chains = plain_fields().map(|field| Chain::of(&field));
        let variables = recordings[0].variables.iter();
        let layouts =
            variables.flat_map(|(name, it)| Layout::all_in(name, it, chains[0].fallen[0]));
        let found = layouts.filter_map(|layout| Self::with(layout, recordings, &chains));
        found.min_by_key(|it| Reverse((it.fit, it.pop_site.is_some(), it.shows_the_end)))
    }

    fn with(mut layout: Layout<'a>, runs: &'a [Recording; 2], chains: &[Chain; 2]) -> Option<Self> {
        let views = |site| {
            [0, 1].map(|run| View { seen: layout.seen_at(site, &runs[run]), chain: &chains[run] })
        };
        let sites = Vec::from_iter(runs[0].visits.keys().map(|site| (site.as_str(), views(site))));
        // The first comes right after the fall. If that is wrong, only the last is sure to.
        let between = sites.iter().filter_map(|&(site, ref views)| {
            let fit = views[0].fit_between_steps().min(views[1].fit_between_steps())?;
            let moment = views[1].seen[1].0.cast_signed();
            Some(((fit, if fit == Fit::Start { moment } else { -moment }), site, views))
        });
        let ((fit, _), step_site, steps) = between.max_by_key(|(rank, ..)| *rank)?;
        // The last comes when the whole pop is done.
        let within = sites.iter().filter_map(|&(site, ref views)| {
            let [one, other] = [0, 1].map(|run| views[run].fit_within_steps(&steps[run]));
            Some((one.min(other).filter(|&own| own >= fit)?, views[0].seen[0].0, site))
        });
        let pop_site = within.max().map(|(.., site)| site);
        // With no right pop and no proper fall, it may be only a copy that is scribbled on.
        if fit == Fit::Start
            && pop_site.is_none()
            && !steps.iter().all(|it| it.seen[1].1.is_settled())
        {
            return None;
        }
        let shows_the_end = [0, 1].iter().all(|&run| {
            layout.at_the_end(&runs[run]).map(Grid::puyos_only) == Some(chains[run].end())
        });
        layout.learn_empty_values(step_site, &runs[0]);
        Some(Self { layout, step_site, pop_site, shows_the_end, fit })
    }
}
