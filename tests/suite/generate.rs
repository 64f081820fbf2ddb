//! The generator gives what was asked for. Each property is checked with the naive engines.

use std::collections::{BTreeSet, HashSet};

use quickcheck::{Arbitrary, Gen};
use tiltpop::Refusal;
use tiltpop::marble::{self, Board};
use tiltpop::oracles;
use tiltpop::puyo::{self, Field};

fn fields(request: puyo::generate::Request, count: usize) -> Vec<Field> {
    request.generate(1).take(count).collect::<Result<_, _>>().unwrap()
}

fn boards(request: marble::generate::Request, count: usize) -> Vec<Board> {
    request.generate(1).take(count).collect::<Result<_, _>>().unwrap()
}

fn chains(field: &Field) -> i32 {
    puyo::naive::chains(field).cast_signed()
}

fn tilts(limit: Option<u32>) -> impl Fn(&Board) -> i32 {
    move |board| marble::naive::fewest_tilts(board, limit).map_or(-1, u32::cast_signed)
}

fn sorted(answers: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut answers: Vec<_> = answers.collect();
    answers.sort_unstable();
    answers
}

#[test]
fn by_default_every_answer_comes_once_before_any_comes_twice() {
    let request = marble::generate::Request::new();
    let expected = |most| sorted((1..=most).chain([-1]));
    assert_eq!(sorted(fields(Default::default(), 19).iter().map(chains)), sorted(0..=18));
    assert_eq!(sorted(boards(request.clone(), 11).iter().map(tilts(Some(10)))), expected(10));
    assert_eq!(sorted(boards(request.unlimited(), 41).iter().map(tilts(None))), expected(40));
}

#[test]
fn fields_have_exactly_the_colors_asked_for() {
    for (colors, answer) in [(1, 0), (1, 1), (2, 8), (3, 18), (4, 18), (5, 18), (5, 0), (5, 1)] {
        let request = puyo::generate::Request::new().colors(colors).answers(answer..=answer);
        let field = fields(request, 1)[0];
        let used: BTreeSet<_> = field.rows().into_iter().flatten().flatten().collect();
        assert!(used.iter().eq(&puyo::Color::ALL[..colors]), "{field:?}");
        assert_eq!(chains(&field), answer, "{field:?}");
    }
}

#[test]
fn every_size_can_be_asked_for() {
    for (rows, columns) in (3..=10).flat_map(|rows| (3..=10).map(move |columns| (rows, columns))) {
        let request = marble::generate::Request::new().size(rows, columns);
        if (rows - 2) * (columns - 2) < 3 {
            assert!(matches!(request.generate(1).next(), Some(Err(Refusal::Impossible { .. }))));
            continue;
        }
        for board in boards(request, 3) {
            assert_eq!((board.height(), board.width()), (rows, columns));
        }
    }
}

#[test]
fn copies_are_not_new_boards() {
    // Of the six orders of three pieces in a row, each is the mirror image of another.
    let all: Vec<_> = marble::generate::Request::new().size(3, 5).generate(1).collect();
    let middles: HashSet<_> = all.iter().flatten().map(|board| board.cell(1, 2)).collect();
    assert_eq!(middles.len(), 3);
    assert!(matches!(all[..], [Ok(_), Ok(_), Ok(_), Err(Refusal::GaveUp { found: 3, .. })]));

    let request = puyo::generate::Request::new().family(puyo::generate::Family::AllClear);
    let outline = |field: &Field| field.rows().map(|row| row.map(|cell| cell.is_some()));
    let one_group = fields(request.answers(1..=1).colors(1), 20);
    let mut seen = HashSet::new();
    for mut rows in one_group.iter().map(outline) {
        assert!(!seen.contains(&rows));
        seen.insert(rows);
        rows.iter_mut().for_each(|row| row.reverse());
        seen.insert(rows);
    }
}

#[test]
fn impossible_requests_are_refused_without_a_search() {
    use marble::generate::Family::{JustOverLimit, WalledOff};
    use puyo::generate::Family::{AllClear, Sparse};

    let field = puyo::generate::Request::new;
    let board = marble::generate::Request::new;
    let fields = [
        field().answers(19..=19),
        field().answers(-1..=3),
        field().colors(0),
        field().colors(6),
        field().colors(1).answers(2..=2),
        field().family(AllClear).answers(0..=0),
        field().family(Sparse).answers(5..=9),
    ];
    let boards = [
        board().answers(0..=0),
        board().answers(-2..=1),
        board().answers(11..=11),
        board().size(11, 5),
        board().size(3, 5).answers(5..=5),
        board().unlimited().answers(i32::MAX..=i32::MAX),
        board().family(WalledOff).answers(1..=10),
        board().family(JustOverLimit).size(5, 5),
    ];
    let of_fields = fields.iter().map(|request| request.generate(1).next().unwrap().err());
    let of_boards = boards.iter().map(|request| request.generate(1).next().unwrap().err());
    for (index, refusal) in of_fields.chain(of_boards).enumerate() {
        assert!(matches!(refusal, Some(Refusal::Impossible { .. })), "request {index}");
    }
}

/// Users may keep a seed instead of files, so these values must never be updated.
#[test]
fn plain_random_boards_never_change() {
    let digest = |text: String| {
        text.bytes()
            .fold(0_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
    };
    let field = puyo::generate::Request::new().family(puyo::generate::Family::Random);
    let board = marble::generate::Request::new().family(marble::generate::Family::Random);
    let of_fields = |request| digest(fields(request, 500).iter().map(Field::to_string).collect());
    let of_boards = |request| digest(boards(request, 500).iter().map(Board::to_string).collect());
    let digests = [
        of_fields(field.clone()),
        of_fields(field.colors(4).answers(0..=3)),
        of_boards(board.clone()),
        of_boards(board.size(7, 9).answers(-1..=4)),
    ];
    assert_eq!(
        digests,
        [16194372106553769923, 1948944327952447037, 8672330396828005476, 3307559282301394941]
    );
}

#[test]
fn property_tests_and_fuzzers_reach_every_answer() {
    let mut source = Gen::from_size_and_seed(100, 1);
    let noise: Vec<Vec<u8>> =
        (0..6000).map(|_| (0..80).map(|_| u8::arbitrary(&mut source)).collect()).collect();
    let drawn: [Vec<Field>; 2] = [
        (0..1000).map(|_| Field::arbitrary(&mut source)).collect(),
        noise
            .iter()
            .map(|bytes| arbitrary::Unstructured::new(bytes).arbitrary().unwrap())
            .collect(),
    ];
    for fields in drawn {
        assert!(fields.iter().map(chains).collect::<BTreeSet<_>>().into_iter().eq(0..=18));
    }
    let drawn: [Vec<Board>; 2] = [
        (0..1000).map(|_| Board::arbitrary(&mut source)).collect(),
        noise
            .iter()
            .map(|bytes| arbitrary::Unstructured::new(bytes).arbitrary().unwrap())
            .collect(),
    ];
    for boards in drawn {
        let answers: BTreeSet<_> = boards.iter().map(tilts(None)).collect();
        assert!((1..=12).chain([-1]).all(|answer| answers.contains(&answer)), "{answers:?}");
        assert!(answers.len() >= 30 && answers.last() >= Some(&90), "{answers:?}");
    }
}

#[test]
fn any_request_is_met_or_has_a_reason_to_be_refused() {
    let mut source = Gen::from_size_and_seed(100, crate::common::seed());
    (0..600).for_each(|_| oracles::generator(&[(); 11].map(|()| u8::arbitrary(&mut source))));
}
