//! The one place where the marble engines are compared.

use super::fast::{self, Backend};
use super::{Board, Outcome, TILT_LIMIT, Tilt, naive, walk};
use crate::Disagreement;

/// Checks that the engines give the same outcome for every tilt of every state that play can
/// reach, the same answers with and without the limit, and routes that win on each other. Every
/// back end that this CPU can run takes part.
///
/// # Errors
/// If they differ, which is a bug in tiltpop.
pub fn agree(board: &Board) -> Result<(), Disagreement> {
    // The walk follows the fast engine. If that strays, it does so at a state checked earlier.
    walk::reachable(board)[1..].iter().try_for_each(same_tilts)?;
    agree_at_start(board)
}

/// As [`agree`], but with tilts only from the board as it is. That is enough where the states
/// that it leads to are checked as boards of their own.
pub(crate) fn agree_at_start(board: &Board) -> Result<(), Disagreement> {
    same_tilts(board)?;
    let route = naive::shortest_route(board, None);
    let fewest = route.as_ref().map(|route| route.len() as u32);
    check_route(board, "naive", route, fast::tilt, fewest)?;
    // The naive search is slow, so it is repeated only where the limit can matter.
    let is_near_limit = fewest >= Some(TILT_LIMIT);
    let limited = if is_near_limit { naive::fewest_tilts(board, Some(TILT_LIMIT)) } else { fewest };
    for (limit, naive) in [(None, fewest), (Some(TILT_LIMIT), limited)] {
        for backend in Backend::available() {
            let (name, fast) = (backend.name(), backend.fewest_tilts(board, limit));
            Disagreement::unless_equal(
                board,
                format_args!("the answer ({name}, limit {limit:?})"),
                naive,
                fast,
            )?;
        }
        check_route(board, "fast", fast::shortest_route(board, limit), naive::tilt, naive)?;
    }
    Ok(())
}

pub(super) fn same_tilts(board: &Board) -> Result<(), Disagreement> {
    for tilt in Tilt::ALL {
        let naive = naive::tilt(board, tilt);
        for backend in Backend::available() {
            let (name, fast) = (backend.name(), backend.tilt(board, tilt));
            Disagreement::unless_equal(
                board,
                format_args!("the tilt {tilt:?} ({name})"),
                naive,
                fast,
            )?;
        }
    }
    Ok(())
}

fn check_route(
    board: &Board,
    finder: &str,
    route: Option<Vec<Tilt>>,
    other_tilt: fn(&Board, Tilt) -> Outcome,
    fewest: Option<u32>,
) -> Result<(), Disagreement> {
    let length = route.as_ref().map(|route| route.len() as u32);
    if length == fewest && route.iter().all(|route| walk::wins(board, route, other_tilt)) {
        return Ok(());
    }
    let detail = format!(
        "the {finder} route {route:?}: on the other engine it must win in {fewest:?} tilts"
    );
    Err(Disagreement::new(board, detail))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::marble::generate::varied;

    #[test]
    fn the_engines_agree() {
        let ten =
            include_str!("../../corpus/marble/exactly-ten-tilts.in").parse::<Board>().unwrap();
        let eleven =
            include_str!("../../corpus/marble/exactly-eleven-tilts.in").parse::<Board>().unwrap();
        let at_the_limit = (0..8).flat_map(|way| [ten.oriented(way), eleven.oriented(way)]);
        for board in (0..150).map(|number| varied(&mut Dice::new(1, number), 0)).chain(at_the_limit)
        {
            agree_at_start(&board).unwrap();
            assert_eq!(fast::fewest_tilts(&board, Some(3)), naive::fewest_tilts(&board, Some(3)));
        }
        agree(&ten).unwrap();
    }

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn every_back_end_that_the_cpu_has_takes_part() {
        let has = [true, is_x86_feature_detected!("avx2"), is_x86_feature_detected!("avx512vbmi")];
        assert_eq!(Backend::available().count(), has.iter().filter(|&&has| has).count());
    }

    /// No legal board tells the engines apart, but they part two marbles in one cell differently.
    #[test]
    fn a_disagreement_is_reported_with_the_board() {
        let legal: Board = "######\n#.RB.#\n#O####\n######".parse().unwrap();
        let illegal = Board { blue: legal.red, ..legal };
        let report = agree(&illegal).unwrap_err().to_string();
        assert!(
            report.contains("the tilt Left (portable)") && report.ends_with(&illegal.to_string()),
            "{report}"
        );
    }

    #[test]
    fn a_route_must_win_and_be_as_short_as_the_answer() {
        let board: Board = "#####\n#R.B#\n##O##\n#####".parse().unwrap();
        let is_good = |route: &[Tilt]| {
            check_route(&board, "", Some(route.into()), naive::tilt, Some(2)).is_ok()
        };
        assert!(is_good(&[Tilt::Right, Tilt::Down]));
        assert!(
            !is_good(&[Tilt::Left, Tilt::Down]) && !is_good(&[Tilt::Up, Tilt::Right, Tilt::Down])
        );
    }
}
