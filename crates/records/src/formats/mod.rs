//! A reader for each file format, and a writer for those that can be exported.

pub mod encoding;
pub mod link;
pub mod mbf;
pub mod move_string;
pub mod playok;
pub mod psq;
pub mod renlib;
pub mod replay;
pub mod rule_names;
pub mod sgf;
pub mod text;
