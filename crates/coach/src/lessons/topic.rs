//! The lessons' topics.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::keywords;

/// A lesson, in the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Five,
    Four,
    OpenThree,
    Takeback,
    FourThree,
    WinByFours,
    Defending,
    ForbiddenPoints,
    Counting,
    FlagsAndChords,
    OneOne,
    OneTwo,
    OneTwoOne,
    MineCount,
}

keywords!(Topic, "lesson");

impl Topic {
    pub fn is_minesweeper(self) -> bool {
        self >= Self::Counting
    }

    /// The lesson after this one, of the same game.
    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&next| next > self && next.is_minesweeper() == self.is_minesweeper())
    }
}
