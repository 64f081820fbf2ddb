//! Finds the user's line, and the cause, in what a compiler, a runtime or a sanitizer printed.

use regex_lite::Regex;

use crate::app::judge::{Kind, Observation, Source, abridged, is_invisible};
use crate::app::message::{Message, message};

pub(crate) const SECOND_FILE: &str = r"No module named '(.+?)'|error: '?(\S+?)'?:? (?:No such file|file not found)|Cannot find module '(.+?)'|package (\S+) does not exist|undefined reference to `([^m].*?)'";

/// What tools say, and the plain sentence for it. A group catches a name.
fn known_causes() -> [(Message, &'static str); 8] {
    [
        (message!("second-file"), SECOND_FILE),
        (
            message!("unknown-name"),
            r"NameError: name '(\w+)'|(\w+) is not defined|Can't find variable: (\w+)|symbol: +class (\w+)|[‘'](\w+)[’'] (?:was not declared|does not name a type|undeclared|is not a member of)|undeclared identifier '(\w+)'",
        ),
        (message!("no-return"), r"end of a value-returning function|non-void function"),
        (message!("too-deep"), r"stack-overflow|StackOverflowError|RecursionError|call stack size"),
        (message!("empty-container"), r"!(?:this->)?empty\(\)|pop from (?:an )?empty"),
        (
            message!("out-of-bounds"),
            r"out of bounds|out of range|OutOfBounds|buffer-(?:over|under)flow|__n < this->size|insufficient space",
        ),
        (message!("reads-too-much"), r"EOFError|NoSuchElementException\s+at java\S+Scanner"),
        (message!("bad-address"), r"SEGV"),
    ]
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// The place, among the lines of `errors`, of the one that states the error.
pub(crate) fn cause_index(errors: &str) -> Option<usize> {
    let states = pattern(
        r"^(?:Exception in|[\w.]*(?:Error|Exception)\b)|undefined reference|error(?:\[\w+\])?: |Sanitizer: [a-zA-Z-]+ |Assertion .* failed|panicked at|what\(\)",
    );
    let mut lines =
        errors.lines().enumerate().filter(|(_, line)| states.is_match(line.trim_start()));
    if errors.contains("Traceback (most") { lines.last() } else { lines.next() }
        .map(|(index, _)| index)
}

/// The lines of the user's own file that a stack names, innermost first.
pub(super) fn lines_in(source: &Source, errors: &str) -> Vec<usize> {
    let position = pattern(&format!(r#"{}(?::|", line )(\d+)"#, regex_lite::escape(&source.name)));
    let mut lines: Vec<_> =
        position.captures_iter(errors).filter_map(|found| found[1].parse().ok()).collect();
    if errors.contains("Traceback (most") {
        lines.reverse();
    }
    lines
}

/// The line that the stated error names, or else the innermost of all.
fn line_in(source: &Source, stated: &str, errors: &str) -> Option<usize> {
    [stated, errors].into_iter().flat_map(|text| lines_in(source, text)).next()
}

pub(super) fn code_at(source: &Source, line: usize) -> Option<String> {
    Some(abridged(source.text.lines().nth(line.checked_sub(1)?)?.trim(), 70))
}

/// For the error stated on this line only: a warning, or a later error, may be of something else.
fn plain_words(errors: &str, index: usize) -> Option<Message> {
    let mut lines = errors.lines().skip(index);
    let stated = lines.next()?;
    let details = lines.take(4).take_while(|line| line.starts_with([' ', '\t']));
    let errors = &details.fold(stated.to_owned(), |all, line| all + "\n" + line);
    known_causes().into_iter().find_map(|(sentence, says)| {
        let found = pattern(says).captures(errors)?;
        Some(message!(
            sentence,
            name = found.iter().skip(1).flatten().next().map_or("", |name| name.as_str())
        ))
    })
}

/// `finding` says where this was seen. Any `advice` takes the place of the cause in plain words.
pub(super) fn at_line(
    finding: Message,
    source: &Source,
    errors: &str,
    advice: Option<Message>,
) -> Option<Observation> {
    let index = cause_index(errors)?;
    let stated = errors.lines().nth(index)?;
    let noise = pattern(
        r#"^.*?(?:error: |Sanitizer: |thread "\w+" |: Assertion |what\(\): )| (?:on|at) (?:unknown )?(?:address|pc) .*|0x[0-9a-f]+"#,
    );
    let cause = abridged(noise.replace_all(stated, "").trim().trim_end_matches(['.', '?']), 120);
    let advice = advice.or_else(|| plain_words(errors, index)).unwrap_or(message!("nothing-more"));
    let line = line_in(source, stated, errors)?;
    let code = code_at(source, line)?;
    Some(
        Kind::Source
            .says(message!(finding, file = source.name.as_str(), line, code, cause, advice))
            .at(line),
    )
}

pub fn compile_error(source: &Source, errors: &str) -> Option<Observation> {
    let stated = cause_index(errors).and_then(|index| errors.lines().nth(index));
    let line = line_in(source, stated.unwrap_or(""), errors);
    let code = line.and_then(|line| source.text.lines().nth(line.checked_sub(1)?)).unwrap_or("");
    let is_odd =
        |letter: &char| !letter.is_ascii() && (letter.is_whitespace() || is_invisible(*letter));
    let message = match code.chars().find(is_odd) {
        Some(space) => {
            message!("odd-space", code = format!("U+{:04X}", u32::from(space)), line = line?)
        }
        None => plain_words(errors, cause_index(errors)?)?,
    };
    Some(Observation { line, ..Kind::Source.says(message) })
}
