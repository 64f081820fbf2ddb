//! Puyo faults that were in view while the search was tuned.

use tiltpop::puyo::{Color, Field, HEIGHT, WIDTH, fast};

use crate::Fault;

pub(super) const FAULTS: &[Fault<Field>] = &[
    Fault {
        name: "five colours pop together after step 1",
        witness: "RYGBBP GYGYBR YBYRRB YYRYPR BRYPPR RPGRRG \
                  YGGRGG GPPPGP GRPPPB GRRPBB BBGYYY YYPPPG",
        is_triggered: |field| pops(field).iter().skip(1).any(|pop| pop.colors() == 5),
    },
    Fault {
        name: "three colours pop at step 10 or later",
        witness: "PBYRRR BBRGGG GRGPPP GRPGGG GPGRRR YPRGGG \
                  YBGBBB YGBYYY BPRPRB BRBRBB BPPYYY YPRRBY",
        is_triggered: |field| pops(field).iter().skip(9).any(|pop| pop.colors() >= 3),
    },
    Fault {
        name: "a fall of 8 rows in the last column after step 6",
        witness: "GBYGYP RPYRGY RBRPBY RPPRBY PBPGYP BPBGBP \
                  PPGRGP RGGRPY GYBRPY GGBBPY PPPRGG YPGRBG",
        is_triggered: |field| pops(field).iter().skip(6).any(|pop| pop.fall(WIDTH - 1) >= 8),
    },
    Fault {
        name: "five gaps in one column after step 1",
        witness: "..Y... ..YG.. .RYG.. .RGBG. .PRYG. .PRBB. \
                  .YBYB. .YBGP. .RPBP. .RRGB. .RYPB. .RYYB.",
        is_triggered: |field| {
            pops(field).iter().skip(1).any(|pop| (0..WIDTH).any(|column| pop.gaps(column) >= 5))
        },
    },
    Fault {
        name: "the top row pops at step 8 or later",
        witness: "G.GRGY GGBRYY RRYGRP BGBRRP BGYPYP BYBPGB \
                  RYGPRR RRBPBB GPBPYB PRBRYP PPGYGG GGPGYG",
        is_triggered: |field| pops(field).iter().skip(7).any(|pop| pop.has_row(0)),
    },
    Fault {
        name: "32 puyos pop at step 5 or later",
        witness: ".G.YP. YYYPPG PPPBGP BBBRGP RRRYRG YYYPRR \
                  PPPGYY GGGRYG RRRGGB GGGYBB YYYBGB BBBRGY",
        is_triggered: |field| pops(field).iter().skip(4).any(|pop| pop.cells.len() >= 32),
    },
    Fault {
        name: "yellow alone pops in five steps in a row",
        witness: "..Y... ..B... Y.P... YYB... BBY.Y. PRY.Y. \
                  GRPYP. YYYBY. GGGYP. YPYYBY YYGGYY GGYPYB",
        is_triggered: |field| {
            let is_yellow = |pop: &Pop| pop.colors() == 1 && pop.has_color(Color::Yellow);
            pops(field).windows(5).any(|run| run.iter().all(is_yellow))
        },
    },
    Fault {
        name: "six columns fall by six distances after step 2",
        witness: "YPRBRP GYBPBP PBPRPB RBPBPR BRYRBR PBRBRB \
                  RPRYBP BYBYYP BRYBBY YBRRRB YYGGGR GGBBBB",
        is_triggered: |field| {
            let distances = |pop: &Pop| (0..WIDTH).fold(0_u32, |all, at| all | 1 << pop.fall(at));
            pops(field).iter().skip(2).any(|pop| (distances(pop) >> 1).count_ones() == 6)
        },
    },
    Fault {
        name: "twelve steps never reach the bottom two rows",
        witness: ".BP.G. BRYGRB YRGPGP YYBYPG RPRGYG RGYGYY \
                  YGYBYP PGYRBB YPGRGB YYBBPR PPRRPR PGYYYR",
        is_triggered: |field| {
            let pops = pops(field);
            let is_low = |pop: &Pop| pop.has_row(HEIGHT - 1) || pop.has_row(HEIGHT - 2);
            pops.len() >= 12 && !pops.iter().any(is_low)
        },
    },
    Fault {
        name: "a whole column of five colours pops at once",
        witness: "GRRGGG PBRPGG BBRPGG YBBPPG YYRRGG PYBRRG \
                  PBBBBG PBBBPP RRRBPP PRYYPG PRYYPG PRRRGG",
        is_triggered: |field| {
            pops(field).iter().any(|pop| {
                let is_gone = |column| (0..HEIGHT).all(|row| pop.cells.contains(&(row, column)));
                let has =
                    |column, color| (0..HEIGHT).any(|row| pop.before[row][column] == Some(color));
                (0..WIDTH).any(|at| is_gone(at) && Color::ALL.iter().all(|&color| has(at, color)))
            })
        },
    },
];

struct Pop {
    before: [[Option<Color>; WIDTH]; HEIGHT],
    cells: Vec<(usize, usize)>,
}

fn pops(field: &Field) -> Vec<Pop> {
    let mut before = *field;
    let pop = |step: &tiltpop::puyo::Step| Pop {
        before: std::mem::replace(&mut before, step.field()).rows(),
        cells: step.popped().collect(),
    };
    fast::steps(field).iter().map(pop).collect()
}

impl Pop {
    fn has_color(&self, color: Color) -> bool {
        self.cells.iter().any(|&(row, column)| self.before[row][column] == Some(color))
    }

    fn colors(&self) -> usize {
        Color::ALL.into_iter().filter(|&color| self.has_color(color)).count()
    }

    fn has_row(&self, row: usize) -> bool {
        self.cells.iter().any(|cell| cell.0 == row)
    }

    /// How far the column's top puyo falls.
    fn fall(&self, column: usize) -> usize {
        let pops = |row: &usize| self.cells.contains(&(*row, column));
        let top = (0..HEIGHT).find(|row| self.before[*row][column].is_some() && !pops(row));
        top.map_or(0, |top| (top..HEIGHT).filter(pops).count())
    }

    fn gaps(&self, column: usize) -> usize {
        let starts_a_gap = |row| !self.cells.contains(&(row + 1, column));
        self.cells.iter().filter(|&&(row, at)| at == column && starts_a_gap(row)).count()
    }
}
