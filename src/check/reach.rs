//! The coverage summary of a check that passed: how many inputs it tried, what it compared, and the
//! range of each measure.

use std::fmt;
use std::path::PathBuf;

/// The summary names so many measures.
const HEADLINES: usize = 4;

/// The summary of a check that found no disagreement.
///
/// Its text says what was compared, and gives the ranges of the first four
/// [measures](super::Measures). Format it with `{:#}` to see them all.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Reach {
    pub(super) noun: &'static str,
    pub(super) searched: u64,
    pub(super) saved: u64,
    /// The files beside the saved inputs that hold none.
    pub(super) passed_over: Vec<PathBuf>,
    pub(super) compared: Vec<String>,
    pub(super) features: usize,
    pub(super) extents: Vec<Extent>,
}

/// The values that one measure took.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent {
    pub name: &'static str,
    pub least: usize,
    pub most: usize,
}

impl Reach {
    /// How many inputs were checked, the saved ones included.
    pub fn boards(&self) -> u64 {
        self.searched + self.saved
    }

    /// How many distinct coverage features the search's inputs had. What counts as one may change
    /// between releases.
    pub fn situations(&self) -> usize {
        self.features
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { noun, saved, passed_over, compared, features, extents, .. } = self;
        let of_files = if *saved > 0 { format!(", {saved} of them saved") } else { String::new() };
        writeln!(f, "No disagreement on {} {noun}s{of_files}.", self.boards())?;
        if !compared.is_empty() {
            writeln!(f, "Compared: {}.", compared.join("; "))?;
        }
        if let [first, others @ ..] = &passed_over[..] {
            let more =
                if others.is_empty() { "".into() } else { format!(" and {} more", others.len()) };
            writeln!(f, "Not tried, as they hold no {noun}: {}{more}.", first.display())?;
        }
        writeln!(f, "The search reached {features} coverage features, with these ranges:")?;
        let shown = if f.alternate() { extents.len() } else { HEADLINES };
        for Extent { name, least, most } in extents.iter().take(shown) {
            writeln!(f, "  {name}: {least} to {most}")?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `dbg!` prints readable lines.
impl fmt::Debug for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
