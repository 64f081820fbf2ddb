//! A board as the fragment of a link: `board=` and its rows joined by `-`, with `x` for an empty
//! cell and `w` for a wall, since a chat program would cut a link at `.` or `#`. A field's empty
//! top rows are left out. Links must open for good, so this can only grow.

const START: &str = "board=";

pub fn of(board: &str) -> String {
    let rows: Vec<_> = board.lines().filter(|line| !line.contains(' ')).collect();
    let sky = rows.iter().take_while(|row| **row == "......").count().min(rows.len() - 1);
    format!("{START}{}", rows[sky..].join("-").replace('.', "x").replace('#', "w"))
}

/// The rows that a fragment spells, which may or may not be a board.
pub fn rows_in(fragment: &str) -> Option<String> {
    Some(fragment.strip_prefix(START)?.replace('-', "\n").replace('x', ".").replace('w', "#"))
}

#[cfg(test)]
mod tests {
    use tiltpop::{marble, puyo};

    use super::*;

    #[test]
    fn every_board_comes_back_from_its_link() {
        let back = |board: String| rows_in(&of(&board)).unwrap();
        for field in puyo::generate::samples(1).take(200).chain([puyo::Field::default()]) {
            assert_eq!(back(field.to_string()).parse(), Ok(field));
        }
        for board in marble::generate::samples(1).take(50) {
            assert_eq!(back(board.to_string()).parse(), Ok(board));
        }
    }
}
