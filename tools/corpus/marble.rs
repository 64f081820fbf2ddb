//! What the marble corpus is chosen by.

use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::app::puzzle::marble::mistakes::{BLUE, Fault, RED};
use tiltpop::check::Input;
use tiltpop::marble::generate::{Family, Request};
use tiltpop::marble::{Board, TILT_LIMIT, Tilt};

use crate::Plan;

pub fn plan() -> Plan<Board> {
    let with_tilts = |request: Request, tilts, count| {
        request.unlimited().answers(tilts).generate(1).take(count).flatten()
    };
    let (count, small) = Board::enumerate(5);
    let mut offered = Vec::from_iter((0..count).map(small));
    offered.extend(with_tilts(Request::new().size(10, 10), 8..=11, 300));
    offered.extend(with_tilts(Request::new(), 9..=12, 300));
    offered.extend(with_tilts(
        Request::new().family(Family::ManyStates).size(10, 10),
        10..=16,
        100,
    ));
    offered.extend(with_tilts(Request::new().size(5, 7), 11..=11, 1).flat_map(orientations));
    offered.extend(hardest_of_each_size());
    offered.extend((1..=13).map(corridor).flat_map(orientations));

    // At the limit, a fault can depend on the last tilt's direction and on its being the only move.
    let at_the_limit = [TILT_LIMIT, TILT_LIMIT + 1].map(|tilts| corridor(tilts as usize));
    let smallest = "#####\n#ROB#\n#####".parse().expect("it is legal");
    let turned = at_the_limit.into_iter().chain([smallest]).flat_map(orientations);
    // A fault in printing may show on one answer alone.
    let with_answer = |tilts| Board::corpus().iter().copied().find(|one| one.depth() == tilts);
    Plan {
        // `marble-route` has the answers of `marble`.
        problems: &[
            (Problem::Marble, 0.6),
            (Problem::MarblePossible, 0.2),
            (Problem::MarbleUnlimited, 0.2),
        ],
        blind_spots,
        vital_states: &["the only win at an edge"],
        by_rule: turned
            .chain((1..10).flat_map(with_answer))
            .chain(hardest_of_each_size().last())
            .collect(),
        offered,
    }
}

fn blind_spots(problem: Problem) -> Vec<Vec<Fault>> {
    use Fault::*;
    let each_way =
        |fault: &dyn Fn(Option<Tilt>) -> Fault| Tilt::ALL.map(|tilt| fault(Some(tilt))).to_vec();
    let limits: &[u32] = match problem.tilt_limit() {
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

fn hardest_of_each_size() -> impl Iterator<Item = Board> {
    let sizes = (3..=10).flat_map(|rows| (rows..=10).map(move |columns| (rows, columns)));
    let file = |(rows, columns)| format!("corpus/marble/hardest-{rows}x{columns}.in");
    sizes.map(file).flat_map(std::fs::read_to_string).map(|text| text.parse().expect("it is legal"))
}

fn orientations(board: Board) -> impl Iterator<Item = Board> {
    (0..8).map(move |way| board.oriented(way))
}

/// A staircase one cell wide, with blue walled in: at each step, one tilt alone leads anywhere new.
fn corridor(tilts: usize) -> Board {
    let mut rows = [['#'; 10]; 10];
    let cell = |step: usize| (1 + step / 2, 1 + step.div_ceil(2));
    for (step, (row, column)) in (0..=tilts).map(cell).enumerate() {
        rows[row][column] = if step == 0 {
            'R'
        } else if step == tilts {
            'O'
        } else {
            '.'
        };
    }
    rows[8][1] = 'B';
    rows.map(String::from_iter).join("\n").parse().expect("it is legal")
}
