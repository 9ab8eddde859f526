//! Pieces that several screens draw.

pub mod bars;
pub mod board;
pub mod code_map;
pub mod editor;
pub mod field;
pub mod palette;
pub mod peg;
pub mod sprite;
pub mod table;
