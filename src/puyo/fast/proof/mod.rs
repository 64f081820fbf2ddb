//! SAT-based equivalence checking, which proves the kernels right for every field.
//!
//! The kernels' own code runs on symbolic bits, and the rules are written as a second formula: a
//! cell pops exactly when it lies in a tetromino of one colour, and a cell that stays comes to rest
//! on those under it. A SAT solver then looks for an input on which the two differ. If there is
//! none, they are equivalent.

mod symbolic;

use std::array::from_fn;

use self::symbolic::{NO_CELLS, OneLane, Register, Symbolic, start_proof};
use super::kernel;
use super::spread::{self, Spread};
use crate::puyo::field::{COLUMN_BITS, positions};
use crate::puyo::{Color, Field, HEIGHT, WIDTH, naive};
use crate::sat::{Bit, assume_any};

/// By lane, then by height above the floor. It has the spare lanes and bits of a register.
type Cells = [[Bit; COLUMN_BITS]; 8];

fn unknown_cells() -> Cells {
    from_fn(|column| {
        from_fn(
            |level| if column < WIDTH && level < HEIGHT { Bit::fresh() } else { Bit::Known(false) },
        )
    })
}

/// The planes of any legal field.
fn any_field() -> [Cells; 3] {
    let planes @ [a, b, c] = from_fn(|_| unknown_cells());
    for (level, column) in positions() {
        // Codes 6 and 7 are no colour.
        assume_any(&[b[column][level].not(), c[column][level].not()]);
        let is_filled = |level: usize| Bit::any([a, b, c].map(|plane| plane[column][level]));
        assume_any(&[is_filled(level), is_filled(level + 1).not()]);
    }
    planes
}

fn spread(cells: Cells) -> Spread<OneLane> {
    Spread(from_fn(|column| Symbolic([cells[column]])))
}

fn gathered(spread: Spread<OneLane>) -> Cells {
    from_fn(|column| spread.0.get(column).map_or(NO_CELLS, |lane| lane.0[0]))
}

/// A field on which the two differ, if there is one.
fn difference(planes: &[Cells; 3], actual: &[Cells], expected: &[Cells]) -> Option<Field> {
    let bits = |cells: &[Cells]| cells.as_flattened().as_flattened().to_vec();
    bits(actual)
        .into_iter()
        .zip(bits(expected))
        .any(|(actual, expected)| actual.xor(expected).is_possible())
        .then(|| {
            Field::from_planes(planes.map(|plane| {
                bits(&[plane]).iter().rev().fold(0, |all, bit| 2 * all + u128::from(bit.value()))
            }))
        })
}

/// Every way to lay a tetromino in the field, as `(level, column)` cells.
fn tetrominoes() -> Vec<Vec<(usize, usize)>> {
    let mut shapes: Vec<_> = positions().map(|cell| vec![cell]).collect();
    for _ in 1..4 {
        let grown = |shape: &Vec<(usize, usize)>| {
            let touches = |new: &(usize, usize)| {
                shape.iter().any(|old| old.0.abs_diff(new.0) + old.1.abs_diff(new.1) == 1)
            };
            let next = positions().filter(|new| touches(new) && !shape.contains(new));
            next.map(|new| [&shape[..], &[new]].concat()).collect::<Vec<_>>()
        };
        shapes = shapes.iter().flat_map(grown).collect();
        shapes.iter_mut().for_each(|shape| shape.sort_unstable());
        shapes.sort_unstable();
        shapes.dedup();
    }
    shapes
}

/// The rule: a cell pops exactly when it lies in a tetromino of one colour.
fn popping_by_the_rules(planes: &[Cells; 3]) -> Cells {
    let mut popping = [NO_CELLS; 8];
    let shapes = tetrominoes();
    for color in Color::ALL {
        let has_color: Cells = from_fn(|column| {
            from_fn(|level| {
                let differs = |plane: usize| {
                    planes[plane][column][level].xor(Bit::Known(color.code() >> plane & 1 == 1))
                };
                Bit::any((0..3).map(differs)).not()
            })
        });
        for shape in &shapes {
            let is_whole =
                Bit::any(shape.iter().map(|&(level, column)| has_color[column][level].not())).not();
            for &(level, column) in shape {
                popping[column][level] = popping[column][level].or(is_whole);
            }
        }
    }
    popping
}

