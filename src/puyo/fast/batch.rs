//! The chains of many fields at once. A vector holds the same column and plane of each.

use super::kernel::{self, Columns, Plane, bit_operators};
use crate::puyo::field::COLUMN_BITS;
use crate::puyo::{Field, Step, WIDTH};

/// A vector with one lane for each of `FIELDS` fields.
pub(super) trait Vector<const FIELDS: usize>: Columns {
    /// Holding one proves that the CPU has this back end's instructions.
    type Cpu: Copy;

    fn load(cpu: Self::Cpu, fields: &[Field; FIELDS], plane: usize) -> [Self; WIDTH];
    fn lanes(self) -> [u16; FIELDS];
    /// Adds one in each lane where `other` is not zero.
    fn counting(self, other: Self) -> Self;
}

/// A plane with a vector for each column, so that moving sideways costs nothing.
#[derive(Clone, Copy)]
pub(super) struct Spread<V>(pub [V; WIDTH]);

macro_rules! each_column {
    ($index:ident => $value:expr) => {
        each_column!($index => $value, 0 1 2 3 4 5)
    };
    ($index:ident => $value:expr, $($column:literal)*) => {
        [$({ let $index = $column; $value }),*]
    };
}

bit_operators!(impl<V: Columns> for Spread<V>, |a, b| {
    & each_column!(at => a[at] & b[at]),
    | each_column!(at => a[at] | b[at]),
    ^ each_column!(at => a[at] ^ b[at]),
    ! each_column!(at => !a[at]),
});

impl<V: Columns> Spread<V> {
    /// The lanes that have a cell in any column.
    #[inline(always)]
    fn any(self) -> V {
        let [a, b, c, d, e, f] = self.0;
        (a | b | c) | (d | e | f)
    }

    #[inline(always)]
    fn nothing(self) -> V {
        self.0[0] & !self.0[0]
    }
}

impl<V: Columns> Columns for Spread<V> {
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        Self(each_column!(at => self.0[at].up(rows)))
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(each_column!(at => self.0[at].down(rows)))
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        Self(each_column!(at => self.0[at].minus_one()))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.any().is_zero()
    }
}

impl<V: Columns> Plane for Spread<V> {
    #[inline(always)]
    fn left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, self.nothing()])
    }

    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([self.nothing(), a, b, c, d, e])
    }
}

/// Each field's answer. `steps`, if given, has a list for each field to record its steps in.
#[inline(always)]
pub(super) fn chains<const FIELDS: usize, V: Vector<FIELDS>>(
    cpu: V::Cpu,
    fields: &[Field],
    mut steps: Option<&mut [Vec<Step>]>,
) -> Vec<u32> {
    let (whole, rest) = fields.as_chunks::<FIELDS>();
    // Empty fields fill up the last vector, and never pop.
    let mut padded = [Field::default(); FIELDS];
    padded[..rest.len()].copy_from_slice(rest);
    let mut answers = Vec::with_capacity(fields.len() + FIELDS);
    for group in whole.iter().chain((!rest.is_empty()).then_some(&padded)) {
        let mut planes = [
            Spread(V::load(cpu, group, 0)),
            Spread(V::load(cpu, group, 1)),
            Spread(V::load(cpu, group, 2)),
        ];
        let mut counts = planes[0].nothing();
        loop {
            let popped = kernel::popping(planes);
            if popped.is_zero() {
                break;
            }
            counts = counts.counting(popped.any());
            fall(&mut planes, popped);
            if let Some(steps) = &mut steps {
                record(&mut steps[answers.len()..], popped, planes);
            }
        }
        answers.extend(counts.lanes().map(u32::from));
    }
    answers.truncate(fields.len());
    answers
}

/// A column at a time, which keeps the work in registers.
#[inline(always)]
pub(super) fn fall<V: Columns>([a, b, c]: &mut [Spread<V>; 3], popped: Spread<V>) {
    for (at, popped) in popped.0.into_iter().enumerate() {
        [a.0[at], b.0[at], c.0[at]] = kernel::fallen_in_stages([a.0[at], b.0[at], c.0[at]], popped);
    }
}

fn record<const FIELDS: usize, V: Vector<FIELDS>>(
    steps: &mut [Vec<Step>],
    popped: Spread<V>,
    planes: [Spread<V>; 3],
) {
    let [popped, a, b, c] =
        [popped, planes[0], planes[1], planes[2]].map(|plane| plane.0.map(V::lanes));
    for (lane, steps) in steps.iter_mut().enumerate().take(FIELDS) {
        let bits = |plane: &[[u16; FIELDS]; WIDTH]| {
            plane
                .iter()
                .rev()
                .fold(0, |bits, column| (bits << COLUMN_BITS) + u128::from(column[lane]))
        };
        if bits(&popped) != 0 {
            steps.push(Step {
                popped: bits(&popped),
                field: Field::from_planes([&a, &b, &c].map(bits)),
            });
        }
    }
}
