//! What each student handed in: every entry of a class's folder is a program, or a reason why not.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex_lite::Regex;
use walkdir::WalkDir;

use super::Sources;
use super::build::Language;
use crate::message::{Message, message};

/// What systems and package managers leave. A virtual environment may have any name.
const NOT_HANDED_IN: [&str; 6] =
    ["__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules", "site-packages"];
const BUILD_MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];
const HEADERS: [&str; 2] = ["h", "hpp"];
const MOST_FILES: usize = 50;
/// Of each, to tell a program from a helper.
const BYTES_READ: u64 = 1 << 20;

static HAS_MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmain\s*\([^)]*\)[^;{]*\{"));
static READS_INPUT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\binput\b|stdin|\bopen\s*\(\s*0|readFileSync|readline|\bos\.read"));

pub struct HandIn {
    pub student: String,
    /// The entry of the class's folder.
    pub path: PathBuf,
    pub sources: Result<Sources, Message>,
}

/// A folder is a class, and anything else one student's. They come in natural order.
pub fn find(paths: &[PathBuf]) -> Result<Vec<HandIn>> {
    let mut entries = Vec::new();
    for path in paths {
        if !path.is_dir() {
            entries.push(path.clone());
            continue;
        }
        let listed =
            fs::read_dir(path).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
        let listed: Vec<_> = listed.with_context(|| message!("cannot-open", path = &**path))?;
        entries.extend(listed.into_iter().filter(|entry| is_handed_in(entry)));
    }
    entries.sort_by_cached_key(|path| (natural(&student(path)), path.clone()));
    entries.dedup();
    let hand_in = |path: PathBuf| {
        let sources = match Language::of_source(&path) {
            _ if path.is_dir() => in_folder(&path),
            Some(_) => Ok(path.clone().into()),
            None => Err(message!("not-a-program")),
        };
        HandIn { student: student(&path), path, sources }
    };
    Ok(entries.into_iter().map(hand_in).collect())
}

fn is_handed_in(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !(name.starts_with('.')
        || NOT_HANDED_IN.contains(&&*name)
        || BUILD_MARKS.iter().any(|mark| path.join(mark).exists()))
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
    for entry in entries.filter_entry(|entry| is_handed_in(entry.path())) {
        let entry = entry
            .map_err(|error| message!("cannot-open", path = error.path().unwrap_or(folder)))?;
        if entry.file_type().is_file() && is_code(entry.path()) {
            files.push(entry.into_path());
        }
        if files.len() > MOST_FILES {
            return Err(message!("too-many-files", most = MOST_FILES));
        }
    }
    match &programs_among(&files)[..] {
        [] => Err(message!("no-program-in-folder")),
        &[main] => {
            let is_helper = |file: &&PathBuf| {
                *file != main && main.parent().is_some_and(|own| file.starts_with(own))
            };
            Ok(Sources {
                main: main.clone(),
                helpers: files.iter().filter(is_helper).cloned().collect(),
            })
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

/// The sources that no other imports. If some of those start or read as a program does, only they.
fn programs_among(files: &[PathBuf]) -> Vec<&PathBuf> {
    let text = |file| {
        let mut bytes = Vec::new();
        // The judge reports a file that cannot be read.
        let _ = fs::File::open(file).and_then(|file| file.take(BYTES_READ).read_to_end(&mut bytes));
        super::build::decode(&bytes)
    };
    let texts = Vec::from_iter(files.iter().map(text));
    let is_imported = |file: &Path| {
        let name = regex_lite::escape(&file.file_stem().unwrap_or_default().to_string_lossy());
        let import = pattern(&format!(
            r#"(?m)^\s*(?:import|from)\s+(?:[\w.]+\s*,\s*)*(?:\w+\.)*{name}\b|(?:require\s*\(|from)\s*['"]\./(?:.*/)?{name}(?:\.\w+)?['"]"#
        ));
        let is_alike =
            |other: &Path| other != file && Language::of_source(other) == Language::of_source(file);
        files.iter().zip(&texts).any(|(other, text)| is_alike(other) && import.is_match(text))
    };
    let (mut sure, mut doubtful) = (Vec::new(), Vec::new());
    for (file, text) in files.iter().zip(&texts) {
        let Some(language) = Language::of_source(file) else { continue };
        let sign = if language.is_script() { &READS_INPUT } else { &HAS_MAIN };
        if !(language.is_script() && is_imported(file)) {
            if sign.is_match(text) { &mut sure } else { &mut doubtful }.push(file);
        }
    }
    if sure.is_empty() { doubtful } else { sure }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
