//! Writes a command so that a shell takes every word as text.

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    /// cmd and PowerShell at once, since nothing tells which of them the user has.
    Windows,
}

impl Shell {
    pub const OWN: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// Runs the words, with a line of input if there is one.
    pub fn line(self, input: Option<&str>, words: &[String]) -> String {
        let mut words = Vec::from_iter(words.iter().map(|word| self.quoted(word)));
        // PowerShell takes a command that starts with a quote for a string, so `C:` goes before it.
        if let (Self::Windows, Some(("\"", path))) = (self, words[0].split_at_checked(1)) {
            words[0] =
                String::from_iter(path.chars().take(2).chain(['"']).chain(path.chars().skip(2)));
        }
        let echo = input.map(|input| format!("echo {} | ", self.quoted(input)));
        echo.unwrap_or_default() + &words.join(" ")
    }

    fn quoted(self, word: &str) -> String {
        match self {
            Self::Posix => shlex::try_quote(word).unwrap_or_default().into_owned(),
            Self::Windows => in_double_quotes(word),
        }
    }
}

/// The one kind of quotes that both have. A word that PowerShell would still expand is escaped for
/// PowerShell, and is then harmless in cmd, though wrong.
fn in_double_quotes(word: &str) -> String {
    // PowerShell cuts a bare `-Dx.y` in two.
    let bare_signs = if word.starts_with('-') { "-_" } else { r"-_./\:" };
    if !word.is_empty()
        && word.chars().all(|sign| sign.is_alphanumeric() || bare_signs.contains(sign))
    {
        return word.into();
    }
    let escaped = word.chars().map(|sign| match sign {
        '"' => "\"\"".into(),
        '$' | '`' | '“' | '”' | '„' => format!("`{sign}"),
        _ => String::from(sign),
    });
    // A backslash before the closing quote would escape it.
    let last_backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{last_backslashes}\"", String::from_iter(escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_for_windows_has_only_what_both_shells_read_alike() {
        let words =
            [r"C:\내 도구\tiltpop.exe", "--", "-Da.b", r"x\풀이.py", "a&'b'", r"c d\", "$(e)", ""];
        assert_eq!(
            Shell::Windows.line(Some("3 5 #R"), &words.map(String::from)),
            r#"echo "3 5 #R" | C:"\내 도구\tiltpop.exe" -- "-Da.b" x\풀이.py "a&'b'" "c d\\" "`$(e)" """#
        );
    }
}
