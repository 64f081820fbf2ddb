//! Each kind of observation is recounted from the program's own runs.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::time::Duration;

use tiltpop::app::judge::*;
use tiltpop::app::message::{Locale, Value};
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Field};

use crate::judging::{chains, judged};

/// The report, and the boards of its evidence with what the program printed for each.
fn with_evidence<P: Puzzle>(
    problem: Problem,
    prints: impl Fn(&str) -> String,
) -> (Report<P>, Vec<(P, String)>) {
    let runs = Mutex::new(HashMap::new());
    let report = judged(problem, 20, |input, _| {
        runs.lock().unwrap().entry(input.to_owned()).or_insert(prints(input)).clone()
    });
    let (boards, mut runs) = (Boards::<P>::new(1), runs.into_inner().unwrap());
    let evidence = (0..400).map(|index| boards.at(index));
    (report, evidence.filter_map(|board| Some((board, runs.remove(&board.to_string())?))).collect())
}

fn seen<'a, P>(report: &'a Report<P>, kind: Kind, id: &str) -> &'a Observation {
    let found =
        report.observations.iter().find(|seen| (seen.kind, &*seen.message.id) == (kind, id));
    found.unwrap_or_else(|| panic!("no {id} in {:?}", report.observations))
}

fn numbers(seen: &Observation) -> Vec<usize> {
    let number = |(_, value): &(_, Value)| {
        if let Value::Number(n) = value { Some(*n as usize) } else { None }
    };
    seen.message.values.iter().filter_map(number).collect()
}

fn is_coin_heads(input: &str) -> bool {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input) % 2 == 0
}

