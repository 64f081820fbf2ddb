//! Reading one of a few values by its name.

use std::fmt;

/// The text names no [`Tilt`](crate::marble::Tilt), [`Color`](crate::puyo::Color) or family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    found: String,
    known: String,
}

impl std::error::Error for UnknownName {}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one of {}", self.found, self.known)
    }
}

/// Implements `Display` with a method's result, and `FromStr` as its inverse, in either case.
macro_rules! named_by {
    ($type:ty, $method:ident) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.$method().fmt(f)
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::text::name::find(text, &Self::ALL[..])
            }
        }
    };
}
pub(crate) use named_by;

pub(crate) fn find<T: Copy + ToString>(text: &str, all: &[T]) -> Result<T, UnknownName> {
    all.iter().copied().find(|value| value.to_string().eq_ignore_ascii_case(text)).ok_or_else(
        || {
            let known: Vec<_> = all.iter().map(T::to_string).collect();
            UnknownName { found: text.into(), known: known.join(", ") }
        },
    )
}
