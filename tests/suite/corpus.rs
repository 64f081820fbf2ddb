//! Every board in `corpus/` has its recorded answer on both engines.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use crate::common::{answer_beside, inputs_in};
use arbitrary::{Arbitrary, Unstructured};
use tiltpop::marble::{self, Board};
use tiltpop::oracles;
use tiltpop::puyo::{self, Field};

/// A board that the fuzzer found has no recorded answer, and needs only that the engines agree.
fn check_answer(path: &Path, answer: i64) {
    if !path.file_name().unwrap().to_str().unwrap().starts_with("found-") {
        assert_eq!(format!("{answer}\n"), answer_beside(path), "{path:?}");
    }
}

#[test]
fn puyo_fields_have_their_answers() {
    for (path, text) in inputs_in("corpus/puyo") {
        let field: Field = text.parse().unwrap();
        assert_eq!(field.to_string(), text, "{path:?} is not a clean input");
        check_answer(&path, puyo::naive::chains(&field).into());
        puyo::agree(&field).unwrap();
    }
}

#[test]
fn marble_boards_have_their_answers() {
    for (path, text) in inputs_in("corpus/marble") {
        let board: Board = text.parse().unwrap();
        assert_eq!(board.to_string(), text, "{path:?} is not a clean input");
        check_answer(&path, marble::naive::fewest_tilts(&board, None).map_or(-1, i64::from));
        marble::agree(&board).unwrap();
    }
}

#[test]
fn a_fuzzer_reads_a_board_as_itself_and_any_other_bytes_as_a_legal_one() {
    fn check<B: for<'a> Arbitrary<'a> + Display + FromStr>(folder: &str) {
        let decoded = |bytes: &[u8]| {
            B::arbitrary_take_rest(Unstructured::new(bytes)).ok().unwrap().to_string()
        };
        for (_, text) in inputs_in(folder) {
            assert_eq!(decoded(text.as_bytes()), text);
            assert_eq!(decoded(text.replace('\n', "\r\n").as_bytes()), text);
            for cut in 0..text.len() {
                let board = decoded(&text.as_bytes()[cut..]);
                assert_eq!(board.parse().ok().map(|board: B| board.to_string()), Some(board));
            }
        }
    }
    check::<Field>("corpus/puyo");
    check::<Board>("corpus/marble");
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_readers_oracle_takes_damaged_corpus_files() {
    for (_, text) in [inputs_in("corpus/puyo"), inputs_in("corpus/marble")].concat() {
        for cut in (0..text.len()).step_by(5) {
            oracles::reader([&text, &text[..cut], &text].concat().as_bytes());
        }
    }
}
