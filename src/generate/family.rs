//! What the two puzzles' kinds of board have in common.

/// Declares a puzzle's `Family` enum, so that each name and description is written once.
macro_rules! families {
    ($($variant:ident $name:literal $about:literal,)*) => {
        /// A kind of board to generate.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $about] $variant,)*
        }

        impl Family {
            /// Every family. Later releases may add more.
            pub const ALL: &[Family] = &[$(Self::$variant),*];

            /// Its name, such as `random`. That is also its text.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What its boards have in common.
            pub fn about(self) -> &'static str {
                [$($about),*][self as usize]
            }
        }

        $crate::text::name::named_by!(Family, name);
    };
}
pub(crate) use families;
