//! When a board is given out, how much is held back, and the fast path.

use std::io::{self, Read};

use super::{BOARD, FIELD, refused, rows, with_line};
use crate::oracles::check_reader;
use crate::text::Options;
use crate::{marble, puyo};

#[test]
fn sure_answers_are_printed_before_an_error_and_doubtful_ones_never() {
    let typo = |line| with_line(FIELD, line, "..,...");
    let thirteen = [rows(0..1), FIELD].concat();
    for (input, printed, cause) in [
        (thirteen.clone(), "", "has 13 rows"),
        (thirteen.replace('\n', "\n\n"), "", "has 13 rows"),
        ([FIELD, "\n", rows(11..12)].concat(), "", "has 13 rows"),
        ([&thirteen, FIELD].concat(), "", "floats"),
        ([FIELD, "..,...\n"].concat(), "", "line 13"),
        ([FIELD, &thirteen].concat(), "2\n", "line 13"),
        ([FIELD, "\n", rows(8..12)].concat(), "2\n", "has 4 rows"),
        ([FIELD, "\n", &typo(1)].concat(), "2\n", "line 14"),
        ([FIELD, &typo(5)].concat(), "2\n", "line 17"),
        ([FIELD, &typo(5), FIELD].concat(), "2\n", "line 17"),
        ([FIELD, &typo(5), "\n", rows(8..12)].concat(), "2\n", "line 17"),
    ] {
        refused("puyo", input, printed, &[cause]);
    }
    refused("puyo --settle", [&thirteen, FIELD].concat(), "", &["rows"]);
    refused("marble", [BOARD, &BOARD.replace('O', "0")].concat(), "2\n", &["line 9", "'0'"]);
}

#[test]
fn a_line_may_have_1_mib_and_no_more() {
    let after_line_of =
        |bytes| puyo::read_all(format!("\r\n{}\n{FIELD}", "x".repeat(bytes)).as_bytes());
    assert!(after_line_of(1 << 20).is_ok());
    assert_eq!(after_line_of((1 << 20) + 1), Err(crate::SyntaxError::LineTooLong.at(2)));
    let endless = puyo::read(io::repeat(0)).next().unwrap();
    assert!(endless.unwrap_err().to_string().contains("longer than 1 MiB"));
}

#[test]
fn the_fast_path_reads_what_the_slow_one_does() {
    for number in 0..40 {
        let rng = &mut crate::generate::Rng::new(1, number);
        let field = puyo::generate::sample(rng);
        let text = marble::generate::sample(rng).to_string();
        let several = [&*text; 9].join(if number % 2 == 0 { "" } else { "\n" });
        crate::oracles::reader((field.to_string().repeat(3) + &several).as_bytes());
        crate::oracles::reader(several.as_bytes());
    }
}

#[test]
fn the_fast_path_takes_no_damaged_board() {
    for at in 0..FIELD.len() {
        let mut bytes = FIELD.repeat(2).into_bytes();
        bytes[FIELD.len() + at] = b'x';
        check_reader(&bytes, puyo::read);
    }
    for at in 0..BOARD.len() {
        for byte in *b"#.Rx\n" {
            let mut bytes = BOARD.repeat(6).into_bytes();
            bytes[at] = byte;
            check_reader(&bytes, marble::read);
        }
    }
}

/// Stands for a terminal on which nothing more has been typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_typist_gets_each_board_at_its_last_row() {
    let options = Options { eager: true, ..Options::default() };
    let typed = |text: &'static str| text.as_bytes().chain(Waiting);
    let fields = |text| puyo::read::read_with(typed(text), options).flatten().count();
    let boards = |text| marble::read::read_with(typed(text), options).flatten().count();
    assert_eq!([FIELD, rows(0..11)].map(fields), [1, 0]);
    assert_eq!([BOARD, BOARD.trim_end()].map(boards), [1, 0]);
}

#[test]
fn read_all_gives_every_board_and_an_error_its_line() {
    assert_eq!(puyo::read_all(FIELD.repeat(2).as_bytes()), Ok(vec![FIELD.parse().unwrap(); 2]));
    assert_eq!(marble::read_all(BOARD.repeat(2).as_bytes()), Ok(vec![BOARD.parse().unwrap(); 2]));
    assert_eq!(with_line(FIELD, 3, "..X...").parse::<puyo::Field>().unwrap_err().line(), 3);
}

#[test]
fn a_checks_saved_field_must_be_whole() {
    use crate::check::Input;
    assert_eq!(puyo::Field::read_saved(FIELD.as_bytes()).unwrap().len(), 1);
    let refusal = puyo::Field::read_saved(rows(1..12).as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("has 11 rows, but it needs 12"), "{refusal}");
}

#[test]
fn the_look_ahead_is_bounded() {
    let boards_before_error = |fields: usize| {
        let text = "RGBPYR\n".repeat(12 * fields + 1);
        puyo::read(text.as_bytes()).flatten().count()
    };
    assert_eq!([1999, 2000].map(boards_before_error), [0, 1000]);
}