fn top_row_pops(field: &Field) -> bool {
    puyo::naive::steps(field).iter().any(|step| step.popped().any(|(row, _)| row == 0))
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_condition_has_true_counts_even_among_debug_prints() {
    let is_wrong = |input: &str| top_row_pops(&input.parse().unwrap()) && is_coin_heads(input);
    let prints =
        |input: &str| format!("looking at 7 cells\n{}", chains(input) + u32::from(is_wrong(input)));
    let (report, runs) = with_evidence::<Field>(Problem::Puyo, prints);
    let with = runs.iter().filter(|(field, _)| top_row_pops(field)).count();
    let wrong = runs.iter().filter(|(field, _)| is_wrong(&field.to_string())).count();
    let text = Locale::English.say(&seen(&report, Kind::Condition, "condition").message);
    let others = runs.len() - with;
    assert_eq!(
        text,
        format!(
            "It fails on {wrong} of {with} boards where the top row pops, and on none of the {others} others."
        )
    );
    assert_eq!(numbers(seen(&report, Kind::Output, "answer-among-prints")), [wrong, runs.len()]);
    let failure = &report.failure().unwrap().result;
    assert!(is_wrong(&failure.board.to_string()) && failure.run.output.starts_with("looking"));
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_answer_is_found_before_and_between_debug_prints() {
    let is_wrong = |input: &str| top_row_pops(&input.parse().unwrap());
    for (before, after, place) in [
        ("", "\nlooked at cells:\n72", "the start of"),
        ("read 12 rows\n", "\nlooked at 72 cells", "its one line"),
    ] {
        let (report, runs) = with_evidence::<Field>(Problem::Puyo, |input| {
            format!("{before}{}{after}", chains(input) + u32::from(is_wrong(input)))
        });
        let wrong = runs.iter().filter(|(field, _)| top_row_pops(field)).count();
        let found = seen(&report, Kind::Output, "answer-among-prints");
        assert_eq!(numbers(found), [wrong, runs.len()]);
        let text = Locale::English.say(&found.message);
        assert!(text.contains(place), "{text}");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn failing_by_chance_or_whenever_something_pops_gives_no_condition() {
    for is_wrong in [is_coin_heads, |input: &str| chains(input) > 0] {
        let (report, _) = with_evidence::<Field>(Problem::Puyo, |input| {
            (chains(input) + u32::from(is_wrong(input))).to_string()
        });
        assert!(
            report.observations.iter().all(|seen| seen.kind != Kind::Condition),
            "{:?}",
            report.observations
        );
    }
}

#[test]
fn a_resemblance_counts_the_boards_that_it_explains() {
    let tilts = |board: &Board, limit| {
        marble::naive::fewest_tilts(board, Some(limit)).map_or(-1, i64::from)
    };
    let won = suite::<Board>().iter().filter(|board| tilts(board, 10) > 0);
    let miscounted = Vec::from_iter(won.skip(40).take(3).copied());
    let prints = |input: &str| {
        let board = input.parse().unwrap();
        (if miscounted.contains(&board) { 99 } else { tilts(&board, 11) }).to_string()
    };
    let (report, runs) = with_evidence::<Board>(Problem::Marble, prints);
    let wrong =
        runs.iter().filter(|(board, printed)| *printed != tilts(board, 10).to_string()).count();
    let elevens = runs.iter().filter(|(_, printed)| printed == "11").count();
    let resembles = seen(&report, Kind::Resembles, "resembles");
    let said = Locale::English.say(&resembles.message);
    assert!(said.contains("allows an 11th tilt") && elevens < wrong, "{elevens}, {wrong}: {said}");
    assert_eq!(numbers(resembles), [elevens, wrong]);
}

/// The report on a program that is `is_wrong` by a fault of its own, and else has the mistake.
fn with_a_second_fault(mistake: &str, is_wrong: impl Fn(&Board) -> bool) -> Report<Board> {
    let mut catalogue = Board::catalogue(Problem::Marble).into_iter();
    let fault = catalogue.find(|listed| listed.name == mistake).unwrap().faults[0];
    judged(Problem::Marble, 20, |input, _| {
        let board: Board = input.parse().unwrap();
        let mistaken = board.mistaken_answer(Problem::Marble, fault).unwrap().number;
        (if is_wrong(&board) { 99 } else { mistaken }).to_string()
    })
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_mistake_that_another_fault_drowns_is_found_by_probes() {
    let is_wrong = |board: &Board| marble::naive::fewest_tilts(board, None) > Some(2);
    for (mistake, words, probes) in [
        ("both-falling-wins", "a win when both marbles fall", 24),
        ("stops-when-red-falls", "as soon as red falls", 24),
        // Only so many of the `MOST_TRIED` simplest boards that show it have a control.
        ("goes-on-after-blue-falls", "after blue has fallen", 22),
    ] {
        let report = with_a_second_fault(mistake, is_wrong);
        let probed = seen(&report, Kind::Resembles, "probed");
        assert!(Locale::English.say(&probed.message).contains(words), "{mistake}: {probed:?}");
        // Every probe shows the mistake alone, but a control may meet the other fault.
        assert!(
            matches!(numbers(probed)[..], [alike, all, 20..=24] if [alike, all] == [probes; 2]),
            "{mistake}: {probed:?}"
        );
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_program_that_misses_every_longer_win_resembles_no_mistake() {
    let prints = |input: &str, _| {
        marble::naive::fewest_tilts(&input.parse().unwrap(), Some(1))
            .map_or(-1, i64::from)
            .to_string()
    };
    let report = judged::<Board>(Problem::Marble, 20, prints);
    assert!(
        report.observations.iter().all(|seen| seen.kind != Kind::Resembles),
        "{:?}",
        report.observations
    );
}

#[test]
fn a_constant_answer_is_called_that_and_nothing_else() {
    let (report, runs) = with_evidence::<Board>(Problem::Marble, |_| "1".into());
    assert_eq!(report.observations.len(), 1, "{:?}", report.observations);
    assert_eq!(numbers(seen(&report, Kind::Output, "always-prints")), [1, runs.len(), runs.len()]);
}

#[test]
fn a_debug_print_is_no_constant_answer() {
    let report =
        judged::<Field>(Problem::Puyo, 20, |input, _| format!("0 looks {}", chains(input)));
    assert!(report.observations.iter().all(|seen| seen.message.id != "always-prints"));
}

#[test]
fn a_twin_really_passes() {
    let is_wrong = |field: &Field| field.cell(11, 5).is_some() && field.cell(11, 0).is_none();
    let prints =
        |input: &str| (chains(input) + u32::from(is_wrong(&input.parse().unwrap()))).to_string();
    let (report, _) = with_evidence::<Field>(Problem::Puyo, prints);
    assert!(!is_wrong(&report.failure().unwrap().twin.unwrap()));
}

#[test]
fn a_fault_in_the_output_itself_is_named() {
    for (problem, output, id) in [
        (Problem::Marble, "None", "no-value"),
        (Problem::Marble, "", "printed-nothing"),
        (Problem::Marble, "1.0", "not-a-number"),
        (Problem::Marble, "0", "never-an-answer"),
        (Problem::Marble, "\u{FEFF}1", "invisible"),
        (Problem::Marble, "1 1", "prints-more"),
        (Problem::Marble, "the answer is 1.", "prints-more"),
        (Problem::Marble, "search done", "only-text"),
        (Problem::MarbleRoute, "1", "no-route"),
        (Problem::MarbleRoute, "1 r", "route-letters"),
        (Problem::MarbleRoute, "1 UR", "route-length"),
        (Problem::MarbleRoute, "1 U", "route-falls-short"),
        (Problem::MarbleRoute, "1 L", "route-drops-blue"),
        (Problem::MarbleRoute, "2 UR", "route-is-long"),
        (Problem::MarbleRoute, "2 RU", "route-wins-early"),
    ] {
        let board: Board = "#####\n#ROB#\n#####".parse().unwrap();
        seen(
            &crate::judging::judged_on(problem, Some(vec![board]), 1, |_, _| output.into()),
            Kind::Output,
            id,
        );
    }
}

#[test]
fn a_route_of_eleven_tilts_is_too_long_and_not_the_shortest() {
    let board: Board = include_str!("../../corpus/marble/exactly-eleven-tilts.in").parse().unwrap();
    let route = marble::naive::shortest_route(&board, None).unwrap();
    let prints = |_: &str, _| format!("11 {}", String::from_iter(route.iter().map(|t| t.letter())));
    let report = crate::judging::judged_on(Problem::MarbleRoute, Some(vec![board]), 1, prints);
    let text = Locale::English.say(&seen(&report, Kind::Output, "route-wins-too-late").message);
    assert!(text.contains("at tilt 11, but only 10 tilts are allowed"), "{text}");
}

#[test]
fn a_condition_that_many_failures_lack_is_not_said() {
    let now_and_then = |input: &str| (0..4).all(|salt| is_coin_heads(&format!("{salt}{input}")));
    for has_other_failures in [false, true] {
        let (report, _) = with_evidence::<Field>(Problem::Puyo, |input| {
            let is_wrong = chains(input) >= 9 || has_other_failures && now_and_then(input);
            (chains(input) + u32::from(is_wrong)).to_string()
        });
        let is_said = report.observations.iter().any(|seen| seen.kind == Kind::Condition);
        assert_eq!(is_said, !has_other_failures, "{:?}", report.observations);
    }
}

#[test]
fn a_route_without_its_last_tilt_is_named() {
    let report = judged::<Board>(Problem::MarbleRoute, 20, |input, _| {
        let answer = input.parse::<Board>().unwrap().answer(Problem::MarbleRoute).to_string();
        let mut answer = answer.trim_end().to_owned();
        answer.truncate(answer.len() - usize::from(answer != "-1"));
        answer
    });
    assert_eq!(report.failure().unwrap().hint.as_ref().unwrap().name, "route-lacks-last-tilt");
}

#[test]
fn a_slow_program_is_told_the_times_that_it_took() {
    struct Doubling;
    impl Runner for Doubling {
        fn limits(&self) -> Limits {
            Limits { time: Duration::from_secs(1), memory_bytes: 1 }
        }
        fn offers(&self, mode: Mode) -> bool {
            mode == Mode::Fresh
        }
        fn source(&self) -> Option<&Source> {
            None
        }
        fn run(&self, batch: &Batch) -> Result<(), RunnerError> {
            batch.one_by_one(|input| {
                let time = Duration::from_millis(1 << chains(input));
                let ending = if time > batch.time { Ending::OutOfTime } else { Ending::Finished };
                Ok(Run::new(ending, chains(input).to_string(), time.min(batch.time)))
            })
        }
    }
    let settings = Settings::<Field> {
        problem: Problem::Puyo,
        seed: 1,
        runs: Runs::default(),
        own_boards: None,
        is_scored: false,
    };
    let report = judge(&Doubling, &settings, &|_| {}).unwrap();
    let text = Locale::English.say(&seen(&report, Kind::Slow, "time-grows").message);
    assert!(
        text.contains(
            "0.032 s on a board whose route or chain has length 5, and 0.512 s at length 9"
        ),
        "{text}"
    );
}
