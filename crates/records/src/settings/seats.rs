//! Who plays. A seat stays with its player from game to game, whichever side that player has.

use super::{Look, OldPlayer, RowSettings, Starts, TimeControl};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{
    fmt,
    ops::{Index, IndexMut, Not},
    str::FromStr,
};
use takeback_engine::Level;
use takeback_rules::{
    keyword::UnknownKeyword,
    row::{OpeningRule, Position, Rules, Side},
};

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
        f.write_str(self.level().map_or("human", Level::keyword))
    }
}

impl FromStr for Player {
    type Err = UnknownKeyword;

    fn from_str(text: &str) -> Result<Self, UnknownKeyword> {
        // `OldPlayer` words the error, since its list of choices has the person in it.
        text.parse().map(Self::Computer).or_else(|_| text.parse::<OldPlayer>().map(Self::from))
    }
}

impl From<OldPlayer> for Player {
    fn from(player: OldPlayer) -> Self {
        player.level().map_or(Self::Human, |level| Self::Computer(level.into()))
    }
}

impl From<Player> for OldPlayer {
    /// A level that `OldPlayer` lacks becomes the next one up.
    fn from(player: Player) -> Self {
        let is_enough = |player: &Self| Player::from(*player).level() >= player.level();
        Self::ALL.iter().copied().find(is_enough).unwrap_or(Self::Master)
    }
}

/// All that is chosen before a game of k in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowOptions {
    pub rules: Rules,
    pub look: Look,
    #[serde(rename = "occupants")]
    pub players: BySeat<Player>,
    /// How the opener is picked for each new game.
    pub starts: Starts,
    /// The seat that has the first side at the start of this game.
    pub opener: Seat,
    #[serde(default)]
    pub opening: OpeningRule,
    #[serde(default)]
    pub clock: Option<TimeControl>,
}

impl RowOptions {
    pub fn new(rules: Rules) -> Self {
        let look = Look::usual_for(rules.rule());
        Self {
            rules,
            look,
            players: BySeat::default(),
            starts: Starts::X,
            opener: Seat::One,
            opening: OpeningRule::Free,
            clock: None,
        }
    }

    /// At the start of the game, before any swap.
    pub fn seat_of(&self, side: Side) -> Seat {
        if side == Side::First { self.opener } else { !self.opener }
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if seat == self.opener { Side::First } else { Side::Second }
    }

    /// The seat that has a side in a position of this game.
    pub fn seat_in(&self, position: &Position, side: Side) -> Seat {
        self.seat_of(if position.is_swapped() { !side } else { side })
    }

    pub fn side_in(&self, position: &Position, seat: Seat) -> Side {
        if self.seat_in(position, Side::First) == seat { Side::First } else { Side::Second }
    }

    pub fn seat_to_act(&self, position: &Position) -> Seat {
        self.seat_in(position, position.actor())
    }

    /// Settles who opens a new game.
    pub fn tossed(self, heads: bool) -> Self {
        let second_seat_opens = self.starts == Starts::O || (self.starts == Starts::Random && heads);
        Self { opener: if second_seat_opens { Seat::Two } else { Seat::One }, ..self }
    }

    /// Names the rules and the players. Games that share it count in one tally.
    pub fn pairing(&self) -> String {
        format!("{} {} {}", self.rules, self.players.one, self.players.two)
    }
}

impl From<RowSettings> for RowOptions {
    fn from(settings: RowSettings) -> Self {
        let opener = if settings.o_is_first { Seat::Two } else { Seat::One };
        let mut players = BySeat::default();
        players[opener] = settings.player(Side::First).into();
        players[!opener] = settings.player(Side::Second).into();
        Self { look: settings.look, players, starts: settings.starts, opener, ..Self::new(settings.rules) }
    }
}

impl From<RowOptions> for RowSettings {
    fn from(options: RowOptions) -> Self {
        let RowOptions { rules, look, players, starts, opener, .. } = options;
        let players = [players[opener].into(), players[!opener].into()];
        Self { rules, look, starts, o_is_first: opener == Seat::Two, players }
    }
}
