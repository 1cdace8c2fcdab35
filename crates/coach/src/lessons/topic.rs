//! The lessons' topics.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::keywords;

/// A lesson, in the order that they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Fork,
    PerfectPlay,
    FallingDiscs,
    TwoAtOnce,
    UnderAThreat,
    OddAndEven,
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
    pub fn is_tic_tac_toe(self) -> bool {
        self < Self::FallingDiscs
    }

    pub fn is_four_in_a_row(self) -> bool {
        (Self::FallingDiscs..Self::Five).contains(&self)
    }

    pub fn is_minesweeper(self) -> bool {
        self >= Self::Counting
    }

    /// The lesson after this one. Tic-tac-toe leads on to four and five in a row, but those do not lead to Minesweeper.
    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&next| next > self && next.is_minesweeper() == self.is_minesweeper())
    }

    /// The lesson to take next: the one after the furthest that is done, or else the first that was left out.
    pub fn next_to_learn(is_done: impl Fn(Self) -> bool) -> Option<Self> {
        let after_furthest = Self::ALL.iter().rposition(|&topic| is_done(topic)).map_or(0, |index| index + 1);
        Self::ALL[after_furthest..].iter().chain(Self::ALL).copied().find(|&topic| !is_done(topic))
    }
}
