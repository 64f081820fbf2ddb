//! Boards for fuzzers and property tests.

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for super::Board {
    /// Any bytes make a legal board, and a board's text makes that board. Otherwise
    /// one bit is one wall, so that small mutations stay small.
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        use super::board::SIDES;
        use super::generate::{Size, random::pieces};

        if let Some(board) = crate::check::written_or_seeded(bytes)? {
            return Ok(board);
        }
        let (height, width) = (bytes.int_in_range(SIDES)?, bytes.int_in_range(SIDES)?);
        let size = (width..).find_map(|width| Size::new(height, width));
        let size = size.expect("five columns make room for the pieces");
        let walls: u64 = bytes.arbitrary()?;
        let pieces = pieces(size.interior(), |bound| bytes.choose_index(bound).unwrap_or(0));
        Ok(size.board(!walls, pieces))
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for super::Board {
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        crate::check::any_input(&mut source.into())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(super::shrink::simpler(self).into_iter())
    }
}
