//! The names of the computer's levels. `choose.rs` has how each one plays.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::keywords;

/// How well the computer plays, the weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    #[default]
    Random,
    Easy,
    Medium,
    Skilled,
    Hard,
    Expert,
    Master,
}

keywords!(Level, "level");
