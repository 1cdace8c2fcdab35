//! Who plays. A seat stays with its player from game to game, whichever side that player has.

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{
    fmt,
    ops::{Index, IndexMut, Not},
    str::FromStr,
};
use takeback_engine::Level;
use takeback_rules::keyword::{UnknownKeyword, find_keyword};

/// With marks, the first seat plays X and the second O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T> {
    pub one: T,
    pub two: T,
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.one,
            Seat::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.one,
            Seat::Two => &mut self.two,
        }
    }
}

/// Who sits in a seat. As text: `human`, or a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

impl Player {
    fn keyword(self) -> &'static str {
        self.level().map_or("human", Level::keyword)
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl BySeat<Player> {
    /// The person's seat and the computer's level, in a game of one against the other.
    pub fn human_against_computer(&self) -> Option<(Seat, Level)> {
        let seat = Seat::ALL.into_iter().find(|&seat| self[seat] == Player::Human)?;
        Some((seat, self[!seat].level()?))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

impl FromStr for Player {
    type Err = UnknownKeyword;

    fn from_str(text: &str) -> Result<Self, UnknownKeyword> {
        let levels = Level::ALL.iter().copied().map(Self::Computer);
        let players: Vec<Self> = [Self::Human].into_iter().chain(levels).collect();
        let keywords: Vec<&str> = players.iter().map(|player| player.keyword()).collect();
        find_keyword(text, "player", &keywords).map(|index| players[index])
    }
}
