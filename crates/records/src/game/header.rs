//! What a record says of a game: who played, where, when, and how it ended.

use super::{Row, RowGame};
use serde::{Deserialize, Serialize};
use takeback_rules::row::{BySide, Side};

/// In letters, of what is typed and of what a list keeps.
const LONGEST: usize = 120;

/// Each part is empty until a file or the player states it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Header {
    pub players: BySide<String>,
    pub event: String,
    pub date: String,
    /// As SGF writes it: `B+`, `W+Resign`, `0`, `?`.
    pub result: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderPart {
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

    /// `None` if it is unknown, and `Some(None)` for a draw.
    pub fn winner(self) -> Option<Option<Side>> {
        match self {
            Self::Won(side) => Some(Some(side)),
            Self::Draw => Some(None),
            Self::Unknown => None,
        }
    }
}

impl Header {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The name that a file's game gets from its players, if it has none of its own.
    pub fn title(&self) -> String {
        format!("{} – {}", self.players.first, self.players.second)
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(LONGEST).collect()
}

impl Row {
    pub fn header(&self) -> Header {
        let detail = |wanted| self.details.iter().find(|(name, _)| name == wanted).map(|(_, value)| shortened(value));
        let [event, date, result] = ["EV", "DT", "RE"].map(|name| detail(name).unwrap_or_default());
        Header { players: BySide::from_fn(|side| shortened(&self.player_names[side])), event, date, result }
    }

    fn set_detail(&mut self, name: &str, value: String) {
        let others = self.details.iter().filter(|(other, _)| other != name).cloned();
        self.details = others.chain((!value.is_empty()).then(|| (name.into(), value))).collect();
    }
}

impl RowGame {
    /// What a file or the player states outranks what was played. `Some(None)` is a draw.
    pub fn stated_winner(&self) -> Option<Option<Side>> {
        let played = self.row_result().map(|result| result.winner);
        StatedResult::read(&self.state.header().result).map_or(played, StatedResult::winner)
    }

    /// A stated result is for the list and for files. The result that tallies and levels rest on stays as it is.
    pub fn edit_header(&mut self, part: HeaderPart, text: &str) {
        let text = shortened(text.trim_start());
        let is_named_after_its_players = self.name == self.state.header().title();
        match part {
            HeaderPart::Player(side) => self.state.player_names[side] = text,
            HeaderPart::Event => self.state.set_detail("EV", text),
            HeaderPart::Date => self.state.set_detail("DT", text),
            HeaderPart::Result => self.state.set_detail("RE", text),
        }
        if is_named_after_its_players {
            self.name = self.state.header().title();
        }
    }
}
