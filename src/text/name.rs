//! Reading one of a few values by its name.

/// The text names no [`Tilt`](crate::marble::Tilt), [`Color`](crate::puyo::Color) or family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not one of {known}")]
pub struct UnknownName {
    found: String,
    known: String,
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
    let named = all.iter().copied().find(|value| value.to_string().eq_ignore_ascii_case(text));
    let known = || Vec::from_iter(all.iter().map(T::to_string)).join(", ");
    named.ok_or_else(|| UnknownName { found: text.into(), known: known() })
}
