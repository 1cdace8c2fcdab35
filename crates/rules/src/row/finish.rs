//! A result from one side's point of view.

use super::Side;
use crate::keywords;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A game's result for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    #[default]
    Win,
    Draw,
    Loss,
}

keywords!(Finish, "result");

impl Finish {
    pub fn of(side: Side, winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == side { Self::Win } else { Self::Loss })
    }
}
