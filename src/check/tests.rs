//! The guided search, on both puzzles.

use std::collections::HashSet;
use std::fmt::Debug;
use std::fs;
use std::str::FromStr;

use super::*;
use crate::marble::Board;
use crate::puyo::Field;

fn situations<B: Checkable>(boards: impl IntoIterator<Item = B>) -> HashSet<u32> {
    let mut search = Search::<B>::new(0, 0);
    boards.into_iter().for_each(|board| drop(search.learn(&board).unwrap()));
    search.coverage.reached.iter().map(|reached| reached.situation).collect()
}

#[test]
fn a_seed_decides_the_boards() {
    fn check<B: Checkable + Debug>() {
        let boards = |seed| {
            let mut search = Search::<B>::new(seed, 0);
            search.starts = B::distilled()[..20].iter();
            Vec::from_iter(search.take(300))
        };
        assert_eq!(boards(1), boards(1));
        assert_ne!(boards(1), boards(2));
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
fn a_disguise_changes_no_situation() {
    let (mut rng, mut search) = (Rng::new(1, 0), Search::new(0, 0));
    let mut disguises = HashSet::new();
    for field in Field::distilled().iter().take(200) {
        let [plain, disguised] = [*field, field.disguised(&mut rng)].map(|field| {
            disguises.insert(field);
            search.learn(&field).unwrap();
            search.coverage.latest.clone()
        });
        assert_eq!(plain, disguised, "{field:?}");
    }
    assert!(disguises.len() > 350);
}

#[test]
#[ignore = "slow; CI runs it"]
fn with_no_start_the_search_reaches_more_than_drawing_does() {
    fn check<B: Checkable>(count: usize) {
        let (mut rng, mut search) = (Rng::new(1, 0), Search::<B>::new(1, 0));
        search.starts = [].iter();
        let drawn = situations((0..count).map(|_| B::drawn(&mut rng))).len();
        let searched = situations(search.take(count)).len();
        assert!(10 * searched > 11 * drawn, "{}: {searched} against {drawn}", B::PUZZLE);
    }
    check::<Field>(10_000);
    check::<Board>(3000);
}

/// After a change to the measures, `tools/distill.rs` mends this.
#[test]
#[ignore = "slow; CI runs it"]
fn the_distilled_boards_reach_nearly_all_that_the_search_does() {
    fn check<B: Checkable>() {
        let mut search = Search::<B>::new(1, 0);
        search.starts = [].iter();
        let known = situations(B::distilled().iter().copied());
        let new = situations(search.take(2000)).difference(&known).count();
        assert!(new < known.len() / 200, "{}: {new} beyond {}", B::PUZZLE, known.len());
    }
    check::<Field>();
    check::<Board>();
}

#[test]
#[ignore = "slow; CI runs it"]
fn distilling_keeps_every_situation_in_fewer_boards() {
    let mut search = Search::<Field>::new(1, 0);
    search.starts = [].iter();
    let boards = Vec::from_iter(search.by_ref().take(1000));
    let distilled = search.distill().unwrap();
    assert!(distilled.len() < 800, "{}", distilled.len());
    assert_eq!(situations(distilled), situations(boards));
}

#[test]
fn a_field_is_measured_as_the_rules_play_it() {
    let field: Field = "Y.....\nG.....\nR.....\nRG...B\nRRGGBB".parse().unwrap();
    let mut search = Search::new(0, 0);
    search.learn(&field).unwrap();
    assert_has(
        search.reach(),
        "2 to 2 steps in a chain; 60 to 60 empty cells at its start; 4 to 4 colours at its start;
         4 to 4 puyos at its end; 1 to 1 groups of three at its end; 2 to 4 columns of its widest group;
         1 to 3 rows of its tallest group; 1 to 3 rows of its longest fall; 1 to 3 puyos that fall in it;
         0 to 2 cells that pop in both steps; 3 to 6 columns left after it; 9 to 11 rows over its highest pop",
    );
}

#[test]
fn a_board_is_measured_as_the_rules_play_it() {
    let board: Board = "######\n#R.B.#\n###O##\n######".parse().unwrap();
    let mut search = Search::new(0, 0);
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
