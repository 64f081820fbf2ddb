//! Finds the cells in a line: words made of them, or single ones with the same text between.

type Span = std::ops::Range<usize>;

#[derive(Clone, Copy)]
pub(crate) struct Alphabet {
    /// A puzzle's cell characters, with spaces between as messages list them.
    pub cells: &'static str,
    /// How many make a row, if that is fixed.
    pub width: Option<usize>,
}

impl Alphabet {
    pub fn has(self, letter: char) -> bool {
        self.has_exactly(letter.to_ascii_uppercase())
    }

    pub fn has_exactly(self, letter: char) -> bool {
        self.cells.bytes().step_by(2).any(|cell| char::from(cell) == letter)
    }

    pub fn spells(self, word: &str) -> bool {
        word.chars().all(|letter| self.has(letter))
    }

    /// `text` without the spaces, quotes and brackets around it.
    pub fn unwrapped(self, text: &str) -> &str {
        text.trim_matches(|sign: char| self.is_wrapping(sign) && sign.is_ascii())
    }

    fn is_wrapping(self, letter: char) -> bool {
        !(self.has(letter) || letter.is_alphanumeric() || letter == char::REPLACEMENT_CHARACTER)
    }

    /// Where each word lies.
    pub(super) fn words(self, text: &str) -> impl Iterator<Item = Span> {
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let words =
            text.split(move |letter| self.is_wrapping(letter)).filter(|word| !word.is_empty());
        words.map(move |word| start(word)..start(word) + word.len())
    }

    /// Where each run of cells lies, and its cells.
    pub(super) fn runs(self, text: &str) -> Vec<(Span, String)> {
        let is_cell = |word: &Span| word.len() == 1 && self.spells(&text[word.clone()]);
        let between = |pair: &[Span]| pattern(&text[pair[0].end..pair[1].start]);
        let (mut words, mut runs) = (&Vec::from_iter(self.words(text))[..], Vec::new());
        while !words.is_empty() {
            let is_link =
                |pair: &&[Span]| pair.iter().all(is_cell) && between(pair).eq(between(words));
            // One link shows no pattern: it may be a name or a comment mark before the row.
            let links =
                Some(words.windows(2).take_while(is_link).count()).filter(|&links| links > 1);
            let (run, rest) = words.split_at(1 + links.unwrap_or(0));
            let cells: String = run.iter().map(|word| &text[word.clone()]).collect();
            runs.extend(self.spells(&cells).then(|| (run[0].start..run[run.len() - 1].end, cells)));
            words = rest;
        }
        runs
    }
}

/// Text without what may differ between one row's wrapping and the next: each number is a `0`,
/// and there is no spacing.
pub(crate) fn pattern(text: &str) -> impl Iterator<Item = char> {
    let mut was_digit = false;
    text.chars().filter_map(move |sign| {
        match std::mem::replace(&mut was_digit, sign.is_numeric()) {
            follows_digit if was_digit => (!follows_digit).then_some('0'),
            _ => Some(sign).filter(|sign| !sign.is_whitespace()),
        }
    })
}
