//! A board's solution as frames, which the terminal and the page both draw.

/// Everything that a drawing needs, so that no drawing has to know the rules.
pub struct Replay {
    /// What never moves, row by row: `.`, `#` and `O`.
    pub scenery: Vec<Vec<char>>,
    pub frames: Vec<Frame>,
    /// The answer in words.
    pub summary: String,
    /// What the marks of the terminal drawing mean.
    pub legend: String,
}

#[derive(Clone)]
pub struct Frame {
    pub title: String,
    pub captions: Vec<String>,
    /// The same pieces in the same order in every frame.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub letter: char,
    pub at: (usize, usize),
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Resting,
    Popping,
    Fallen,
    Rolled { from: (usize, usize) },
    Sunk { from: (usize, usize) },
    Gone,
}

impl Replay {
    /// A Puyo field, which has no wall above it.
    pub(crate) fn is_field(&self) -> bool {
        self.scenery[0].iter().all(|&letter| letter == '.')
    }

    /// Rows that stay empty throughout show nothing, but one is kept as the sky.
    pub(crate) fn first_row(&self) -> usize {
        let pieces = self.frames.iter().flat_map(|frame| &frame.pieces);
        let highest = pieces.map(|piece| piece.at.0).min().unwrap_or(self.scenery.len());
        if self.is_field() { highest.saturating_sub(1) } else { 0 }
    }

    /// What is in each cell at a frame, row by row.
    pub fn letters(&self, frame: &Frame) -> Vec<String> {
        let mut rows = self.scenery.clone();
        for piece in frame.pieces.iter().filter(|piece| piece.state != State::Gone) {
            rows[piece.at.0][piece.at.1] = piece.letter;
        }
        rows.into_iter().map(String::from_iter).collect()
    }
}

impl Frame {
    pub(crate) fn caption(&self) -> String {
        let colon = if self.captions.is_empty() { "" } else { ": " };
        format!("{}{colon}{}", self.title, self.captions.join("; "))
    }
}
