//! The computer's levels, and which of them a board offers. `choose.rs` has how each one plays.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::{keywords, row::Rules};

/// How well the computer plays, the weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    #[default]
    Random,
    Easy,
    Casual,
    Medium,
    Skilled,
    Tough,
    Hard,
    Expert,
    Ace,
    Veteran,
    Elite,
    Champion,
    Master,
}

keywords!(Level, "level");

impl Level {
    /// The levels to climb on a board, the weakest first. A smaller board tells fewer of them apart.
    ///
    /// Random is no rung, since it does not try to win.
    pub fn ladder(rules: Rules) -> &'static [Self] {
        let size = rules.size();
        match size.width.min(size.height) {
            ..7 if rules != Rules::FOUR_IN_A_ROW => &[Self::Easy, Self::Medium, Self::Master],
            13.. if rules.run() == 5 => &Self::ALL[1..],
            _ => &[Self::Easy, Self::Casual, Self::Medium, Self::Skilled, Self::Hard, Self::Veteran, Self::Master],
        }
    }

    pub fn next_rung(self, rules: Rules) -> Option<Self> {
        Self::ladder(rules).iter().copied().find(|&rung| rung > self)
    }

    /// Whether a player can pick this level for a board. A link may name any.
    pub fn is_offered(self, rules: Rules) -> bool {
        self == Self::Random || Self::ladder(rules).contains(&self)
    }

    /// The strongest level on offer for a board that is no stronger than this one.
    pub fn offered_for(self, rules: Rules) -> Self {
        Self::ladder(rules).iter().copied().rfind(|&rung| rung <= self).unwrap_or(Self::Random)
    }
}
