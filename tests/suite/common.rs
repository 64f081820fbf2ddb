//! What several test files need.

use std::fs;
use std::path::{Path, PathBuf};

/// The path and text of every `NAME.in` in a folder, in order of name.
pub fn inputs_in(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The path itself, or all that lies under it.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

pub fn answer_beside(input: &Path) -> String {
    fs::read_to_string(input.with_extension("out")).unwrap()
}

/// Chains twice.
pub const FIELD: &str = "......\n......\n......\n......\n......\n......\n......\n......\n\
                         B.....\nRB....\nRBB...\nRRG...\n";

/// Right, then down.
pub const BOARD: &str = "4 5\n#####\n#R.B#\n##O##\n#####\n";

/// Of the boards that the engines are checked on. `TILTPOP_SEED` picks others.
pub fn seed() -> u64 {
    let seed = std::env::var("TILTPOP_SEED");
    seed.map_or(1, |seed| seed.parse().expect("TILTPOP_SEED must be a whole number"))
}
