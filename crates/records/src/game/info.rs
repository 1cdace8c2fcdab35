//! Game info, as SGF calls it: who played, where, when, and how it ended.

use super::{RowGame, RowState};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn info(&self) -> GameInfo {
        let [event, date, result] = ["EV", "DT", RESULT].map(|name| shortened(self.detail(name).unwrap_or_default()));
        GameInfo { players: BySide::from_fn(|side| shortened(&self.player_names[side])), event, date, result }
    }

    pub(crate) fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    fn set_detail(&mut self, name: &str, value: String) {
        let others = self.details.iter().filter(|(other, _)| other != name).cloned();
        self.details = others.chain((!value.is_empty()).then(|| (name.into(), value))).collect();
    }
}

impl RowGame {
    /// The winner that a file or the player states, or else the one of the game as played. `Some(None)` is a draw.
    pub(crate) fn stated_winner(&self) -> Option<Option<Side>> {
        let played = self.row_result().map(|result| result.winner);
        StatedResult::read(&self.state.info().result).map_or(played, StatedResult::winner)
    }

    /// Editing the result changes what lists and files show. Tallies and levels still rest on the result as played.
    pub fn edit_info(&mut self, field: GameInfoField, text: &str) {
        let text = shortened(text.trim_start());
        let is_named_after_its_players = self.name == self.state.info().title();
        match field {
            GameInfoField::Player(side) => self.state.player_names[side] = text,
            GameInfoField::Event => self.state.set_detail("EV", text),
            GameInfoField::Date => self.state.set_detail("DT", text),
            GameInfoField::Result => self.state.set_detail(RESULT, text),
        }
        if is_named_after_its_players {
            self.name = self.state.info().title();
        }
    }
}
