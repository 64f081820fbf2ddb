//! Builds a chain from its end: each step slips in puyos that pop, and nothing else does.

use std::ops::RangeInclusive;

use super::family::{Family, LARGE_GROUP, LONG_FALL, SPARSE_PUYOS};
use crate::generate::{Effort, Rng};
use crate::puyo::mutate::any_cell;
use crate::puyo::shape::{self, BOTTOM_ROW, TOP_ROW, WHOLE_FIELD, each_cell};
use crate::puyo::{Color, Field, HEIGHT, WIDTH, fast};

const CELLS: usize = WIDTH * HEIGHT;
const SMALLEST_GROUP: usize = 4;
const TIDY_LEFTOVERS: RangeInclusive<usize> = 0..=3;
const FAMILY_LEFTOVERS: usize = 14;
/// Each step of a tidy field is the flattest of so many, since a tower is hard to follow by eye.
const FLAT_CHOICES: usize = 8;
/// The rows from which a group of four can reach the top.
const UPPER_ROWS: u128 = BOTTOM_ROW * 0xF00;
/// Insertions tried for each field that the beam should hold, before a step gives up.
const TRIES_PER_FIELD: usize = 250;

pub(super) struct Builder<'a> {
    pub rng: &'a mut Rng,
    pub effort: &'a mut Effort,
    pub palette: &'a [Color],
    pub family: Option<Family>,
    pub is_tidy: bool,
}

