//! Every language has every message, with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use tiltpop::app::judge::{Boards, Diagnosis};
use tiltpop::app::message::{Locale, Message, Value};
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Field};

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
            values: variables.into_iter().map(|name| (name, Value::Number(1))).collect(),
        };
        for text in [Locale::English, Locale::Korean].map(|locale| locale.say(&message)) {
            assert!(!text.contains(['{', '$']), "{message:?}: {text}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_is_there() {
    fn named_by_boards<P: Puzzle>(problem: Problem) -> Vec<Message> {
        let hints = P::catalogue(problem)
            .into_iter()
            .map(|mistake| Diagnosis::of_mistake(problem, mistake.name));
        let suite = Boards::<P>::new(problem, 1).suite;
        let features =
            suite.iter().flat_map(|board| board.features(problem)).map(|feature| feature.message());
        hints.flat_map(|hint| [hint.does, hint.fix]).chain(features).collect()
    }
    let marble = Problem::ALL[1..].iter().flat_map(|&problem| named_by_boards::<Board>(problem));
    let mut named: Vec<_> =
        marble.chain(named_by_boards::<Field>(Problem::Puyo)).map(|message| message.id).collect();
    named.extend(puyo::generate::Family::ALL.iter().map(|family| format!("page-family-{family}")));
    named
        .extend(marble::generate::Family::ALL.iter().map(|family| format!("page-family-{family}")));
    let page = fs::read_dir("web/page").into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = sources("src".as_ref()).into_iter().chain(page.filter(|path| path.is_file()));
    for path in paths.filter(|path| !path.starts_with("src/app/message")) {
        let code = fs::read_to_string(path).unwrap();
        let calls = code.split("message!(").skip(1).chain(code.split("say(").skip(1));
        named.extend(
            calls.filter_map(|call| call.trim_start().strip_prefix('"')).map(|id| word(id).into()),
        );
    }
    let mut known = entries(Locale::English, &IN_BOTH);
    known.extend(entries(Locale::Korean, &["reader."]));
    named.retain(|id| !id.is_empty() && !known.contains_key(id));
    assert_eq!(named, [""; 0]);
}
