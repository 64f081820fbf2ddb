//! A source file as people save it, made ready for a compiler. The user's file is not touched.

/// Python would go by a `coding:` comment, which no longer holds once the text is UTF-8.
pub(super) fn without_coding_comment(text: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && is_declaration(line) { "\n" } else { line }).collect()
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