impl Builder<'_> {
    /// One try at a field that chains `chains` times. It is likely to be of the family.
    /// It pops `more_fours` times four puyos more than it must, in second groups and larger ones.
    pub fn build(&mut self, chains: usize, more_fours: usize) -> Option<Field> {
        let cells = if self.family == Some(Family::Sparse) { SPARSE_PUYOS } else { CELLS };
        let mut spare = cells.checked_sub(chains * SMALLEST_GROUP)?;
        let mut steps = vec![vec![SMALLEST_GROUP]; chains];
        // Only the first step can count on a column that reaches the top.
        let featured = if self.family == Some(Family::TopRow) { 0 } else { self.rng.below(chains) };
        if let Some(step) = steps.get_mut(featured) {
            *step = self.featured_groups(spare);
            spare = (spare + SMALLEST_GROUP).checked_sub(step.iter().sum())?;
        }
        for _ in 0..more_fours.min(spare / SMALLEST_GROUP) {
            let sizes = match self.rng.within(0..=SMALLEST_GROUP) {
                part @ 1..=2 => vec![part, SMALLEST_GROUP - part],
                _ => vec![SMALLEST_GROUP],
            };
            for size in sizes {
                let step = steps.get_mut(self.rng.below(chains))?;
                if size == SMALLEST_GROUP { step.push(size) } else { step[0] += size }
            }
            spare -= SMALLEST_GROUP;
        }
        for step in steps.iter_mut().filter(|_| !self.is_tidy) {
            if spare > 8 && self.rng.percent(20) {
                let extra = self.rng.within(1..=2);
                step[0] += extra;
                spare -= extra;
            }
        }
        let leftovers = match self.family {
            Some(Family::AllClear) => 0,
            None if self.is_tidy => self.rng.within(TIDY_LEFTOVERS).min(spare),
            // A family may need more, such as a tower to reach the top row.
            _ if self.is_tidy => self.rng.within(0..=spare.min(FAMILY_LEFTOVERS)),
            _ => self.rng.within(0..=spare),
        };
        let under = self.rng.within(0..=leftovers.min(CELLS / 2));

        let widest = 1 + chains.saturating_sub(8).pow(2) * 4 / self.palette.len().max(3).pow(2);
        let mut beam = vec![self.topped_up(Field::default(), under, WHOLE_FIELD)];
        for (index, sizes) in steps.iter().enumerate().rev() {
            if index == featured && self.family == Some(Family::TopRow) {
                beam = beam.into_iter().map(|field| self.with_tower(field)).collect();
            }
            // Choices only get scarce as the field fills.
            let width = widest.div_ceil(1 + index / 8);
            beam = self.one_step_earlier(&beam, width, sizes, index == featured)?;
        }
        let over = if self.family == Some(Family::Full) { CELLS } else { leftovers - under };
        let field = self.rng.pick(&beam);
        Some(self.topped_up(field, over, WHOLE_FIELD))
    }

    /// The sizes of the groups in the step that shows the family's property.
    fn featured_groups(&mut self, spare: usize) -> Vec<usize> {
        let room = spare + SMALLEST_GROUP;
        let mut up_to =
            |least: usize, most: usize| self.rng.within(least..=most.min(room / 2).max(least));
        match self.family {
            Some(Family::LargeGroups) => vec![up_to(LARGE_GROUP, 24)],
            Some(Family::LongFalls) => vec![up_to(LONG_FALL, HEIGHT - 1)],
            Some(Family::SeveralGroups | Family::SharedColumn) => {
                vec![SMALLEST_GROUP; up_to(8, 15) / 4]
            }
            // One group to hold the next step apart, and one to reach the top.
            Some(Family::TopRow) => vec![SMALLEST_GROUP; (room / SMALLEST_GROUP).min(2)],
            // Enough groups for every colour to have one.
            Some(Family::AllClear) => {
                vec![SMALLEST_GROUP; up_to(4, 4 * self.palette.len() + 3) / 4]
            }
            _ => vec![SMALLEST_GROUP],
        }
    }

    /// Up to `width` fields that turn into one of `beam` by popping groups of these sizes.
    fn one_step_earlier(
        &mut self,
        beam: &[Field],
        width: usize,
        sizes: &[usize],
        is_featured: bool,
    ) -> Option<Vec<Field>> {
        let family = self.family.filter(|_| is_featured);
        let wanted = if self.is_tidy { FLAT_CHOICES.max(3 * width) } else { 3 * width - 2 };
        let mut earlier = Vec::new();
        for _ in 0..TRIES_PER_FIELD * width * if family.is_some() { 8 } else { 1 } {
            if earlier.len() == wanted || !self.effort.spend(1) {
                break;
            }
            let later = self.rng.pick(beam);
            if let Some((field, inserted)) = self.with_groups(later, sizes, family)
                && fast::popping(&field) == inserted
                && family.is_none_or(|family| family.includes_step(&field, inserted))
                && !earlier.contains(&field)
            {
                earlier.push(field);
            }
        }
        earlier.sort_by_cached_key(if self.is_tidy && width == 1 {
            steepness
        } else {
            awkwardness
        });
        earlier.truncate(width);
        (!earlier.is_empty()).then_some(earlier)
    }

    /// The field with random groups slipped in, and their cells.
    fn with_groups(
        &mut self,
        mut field: Field,
        sizes: &[usize],
        family: Option<Family>,
    ) -> Option<(Field, u128)> {
        let mut inserted = 0;
        // What pops next must be held apart, so the first group starts in it or under it.
        let popping = fast::popping(&field);
        let mut start = if popping == 0 { WHOLE_FIELD } else { shape::at_or_under(popping) };
        for &size in sizes {
            let group = self.group_shape(&field, start, size, family)?;
            for cell in each_cell(group) {
                field = field.inserted(cell, self.palette[0])?;
                inserted += (inserted & shape::at_or_over(cell)) + cell;
            }
            field = field.painted(group, self.unlike_color(&field, group)?);
            start = if family == Some(Family::TopRow) { UPPER_ROWS } else { WHOLE_FIELD };
        }
        Some((field, inserted))
    }

    /// A colour that touches the group nowhere.
    fn unlike_color(&mut self, field: &Field, group: u128) -> Option<Color> {
        let around = shape::neighbors(group) & !group;
        let (early, late) = self.palette.split_at(self.rng.below(self.palette.len()));
        late.iter().chain(early).copied().find(|&color| field.cells_of(color) & around == 0)
    }

    fn group_shape(
        &mut self,
        field: &Field,
        start: u128,
        size: usize,
        family: Option<Family>,
    ) -> Option<u128> {
        let open = WHOLE_FIELD & !shape::at_or_under(field.occupied() & TOP_ROW);
        let supported = field.open_cells();
        let mut group = any_cell(supported & start, self.rng)?;
        for _ in 1..size {
            let is_tall =
                matches!(family, Some(Family::LongFalls | Family::TopRow)) && self.rng.percent(75);
            let next = if is_tall { group << 1 } else { shape::neighbors(group) };
            // Cells may rest on the field or on the group itself.
            group |= any_cell(next & !group & (supported | group << 1 & open), self.rng)?;
        }
        Some(group)
    }

    /// Raises one column until a group on it can reach the top row.
    fn with_tower(&mut self, field: Field) -> Field {
        let column = shape::column(self.rng.below(WIDTH));
        self.topped_up(field, HEIGHT, column & !UPPER_ROWS)
    }

    /// Drops up to `count` more puyos into `area`, none of which changes the answer.
    fn topped_up(&mut self, mut field: Field, count: usize, area: u128) -> Field {
        let (chains, wanted) = (fast::chains(&field), field.puyos() + count);
        for _ in 0..8 * count {
            let tops = (field.occupied() + BOTTOM_ROW) & area;
            let Some(cell) = any_cell(tops, self.rng).filter(|_| field.puyos() < wanted) else {
                break;
            };
            self.effort.spend(1);
            let higher = field.inserted(cell, self.rng.pick(self.palette));
            field = higher.filter(|higher| fast::chains(higher) == chains).unwrap_or(field);
        }
        field
    }
}

fn steepness(field: &Field) -> u32 {
    shape::columns(field.occupied()).map(|column| column.count_ones().pow(2)).iter().sum()
}

/// How hard it will be to slip more groups into a field. The weights were found by trial.
fn awkwardness(field: &Field) -> u32 {
    let occupied = field.occupied();
    // The last groups fit best if the room that is left lies in neighbouring columns.
    let room = shape::columns(WHOLE_FIELD & !occupied).map(u16::count_ones);
    let spread_around = |centre: u32| {
        (0..).zip(room).map(|(at, cells)| cells * centre.abs_diff(2 * at).pow(2)).sum()
    };
    let spread: u32 = (0..2 * WIDTH as u32).map(spread_around).min().unwrap_or(0);
    // Puyos that already touch their own colour join into groups too soon.
    let links = field.joins() as u32;
    let ways_in =
        shape::at_or_under(fast::popping(field)) & !shape::at_or_under(occupied & TOP_ROW);
    spread + 16 * (links + (WHOLE_FIELD & !ways_in).count_ones())
}
