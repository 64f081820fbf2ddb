//! Faults that show only at one extreme of the marble rules, kind by kind. They have no hints.

use tiltpop::app::puzzle::marble::mistakes::{BLUE, Fault, RED};
use tiltpop::marble::{TILT_LIMIT, Tilt};

pub fn faults(limit: Option<u32>) -> Vec<Vec<Fault>> {
    use Fault::*;
    let each_way =
        |fault: &dyn Fn(Option<Tilt>) -> Fault| Tilt::ALL.map(|tilt| fault(Some(tilt))).to_vec();
    let limits: &[u32] = match limit {
        Some(_) => &[7, 8, 12, 13, 14, 15, 20, 30, 50],
        None => &[11, 12, 15, 20, 25, 30, 40, 50, 64, 80, 90, 99],
    };
    let sizes = (3..=10).flat_map(|rows| (3..=10).map(move |columns| (rows, columns)));
    let sizes = sizes.filter(|(rows, columns)| (rows - 2) * (columns - 2) >= 3);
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
        (0..64).map(|square| PhantomWall((square / 8 + 1, square % 8 + 1))).collect(),
        sizes.map(|(rows, columns)| FailsOnSize(rows, columns)).collect(),
    ]
}
