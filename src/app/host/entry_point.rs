//! Which of a student's sources could be the program, and not only a part of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::build::Language;
use crate::app::judge::Source;
use crate::app::judge::trace::pattern;

const BYTES_READ: u64 = 1 << 20;
const MAIN: &str = r"\b(?:_t)?main\s*\([^)]*\)[^;{]*\{";
const READS_INPUT: &str =
    r"\binput\s*\(|=\s*input\b|stdin|\bopen\s*\(|readFileSync|readline|\bos\.read";
const RUNS_ALONE: &str = r"__name__\s*==|require\.main";
const IMPORT: &str = r"(?m)^\s*(?:import|from)\b.*|\brequire\s*\(.*";

/// By the names that test runners look for.
pub fn is_test(file: &Path) -> bool {
    pattern(r"^test_|(?:_test|\.test|\.spec|\wTests?)$")
        .is_match(&file.file_stem().unwrap_or_default().to_string_lossy())
}

/// Those with a sign of it, or else all that no other imports.
pub fn programs_among(files: &[PathBuf]) -> Vec<&PathBuf> {
    let sources = Vec::from_iter(files.iter().filter_map(Code::of));
    let is_imported = |code: &Code| sources.iter().any(|other| other.imports(code));
    let is_program = |code: &&Code| match is_imported(code) {
        _ if !code.language.is_script() => code.has(MAIN),
        false => code.has(READS_INPUT) || sources.iter().any(|other| code.imports(other)),
        // What imports it may be a checker, which reads the board for itself.
        true => {
            let is_checked =
                sources.iter().any(|other| other.imports(code) && other.has(READS_INPUT));
            code.has(READS_INPUT) && (code.has(RUNS_ALONE) || is_checked)
        }
    };
    let sure = Vec::from_iter(sources.iter().filter(is_program).map(|code| code.file));
    let roots = sources.iter().filter(|code| !is_imported(code)).map(|code| code.file);
    if sure.is_empty() { roots.collect() } else { sure }
}

struct Code<'a> {
    file: &'a PathBuf,
    language: Language,
    /// Without its comments.
    text: String,
    /// The words on its lines that import.
    imported: Vec<String>,
}

impl<'a> Code<'a> {
    fn of(file: &'a PathBuf) -> Option<Self> {
        let (language, mut bytes) = (Language::of_source(file)?, Vec::new());
        // The judge reports a file that cannot be read.
        let _ = File::open(file).and_then(|file| file.take(BYTES_READ).read_to_end(&mut bytes));
        let comment = if language == Language::Python { "#.*" } else { r"//.*|/\*(?s:.*?)\*/" };
        let text = pattern(comment).replace_all(&Source::decode(&bytes), " ").into_owned();
        let imports = pattern(IMPORT);
        let words = imports.find_iter(&text).flat_map(|line| {
            line.as_str().split(|sign: char| !sign.is_alphanumeric() && !"_-".contains(sign))
        });
        let imported = words.filter(|_| language.is_script()).map(String::from).collect();
        Some(Self { file, language, text, imported })
    }

    fn has(&self, sign: &str) -> bool {
        pattern(sign).is_match(&self.text)
    }

    /// A package's own file goes by its folder's name.
    fn imports(&self, other: &Self) -> bool {
        let stem = other.file.file_stem().unwrap_or_default();
        let is_package = stem == "index" || stem == "__init__";
        let name =
            other.file.parent().and_then(Path::file_name).filter(|_| is_package).unwrap_or(stem);
        self.file != other.file
            && self.language == other.language
            && self.imported.iter().any(|word| name == &**word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_told_from_its_parts_and_never_guessed() {
        let (reads, guarded) = ("input()", "if __name__ == '__main__': input()");
        for (files, programs) in [
            (&[("a.py", "from lib import b"), ("b.py", reads), ("c.py", "# input()")][..], "a.py"),
            (&[("a.py", "import b\ninput()"), ("b.py", reads)], "a.py b.py"),
            (&[("a.py", "import b"), ("b.py", guarded)], "a.py b.py"),
            (&[("a.py", "print(1)"), ("b.py", "print(2)")], "a.py b.py"),
            (&[("a.js", "require('./lib')"), ("lib/index.js", "process.stdin")], "a.js"),
            (&[("a.c", "int main() // a; b\n{}"), ("b.c", "int main() {}")], "a.c b.c"),
            (&[("a.c", "int main() {}"), ("b.c", "// int main() {}"), ("b.h", "")], "a.c"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::create_dir(folder.path().join("lib")).unwrap();
            let write = |&(name, text): &(&str, &str)| {
                std::fs::write(folder.path().join(name), text).map(|()| folder.path().join(name))
            };
            let paths = files.iter().map(write).collect::<Result<Vec<_>, _>>().unwrap();
            let expected = Vec::from_iter(programs.split(' ').map(|name| folder.path().join(name)));
            assert_eq!(programs_among(&paths), Vec::from_iter(&expected));
        }
    }
}
