//! The named kinds of field, and the property that each name claims.

use std::ops::RangeInclusive;

use crate::generate::families;
use crate::puyo::shape::{self, TOP_ROW, WHOLE_FIELD, neighbors, width};
use crate::puyo::{Field, Step, fast};

families! {
    Random "random" "Plain random heights and colours; a seed's output never changes",
    Sparse "sparse" "At most 18 puyos",
    Full "full" "All 72 cells are filled",
    AllClear "all-clear" "The chain leaves the field empty",
    LargeGroups "large-groups" "A group of 8 or more pops",
    SeveralGroups "several-groups" "Two or more groups pop in one step",
    SharedColumn "shared-column" "Two groups that pop in one step share a column",
    TopRow "top-row" "A puyo pops in the top row",
    LongFalls "long-falls" "A puyo falls 6 rows or more in one step",
    NearMisses "near-misses" "A group of three, and fours that meet only diagonally or across the side edges",
    Branching "branching" "A T pops: a group of four with no path of four through it",
}

pub(super) const MOST_CHAINS: i32 = 18;
pub(super) const SPARSE_PUYOS: usize = 18;
pub(super) const LARGE_GROUP: usize = 8;
pub(super) const LONG_FALL: usize = 6;

impl Family {
    /// The chain lengths that there is room for.
    pub(super) fn possible_chains(self) -> RangeInclusive<i32> {
        match self {
            Self::Random | Self::Full | Self::NearMisses => 0..=MOST_CHAINS,
            Self::Sparse => 0..=4,
            Self::AllClear | Self::TopRow | Self::Branching => 1..=MOST_CHAINS,
            Self::LargeGroups | Self::SeveralGroups | Self::SharedColumn | Self::LongFalls => {
                1..=17
            }
        }
    }

    pub(crate) fn includes(self, field: &Field) -> bool {
        let steps = fast::steps(field);
        match self {
            Self::Random => true,
            Self::Sparse => field.puyos() <= SPARSE_PUYOS,
            Self::Full => field.occupied() == WHOLE_FIELD,
            Self::AllClear => steps.last().is_some_and(|step| step.field.puyos() == 0),
            Self::NearMisses => has_near_misses(field, steps.first().map_or(0, |step| step.popped)),
            _ => {
                let before = std::iter::once(*field).chain(steps.iter().map(Step::field));
                before.zip(&steps).any(|(field, step)| self.includes_step(&field, step.popped))
            }
        }
    }

    /// Whether popping these cells has the family's property, if that is about one step.
    pub(crate) fn includes_step(self, field: &Field, popped: u128) -> bool {
        let groups = || field.groups(popped, neighbors);
        match self {
            Self::LargeGroups => {
                groups().iter().any(|group| group.count_ones() as usize >= LARGE_GROUP)
            }
            Self::SeveralGroups => groups().len() > 1,
            Self::SharedColumn => groups().into_iter().map(width).sum::<usize>() > width(popped),
            Self::TopRow => popped & TOP_ROW != 0,
            Self::LongFalls => field.longest_fall(popped) >= LONG_FALL,
            Self::Branching => groups().iter().any(|&group| {
                let is_fork = |cell| (neighbors(cell) & group).count_ones() == 3;
                group.count_ones() == 4 && shape::each_cell(group).any(is_fork)
            }),
            _ => true,
        }
    }
}

fn has_near_misses(field: &Field, popping: u128) -> bool {
    let sizes = |touching| field.groups(!popping, touching).into_iter().map(u128::count_ones);
    sizes(neighbors).any(|size| size == 3)
        && sizes(|cells| neighbors(cells) | shape::diagonal_neighbors(cells)).any(|size| size >= 4)
        && sizes(|cells| neighbors(cells) | shape::across_the_edges(cells)).any(|size| size >= 4)
}
