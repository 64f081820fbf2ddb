//! Finds the cells in a line: words made of them, or single ones with the same text between.

pub(super) type Span = std::ops::Range<usize>;

pub(crate) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// A puzzle's cell characters, with spaces between as messages list them.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet(pub &'static str);

impl Alphabet {
    pub fn has(self, letter: char) -> bool {
        self.has_exactly(letter.to_ascii_uppercase())
    }

    pub fn has_exactly(self, letter: char) -> bool {
        self.0.bytes().step_by(2).any(|cell| char::from(cell) == letter)
    }

    pub fn spells(self, word: &str) -> bool {
        word.chars().all(|letter| self.has(letter))
    }

    /// `text` without the spaces, quotes and brackets around it.
    pub fn unwrapped(self, text: &str) -> &str {
        text.trim_matches(|letter| self.is_wrapping(letter) && letter.is_ascii())
    }

    fn is_wrapping(self, letter: char) -> bool {
        !(self.has(letter) || letter.is_alphanumeric() || letter == char::REPLACEMENT_CHARACTER)
    }

    pub(super) fn words(self, text: &str) -> Vec<Span> {
        spans(text, |letter| self.is_wrapping(letter))
    }

    /// Where each run of cells lies, and its cells.
    pub(super) fn runs(self, text: &str) -> Vec<(Span, String)> {
        let words = self.words(text);
        let is_cell = |word: &Span| word.len() == 1 && self.spells(&text[word.clone()]);
        let between = |span: Span| text[span].split_whitespace().collect::<String>();
        let spelled = linked(&words, is_cell, between).filter_map(|run| {
            let cells: String = run.iter().map(|word| &text[word.clone()]).collect();
            self.spells(&cells).then(|| (run[0].start..run[run.len() - 1].end, cells))
        });
        spelled.collect()
    }
}

/// Where each word lies.
pub(super) fn spans(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<Span> {
    let span = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    text.split(is_gap).filter(|word| !word.is_empty()).map(span).collect()
}

/// Each word alone, but single signs together where the same text lies between them.
pub(super) fn linked<T: PartialEq>(
    mut words: &[Span],
    is_single: impl Fn(&Span) -> bool,
    between: impl Fn(Span) -> T,
) -> impl Iterator<Item = &[Span]> {
    std::iter::from_fn(move || {
        let gap = |pair: &[Span]| between(pair[0].end..pair[1].start);
        let is_linked = |pair: &&[Span]| pair.iter().all(&is_single) && gap(pair) == gap(words);
        // One link shows no pattern: it may be a name or a comment mark before the row.
        let links = words.windows(2).take_while(is_linked).count();
        words.split_off(..if links > 1 { links + 1 } else { 1 })
    })
}
