//! Rare faults that an optimized puyo engine might have, each as the fields that it gets wrong.

use std::iter::{from_fn, successors};

use tiltpop::puyo::{Color, Field, HEIGHT, WIDTH, fast};

use crate::Fault;

pub(super) const FAULTS: &[Fault<Field>] = &[
    Fault {
        name: "a group of over 16 pops in step 4 or later",
        witness: ".RRGR. .YRBY. GRGBGY RPRRYR RPYRYR YRYYPR RBRRGY RBBRYR \
                  RGGYYR PBRGGR YYYRGY YBRGRR",
        is_triggered: |field| largest_group_from_step_four(field) > 16,
    },
    Fault {
        name: "all five colours pop at once in step 3 or later",
        witness: ".G.... RGPB.. GYPY.. GYRPB. BYBPG. YRBRB. RYGYP. RGGYRB \
                  YPYRRR PGYBGY GGBYBB PYGBRP",
        is_triggered: |field| most_colors_from_step_three(field) == 5,
    },
    Fault {
        name: "a step after the first leaves five gaps in a column",
        witness: "BRP... RBBB.. BRBG.G RRYY.G BPBP.B PPBP.B RYPB.B BBYP.R \
                  RYGR.G YYRRRY RGYYYR GGRYRG",
        is_triggered: |field| most_gaps_in_a_column_after_a_fall(field) >= 5,
    },
    Fault {
        name: "a late fall of 8 rows in the last column ends in a pop",
        witness: ".G.GRP .Y.GPR .G.BPR .Y.GBR .P.BBP .B.YGP .R.GPB RYYRYB \
                  PYRPPB RPPGGY PYYGGY YGBRGY",
        is_triggered: |field| longest_fall_into_a_pop_in_the_last_column(field) >= 8,
    },
    Fault {
        name: "the very same cells pop four steps in a row",
        witness: ".....G .....G .....Y .....Y .....R .....R ...GGP .G.YYP \
                  .P.RRB .B.PPB .R.BBP GG.PPP",
        is_triggered: |field| most_steps_in_a_row_with_one_mask(field) >= 4,
    },
    Fault {
        name: "purple pops five steps in a row",
        witness: "P.R.P. P.PBP. P.PYPR P.RYRG RYPPPG BPYBRG GPYPPR BRPGPY \
                  YPYPRP BRRRGB YRPBGB YRPPGP",
        is_triggered: |field| most_steps_in_a_row_with_purple(field) >= 5,
    },
    Fault {
        name: "an inner column pops, rests 11 steps and pops again",
        witness: "..YYYR G.GPGG R.GYRY RRRGYR BYGRYG PGYYGY YGBYRG YYRRGR \
                  PYBYRG RRBPYG BPYYRR RBPYPR",
        is_triggered: |field| longest_rest_of_an_inner_column_between_pops(field) >= 11,
    },
    Fault {
        name: "the top row pops in step 4 or later",
        witness: "R..PYP RG.YPP BRGGBB PYPGBP PBYPRY RBYGBG RYYGYY PPPRBP \
                  BGGRYR BRGYGG RPYBPR BPYYGP",
        is_triggered: |field| last_step_to_pop_in_the_top_row(field) >= 4,
    },
    Fault {
        name: "a ring formed by a fall surrounds three survivors",
        witness: ".B..BP .B..BR .Y.GBR .Y.BGP YY.RPR RBBRPB BRGPBB BGYBGG \
                  BRGPGB GBPBGB GGYGGB BGBGGG",
        is_triggered: |field| most_puyos_enclosed_after_a_fall(field) >= 3,
    },
    Fault {
        name: "a chain ends with five groups that empty the field",
        witness: "...... ...... .P..P. .P..GP .PG.GP .GG.GP .RYGYG PYRPRY \
                  GPPPRY YYPGGY RYBBBB RRGGRR",
        is_triggered: |field| groups_in_a_clearing_step_after_a_fall(field) >= 5,
    },
];

/// A set of cells. Each column has 16 bits, bottom cell lowest, so that no shift wraps around.
type Cells = u128;

fn cell(row: usize, column: usize) -> Cells {
    1 << (column * 16 + HEIGHT - 1 - row)
}

fn column_of(cells: Cells, column: usize) -> u16 {
    (cells >> (column * 16)) as u16
}

fn with_neighbours(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << 16 | cells >> 16
}

/// Splits cells into their connected parts.
fn parts(mut rest: Cells) -> impl Iterator<Item = Cells> {
    from_fn(move || {
        let grow = |&part: &Cells| Some(with_neighbours(part) & rest).filter(|&more| more != part);
        let part = successors((rest != 0).then(|| 1 << rest.trailing_zeros()), grow).last()?;
        rest ^= part;
        Some(part)
    })
}

/// One step of a chain, as seen before anything falls.
struct Pop {
    before: Field,
    cells: Cells,
}

impl Pop {
    /// What pops of each colour.
    fn by_color(&self) -> [Cells; 5] {
        let mut by_color = [0; 5];
        for (row, puyos) in self.before.rows().into_iter().enumerate() {
            for (column, puyo) in puyos.into_iter().enumerate() {
                if let Some(color) = puyo {
                    by_color[color as usize] |= cell(row, column) & self.cells;
                }
            }
        }
        by_color
    }

