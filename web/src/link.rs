//! A board as the fragment of a link: its problem, `=`, its rows joined by `-`, and `-end`. An empty
//! cell is `x` and a wall is `w`, since a chat program would cut a link at `.` or `#`. A field's
//! empty top rows are left out. Links must open for good, so this can only grow.

use tiltpop::app::problem::Problem;

/// A link that was cut short lacks it.
const END: &str = "-end";
/// The first links have this in the problem's place, and no end.
const ANY_PROBLEM: &str = "board";

pub fn of(problem: Problem, board: &str) -> String {
    let rows: Vec<_> = board.lines().filter(|line| !line.contains(' ')).collect();
    let sky = rows.iter().take_while(|row| **row == "......").count().min(rows.len() - 1);
    let rows = rows[sky..].join("-").replace('.', "x").replace('#', "w");
    format!("{}={rows}{END}", problem.name())
}

/// The problem and the rows of a whole link. `usual` stands in for a marble problem that it lacks.
pub fn read(fragment: &str, usual: Problem) -> Option<(Problem, String)> {
    let (name, spelled) = fragment.split_once('=')?;
    let (problem, spelled) = match name {
        ANY_PROBLEM if !spelled.contains('w') => (Problem::Puyo, spelled),
        ANY_PROBLEM => (if usual == Problem::Puyo { Problem::Marble } else { usual }, spelled),
        _ => (Problem::ALL.into_iter().find(|one| one.name() == name)?, spelled.split_once(END)?.0),
    };
    // A sentence's full stop or bracket may have stuck to it.
    let rows = Vec::from_iter(spelled.trim_end_matches(['.', ',', ')']).split('-'));
    let is_whole = |row: &&str| match problem {
        Problem::Puyo => row.len() == 6,
        _ => rows.len() > 2 && row.len() == rows[0].len() && rows.last() == rows.first(),
    };
    let text = rows.join("\n").replace('x', ".").replace('w', "#");
    rows.iter().all(is_whole).then_some((problem, text))
}

#[cfg(test)]
mod tests {
    use tiltpop::{marble, puyo};

    use super::*;

    fn back(problem: Problem, board: &str) -> String {
        let link = of(problem, board);
        assert!((0..link.len()).all(|end| read(&link[..end], problem).is_none()), "{link}");
        let (named, rows) = read(&format!("{link})."), Problem::Marble).unwrap();
        assert_eq!(named, problem);
        rows
    }

    #[test]
    fn every_board_comes_back_from_its_link_and_from_no_part_of_it() {
        for field in puyo::generate::samples(1).take(200).chain([puyo::Field::default()]) {
            assert_eq!(back(Problem::Puyo, &field.to_string()).parse(), Ok(field));
        }
        for board in marble::generate::samples(1).take(50) {
            assert_eq!(back(Problem::MarbleUnlimited, &board.to_string()).parse(), Ok(board));
        }
    }

    #[test]
    fn a_first_link_is_refused_if_it_ends_inside_a_row_or_before_its_wall() {
        for cut in ["board=", "board=Gxxxxx-", "board=Gxxxxx-RRG", "board=wwwww-wRxBw-wwOww"] {
            assert_eq!(read(cut, Problem::Marble), None, "{cut}");
        }
    }
}
