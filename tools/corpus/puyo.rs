//! What the Puyo corpus is chosen by.

use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::app::puzzle::puyo::mistakes::{Fault, SCANS, SIDES, Scan, shape_bits};
use tiltpop::check::Input;
use tiltpop::puyo::generate::{Family, Request};
use tiltpop::puyo::{Color, Field, HEIGHT, WIDTH};

use crate::Plan;

type Position = (usize, usize);

fn positions() -> impl Iterator<Item = Position> {
    (0..HEIGHT * WIDTH).map(|cell| (cell / WIDTH, cell % WIDTH))
}

pub fn plan() -> Plan<Field> {
    let of_family =
        |&family: &Family| Request::new().family(family).generate(1).take(150).flatten();
    // Filling a field with one colour gives groups of every size.
    let solid =
        |cells| (".".repeat(72 - cells) + &"P".repeat(cells)).parse().expect("it is settled");
    let extreme = |(family, chains)| {
        Request::new().family(family).answers(chains..=chains).generate(2).flatten().take(1)
    };
    let extremes = [(Family::Full, 18), (Family::Full, 0), (Family::AllClear, 5)];
    // A fault in printing may show on one answer alone.
    let with_answer = |chains| Field::corpus().iter().copied().find(|one| one.depth() == chains);
    let (count, small) = Field::enumerate(8);
    let smallest_chains = (0..count).map(small).filter(|field| field.depth() > 1);
    let of_families = Family::ALL.iter().flat_map(of_family);
    Plan {
        problems: &[(Problem::Puyo, 1.0)],
        blind_spots,
        vital_states: &["a lone four at one place"],
        by_rule: (extremes.into_iter().flat_map(extreme))
            .chain([72, 0].map(solid))
            .chain((1..18).flat_map(with_answer))
            .collect(),
        offered: of_families.chain((0..=72).map(solid)).chain(smallest_chains).collect(),
    }
}

fn blind_spots(_: Problem) -> Vec<Vec<Fault>> {
    use Fault::*;
    let links =
        positions().flat_map(|from| [(from, (from.0 + 1, from.1)), (from, (from.0, from.1 + 1))]);
    let pairs = Color::ALL.into_iter().flat_map(|one| Color::ALL.map(|other| (one, other)));
    vec![
        (2..18).map(StopsAfter).collect(),
        (5..WIDTH * HEIGHT).map(|most| PopsSizes(4, most)).collect(),
        (5..=24).map(|most| PopsAtMost(most, Scan::default())).collect(),
        tetrominoes().into_iter().map(MissesShape).collect(),
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|corner| JoinsCorner(Some(corner))).into(),
        vec![NeverSpreads(SIDES[0])],
        SIDES.into_iter().flat_map(|side| SCANS.map(|scan| StopsShort(side, scan))).collect(),
        SIDES.map(NeverStartsOn).into(),
        links
            .filter(|(_, to)| to.0 < HEIGHT && to.1 < WIDTH)
            .map(|(from, to)| MissesLink(from, to))
            .collect(),
        pairs
            .filter(|(one, other)| one < other)
            .map(|(one, other)| ConfusesColors(one, other))
            .collect(),
        positions().map(StaleCell).collect(),
        (2..HEIGHT - 1).map(FallsAtMost).collect(),
        (2..HEIGHT / 2).map(|most| ClosesGaps { most, upwards: true }).collect(),
        positions().filter(|&(row, _)| row < HEIGHT - 1).map(StuckCell).collect(),
    ]
}

/// The outlines of all 19.
fn tetrominoes() -> Vec<u16> {
    let cells = |square: u16| -> Vec<Position> {
        (0..16).filter(|bit| square >> bit & 1 == 1).map(|bit| (bit / 4, bit % 4)).collect()
    };
    // Four cells are joined exactly if three or more of their six pairs touch.
    let is_joined = |cells: &[Position]| {
        let touching = |a: &Position| {
            cells.iter().filter(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1).count()
        };
        cells.iter().map(touching).sum::<usize>() >= 2 * 3
    };
    let squares = (0..=u16::MAX).filter(|square| square.count_ones() == 4);
    squares
        .filter(|&square| is_joined(&cells(square)) && shape_bits(&cells(square)) == square)
        .collect()
}
