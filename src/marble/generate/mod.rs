//! Boards made to order.

mod random;

pub(crate) use random::{Size, pieces, varied};
