//! What each student handed in: every entry of a class's folder is a program, or a reason why not.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::Sources;
use super::build::Language;
use super::entry_point::{is_test, programs_among};
use crate::app::message::{Message, message};

/// What systems and package managers leave. A virtual environment may have any name.
const NOT_HANDED_IN: [&str; 7] = [
    "CMakeFiles",
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
    "__pycache__",
    "node_modules",
    "site-packages",
];
const BUILD_MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const HEADERS: [&str; 2] = ["h", "hpp"];
const MOST_FILES: usize = 50;

pub struct HandIn {
    pub student: String,
    /// The entry of the class's folder.
    pub path: PathBuf,
    pub sources: Result<Sources, Message>,
}

/// A folder is a class, and anything else one student's. They come in natural order.
/// `our_own` are files that an earlier run may have written there.
pub fn find(paths: &[PathBuf], our_own: &[PathBuf]) -> Result<Vec<HandIn>> {
    let mut entries = Vec::new();
    for path in paths {
        if !path.is_dir() {
            entries.push(path.clone());
            continue;
        }
        let listed =
            fs::read_dir(path).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let listed: Vec<_> = listed.with_context(|| message!("cannot-open", path = &**path))?;
        let is_ours = |entry: &Path| {
            our_own
                .iter()
                .any(|own| own.exists() && own.canonicalize().ok() == entry.canonicalize().ok())
        };
        entries.extend(listed.into_iter().filter(|entry| is_students(entry) && !is_ours(entry)));
    }
    entries.sort_by_cached_key(|path| (natural(&student(path)), path.clone()));
    entries.dedup();
    let hand_in = |path: PathBuf| {
        // A link must not pass any other file off as a source, whose lines a finding may quote.
        let real = path.canonicalize().unwrap_or(path.clone());
        let sources = match Language::of_source(&path).and(Language::of_source(&real)) {
            _ if path.is_dir() => in_folder(&path),
            Some(_) => Ok(path.clone().into()),
            None => Err(message!("not-a-program")),
        };
        HandIn { student: student(&path), path, sources }
    };
    Ok(entries.into_iter().map(hand_in).collect())
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || NOT_HANDED_IN.contains(&&*name)
}

fn is_built(folder: &Path) -> bool {
    BUILD_MARKS.iter().any(|mark| folder.join(mark).exists())
}

/// A student may have built, or made a virtual environment, right where their source is.
fn is_students(entry: &Path) -> bool {
    let mut own = fs::read_dir(entry).into_iter().flatten().flatten();
    !is_hidden(entry)
        && (!is_built(entry) || own.any(|file| Language::of_source(&file.path()).is_some()))
}

/// A folder's name, or a file's without its ending: `kim.py.txt` is from `kim`.
fn student(path: &Path) -> String {
    let stem = Path::new(
        if path.is_dir() { path.file_name() } else { path.file_stem() }.unwrap_or_default(),
    );
    let is_renamed = !path.is_dir() && Language::of_source(stem).is_some();
    stem.file_stem().filter(|_| is_renamed).unwrap_or(stem.as_os_str()).to_string_lossy().into()
}

/// Sorts 2 before 10.
fn natural(name: &str) -> Vec<(usize, String)> {
    let letters = Vec::from_iter(name.to_lowercase().chars());
    let part = |part: &[char]| {
        let text = String::from_iter(part);
        let number = text.trim_start_matches('0');
        if part[0].is_ascii_digit() { (number.len(), number.into()) } else { (usize::MAX, text) }
    };
    letters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(part).collect()
}

/// Links inside it are not followed: one could lead to a classmate's work, or the teacher's.
fn in_folder(folder: &Path) -> Result<Sources, Message> {
    let is_code = |path: &Path| {
        Language::of_source(path).is_some()
            || path.extension().is_some_and(|ending| HEADERS.iter().any(|h| ending == *h))
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(|entry| !is_hidden(entry.path()) && !is_built(entry.path())) {
        let entry = entry
            .map_err(|error| message!("cannot-open", path = error.path().unwrap_or(folder)))?;
        if entry.file_type().is_file() && is_code(entry.path()) {
            files.push(entry.into_path());
        }
        if files.len() > MOST_FILES {
            return Err(message!("too-many-files", most = MOST_FILES));
        }
    }
    if files.iter().any(|file| !is_test(file)) {
        files.retain(|file| !is_test(file));
    }
    match &programs_among(&files)[..] {
        [] => Err(message!("no-program-in-folder")),
        &[main] => {
            let helpers = files.iter().filter(|&file| file != main).cloned().collect();
            Ok(Sources { main: main.clone(), helpers })
        }
        several => {
            let name =
                |file: &&PathBuf| file.strip_prefix(folder).unwrap_or(file).display().to_string();
            Err(message!(
                "several-programs",
                names = Vec::from_iter(several.iter().map(name)).join(", ")
            ))
        }
    }
}