/// The rule: a cell that stays comes to rest on those under it that stay.
fn fallen_by_the_rules(plane: Cells, popped: Cells) -> Cells {
    from_fn(|column| {
        let mut fallen = NO_CELLS;
        // Exactly one of these is true: the level where the next cell comes to rest.
        let mut top = NO_CELLS;
        top[0] = Bit::Known(true);
        for (bit, pops) in plane[column].into_iter().zip(popped[column]).take(HEIGHT) {
            fallen = from_fn(|level| fallen[level].or(top[level].and(bit).and(pops.not())));
            let raised =
                |level: usize| level.checked_sub(1).map_or(Bit::Known(false), |under| top[under]);
            top = from_fn(|level| top[level].and(pops).or(raised(level).and(pops.not())));
        }
        fallen
    })
}

fn refute_popping(kernel: impl Fn([Cells; 3]) -> Cells) -> Option<Field> {
    start_proof(&[]);
    let planes = any_field();
    difference(&planes, &[kernel(planes)], &[popping_by_the_rules(&planes)])
}

/// Any cells at all may be the popped ones.
fn refute_falling(
    branches: &[bool],
    kernel: impl Fn([Cells; 3], Cells) -> [Cells; 3],
) -> Option<(Field, Vec<(usize, usize)>)> {
    start_proof(branches);
    let (planes, popped) = (any_field(), unknown_cells());
    let fallen = kernel(planes, popped);
    assert!(Bit::Known(true).is_possible(), "no input takes these branches, so the proof is empty");
    let field =
        difference(&planes, &fallen, &planes.map(|plane| fallen_by_the_rules(plane, popped)))?;
    Some((
        field,
        positions().filter(|&(row, column)| popped[column][HEIGHT - 1 - row].value()).collect(),
    ))
}

#[test]
fn one_field_pops_by_the_rules() {
    assert_eq!(refute_popping(|planes| kernel::popping::<Register>(planes.map(Symbolic)).0), None);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_batch_pops_by_the_rules() {
    assert_eq!(refute_popping(|planes| gathered(kernel::popping(planes.map(spread)))), None);
}

#[test]
#[ignore = "slow; CI runs it"]
fn one_field_falls_by_the_rules() {
    let kernel = |planes: [Cells; 3], popped| {
        kernel::fallen_gap_by_gap::<Register>(planes.map(Symbolic), Symbolic(popped))
            .map(|plane| plane.0)
    };
    for branches in [&[true][..], &[false, true], &[false, false, true]] {
        assert_eq!(refute_falling(branches, kernel), None);
    }
    // Those are all the ways through: no gap is ever left after the third round.
    start_proof(&[false; 3]);
    kernel(any_field(), unknown_cells());
    assert!(!Bit::Known(true).is_possible());
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_batch_falls_by_the_rules() {
    let kernel = |planes: [Cells; 3], popped| {
        let mut planes = planes.map(spread);
        spread::fall(&mut planes, spread(popped));
        planes.map(gathered)
    };
    assert_eq!(refute_falling(&[], kernel), None);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_planted_fault_is_refuted_with_a_field_that_shows_it() {
    let blind_in_a_corner = |planes: [Cells; 3]| {
        let mut popped = kernel::popping::<Register>(planes.map(Symbolic)).0;
        popped[WIDTH - 1][HEIGHT - 1] = Bit::Known(false);
        popped
    };
    let field: Field = refute_popping(blind_in_a_corner).unwrap().to_string().parse().unwrap();
    assert!(naive::steps(&field)[0].popped().any(|cell| cell == (0, WIDTH - 1)), "{field:?}");
    assert!(refute_falling(&[], |planes, _| planes).is_some());
}
