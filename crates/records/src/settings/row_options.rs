//! The options of a game of k in a row.

use super::{BySeat, Player, Seat, TimeControl};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::{
    keywords,
    row::{OpeningRule, Position, Rule, Rules, Side},
};

/// Whether the pieces are X and O, black and white stones, or red and yellow discs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    Marks,
    Stones,
    Discs,
}

keywords!(Look, "look");

impl Look {
    pub(crate) fn usual_for(rule: Rule) -> Self {
        match rule {
            Rule::Renju => Self::Stones,
            Rule::Gravity => Self::Discs,
            _ => Self::Marks,
        }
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

    /// The look of a file, a puzzle or a lesson: two people with stones, or with discs if they fall.
    pub fn for_records(rules: Rules) -> Self {
        Self { look: if rules.has_gravity() { Look::Discs } else { Look::Stones }, ..Self::new(rules) }
    }

    /// The seat that has a side at the start of the game, before any swap.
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

    /// The same players in each other's seats.
    pub fn with_seats_exchanged(self) -> Self {
        Self { players: BySeat { one: self.players.two, two: self.players.one }, ..self }
    }

    /// Names the rules and who sits in each seat.
    pub fn pairing(&self) -> String {
        format!("{} {} {}", self.rules, self.players.one, self.players.two)
    }
}
