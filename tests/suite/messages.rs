//! Every language has every message, with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use tiltpop::app::judge::Boards;
use tiltpop::app::message::{Locale, Message, Value};
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::{Mistake, Puzzle, for_puzzle};
use tiltpop::marble;
use tiltpop::puyo;

use crate::common::files_in;
use crate::layers::sources;

const IN_BOTH: [&str; 3] = ["", "page.", "command."];

fn word(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap()
}

/// Each entry's variables. One that names a direction uses `n` through that entry.
fn entries(locale: Locale, parts: &[&str]) -> BTreeMap<String, BTreeSet<&'static str>> {
    let file =
        |part| fs::read_to_string(format!("src/app/message/{part}{}.ftl", locale.code())).unwrap();
    let text: String = parts.iter().map(file).collect();
    let text = text.replace("\n ", " ").replace("{ direction }", "$n").leak();
    let lines = text.lines().filter_map(|line| line.split_once(" = "));
    lines.map(|(id, text)| (id.into(), text.split('$').skip(1).map(word).collect())).collect()
}

#[test]
fn korean_has_what_english_has_and_all_of_it_can_be_said() {
    let english = entries(Locale::English, &IN_BOTH);
    assert_eq!(english, entries(Locale::Korean, &IN_BOTH));
    for (id, variables) in english {
        let message = Message {
            id,
            english: None,
            values: variables.into_iter().map(|name| (name, Value::Number(1))).collect(),
        };
        for text in [Locale::English, Locale::Korean].map(|locale| locale.say(&message)) {
            assert!(!text.contains(['{', '$']), "{message:?}: {text}");
        }
    }
}

/// What follows each prefix of a computed id.
fn endings(prefix: &str) -> Vec<String> {
    fn of_puzzle<P: Puzzle>(prefix: &str, problem: Problem) -> Vec<String> {
        let boards = Boards::<P>::new(1);
        let boards = (0..300).map(|index| boards.at(index));
        match prefix {
            "does-" | "fix-" => {
                let name = |mistake: Mistake<_>| format!("{}-{}", problem.puzzle(), mistake.name);
                let printing = [
                    "extra-output",
                    "other-problem",
                    "route-backwards",
                    "route-lacks-last-tilt",
                    "route-letters-mixed-up",
                ];
                let printing = printing.map(|name| format!("printing-{name}"));
                P::catalogue(problem).into_iter().map(name).chain(printing).collect()
            }
            "has-" => {
                boards.flat_map(|board| board.features(problem)).map(|f| f.name.into()).collect()
            }
            "ask-" | "answers-" | "page-problem-" => vec![problem.name().into()],
            "title-" | "rules-" | "keys-" | "type-" | "page-goal-" | "page-watch-"
            | "page-looks-like-" => {
                vec![problem.puzzle().into()]
            }
            _ => panic!("list the ids that start with {prefix}"),
        }
    }
    let listed = |names: &str| names.split(' ').map(String::from).collect();
    match prefix {
        "verdict-" => listed(
            "accepted wrong-answer time-limit memory-limit output-limit runtime-error compile-error",
        ),
        "page-family-" => {
            let of_puyo = puyo::generate::Family::ALL.iter().map(ToString::to_string);
            of_puyo.chain(marble::generate::Family::ALL.iter().map(ToString::to_string)).collect()
        }
        "page-" => listed("play explore check command undo restart hint no-win give-up"),
        "page-cell-" => listed("empty wall hole R-marble B-marble R G B P Y"),
        "page-tilt-" => listed("L R U D"),
        "page-lacks-" => listed("feature depth memory threads unsteady"),
        "page-panel-" => listed("paint replay text order"),
        "page-stage-" => listed("1 2 3"),
        _ => Problem::ALL
            .into_iter()
            .flat_map(|one| for_puzzle!(one, of_puzzle(prefix, one)))
            .collect(),
    }
}

/// `message!` takes no other id than one of these. The page's ids are all written `page-...`.
fn ids_in(code: &str) -> Vec<String> {
    let calls = code.split("message!(").skip(1).chain(code.split("say(").skip(1));
    let written = calls.filter_map(|call| call.trim_start().strip_prefix(['"', '`']));
    let of_page = code.split(['"', '`']).filter(|text| text.starts_with("page-"));
    let ids = written.chain(of_page).map(word).flat_map(|id| match id.ends_with('-') {
        true => endings(id).iter().map(|ending| format!("{id}{ending}")).collect(),
        false => vec![id.to_owned()],
    });
    ids.collect()
}

#[test]
fn the_catalogue_has_exactly_the_messages_that_the_code_names() {
    let page = files_in("web/page".as_ref());
    let paths = ["src", "web/src"].into_iter().flat_map(|folder| sources(folder.as_ref()));
    let paths = paths.chain(page).filter(|path| !path.starts_with("src/app/message"));
    let named =
        BTreeSet::from_iter(paths.flat_map(|path| ids_in(&fs::read_to_string(path).unwrap())));
    let mut known = entries(Locale::English, &IN_BOTH);
    known.extend(entries(Locale::Korean, &["library."]));
    let known = BTreeSet::from_iter(known.into_keys());
    assert_eq!(Vec::from_iter(named.difference(&known)), [""; 0], "these are missing");
    // Those two are parts of other entries.
    assert_eq!(
        Vec::from_iter(known.difference(&named)),
        ["direction", "endings"],
        "these are idle"
    );
}

#[test]
fn a_computed_id_stands_for_all_that_it_can_be() {
    assert_eq!(
        ids_in("say(`page-stage-${n}`)")[..3],
        ["page-stage-1", "page-stage-2", "page-stage-3"]
    );
    assert!(ids_in(r#"message!("has-" + name)"#).contains(&"has-two-gaps".into()));
}
