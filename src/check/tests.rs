//! The guided search, on both puzzles.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::fs;
use std::str::FromStr;

use super::*;
use crate::marble::Board;
use crate::puyo::{Color, Field};

fn features<B: Checkable>(boards: impl IntoIterator<Item = B>) -> usize {
    let mut search = Search::<B>::new(0);
    boards.into_iter().for_each(|board| drop(search.learn(&board).unwrap()));
    search.coverage.count()
}

#[test]
fn a_seed_decides_the_boards_and_none_comes_twice() {
    fn check<B: Checkable + Debug>() {
        let boards = |seed| Vec::from_iter(Search::<B>::starting_from(&[], seed).take(1500));
        let first = boards(1);
        assert_eq!(first, boards(1));
        assert_ne!(first[..10], boards(2)[..10]);
        assert_eq!(HashSet::<_>::from_iter(&first).len(), first.len());
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn a_short_budget_has_the_start_of_the_corpus_and_some_search() {
    fn check<B: Checkable + Debug>() {
        let is_known = |board: &B| B::corpus().contains(board);
        let (known, new): (Vec<B>, Vec<B>) = Search::new(1).take(20).partition(is_known);
        assert_eq!((&known[..], new.len()), (&B::corpus()[..16], 4));
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn every_edit_gives_a_legal_board_and_nearly_always_another() {
    fn check<B: Checkable + Debug + FromStr>() {
        let (mut rng, mut unchanged) = (Rng::new(1, 0), 0);
        for _ in 0..3000 {
            let [one, other] = [(); 2].map(|()| any_board::<B>(&mut rng));
            let edited = [one.mutated(&mut rng), one.crossed(&other, &mut rng)];
            for board in edited {
                assert_eq!(board.to_string().parse().ok(), Some(board), "from{one:?}");
            }
            unchanged += usize::from(edited[0] == one);
        }
        assert!(unchanged < 300, "{unchanged}");
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn recoloring_changes_no_feature() {
    let mut search = Search::new(0);
    for field in &Field::corpus()[..200] {
        let recolored = field.recolored(|color| Color::ALL[(color as usize + 1) % 5]);
        assert_eq!(search.features(field), search.features(&recolored), "{field:?}");
    }
}

#[test]
fn a_longer_run_is_a_new_feature_though_its_values_are_not() {
    let mut measures = Measures::default();
    let mut new_kinds = |values: [usize; 4]| {
        let known = HashSet::<_>::from_iter(measures.features.clone());
        measures.steps(values.map(|value| [("height", value)]));
        let new = measures.features.iter().filter(|feature| !known.contains(feature));
        BTreeSet::from_iter(new.map(|&feature| measures.kind(feature)))
    };
    assert!(new_kinds([2, 1, 4, 3]).contains(&Kind::Value));
    assert_eq!(new_kinds([2, 1, 4, 3]), [].into());
    assert_eq!(new_kinds([1, 2, 3, 4]), [Kind::Trend, Kind::Plateau].into());
}

#[test]
#[ignore = "slow; CI runs it"]
fn with_no_corpus_the_search_reaches_more_than_drawing_does() {
    fn check<B: Checkable>(count: usize) {
        let mut rng = Rng::new(1, 0);
        let drawn = features((0..count).map(|_| B::drawn(&mut rng)));
        let searched = features(Search::<B>::starting_from(&[], 1).take(count));
        assert!(10 * searched > 11 * drawn, "{}: {searched} against {drawn}", B::PUZZLE);
    }
    check::<Field>(10_000);
    check::<Board>(3000);
}

/// After a change to the measures, `tools/corpus/` mends this.
#[test]
#[ignore = "slow; CI runs it"]
fn the_corpus_has_nearly_every_feature_that_the_search_reaches() {
    fn check<B: Checkable>() {
        let corpus = || B::corpus().iter().copied();
        let known = features(corpus());
        let new = features(corpus().chain(Search::<B>::starting_from(&[], 1).take(2000))) - known;
        assert!(new < known / 1000, "{}: {new} beyond {known}", B::PUZZLE);
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn a_field_is_measured_as_the_rules_play_it() {
    let field: Field = "Y.....\nG.....\nR.....\nRG...B\nRRGGBB".parse().unwrap();
    let mut search = Search::new(0);
    search.learn(&field).unwrap();
    assert_has(
        search.reach(),
        "2 to 2 steps in a chain; 60 to 60 empty cells at its start; 4 to 4 colours at its start;
         4 to 4 puyos at its end; 1 to 1 groups of three at its end; 2 to 4 columns of its widest group;
         1 to 3 rows of its tallest group; 1 to 3 rows of its longest fall; 1 to 3 puyos that fall in it;
         2 to 4 cells that pop in it and did not then; 2 to 5 groups that do not;
         6 to 6 groups in a field, popping or not; 1 to 3 rows that the first column falls;
         3 to 6 columns left after it; 9 to 11 rows over them",
    );
}

#[test]
fn a_board_is_measured_as_the_rules_play_it() {
    let board: Board = "######\n#R.B.#\n###O##\n######".parse().unwrap();
    let mut search = Search::new(0);
    search.learn(&board).unwrap();
    assert_has(
        search.reach(),
        "2 to 2 tilts in a shortest route; 3 to 3 walls inside it; 1 to 1 open sides of its hole;
         3 to 3 states that play can reach; 1 to 1 shortest routes; 1 to 1 collisions on the route;
         1 to 1 tilts that drop blue alone; 1 to 1 tilts that win; 2 to 2 states at one distance;
         1 to 2 cells that red rolls in it; 0 to 1 other tilts that would drop blue",
    );
}

fn assert_has(reach: Reach, lines: &str) {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let found = Vec::from_iter(reach.to_string().lines().map(words));
    for line in lines.split(';').map(words) {
        assert!(found.contains(&line), "{line}\n{reach}");
    }
}

#[test]
fn saved_boards_are_read_as_people_save_them_and_none_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let read = || saved::boards::<Field>(folder.path());
    assert_eq!(saved::boards::<Field>(&folder.path().join("none")).unwrap(), []);
    fs::write(folder.path().join("b.in"), "\u{FEFF}GGGG..\r\n").unwrap();
    fs::write(folder.path().join("a.in"), "RRRR..\n").unwrap();
    fs::write(folder.path().join("a.out"), "1\n").unwrap();
    assert_eq!(read().unwrap(), ["RRRR..", "GGGG.."].map(|text| text.parse().unwrap()));
    fs::write(folder.path().join("c.in"), "RRRX..\n").unwrap();
    assert!(read().unwrap_err().to_string().contains("c.in: line 1"), "{:?}", read());
}
