//! Fields for fuzzers and property tests.

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for super::Field {
    /// Any bytes make a legal field, and a field's text makes that field. Otherwise
    /// one byte is one cell, so that small mutations stay small.
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
        use super::{Color, field};

        if let Some(field) = crate::check::written_or_seeded(bytes)? {
            return Ok(field);
        }
        let colors = bytes.int_in_range(1..=Color::ALL.len())?;
        let mut rows = field::Rows::default();
        for (row, column) in field::positions() {
            let code = bytes.arbitrary::<u8>()?;
            // A zero, which is what exhausted bytes read as, leaves the cell empty.
            rows[row][column] = (code >= 32).then(|| Color::ALL[usize::from(code) % colors]);
        }
        Ok(Self::stacked(&rows))
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for super::Field {
    fn arbitrary(source: &mut quickcheck::Gen) -> Self {
        crate::check::any_input(&mut source.into())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(super::shrink::simpler(self).into_iter())
    }
}
