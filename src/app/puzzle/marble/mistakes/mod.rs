//! The ways in which marble solutions go wrong.

mod solver;

use self::solver::{BLUE, RED, TiltOrder};
pub(crate) use self::solver::{Fault, solve};
use crate::app::puzzle::mistake::Mistake;
use crate::marble::generate::Size;
use crate::marble::{TILT_LIMIT, Tilt};

/// All 24.
pub(crate) fn orders() -> impl Iterator<Item = TiltOrder> + Clone {
    let lists = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Tilt::ALL[code >> shift & 3]));
    lists.filter(|order| Tilt::ALL.iter().all(|tilt| order.contains(tilt)))
}

/// The mistakes that can show under this limit; `prints_count` is false for a yes-or-no answer.
pub(crate) fn catalogue(limit: Option<u32>, prints_count: bool) -> Vec<Mistake<Fault>> {
    use Fault::*;
    let separately =
        |order| [false, true].map(|needs_both_new| VisitsSeparately { needs_both_new, order });
    let only_red =
        |order| [true, false].map(|marks_start| VisitsOnly { marble: RED, marks_start, order });
    let gives_up = |order| [GivesUpWhenBlueFalls(order), GivesUpWhenBothFall(order)];
    let in_one_direction = Tilt::ALL.map(|tilt| EndsAtDepth(TILT_LIMIT, Some(tilt)));
    let first_past =
        |order| [false, true].map(|queues_losses| FirstPastLimit { queues_losses, order });
    let mut mistakes = match limit {
        Some(_) => vec![
            Mistake::new(
                "allows-eleven-tilts",
                [Limit(Some(TILT_LIMIT + 1)), EndsAtDepth(TILT_LIMIT, None)]
                    .into_iter()
                    .chain(in_one_direction)
                    .chain(orders().flat_map(first_past)),
            ),
            Mistake::new("allows-only-nine-tilts", [Limit(Some(TILT_LIMIT - 1))]),
            Mistake::new("no-limit", [Limit(None)]),
        ],
        None => vec![Mistake::new("keeps-the-limit", [Limit(Some(TILT_LIMIT))])],
    };
    if prints_count {
        mistakes.extend([
            Mistake::new("count-off-by-one", [CountsExtra(1), CountsExtra(-1)]),
            Mistake::new("zero-for-no-win", [ZeroForNoWin]),
        ]);
    }
    mistakes.extend([
        Mistake::new("depth-first", orders().map(DepthFirst)),
        Mistake::new("visited-only-red", orders().flat_map(only_red)),
        Mistake::new("visited-separately", orders().flat_map(separately)),
        Mistake::new("skips-blue-only-tilts", [SkipsIfStill(RED, None)]),
        Mistake::new("needs-both-to-move", [NeedsBothToMove]),
        Mistake::new("misses-a-direction", Tilt::ALL.map(NeverTilts)),
        Mistake::new("both-falling-wins", [BothFallingWins(None)]),
        Mistake::new("stops-when-red-falls", [RedFallingFirstWins(None)]),
        Mistake::new("gives-up-when-blue-falls", orders().flat_map(gives_up)),
        Mistake::new("breaks-when-blue-falls", orders().map(BreaksWhenBlueFalls)),
        Mistake::new(
            "goes-on-after-blue-falls",
            [true, false].map(|even_with_red| GoesOnAfterBlueFalls { even_with_red }),
        ),
        Mistake::new("blue-never-falls", [BlueRollsOverHole(None)]),
        Mistake::new("rolls-past-hole", [MustStopOnHole]),
        Mistake::new("ignores-blue", [IgnoresBlue]),
        Mistake::new("marbles-share-a-cell", [ShareACell(None)]),
        Mistake::new(
            "wrong-marble-backs-off",
            [WrongOneBacksOff(None), AlwaysBacksOff(RED, None), AlwaysBacksOff(BLUE, None)],
        ),
        Mistake::new("fixed-marble-moves-first", [RED, BLUE].map(AlwaysMovesFirst)),
        Mistake::new(
            "start-cells-stay-walls",
            [(true, true), (true, false), (false, true)]
                .map(|(red, blue)| StartStaysWall { red, blue }),
        ),
        Mistake::new("rolls-one-cell", [RollsAtMost(1, None)]),
    ]);
    mistakes
}

/// Faults that show only at one extreme of the rules, kind by kind. They have no hints: they
/// only steer the choice of the suite.
pub(crate) fn blind_spots(limit: Option<u32>) -> Vec<Vec<Fault>> {
    use Fault::*;
    let each_way =
        |fault: &dyn Fn(Option<Tilt>) -> Fault| Tilt::ALL.map(|tilt| fault(Some(tilt))).to_vec();
    let limits: &[u32] = match limit {
        Some(_) => &[7, 8, 12, 13, 14, 15, 20, 30, 50],
        None => &[11, 12, 15, 20, 25, 30, 40, 50, 64, 80, 90, 99],
    };
    vec![
        limits.iter().map(|&limit| Limit(Some(limit))).collect(),
        vec![
            EndsAtDepth(TILT_LIMIT - 1, None),
            SkipsIfStill(BLUE, None),
            VisitsOnly { marble: BLUE, marks_start: true, order: Tilt::ALL },
        ],
        (4..8).map(KeyBase).collect(),
        [8, 10, 11, 16, 20, 31, 32, 50, 64].map(KeyStride).into(),
        [16, 32, 50, 64, 100, 128, 150, 200, 256, 300, 400, 500].map(QueueHolds).into(),
        each_way(&BothFallingWins),
        each_way(&RedFallingFirstWins),
        each_way(&BlueRollsOverHole),
        each_way(&ShareACell),
        each_way(&WrongOneBacksOff),
        [RED, BLUE]
            .iter()
            .flat_map(|&marble| each_way(&|only| AlwaysBacksOff(marble, only)))
            .collect(),
        [RED, BLUE]
            .iter()
            .flat_map(|&marble| each_way(&|only| SkipsIfStill(marble, only)))
            .collect(),
        (4..7).flat_map(|most| each_way(&|only| RollsAtMost(most, only))).collect(),
        (0..64).map(|square| PhantomWall(crate::marble::board::position(square))).collect(),
        Size::all().map(|size| FailsOnSize(size.height, size.width)).collect(),
    ]
}
