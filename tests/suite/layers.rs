//! Imports point one way, as `docs/design.md` says.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::files_in;

/// Each module may import only those of the rows above its own.
const LAYERS: [&[&str]; 14] = [
    &["simd", "sat"],
    &["text"],
    &["generate"],
    &["check"],
    &["puyo", "marble"],
    &["oracles", "fuzz_target"],
    &["app::message"],
    &["app::problem"],
    &["app::puzzle"],
    &["app::judge"],
    &["app::practice"],
    &["app::render", "app::host", "app::export"],
    &["app::cli"],
    &["app", "lib", "main"],
];
const HAS_A_SYSTEM: [&str; 5] = ["check", "fuzz_target", "app::host", "app::cli", "main"];
const NEEDS_A_SYSTEM: [&str; 7] =
    ["clap", "rayon", "std::fs", "std::process", "std::thread", "std::env", "Instant"];

pub fn sources(path: &Path) -> Vec<PathBuf> {
    files_in(path).into_iter().filter(|path| path.extension().unwrap() == "rs").collect()
}

/// The innermost listed module that a path lies in, and its row.
fn module_of(path: &str) -> Option<(&'static str, usize)> {
    let listed =
        LAYERS.iter().zip(0..).flat_map(|(names, row)| names.iter().map(move |n| (*n, row)));
    let holds = |name| path.strip_prefix(name).is_some_and(|rest| !rest.starts_with(is_in_name));
    listed.filter(|&(name, _)| holds(name)).max_by_key(|(name, _)| name.len())
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What `code`, which stands at `path`, uses and may not.
fn trespasses(path: &str, code: &str) -> Vec<&'static str> {
    let (own, own_row) = module_of(path).unwrap_or_else(|| panic!("{path} is in no layer"));
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join(" ");
    let paths = code.split("crate::").skip(1).flat_map(|rest| {
        let statement = rest.split(';').next().unwrap();
        match statement.split_once("::{").or(statement.strip_prefix('{').map(|all| ("", all))) {
            Some(("", group)) => group.split(',').map(|name| name.trim().into()).collect(),
            Some(("app", group)) => {
                group.split(',').map(|name| format!("app::{}", name.trim())).collect()
            }
            _ => vec![statement.to_owned()],
        }
    });
    let used = paths.filter_map(|path| module_of(&path));
    let upward = used.filter(|&(name, row)| name != own && row >= own_row).map(|(name, _)| name);
    let barred = NEEDS_A_SYSTEM.into_iter().filter(|_| !HAS_A_SYSTEM.contains(&own));
    upward.chain(barred.filter(|name| code.contains(name))).collect()
}

#[test]
fn imports_point_one_way_and_the_lower_layers_need_no_system() {
    for file in sources("src".as_ref()) {
        let stem = file.with_extension("");
        let parts = Vec::from_iter(stem.iter().skip(1).map(|part| part.to_str().unwrap()));
        if !parts.contains(&"tests") && !parts.contains(&"proof") {
            let found = trespasses(&parts.join("::"), &fs::read_to_string(&file).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", file.display());
        }
    }
}

#[test]
fn only_the_application_and_its_one_line_name_its_features() {
    let outside = sources("src".as_ref()).into_iter().filter(|file| !file.starts_with("src/app"));
    let mut gates = Vec::new();
    for file in outside {
        let code = fs::read_to_string(&file).unwrap().replace(' ', "");
        let named =
            ["judge", "cli"].map(|name| code.matches(&format!("feature=\"{name}\"")).count());
        gates.extend(vec![file; named.iter().sum()]);
    }
    assert_eq!(gates, [Path::new("src/lib.rs")]);
}

#[test]
fn a_trespass_would_be_seen() {
    let in_judge = |code| trespasses("app::judge::search", code);
    assert_eq!(in_judge("use crate::app::render::Replay; use rayon;"), ["app::render", "rayon"]);
    assert_eq!(in_judge("use crate::app::{problem, host};"), ["app::host"]);
    assert_eq!(trespasses("puyo", "use crate::{Refusal, text,\n marble};"), ["marble"]);
    assert_eq!(trespasses("text::rows", "crate::app::message::say()"), ["app::message"]);
}
