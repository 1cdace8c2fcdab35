//! What a player chooses.

mod mines_controls;
mod profile;
mod seats;
mod time_control;

pub use mines_controls::MinesControls;
pub use profile::{Profile, Settings, Tally, Theme};
pub use seats::{BySeat, Player, RowOptions, Seat};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_rules::{
    keywords,
    row::{Rule, Rules, Side},
};
pub use time_control::TimeControl;

/// Who plays a side: a person, or the computer at a [`Level`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OldPlayer {
    #[default]
    Human,
    Random,
    Easy,
    Medium,
    Hard,
    Master,
}

keywords!(OldPlayer, "player");

impl OldPlayer {
    pub fn level(self) -> Option<Level> {
        self.keyword().parse().ok()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    Marks,
    Stones,
}

keywords!(Look, "look");

impl Look {
    pub fn usual_for(rule: Rule) -> Self {
        if rule == Rule::Renju { Self::Stones } else { Self::Marks }
    }
}

/// Which mark moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Starts {
    #[default]
    X,
    O,
    Random,
}

keywords!(Starts, "starting mark");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowSettings {
    pub rules: Rules,
    pub look: Look,
    pub starts: Starts,
    /// Whether O is the first side in this game, by choice or by the toss.
    pub o_is_first: bool,
    /// By side.
    pub players: [OldPlayer; 2],
}

impl RowSettings {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            look: Look::usual_for(rules.rule()),
            starts: Starts::X,
            o_is_first: false,
            players: [OldPlayer::Human; 2],
        }
    }

    pub fn player(&self, side: Side) -> OldPlayer {
        self.players[side.index()]
    }

    /// 0 for the side that plays X, 1 for O.
    pub fn mark(&self, side: Side) -> usize {
        side.index() ^ usize::from(self.o_is_first)
    }

    pub fn names(&self) -> [&'static str; 2] {
        match self.look {
            Look::Marks => [Side::First, Side::Second].map(|side| ["X", "O"][self.mark(side)]),
            Look::Stones => ["Black", "White"],
        }
    }

    pub fn name(&self, side: Side) -> &'static str {
        self.names()[side.index()]
    }

    /// Settles who starts a new game. Players keep their marks, so they swap sides with them.
    pub fn tossed(mut self, heads: bool) -> Self {
        let o_is_first = if self.starts == Starts::Random { heads } else { self.starts == Starts::O };
        if self.look == Look::Marks && o_is_first != self.o_is_first {
            self.o_is_first = o_is_first;
            self.players.reverse();
        }
        self
    }

    /// Whether a game with these settings is a rematch of one with the other's.
    pub fn is_same_match(&self, other: &Self) -> bool {
        let x_side = |settings: &Self| Side::ALL[usize::from(settings.o_is_first)];
        let by_mark = |settings: &Self| [x_side(settings), !x_side(settings)].map(|side| settings.player(side));
        self.rules == other.rules && by_mark(self) == by_mark(other)
    }
}

/// What is remembered from one visit to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub row: RowSettings,
    pub mines: Field,
    pub move_numbers: bool,
    pub show_threats: bool,
    /// On small squares, a first tap aims and a second places.
    pub aim_first: bool,
    pub fair_start: bool,
    /// The master's time for a move.
    pub think_milliseconds: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            row: RowSettings::new(Rules::FIVE_IN_A_ROW),
            mines: Field::USUAL,
            move_numbers: false,
            show_threats: false,
            aim_first: true,
            fair_start: false,
            think_milliseconds: 1000,
        }
    }
}

pub const ROW_PRESETS: [(&str, Rules, Look); 5] = [
    ("Tic-tac-toe", Rules::TIC_TAC_TOE, Look::Marks),
    ("Five in a row", Rules::FIVE_IN_A_ROW, Look::Marks),
    ("Gomoku", Rules::GOMOKU, Look::Stones),
    ("Renju", Rules::tournament(Rule::Renju), Look::Stones),
    ("Caro", Rules::tournament(Rule::Caro), Look::Marks),
];

pub const MINES_PRESETS: [(&str, Field); 4] = [
    ("Minesweeper", Field::USUAL),
    ("Beginner", Field::BEGINNER),
    ("Intermediate", Field::INTERMEDIATE),
    ("Expert", Field::EXPERT),
];

pub fn row_preset(rules: Rules) -> Option<usize> {
    ROW_PRESETS.iter().position(|preset| preset.1 == rules)
}

/// A preset is a size and a number of mines, whatever the deal.
pub fn mines_preset(field: Field) -> Option<usize> {
    MINES_PRESETS.iter().position(|(_, preset)| (preset.size(), preset.mines()) == (field.size(), field.mines()))
}

pub fn row_title(rules: Rules) -> String {
    match (row_preset(rules), rules.rule()) {
        (Some(preset), _) => ROW_PRESETS[preset].0.into(),
        (None, Rule::Freestyle) => format!("{} in a row, {}", rules.run(), rules.size()),
        (None, rule) => format!("{} in a row, {}, {rule}", rules.run(), rules.size()),
    }
}

pub fn mines_title(field: Field) -> String {
    match mines_preset(field) {
        Some(preset @ 1..) => format!("Minesweeper, {}", MINES_PRESETS[preset].0),
        _ => format!("Minesweeper, {} with {}", field.size(), field.mines()),
    }
}
