//! The board of the day. A board follows from its day and its preset alone, so no server is needed.

use super::{GameId, Key, MinesGame};
use serde::{Deserialize, Serialize};
use takeback_mines::{Difficulty, Field};
use takeback_rules::keywords;

/// A day, counted from 1 on 1 January 2026. Days are in UTC, so that everyone has the same board at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub const MILLISECONDS: u64 = 24 * 60 * 60 * 1000;
    const DAYS_BEFORE_2026: u64 = 20_454;

    /// `now` is in milliseconds since 1970.
    pub fn at(now: u64) -> Self {
        Self((now / Self::MILLISECONDS).saturating_sub(Self::DAYS_BEFORE_2026) as u32 + 1)
    }

    /// The days whose puzzle and boards count if they are finished now: today, and just after midnight yesterday too.
    pub fn open_at(now: u64) -> [Self; 2] {
        const GRACE_MILLISECONDS: u64 = 60 * 60 * 1000;
        [Self::at(now), Self::at(now.saturating_sub(GRACE_MILLISECONDS))]
    }

    pub fn since_1970(self) -> u64 {
        Self::DAYS_BEFORE_2026 + u64::from(self.0) - 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MinesPreset {
    #[default]
    Beginner,
    Intermediate,
    Expert,
}

keywords!(MinesPreset, "board");

impl MinesPreset {
    pub fn field(self) -> Field {
        match self {
            Self::Beginner => Field::BEGINNER,
            Self::Intermediate => Field::INTERMEDIATE,
            Self::Expert => Field::EXPERT,
        }
    }

    /// The preset with a field's size and mines, whatever its deal.
    pub fn of(field: Field) -> Option<Self> {
        let fits = |preset: &Self| (preset.field().size(), preset.field().mines()) == (field.size(), field.mines());
        Self::ALL.iter().copied().find(fits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub preset: MinesPreset,
    pub day: Day,
}

impl Daily {
    /// The game's id is the same everywhere, so opening it again leads back to the first try. The
    /// id also seeds the deal.
    pub fn id(self) -> GameId {
        Key::of_text(&format!("daily {} {}", self.preset, self.day.0))
    }

    /// A medium board is dealt with whole numbers only, so no device's rounding can change it.
    pub fn game(self) -> MinesGame {
        let field = self.preset.field().with_difficulty(Some(Difficulty::Medium));
        let mut game = MinesGame::new(self.id(), field);
        game.state.day = Some(self.day);
        game.state.safe_start = Some(field.size().centre());
        game
    }
}

impl MinesGame {
    pub fn daily(&self) -> Option<Daily> {
        Some(Daily { preset: MinesPreset::of(self.state.field)?, day: self.state.day? })
    }
}
