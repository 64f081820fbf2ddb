//! What is wrong with one output in itself, whatever the right answer is.

use crate::app::judge::{CaseResult, Kind, MEGABYTE, Observation, Verdict, abridged};
use crate::app::message::{Message, message};
use crate::app::problem::{Problem, route};
use crate::app::puzzle::Puzzle;

/// What languages print for a function that ended without a value, or for an unset minimum.
const NO_VALUE: [&str; 7] = ["None", "undefined", "null", "NaN", "nan", "inf", "Infinity"];

pub fn faults<P: Puzzle>(problem: Problem, result: &CaseResult<P>) -> Option<Observation> {
    let message = match result.verdict {
        Verdict::WrongAnswer => fault(problem, result)?,
        Verdict::OutputLimit if result.run.output.len() as u64 >= MEGABYTE => message!("floods"),
        _ => return None,
    };
    Some(Kind::Output.says(message))
}

fn fault<P: Puzzle>(problem: Problem, result: &CaseResult<P>) -> Option<Message> {
    let output = result.output();
    let is_shown =
        |letter: &char| letter.is_whitespace() || !crate::app::judge::is_invisible(*letter);
    let shown: String = output.chars().filter(is_shown).collect();
    let words: Vec<_> = shown.split_whitespace().take(3).collect();
    if let Some(unseen) = output.chars().find(|letter| !is_shown(letter)) {
        let code = format!("U+{:04X}", u32::from(unseen));
        if words.is_empty() {
            return Some(message!("control-character", code));
        } else if result.board.accepts(problem, &words) {
            return Some(message!("invisible", code));
        }
    }
    let is_route = problem == Problem::MarbleRoute;
    let short = |word: &str| abridged(word, 25);
    Some(match (&words[..], words.first().and_then(|word| word.parse::<i64>().ok())) {
        ([], _) => match &result.run.written_file {
            Some(name) => message!("wrote-a-file", name = name.as_str()),
            None => message!("printed-nothing"),
        },
        ([word], None) if NO_VALUE.contains(word) => message!("no-value", word = *word),
        ([word], None) => message!("not-a-number", word = short(word)),
        ([_], Some(number)) if is_route && number > 0 && problem.allows(number) => {
            message!("no-route")
        }
        ([word], Some(number)) if !problem.allows(number) => {
            message!(
                "never-an-answer",
                word = *word,
                answers = message!("answers-" + problem.name())
            )
        }
        ([_], Some(_)) => return None,
        ([_, letters], Some(number)) if is_route => match route::parse(letters) {
            None => message!("route-letters", word = short(letters)),
            Some(tilts) if tilts.len() as i64 != number => {
                message!("route-length", count = tilts.len(), word = words[0])
            }
            Some(tilts) => route::ending(problem, &result.board.as_marble()?, &tilts),
        },
        _ if !output.contains(|letter: char| letter.is_ascii_digit()) => message!("only-text"),
        _ => message!("prints-more"),
    })
}
