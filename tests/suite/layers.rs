//! Imports point one way, as `docs/design.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may import only those of lower layers.
const LAYERS: [&[&str]; 9] = [
    &["name", "mistake", "message", "simd", "sat"],
    &["text", "generate", "feature"],
    &["check"],
    &["puyo", "marble"],
    &["problem", "oracles"],
    &["judge"],
    &["practice"],
    &["render", "host", "export"],
    &["cli"],
];
const NEEDS_A_SYSTEM: [&str; 7] =
    ["clap", "rayon", "std::fs", "std::process", "std::thread", "std::env", "Instant"];

pub fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.into()).filter(|_| path.extension().unwrap() == "rs")),
    }
}

/// What `code`, a part of `module`, uses and may not.
fn trespasses(module: &str, code: &str) -> Vec<String> {
    let layer = |name: &str| LAYERS.iter().position(|modules| modules.contains(&name));
    let own_layer = layer(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join(" ");
    let roots = code.split("crate::").skip(1).flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![path],
    });
    let names = roots.flat_map(|root| root.trim().split(|c: char| !c.is_alphanumeric()).next());
    let upward = names.filter(|&name| name != module && layer(name) >= Some(own_layer));
    let is_pure = !["cli", "host", "check"].contains(&module);
    let impure = NEEDS_A_SYSTEM.into_iter().filter(|name| is_pure && code.contains(name));
    upward.chain(impure).map(String::from).collect()
}

#[test]
fn imports_point_one_way_and_the_lower_layers_need_no_system() {
    for path in sources("src".as_ref()) {
        let module = path.with_extension("").iter().nth(1).unwrap().to_str().unwrap().to_owned();
        let is_a_check =
            path.with_extension("").iter().any(|part| part == "tests" || part == "proof");
        if !["lib", "main"].contains(&&*module) && !is_a_check {
            let found = trespasses(&module, &fs::read_to_string(&path).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", path.display());
        }
    }
}

#[test]
fn a_trespass_would_be_seen() {
    assert_eq!(trespasses("judge", "use crate::render::Replay; use rayon;"), ["render", "rayon"]);
    assert_eq!(trespasses("puyo", "use crate::{Refusal, text,\n marble};"), ["marble"]);
}
