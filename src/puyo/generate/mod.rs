//! Fields made to order.

mod random;

pub(crate) use random::varied;
