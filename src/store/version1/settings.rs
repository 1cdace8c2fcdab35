//! The settings as version 1 saved them.

use crate::store::{Change, Profile, SavedProfile, Settings, Timestamp};
use serde::Deserialize;
use takeback_mines::Field;
use takeback_records::settings::{BySeat, Look, Player, RowOptions, Seat, Starts};
use takeback_rules::row::Rules;

#[derive(Clone, Copy, Deserialize)]
pub struct RowSettings {
    rules: Rules,
    look: Look,
    starts: Starts,
    o_is_first: bool,
    /// The players by side, where [`RowOptions`] has them by seat.
    players: [Player; 2],
}

impl From<RowSettings> for RowOptions {
    fn from(RowSettings { rules, look, starts, o_is_first, players: [first, second] }: RowSettings) -> Self {
        let opener = if o_is_first { Seat::Two } else { Seat::One };
        let mut players = BySeat::default();
        players[opener] = first;
        players[!opener] = second;
        Self { look, players, starts, opener, ..Self::new(rules) }
    }
}

/// A field that is missing had its default.
#[derive(Deserialize)]
pub struct Preferences {
    row: Option<RowSettings>,
    mines: Option<Field>,
    move_numbers: Option<bool>,
    show_threats: Option<bool>,
    aim_first: Option<bool>,
    fair_start: Option<bool>,
    think_milliseconds: Option<u32>,
}

impl Preferences {
    /// Only what the player had changed from version 1's defaults.
    pub fn upgrade(self, at: Timestamp) -> Change {
        let defaults = Settings { mines: Field::USUAL, ..Settings::default() };
        let chosen = Settings {
            row: self.row.map_or(defaults.row, RowOptions::from),
            mines: self.mines.unwrap_or(defaults.mines),
            move_numbers: self.move_numbers.unwrap_or(defaults.move_numbers),
            show_threats: self.show_threats.unwrap_or(defaults.show_threats),
            aim_first: self.aim_first.unwrap_or(defaults.aim_first),
            fair_start: self.fair_start.unwrap_or(defaults.fair_start),
            think_milliseconds: self.think_milliseconds.unwrap_or(defaults.think_milliseconds),
            ..defaults
        };
        let profile = |settings| Profile { settings, ..Profile::default() };
        Change::Profile(SavedProfile::between(&profile(defaults), &profile(chosen), at))
    }
}
