//! Help for a program that looks for its board in a file, given only if it does better with it.

use std::path::{Component, Path, PathBuf, is_separator};

use anyhow::Result;
use regex_lite::Captures;

use super::build::Program;
use super::workspace::stays_inside;
use crate::app::judge::Kind;
use crate::app::judge::sight::Sight;
use crate::app::judge::trace::pattern;
use crate::app::message::message;

const MAY_OPEN: &str = r"(?i)open|file|path|fstream|readstream|resource|fs::";
/// Close enough for file names in all six languages: what lies between like quotes on a line.
const STRING: &str = r#"(?i)((?:open|stream|file|reader|sync|path)\w*(?:\s+\w+)?\s*\(\s*)?("[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"#;
const ROOT: &str = r"^(?:[A-Za-z]:[/\\]+|~?/+)\w";
/// A path that is put together at run time shows in no string, but the runtime names it.
const MISSING: &str = r"(?m)FileNotFoundError: [^'\n]*'(.+)'|ENOENT: [^'\n]*'(.+)'|FileNotFoundException: (.+) \(|NoSuchFileException: (.+?)\r?$";
const JAVA_PACKAGE: &str = r"(?m)^\s*package\s+([^;\s]+)\s*;";
const DATA_ENDINGS: [&str; 4] = [".txt", ".in", ".inp", ".dat"];

/// The first of these that sees its boards best: the program as written; the same, with the board
/// in the files that it names; and that, with its paths changed to lie in the scratch folder.
pub fn as_written_or_helped(
    as_written: Program,
    build: impl Fn(&str) -> Result<Program>,
    sight_of: impl Fn(&Program) -> Result<Sight>,
) -> Result<Program> {
    let text = as_written.source.as_ref().map(|source| source.text.clone());
    if text.as_ref().is_some_and(|text| !pattern(MAY_OPEN).is_match(text)) {
        return Ok(as_written);
    }
    let with_files = |mut program: Program, text: &str| {
        program.input_files = files_named_in(text);
        program.forgiven.push(Kind::Source.says(message!("forgave-input-file")));
        let sight = sight_of(&program)?;
        let Some(missing) = missing_file(&sight).filter(|path| stays_inside(path)) else {
            return anyhow::Ok((sight, program));
        };
        program.input_files.push(missing);
        Ok((sight_of(&program)?, program))
    };
    let rank =
        |sight: &Sight| (sight.behaviors, sight.right_answers, missing_file(sight).is_none());
    let (text, mut best) = (text.unwrap_or_default(), (sight_of(&as_written)?, as_written.clone()));
    let moved = Some(with_paths_inside(&text)).filter(|moved| *moved != text);
    // An edit that breaks the build is no help.
    let rebuilt = moved.into_iter().filter_map(|moved| Some((build(&moved).ok()?, moved)));
    let mut helps = std::iter::once((as_written, text)).chain(rebuilt);
    while !best.0.solves()
        && let Some((program, text)) = helps.next()
    {
        let helped = with_files(program, &text)?;
        if rank(&helped.0) > rank(&best.0) {
            best = helped;
        }
    }
    Ok(best.1)
}

fn missing_file(sight: &Sight) -> Option<PathBuf> {
    let named = pattern(MISSING).captures(&sight.errors)?.iter().skip(1).flatten().next()?;
    Some(unescaped(named.as_str()).into())
}

fn unescaped(literal: &str) -> String {
    literal.replace("\\\\", "\\")
}

/// A string's text, and whether it names a data file or is passed to a call that opens one.
fn literal<'a>(string: &'a Captures) -> (&'a str, bool) {
    let text = &string[2][1..string[2].len() - 1];
    (text, string.get(1).is_some() || is_data(text) || text.ends_with("/stdin"))
}

fn is_data(name: &str) -> bool {
    DATA_ENDINGS
        .iter()
        .any(|ending| name.len() > ending.len() && name.to_lowercase().ends_with(ending))
}

/// Java looks for a resource in its package's folder, or in the working one if it starts with `/`.
fn files_named_in(text: &str) -> Vec<PathBuf> {
    let package =
        pattern(JAVA_PACKAGE).captures(text).map(|found| PathBuf::from(found[1].replace('.', "/")));
    let mut files = vec![PathBuf::from("input.txt")];
    for string in pattern(STRING).captures_iter(text) {
        if let (name, true) = literal(&string)
            && !name.ends_with(is_separator)
        {
            let name = unescaped(name);
            let parts = Path::new(&name).components().filter(|part| *part != Component::RootDir);
            files
                .extend(package.iter().map(|package| package.join(&name)).chain([parts.collect()]));
        }
    }
    files.retain(|path| path.file_name().is_some() && stays_inside(path));
    files
}

/// A path from a root, such as `/Users/me/input.txt`, then starts in the working folder. On Windows
/// its letters become ASCII too, since `fopen` would read them in the system's own code page.
fn with_paths_inside(text: &str) -> String {
    let root = pattern(ROOT);
    let moved = pattern(STRING).replace_all(text, |string: &Captures| {
        let (name, is_file) = literal(string);
        let is_folder = name.matches(['/', '\\']).count() > 1;
        // Such as `/dev/stdin`.
        let is_meant = Path::new(name).exists() && !Path::new(name).is_dir() && !is_data(name);
        let is_rooted = root.is_match(name) && (is_file || is_folder) && !is_meant;
        let path =
            if is_rooted { format!("_{}", name.replace([':', '~'], "")) } else { name.into() };
        let path = path.replace(|letter: char| cfg!(windows) && is_file && !letter.is_ascii(), "_");
        let (call, quote) = (string.get(1).map_or("", |call| call.as_str()), &string[2][..1]);
        format!("{call}{quote}{path}{quote}")
    });
    moved.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_put_only_inside_the_scratch_folder() {
        let text = r#"f("res/route.txt", '../b.txt', "/home/me/c.in", "../../../../../x.txt", ".txt", "/"); open("data")"#;
        let expected = ["input.txt", "res/route.txt", "../b.txt", "home/me/c.in", "data"];
        assert_eq!(files_named_in(text), expected.map(PathBuf::from));
        assert_eq!(with_paths_inside(text), text.replace("/home", "_/home"));
    }
}
