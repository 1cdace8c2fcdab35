//! What is remembered of a player from one visit to the next, apart from games.

use super::{MinesControls, OwnSet};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_records::settings::{BySeat, RowOptions, Seat};
use takeback_rules::row::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    #[default]
    Wood,
    Slate,
    Jade,
    Ink,
    /// The grey squares that Minesweeper is known by.
    Classic,
}

/// Each field is saved and merged on its own, so a tab only ever overwrites what was changed in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The last choices for a new game.
    pub row: RowOptions,
    pub mines: Field,
    pub chose_mines: bool,
    pub level: Level,

    pub theme: Theme,
    pub sound: bool,
    /// Whether small boards and minefields have coordinates too.
    pub coordinates: bool,
    pub move_numbers: bool,
    pub show_threats: bool,
    /// On small squares, a first tap aims and a second places.
    pub aim_first: bool,
    pub warn_of_danger: bool,
    pub fair_start: bool,
    /// The master's time for a move.
    pub think_milliseconds: u32,
    #[serde(flatten)]
    pub controls: MinesControls,

    /// When a backup was last exported, in milliseconds since 1970.
    pub last_backup: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            row: RowOptions::new(Rules::FIVE_IN_A_ROW),
            mines: Field::BEGINNER,
            chose_mines: false,
            level: Level::Easy,
            theme: Theme::default(),
            sound: true,
            coordinates: false,
            move_numbers: false,
            show_threats: false,
            aim_first: true,
            warn_of_danger: false,
            fair_start: false,
            think_milliseconds: 1000,
            controls: MinesControls::default(),
            last_backup: None,
        }
    }
}

impl Settings {
    pub fn choose_row(&mut self, options: RowOptions) {
        self.row = options;
        self.chose_mines = false;
        self.level = options.players.human_against_computer().map_or(self.level, |(_, level)| level);
    }
}

/// The score of one pairing. The score is kept outside the games, so that opening an older one cannot roll it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

impl Tally {
    pub fn count(&mut self, winner: Option<Seat>) {
        let count = winner.map_or(&mut self.draws, |seat| &mut self.wins[seat]);
        *count = count.saturating_add(1);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    /// The scores, by [`RowOptions::pairing`].
    pub tallies: HashMap<String, Tally>,
    pub puzzle_set: OwnSet,
}

impl Profile {
    /// The score between two players, whichever seats they had.
    pub fn tally(&self, options: &RowOptions) -> Tally {
        let counted = |options: &RowOptions| self.tallies.get(&options.pairing()).copied().unwrap_or_default();
        let (own, exchanged) = (counted(options), options.with_seats_exchanged());
        let other = if exchanged == *options { Tally::default() } else { counted(&exchanged) };
        let wins = BySeat {
            one: own.wins.one.saturating_add(other.wins.two),
            two: own.wins.two.saturating_add(other.wins.one),
        };
        Tally { wins, draws: own.draws.saturating_add(other.draws) }
    }

    pub fn reset_tally(&mut self, options: &RowOptions) {
        for options in [*options, options.with_seats_exchanged()] {
            self.tallies.insert(options.pairing(), Tally::default());
        }
    }
}
