//! The judge's fixed boards show every catalogued mistake.

use std::collections::BTreeSet;

use tiltpop::app::judge::suite;
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::marble::Board;
use tiltpop::puyo::Field;

fn check_power<P: Puzzle>(problem: Problem) {
    let catalogue = P::catalogue(problem);
    assert!(catalogue.len() >= 15);
    for fault in catalogue.into_iter().flat_map(|mistake| mistake.faults) {
        let runs: Vec<_> = (1..)
            .zip(suite::<P>())
            .filter(|(_, board)| board.exposes(problem, fault))
            .map(|(run, _)| run)
            .take(3)
            .collect();
        assert!(runs.len() == 3 && runs[0] <= 30, "{problem:?}: {fault:?} shows in runs {runs:?}");
    }
}

#[test]
fn every_form_of_every_mistake_shows_early_and_on_several_boards() {
    check_power::<Field>(Problem::Puyo);
    Problem::ALL[1..].iter().copied().for_each(check_power::<Board>);
}

#[test]
fn marble_mistakes_show_however_a_solution_has_the_board_turned() {
    for (way, mistake) in
        (1..8).flat_map(|way| Board::catalogue(Problem::Marble).into_iter().map(move |m| (way, m)))
    {
        let turned = suite::<Board>().iter().map(|board| board.oriented(way));
        for fault in mistake.faults {
            assert!(turned.clone().any(|board| board.exposes(Problem::Marble, fault)), "{fault:?}");
        }
    }
}

#[test]
fn every_answer_is_in_the_suite() {
    fn answers<P: Puzzle>(problem: Problem) -> BTreeSet<i32> {
        suite::<P>().iter().map(|board| board.answer(problem).number).collect()
    }
    assert_eq!(answers::<Field>(Problem::Puyo), (0..=18).collect());
    assert_eq!(answers::<Board>(Problem::Marble), (1..=10).chain([-1]).collect());
}
