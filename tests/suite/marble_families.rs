//! Each marble family has the property that its name claims, by the naive engine.

use std::collections::HashSet;

use tiltpop::marble::generate::{Family, Request};
use tiltpop::marble::{Board, Cell, Outcome, Tilt, naive};

type Position = (usize, usize);

fn closure<T: Copy + Eq + std::hash::Hash>(start: T, next: impl Fn(T) -> Vec<T>) -> HashSet<T> {
    let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(item) = open.pop() {
        open.extend(next(item).into_iter().filter(|&item| seen.insert(item)));
    }
    seen
}

fn exits(board: &Board, (row, column): Position) -> Vec<Position> {
    let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
    around.into_iter().filter(|&(row, column)| board.cell(row, column) != Cell::Wall).collect()
}

fn reds_room(board: &Board) -> HashSet<Position> {
    closure(board.red(), |cell| exits(board, cell))
}

fn outcomes(board: &Board) -> [Outcome; 4] {
    Tilt::ALL.map(|tilt| naive::tilt(board, tilt))
}

fn states(board: &Board) -> HashSet<Board> {
    closure(*board, |state| {
        outcomes(&state).iter().filter_map(|&outcome| state.after(outcome)).collect()
    })
}

/// Whether some tilt of some shortest route has the property.
fn on_a_shortest_route(board: &Board, holds: &impl Fn(&Board, Outcome) -> bool) -> bool {
    let left = naive::fewest_tilts(board, None).unwrap() - 1;
    outcomes(board).into_iter().any(|outcome| match board.after(outcome) {
        None => outcome.is_win() && holds(board, outcome),
        Some(next) => {
            naive::fewest_tilts(&next, Some(left)).is_some()
                && (holds(board, outcome) || on_a_shortest_route(&next, holds))
        }
    })
}

fn distance(a: Position, b: Position) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

fn both_fall(outcome: &Outcome) -> bool {
    outcome.red().is_none() && outcome.blue().is_none()
}

fn has_property(family: Family, board: &Board) -> bool {
    let (room, answer) = (reds_room(board), naive::fewest_tilts(board, None));
    let can_drop_both = || states(board).iter().any(|state| outcomes(state).iter().any(both_fall));
    match family {
        Family::Random => board.to_string().parse() == Ok(*board),
        Family::Corridors => {
            let is_wide = |&(r, c): &Position| {
                [(r + 1, c), (r, c + 1), (r + 1, c + 1)].iter().all(|cell| room.contains(cell))
            };
            let floor = board.rows().concat().iter().filter(|&&cell| cell != Cell::Wall).count();
            room.len() == floor && !room.iter().any(is_wide)
        }
        Family::Staircase => {
            let is_corner = |&&cell: &&Position| matches!(exits(board, cell)[..], [a, b] if a.0 != b.0 && a.1 != b.1);
            room.iter().all(|&cell| exits(board, cell).len() <= 2)
                && 3 * room.iter().filter(is_corner).count() >= room.len()
        }
        Family::Collisions => on_a_shortest_route(board, &|state, outcome| {
            state.after(outcome).is_some_and(|next| {
                let hits = |from: Position, to, other: Position| {
                    from != to
                        && distance(to, other) == 1
                        && (from.0 == other.0 || from.1 == other.1)
                        && distance(from, other) > 1
                };
                hits(state.red(), next.red(), next.blue())
                    || hits(state.blue(), next.blue(), next.red())
            })
        }),
        Family::BlueFollowsRed => on_a_shortest_route(board, &|state, _| {
            outcomes(state).iter().any(both_fall)
                && distance(state.red(), state.hole()) < distance(state.blue(), state.hole())
        }),
        Family::OnlyBlueMoves => on_a_shortest_route(board, &|state, outcome| {
            outcome.red() == Some(state.red()) && outcome.blue() != Some(state.blue())
        }),
        Family::CrossesStart => on_a_shortest_route(board, &|state, outcome| {
            [(state.red(), outcome.red()), (state.blue(), outcome.blue())].into_iter().any(
                |(from, to)| {
                    let to = to.unwrap_or(board.hole());
                    let is_on_way = |start| {
                        start != from
                            && distance(from, start) + distance(start, to) == distance(from, to)
                    };
                    is_on_way(board.red()) || is_on_way(board.blue())
                },
            )
        }),
        Family::WalledOff => !room.contains(&board.hole()),
        Family::BlueFallsToo => answer.is_none() && can_drop_both(),
        Family::NeverInLine => answer.is_none() && room.contains(&board.hole()) && !can_drop_both(),
        Family::JustOverLimit => matches!(answer, Some(11 | 12)),
        Family::ManyStates => states(board).len() >= 3 * (board.height() - 2) * (board.width() - 2),
        _ => panic!("{family:?} needs a property here"),
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn every_family_has_its_property() {
    for &family in Family::ALL {
        for board in Request::new().family(family).generate(1).take(22) {
            let board = board.unwrap();
            assert!(has_property(family, &board), "{family:?}{board:?}");
        }
    }
}
