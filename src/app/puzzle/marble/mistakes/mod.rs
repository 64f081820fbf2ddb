//! The ways in which marble solutions go wrong.

mod solver;

use self::solver::TiltOrder;
pub(super) use self::solver::solve;
pub use self::solver::{BLUE, Fault, RED};
use crate::app::puzzle::Mistake;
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
