pub mod marble;
pub mod puyo;
