//! Game info, as SGF calls it: who played, where, when, and how it ended.

use super::{RowGame, RowState};
use crate::settings::Seat;
use serde::{Deserialize, Serialize};
use takeback_rules::row::{BySide, Side};

/// SGF's name for the result.
pub(crate) const RESULT: &str = "RE";
/// The longest text that can be typed into a field, and that a list keeps of one.
const MAX_CHARS: usize = 120;

/// Each field is empty until a file or the player states it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameInfo {
    pub players: BySide<String>,
    pub event: String,
    pub date: String,
    /// The result as SGF writes it: `B+`, `W+Resign`, `0`, `?`.
    pub result: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameInfoField {
    Player(Side),
    Event,
    Date,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StatedResult {
    Won(Side),
    Draw,
    Unknown,
}

impl StatedResult {
    pub const ALL: [Self; 4] = [Self::Won(Side::First), Self::Won(Side::Second), Self::Draw, Self::Unknown];

    pub fn read(result: &str) -> Option<Self> {
        match result.split('+').next()?.trim().to_ascii_lowercase().as_str() {
            "" => None,
            "b" | "black" => Some(Self::Won(Side::First)),
            "w" | "white" => Some(Self::Won(Side::Second)),
            "0" | "draw" | "jigo" => Some(Self::Draw),
            _ => Some(Self::Unknown),
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Won(Side::First) => "B+",
            Self::Won(Side::Second) => "W+",
            Self::Draw => "0",
            Self::Unknown => "?",
        }
    }

    /// `None` if the result is unknown, and `Some(None)` for a draw.
    pub fn winner(self) -> Option<Option<Side>> {
        match self {
            Self::Won(side) => Some(Some(side)),
            Self::Draw => Some(None),
            Self::Unknown => None,
        }
    }
}

impl GameInfo {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The name that a file's game gets from its players, if it has none of its own.
    pub fn title(&self) -> String {
        format!("{} – {}", self.players.first, self.players.second)
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(MAX_CHARS).collect()
}

impl RowState {
    /// A seat's name. It is empty until a file or the player gives one.
    pub fn name_of(&self, seat: Seat) -> &str {
        &self.player_names[self.options.side_of(seat)]
    }

    pub fn set_name(&mut self, seat: Seat, name: String) {
        self.player_names[self.options.side_of(seat)] = name;
    }

    pub fn swap_names(&mut self) {
        std::mem::swap(&mut self.player_names.first, &mut self.player_names.second);
    }

    /// The result that the game's file states.
    pub fn recorded_result(&self) -> Option<StatedResult> {
        self.detail(RESULT).and_then(StatedResult::read)
    }

    pub(crate) fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set_detail(&mut self, name: &str, value: String) {
        let others = self.details.iter().filter(|(other, _)| other != name).cloned();
        self.details = others.chain((!value.is_empty()).then(|| (name.into(), value))).collect();
    }
}

impl RowGame {
    /// The seat that has a side at the end of the main line.
    pub fn seat_at_the_end(&self, side: Side) -> Seat {
        self.state.options.seat_in(self.main_position(), side)
    }

    /// The players' names by the sides that they end with, as files give them.
    pub fn names(&self) -> BySide<&str> {
        BySide::from_fn(|side| self.state.name_of(self.seat_at_the_end(side)))
    }

    pub fn info(&self) -> GameInfo {
        let [event, date] = ["EV", "DT"].map(|name| shortened(self.state.detail(name).unwrap_or_default()));
        let names = self.names();
        GameInfo {
            players: BySide::from_fn(|side| shortened(names[side])),
            event,
            date,
            result: shortened(&self.result_text()),
        }
    }

    /// Editing the result changes what cards, lists, links and files show. Tallies and levels rest on the first ending.
    pub fn edit_info(&mut self, field: GameInfoField, text: &str) {
        let text = shortened(text.trim_start());
        let is_named_after_its_players = self.name == self.info().title();
        match field {
            GameInfoField::Player(side) => self.state.set_name(self.seat_at_the_end(side), text),
            GameInfoField::Event => self.state.set_detail("EV", text),
            GameInfoField::Date => self.state.set_detail("DT", text),
            GameInfoField::Result if self.can_state_result() => self.state_result(&text),
            GameInfoField::Result => {}
        }
        if is_named_after_its_players {
            self.name = self.info().title();
        }
    }
}
