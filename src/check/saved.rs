//! The regression corpus: inputs that a project keeps as files, which every check replays first.
//! This also writes the shell command that saves a failing input there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::guard::tell;
use super::{CheckError, Input, fingerprint};

/// These stand beside the inputs, and hold their answers.
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];

pub(super) struct Saved<I> {
    /// In order of their files' names.
    pub inputs: Vec<(PathBuf, I)>,
    pub passed_over: Vec<PathBuf>,
}

pub(super) fn folder<I: Input>(project: &Path) -> PathBuf {
    project.join("corpus").join(I::folder())
}

impl<I: Input> Saved<I> {
    /// Every file under the folder, which need not exist. A `NAME.in` must be readable. Any other
    /// file is tried if it is, and else named in a note.
    pub fn under(folder: &Path) -> Result<Self, CheckError> {
        let mut saved = Self { inputs: Vec::new(), passed_over: Vec::new() };
        for path in files_under(folder)? {
            let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if ANSWER_ENDINGS.contains(&&*ending) && path.with_extension("in").exists() {
                saved.passed_over.push(path);
                continue;
            }
            match fs::read(&path).map_err(Into::into).and_then(|bytes| I::read_saved(&bytes)) {
                Ok(inputs) => {
                    saved.inputs.extend(inputs.into_iter().map(|one| (path.clone(), one)))
                }
                Err(cause) if ending == "in" => return Err(CheckError::Unreadable { path, cause }),
                Err(cause) => {
                    tell(&format!("note: {} is not tried: {cause}\n", path.display()));
                    saved.passed_over.insert(0, path);
                }
            }
        }
        Ok(saved)
    }
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>, CheckError> {
    let listing = fs::read_dir(folder).and_then(|all| all.map(|one| Ok(one?.path())).collect());
    let mut paths: Vec<PathBuf> = match listing {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => {
            return Err(CheckError::Unreadable { path: folder.into(), cause: error.into() });
        }
        Ok(paths) => paths,
    };
    paths.sort();
    let within = |path: PathBuf| if path.is_dir() { files_under(&path) } else { Ok(vec![path]) };
    Ok(paths.into_iter().map(within).collect::<Result<Vec<_>, _>>()?.concat())
}

/// A name for each of a finding's inputs, in the order in which they must be tried.
pub(super) fn file_names(
    start: &'static str,
    texts: &[&str],
) -> impl Iterator<Item = String> + use<> {
    let (id, count) = (fingerprint(&texts) as u32, texts.len());
    let number = move |at| if count > 1 { format!("-{at}") } else { String::new() };
    (1..=count).map(move |at| format!("{start}{id:08x}{}.in", number(at)))
}

/// One line that writes these texts into the folder, in a POSIX shell or on Windows in PowerShell.
/// It holds the texts and the whole path, so that it works from a log and in any folder.
pub(super) fn command_to_save(folder: &Path, texts: &[&str]) -> String {
    let folder = env::current_dir().unwrap_or_default().join(folder);
    let files = file_names("found-", texts).map(|name| folder.join(name).display().to_string());
    let files = files.zip(texts);
    if cfg!(windows) {
        let write = |(file, text): (String, &&str)| {
            format!("New-Item -Force {} -Value {}", for_powershell(&file), for_powershell(text))
        };
        return Vec::from_iter(files.map(write)).join("; ");
    }
    let write = |(file, text): (String, &&str)| {
        format!(" && printf %b {} > {}", for_shell(&for_printf(text)), for_shell(&file))
    };
    format!(
        "mkdir -p {}{}",
        for_shell(&folder.display().to_string()),
        String::from_iter(files.map(write))
    )
}

fn for_shell(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn for_printf(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '\n' => r"\n".into(),
        _ if letter == '\\' || letter.is_ascii_control() => format!(r"\0{:03o}", letter as u8),
        _ => letter.to_string(),
    };
    text.chars().map(escaped).collect()
}

fn for_powershell(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '\n' => "`n".into(),
        '`' | '$' | '"' | '“' | '”' | '„' => format!("`{letter}"),
        _ if letter.is_control() => format!("$([char]{})", letter as u32),
        _ => letter.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const AWKWARD: &str = "-n it's \"$HOME\" `id` 100% \\c\\n\x00001\r\n\x1b한\n";

    #[test]
    #[cfg(all(unix, target_arch = "x86_64"))]
    fn the_command_saves_any_text_exactly() {
        let project = tempfile::tempdir().unwrap();
        let (folder, texts) = (project.path().join("it's $a dir"), [AWKWARD, "second"]);
        let command = command_to_save(&folder, &texts);
        assert_eq!(command.lines().count(), 1);
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
        let files = files_under(&folder).unwrap();
        assert_eq!(Vec::from_iter(files.iter().flat_map(fs::read_to_string)), texts);
    }

    #[test]
    fn powershell_expands_nothing() {
        let expected =
            r#""-n it's `"`$HOME`" ``id`` 100% \c\n$([char]0)001$([char]13)`n$([char]27)한`n""#;
        assert_eq!(for_powershell(AWKWARD), expected);
    }
}
