//! Pieces that several screens draw.

pub mod bars;
pub mod board;
pub mod board_layout;
pub mod code_map;
pub mod dialog;
pub mod digits;
pub mod editor;
pub mod field;
pub mod form;
pub mod palette;
pub mod peg;
pub mod sprite;