    fn groups(&self) -> impl Iterator<Item = Cells> + use<> {
        self.by_color().into_iter().flat_map(parts)
    }

    /// The puyos that this step leaves in a column, where they stand before they fall.
    fn survivors(&self, column: usize) -> u16 {
        let height = self.before.rows().iter().filter(|row| row[column].is_some()).count();
        ((1 << height) - 1) & !column_of(self.cells, column)
    }
}

/// The steps of the chain from the `first` on, counted from 1.
fn pops_from(first: usize, field: &Field) -> impl Iterator<Item = Pop> {
    let steps = fast::steps(field);
    (first - 1..steps.len()).map(move |index| Pop {
        before: index.checked_sub(1).map_or(*field, |previous| steps[previous].field()),
        cells: steps[index].popped().fold(0, |all, (row, column)| all | cell(row, column)),
    })
}

fn most(counts: impl Iterator<Item = u32>) -> u32 {
    counts.max().unwrap_or(0)
}

fn longest_streak(holds: impl Iterator<Item = bool>) -> u32 {
    most(holds.scan(0, |streak, holds| {
        *streak = if holds { *streak + 1 } else { 0 };
        Some(*streak)
    }))
}

/// Later steps flood only from what fell, with a smaller stack than the first scan has.
fn largest_group_from_step_four(field: &Field) -> u32 {
    most(pops_from(4, field).flat_map(|pop| pop.groups()).map(Cells::count_ones))
}

/// The list of colours to clear has four slots, but for the opening steps.
fn most_colors_from_step_three(field: &Field) -> u32 {
    let colors = |pop: Pop| pop.by_color().iter().filter(|&&cells| cells != 0).count() as u32;
    most(pops_from(3, field).map(colors))
}

/// Gravity closes one gap a pass, and its passes are unrolled.
fn most_gaps_in_a_column_after_a_fall(field: &Field) -> u32 {
    let gaps = |pop: &Pop, column| {
        (column_of(pop.cells, column) << 1 & pop.survivors(column)).count_ones()
    };
    most(pops_from(2, field).map(|pop| most((0..WIDTH).map(|column| gaps(&pop, column)))))
}

/// The table of fall distances ends early, and the last column has no neighbour to hide that.
fn longest_fall_into_a_pop_in_the_last_column(field: &Field) -> u32 {
    let pops: Vec<_> = pops_from(2, field).collect();
    most(pops.windows(2).map(|pair| {
        let survivors = pair[0].survivors(WIDTH - 1);
        let popping_next = column_of(pair[1].cells, WIDTH - 1);
        let heights = (0..HEIGHT as u32).filter(|height| survivors >> height & 1 == 1);
        let falls = heights.zip(0..).filter(|(_, landing)| popping_next >> landing & 1 == 1);
        most(falls.map(|(height, landing)| height - landing))
    }))
}

/// A guard against endless loops takes a repeated mask for a lack of progress.
fn most_steps_in_a_row_with_one_mask(field: &Field) -> u32 {
    let masks: Vec<_> = pops_from(1, field).map(|pop| pop.cells).collect();
    most(masks.chunk_by(Cells::eq).map(|run| run.len() as u32))
}

/// The visited marks of a colour are stamped with a small counter, reset when the colour rests.
fn most_steps_in_a_row_with_purple(field: &Field) -> u32 {
    longest_streak(pops_from(1, field).map(|pop| pop.by_color()[Color::Purple as usize] != 0))
}

/// The scan narrows to the columns that have changed lately, and never widens again.
fn longest_rest_of_an_inner_column_between_pops(field: &Field) -> u32 {
    let masks: Vec<_> = pops_from(1, field).map(|pop| pop.cells).collect();
    most((1..WIDTH - 1).map(|column| {
        let busy = || (0..).zip(&masks).filter(move |&(_, &mask)| column_of(mask, column) != 0);
        most(busy().zip(busy().skip(1)).map(|((earlier, _), (later, _))| later - earlier - 1))
    }))
}

/// The height of the scan shrinks as the chain goes on, though a column may still be full.
fn last_step_to_pop_in_the_top_row(field: &Field) -> u32 {
    let top_row: Cells = (0..WIDTH).map(|column| cell(0, column)).sum();
    let numbered = (1..).zip(pops_from(1, field));
    most(numbered.filter(|(_, pop)| pop.cells & top_row != 0).map(|(number, _)| number))
}

/// A group is cleared by its outline, which takes along whatever it surrounds.
fn most_puyos_enclosed_after_a_fall(field: &Field) -> u32 {
    let all: Cells = (0..WIDTH).map(|column| 0xfff << (column * 16)).sum();
    let inner: Cells = (1..WIDTH - 1).map(|column| 0x7fe << (column * 16)).sum();
    most(pops_from(2, field).map(|pop| {
        let rings = pop.groups().filter(|group| group.count_ones() >= 7);
        let islands = rings.flat_map(|ring| parts(all & !ring)).filter(|part| part & !inner == 0);
        most(islands.map(|island| (island & !pop.cells).count_ones()))
    }))
}

/// A shortcut for the step that empties the field has few labels for its groups.
fn groups_in_a_clearing_step_after_a_fall(field: &Field) -> u32 {
    let clears = |pop: &Pop| (0..WIDTH).all(|column| pop.survivors(column) == 0);
    pops_from(2, field).last().filter(clears).map_or(0, |pop| pop.groups().count() as u32)
}
