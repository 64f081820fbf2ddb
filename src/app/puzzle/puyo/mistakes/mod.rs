//! The ways in which Puyo solutions go wrong.

mod solver;

pub(crate) use self::solver::{Fault, chains};
use self::solver::{Position, SIDES, Scan, outline};
use crate::app::puzzle::mistake::Mistake;
use crate::puyo::field::positions;
use crate::puyo::{Color, HEIGHT, WIDTH};

const ANY_SIZE: usize = WIDTH * HEIGHT;

fn scans() -> [Scan; 4] {
    [(false, false), (false, true), (true, false), (true, true)]
        .map(|(by_columns, upwards)| Scan { by_columns, upwards })
}

/// Rules that seldom decide an answer, each with a fault that shows just where it does.
pub(super) fn deciding_rules() -> [(&'static str, Fault); 3] {
    let falls_early = Fault::FallsAfterEachGroup { scan: Scan::default(), forgets_visits: false };
    [
        ("fall-timing-decides", falls_early),
        ("stack-fall-decides", Fault::FallsTopFirst),
        ("second-gap-decides", Fault::ClosesGaps { most: 1, upwards: true }),
    ]
}

pub(crate) fn catalogue() -> Vec<Mistake<Fault>> {
    use Fault::*;
    let falls_early =
        |scan| [false, true].map(|forgets_visits| FallsAfterEachGroup { scan, forgets_visits });
    let like_python = [(true, true), (true, false), (false, true)]
        .map(|(rows, columns)| WrapsBelowZero { rows, columns });
    vec![
        Mistake::new("counts-groups", [CountsGroups]),
        Mistake::new("counts-colors", [CountsColors]),
        Mistake::new("counts-last-look", [CountsLastLook]),
        Mistake::new("no-second-step", [StopsAfter(1)]),
        Mistake::new("one-group-a-step", scans().map(OneGroupAStep)),
        Mistake::new("gravity-after-each-group", scans().into_iter().flat_map(falls_early)),
        Mistake::new("exactly-four", [PopsSizes(4, 4)]),
        Mistake::new("needs-five", [PopsSizes(5, ANY_SIZE)]),
        Mistake::new("pops-three", [PopsSizes(3, ANY_SIZE)]),
        Mistake::new("no-size-check", [PopsSizes(1, ANY_SIZE), PopsSizes(2, ANY_SIZE)]),
        Mistake::new("pops-only-four-cells", scans().map(|scan| PopsAtMost(4, scan))),
        Mistake::new("measures-path", [MeasuresPath]),
        Mistake::new("joins-diagonals", [JoinsCorner(None)]),
        Mistake::new(
            "wraps-around",
            [WrapsSideways, WrapsToNextRow, WrapsVertically].into_iter().chain(like_python),
        ),
        Mistake::new(
            "misses-a-direction",
            [
                SpreadsRightAndDown,
                NeverSpreads(SIDES[1]),
                NeverSpreads(SIDES[2]),
                NeverSpreads(SIDES[3]),
            ],
        ),
        Mistake::new(
            "misses-an-edge",
            [MissesRow(0), MissesRow(HEIGHT - 1), MissesColumn(0), MissesColumn(WIDTH - 1)]
                .into_iter()
                .chain(SIDES.map(NeverEnters)),
        ),
        Mistake::new("keeps-old-marks", SIDES.map(StaleEdge)),
        Mistake::new("misses-a-color", Color::ALL.map(MissesColor)),
        Mistake::new("falls-one-cell", [FallsAtMost(1)]),
        Mistake::new("falls-top-first", [FallsTopFirst]),
        Mistake::new(
            "closes-one-gap",
            [true, false].map(|upwards| ClosesGaps { most: 1, upwards }),
        ),
        Mistake::new("top-row-never-falls", [TopRowNeverFalls]),
        Mistake::new("top-row-never-cleared", [TopRowNeverCleared]),
    ]
}

/// Faults that show only at one extreme of the rules, kind by kind. They have no hints: they
/// only steer the choice of the suite.
pub(crate) fn blind_spots() -> Vec<Vec<Fault>> {
    use Fault::*;
    let links =
        positions().flat_map(|from| [(from, (from.0 + 1, from.1)), (from, (from.0, from.1 + 1))]);
    let pairs = Color::ALL.into_iter().flat_map(|one| Color::ALL.map(|other| (one, other)));
    vec![
        (2..18).map(StopsAfter).collect(),
        (5..ANY_SIZE).map(|most| PopsSizes(4, most)).collect(),
        (5..=24).map(|most| PopsAtMost(most, Scan::default())).collect(),
        tetrominoes().into_iter().map(MissesShape).collect(),
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|corner| JoinsCorner(Some(corner))).into(),
        vec![NeverSpreads(SIDES[0])],
        SIDES.into_iter().flat_map(|side| scans().map(|scan| StopsShort(side, scan))).collect(),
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
        .filter(|&square| is_joined(&cells(square)) && outline(&cells(square)) == square)
        .collect()
}
