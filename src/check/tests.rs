//! Tests of the coverage-guided search, on both puzzles.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Debug;
use std::fs;

use super::saved::Saved;
use super::*;
use crate::marble::Board;
use crate::puyo::{Color, Field};

fn features<B: Input + Copy + Eq>(boards: impl IntoIterator<Item = B>) -> usize {
    let mut search = Search::<B>::new(0);
    boards.into_iter().for_each(|board| drop(search.features(&board)));
    search.coverage.count()
}

#[test]
fn a_seed_decides_the_boards_and_none_comes_twice() {
    fn check<B: Input + Copy + Eq + Debug>() {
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
    fn check<B: Input + Copy + Eq + Debug>() {
        let is_known = |board: &B| B::corpus().contains(board);
        let (known, new): (Vec<B>, Vec<B>) = Search::new(1).take(20).partition(is_known);
        assert_eq!((&known[..], new.len()), (&B::corpus()[..16], 4));
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn every_edit_gives_a_legal_board_and_nearly_always_another() {
    fn check<B: Input + Copy + Eq + Debug>() {
        let (mut rng, mut unchanged) = (Rng::new(1, 0), 0);
        for _ in 0..3000 {
            let [one, other] = [(); 2].map(|()| any_input::<B>(&mut rng));
            let edited = [one.mutate(&mut rng), one.crossover(&other, &mut rng)];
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
    fn check<B: Input + Copy + Eq>(count: usize) {
        let mut rng = Rng::new(1, 0);
        let drawn = features((0..count).map(|_| B::generate(&mut rng)));
        let searched = features(Search::<B>::starting_from(&[], 1).take(count));
        assert!(10 * searched > 11 * drawn, "{}: {searched} against {drawn}", B::folder());
    }
    check::<Field>(10_000);
    check::<Board>(3000);
}

/// After a change to the measures, `tools/corpus/` mends this.
#[test]
#[ignore = "slow; CI runs it"]
fn the_corpus_has_nearly_every_feature_that_the_search_reaches() {
    fn check<B: Input + Copy + Eq>() {
        let corpus = || B::corpus().iter().copied();
        let known = features(corpus());
        let new = features(corpus().chain(Search::<B>::starting_from(&[], 1).take(2000))) - known;
        assert!(new < known / 1000, "{}: {new} beyond {known}", B::folder());
    }
    check::<Field>();
    check::<Board>();
}

#[test]
fn a_field_is_measured_as_the_rules_play_it() {
    let field: Field = "Y.....\nG.....\nR.....\nRG...B\nRRGGBB".parse().unwrap();
    let mut search = Search::new(0);
    search.features(&field);
    assert_has(
        search.reach(),
        "2 to 2 steps in a chain; 60 to 60 empty cells in a field; 4 to 4 colours at its start;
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
    search.features(&board);
    assert_has(
        search.reach(),
        "2 to 2 tilts in a shortest route; 3 to 3 walls inside it; 1 to 1 open sides of its hole;
         3 to 3 states that play can reach; 1 to 1 shortest routes; 1 to 1 collisions on the route;
         1 to 1 tilts that drop blue alone; 1 to 1 tilts that win; 2 to 2 states at one distance;
         1 to 2 cells that red rolls in it; 0 to 1 other tilts that would drop blue",
    );
}

/// Each of `ranges` is two numbers and a measure's name, such as "0 to 3 tilts".
fn assert_has(reach: Reach, ranges: &str) {
    for range in ranges.split(';') {
        let words = Vec::from_iter(range.split_whitespace());
        let line = format!("  {}: {}\n", words[3..].join(" "), words[..3].join(" "));
        assert!(format!("{reach:#}").contains(&line), "{line}\n{reach:#}");
    }
}

#[test]
fn saved_boards_are_read_as_people_save_them_and_none_is_passed_over_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let (path, read) = (|name| folder.path().join(name), || Saved::<Field>::under(folder.path()));
    assert!(Saved::<Field>::under(&path("none")).unwrap().inputs.is_empty());
    fs::create_dir(path("d")).unwrap();
    let field = |bottom: &str| "......\n".repeat(11) + bottom;
    for (name, text) in [
        ("b.IN", format!("\u{FEFF}{}", field("GGGG..\r\n"))),
        ("a.in", field("RRRR..\n")),
        ("a.out", "1\n".into()),
        ("crash-1", field("BBBB..\n")),
        ("d/e.txt", field("YYYY..\n")),
        ("notes.md", "What these are for.\n".into()),
    ] {
        fs::write(path(name), text).unwrap();
    }
    let Saved { inputs, passed_over } = read().unwrap();
    let expected =
        [("a.in", "RRRR.."), ("b.IN", "GGGG.."), ("crash-1", "BBBB.."), ("d/e.txt", "YYYY..")];
    assert_eq!(inputs, expected.map(|(name, text)| (path(name), text.parse().unwrap())));
    assert_eq!(passed_over, ["notes.md", "a.out"].map(path));

    fs::write(path("c.in"), "RRRX..\n").unwrap();
    let error = read().err().unwrap();
    assert!(error.to_string().contains("c.in: line 1") && error.source().is_some(), "{error}");
}

/// It is what systems other than Linux do.
#[test]
fn with_one_solver_only_a_spoilt_state_is_called_flaky_and_no_innocent_board_is_blamed() {
    let history = ["RRR...", "RRRRGG"].map(|text| text.parse::<Field>().unwrap());
    let found = |is_wrong: fn(&Field) -> bool| {
        let fails = |field: &Field| Comparison::new("it", field).fails("failed");
        let test = |field: &Field| if is_wrong(field) { Err(fails(field)) } else { Ok(()) };
        let found = investigate::in_this_process(&history, fails(&history[1]), test);
        (found.input::<Field>().unwrap().size(), found.is_unsteady())
    };
    assert_eq!(found(|field| field.popping() != 0), (4, false));
    assert_eq!(found(|_| true), (6, true));
    assert_eq!(found(|_| false), (6, true));
}
