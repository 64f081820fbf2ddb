//! What a check that found nothing says.

use std::fmt;

/// What a check that found nothing went through. Its text gives the range of each measure.
#[derive(Clone, PartialEq, Eq)]
pub struct Reach {
    pub(super) boards: u64,
    pub(super) situations: usize,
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
    /// How many boards were checked.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// How many distinct situations they went through. What counts as one may change between
    /// releases.
    pub fn situations(&self) -> usize {
        self.situations
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { boards, situations, extents } = self;
        writeln!(f, "No disagreement on {boards} boards, which reached {situations} situations:")?;
        for Extent { name, least, most } in extents {
            writeln!(f, "{least:>5} to {most:<5} {name}")?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `dbg!` prints a readable table.
impl fmt::Debug for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
