//! Help for C and C++ that only the author's own compiler takes. Each is given in answer to the
//! compiler's complaint, so dead code, comments and the author's own stand-ins never get any.

use regex_lite::Captures;

use super::line_at;
use crate::app::judge::trace::pattern;
use crate::app::judge::{Kind, Observation};
use crate::app::message::{Message, message};

const MISSING_HEADER: &str = r"(?i)fatal error: '?((?:pch|stdafx|tchar|conio|windows)\.h)\b";
/// Each has a stand-in in `visual_studio.h`. Compilers and linkers quote the name that they lack.
const MISSING_FUNCTION: &str =
    r#"[‘'`"]_??((?:[fs]?scanf|printf|gets|strcpy|fopen|freopen)_s|_?getche?|_?kbhit)[’'"]"#;
/// In C it is only a warning, but the program's exit status would be left to chance.
const VOID_MAIN: &str = r"main\S+ must return|return type of \S+main\S+ is not";
const NARROWING: &str = r"error: .*\[-Wc\+\+11-narrowing";
const FILLED_ARRAY: &str = "variable-sized object may not be initialized";

/// A source, with all the help that it has been given.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Helped {
    pub text: String,
    /// Those that need a stand-in.
    pub headers: Vec<String>,
    pub flags: Vec<String>,
    pub notes: Vec<Observation>,
}

impl Helped {
    /// With more help, if there is any for what the compiler said.
    pub fn after(&self, said: &str, has_failed: bool) -> Option<Self> {
        let mut helped = self.clone();
        for complaint in said.lines() {
            helped.answer(complaint, has_failed);
        }
        (helped != *self).then_some(helped)
    }

    fn answer(&mut self, complaint: &str, has_failed: bool) -> Option<()> {
        let line = find(r"^(?:main\.)?solution\.\w+:(\d+):\d+: ", complaint)
            .and_then(|found| found[1].parse().ok());
        // The compiler quotes the source with a margin.
        let said = |pattern| find(pattern, complaint).filter(|_| !complaint.contains(" | "));
        if said(VOID_MAIN).is_some() {
            self.wrap_void_main(line?)?;
            self.note(message!("forgave-void-main"), line);
        } else if !has_failed || complaint.contains(" note: ") {
            return None;
        } else if let Some(found) = said(MISSING_HEADER) {
            add(&mut self.headers, &found[1])?;
            self.note(message!("forgave-header", name = &found[1]), line);
        } else if let Some(found) = said(MISSING_FUNCTION) {
            let name = &found[1];
            let is_used =
                |code: &str| code.split("//").next().is_some_and(|code| code.contains(name));
            let first_use = self.text.lines().position(is_used)? + 1;
            add(&mut self.flags, "-includeinclude/visual_studio.h");
            add(&mut self.flags, &format!("-D{name}=tiltpop_{}", name.trim_start_matches('_')))?;
            self.note(message!("forgave-function", name), line.or(Some(first_use)));
        } else if said(NARROWING).is_some() {
            add(&mut self.flags, "-Wno-c++11-narrowing")?;
            self.note(message!("forgave-clang"), line);
        } else if said(FILLED_ARRAY).is_some() {
            self.zero_arrays(line?)?;
            self.note(message!("forgave-clang"), line);
        }
        Some(())
    }

    fn note(&mut self, message: Message, line: Option<usize>) {
        if self.notes.iter().all(|note| note.message != message) {
            self.notes.push(Observation { line, ..Kind::Source.says(message) });
        }
    }

    fn wrap_void_main(&mut self, line: usize) -> Option<()> {
        let mains = pattern(r"\bvoid\s+(main)\s*\(([^)]*)");
        let is_meant = |main: &Captures| {
            let [first, last] = [0, 1]
                .map(|part| main.get(part).map_or(0, |part| line_at(&self.text, part.start())));
            (first..=last).contains(&line)
        };
        let main = mains.captures_iter(&self.text).find(is_meant)?;
        let arguments = if main[2].contains(',') { "count, words" } else { "" };
        self.text.replace_range(main.get(1)?.range(), "void_main");
        self.text += &format!(
            "\nint main(int count, char **words) {{ void_main({arguments}); return 0; }}\n"
        );
        Some(())
    }

    /// `int a[n] = {0}` gets a second variable in its place, whose value is the call that zeroes it.
    fn zero_arrays(&mut self, line: usize) -> Option<()> {
        let array =
            pattern(r"(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)(?:[\s,{}]|0|false)*\}");
        let zeroed =
            "$1$2, *${1}_zeroed = (__typeof__(${1}_zeroed))__builtin_memset($1, 0, sizeof $1)";
        let mut lines = Vec::from_iter(self.text.split('\n').map(String::from));
        let code = lines.get_mut(line.checked_sub(1)?).filter(|code| array.is_match(code))?;
        *code = array.replace_all(code, zeroed).into();
        self.text = lines.join("\n");
        Some(())
    }
}

/// `None` if it is there already.
fn add(list: &mut Vec<String>, item: &str) -> Option<()> {
    list.iter().all(|other| other != item).then(|| list.push(item.into()))
}

fn find<'a>(wanted: &str, text: &'a str) -> Option<Captures<'a>> {
    pattern(wanted).captures(text)
}
