//! A game as version 1 saved it.

use super::envelope::LoadError;
use super::envelope::unseal;
use super::tree::Tree;
use serde::Deserialize;
use serde::Serialize;
use serde_with::DeserializeFromStr;
use serde_with::SerializeDisplay;
use takeback_engine::Level;
use takeback_mines as mines;
use takeback_mines::Field;
use takeback_mines::Layout;
use takeback_records::Feat;
use takeback_records::MinesRecord;
use takeback_records::Play;
use takeback_records::RowRecord;
use takeback_records::game::Help;
use takeback_records::game::Stopwatch;
use takeback_records::settings::RowSettings;
use takeback_rules::keywords;
use takeback_rules::row::Position;
use takeback_rules::row::Setup;
use takeback_rules::row::Side;

/// How the current line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    #[default]
    #[strum(serialize = "none")]
    Unfinished,
    #[strum(serialize = "first")]
    FirstWon,
    #[strum(serialize = "second")]
    SecondWon,
    #[strum(serialize = "draw")]
    Drawn,
    Cleared,
    Exploded,
}

keywords!(Ending, "ending");

impl Ending {
    pub fn of_row(position: &Position) -> Self {
        match position.winner() {
            Some(Side::First) => Self::FirstWon,
            Some(Side::Second) => Self::SecondWon,
            None if position.is_over() => Self::Drawn,
            None => Self::Unfinished,
        }
    }

    pub fn of(play: &Play) -> Self {
        match play {
            Play::Row(game) => Self::of_row(game.last_position()),
            Play::Mines(game) => match game.history.position_at(game.history.end()).outcome() {
                Some(mines::Outcome::Won) => Self::Cleared,
                Some(mines::Outcome::Lost(_)) => Self::Exploded,
                None => Self::Unfinished,
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub id: String,
    pub name: String,
    /// Milliseconds since 1970.
    pub updated: u64,
    /// Kept so that a list of games need not replay them.
    pub ending: Ending,
    pub play: SavedPlay,
    pub tree: Tree,
    pub feat: Option<Feat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedPlay {
    Row {
        settings: RowSettings,
        setup: Setup,
        player_names: [String; 2],
        /// With the numbers of their positions in the tree.
        comments: Vec<(usize, String)>,
        #[serde(default)]
        details: Vec<(String, String)>,
        help: Help,
        weakest: Option<Level>,
        tally: [u32; 3],
        counted: bool,
    },
    Mines {
        field: Field,
        fixed: Option<Layout>,
        assisted: bool,
        milliseconds: u32,
        clicks: u32,
        cleared: bool,
    },
}

impl Saved {
    pub fn from_json(text: &str) -> Result<Self, LoadError> {
        unseal(text)
    }

    /// Plays the moves again, and so checks every one.
    pub fn replay(&self) -> Result<Play, LoadError> {
        let feat = self.feat.clone();
        let play = match self.play.clone() {
            SavedPlay::Row { settings, setup, player_names, comments, details, help, weakest, tally, counted } => {
                let start = Position::set_up(settings.rules, &setup).map_err(LoadError::damaged)?;
                let mut game = RowRecord {
                    player_names,
                    details,
                    help,
                    weakest,
                    tally,
                    counted,
                    feat,
                    ..RowRecord::starting_at(settings, start)
                };
                let nodes = self.tree.replay(&mut game.history)?;
                for (number, comment) in comments {
                    game.add_comment(
                        *nodes.get(number).ok_or_else(|| LoadError::damaged("A comment has no position."))?,
                        &comment,
                    );
                }
                Play::Row(game)
            }
            SavedPlay::Mines { field, fixed, assisted, milliseconds, clicks, cleared } => {
                let mut game = MinesRecord {
                    fixed,
                    assisted,
                    stopwatch: Stopwatch::stopped_at(milliseconds),
                    clicks,
                    cleared,
                    feat,
                    ..MinesRecord::new(field)
                };
                self.tree.replay(&mut game.history)?;
                Play::Mines(game)
            }
        };
        Ok(play)
    }
}
