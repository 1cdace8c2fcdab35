//! The form's contents, which need not yet make a game.

use crate::app::{GameKind, board_view::is_club_size};
use crate::{
    app::{Action, NewGame, Transport, notices::FormError},
    store::Settings,
};
use std::ops::RangeInclusive;
use takeback_engine::Level;
use takeback_mines::{Deal, Difficulty, Field};
use takeback_records::settings::{BySeat, Look, Player, RowOptions, Seat, Starts, TimeControl};
use takeback_rules::{
    grid::{Size, half_width},
    row::{OpeningRule, Rule, Rules},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Computer,
    Person,
    /// A friend on another device.
    Friend,
}

/// A board's size and one more number, as they are typed.
#[derive(Clone, PartialEq)]
pub struct BoardNumbers {
    pub width: String,
    pub height: String,
    /// How many in a row win, or how many mines there are.
    pub count: String,
}

impl BoardNumbers {
    pub fn new(size: Size, count: usize) -> Self {
        Self { width: size.width.to_string(), height: size.height.to_string(), count: count.to_string() }
    }

    fn size(&self, sides: RangeInclusive<u8>) -> Result<Size, FormError> {
        let side = |label, text| number(label, text, (*sides.start()).into()..=(*sides.end()).into());
        Ok(Size::new(side(t!("new-game-width"), &self.width)? as u8, side(t!("new-game-height"), &self.height)? as u8))
    }
}

fn offers_a_clock(rules: Rules) -> bool {
    is_club_size(rules.size()) || rules.has_gravity()
}

fn number(label: String, text: &str, range: RangeInclusive<usize>) -> Result<usize, FormError> {
    let error = FormError::Number { label, min: *range.start(), max: *range.end() };
    half_width(text).trim().parse().ok().filter(|number| range.contains(number)).ok_or(error)
}

#[derive(Clone, PartialEq)]
pub struct FormState {
    pub is_mines: bool,
    /// How a friend on another device would be played.
    pub transport: Transport,

    pub board: BoardNumbers,
    pub rule: Rule,
    pub look: Look,
    pub opponent: Opponent,
    pub level: Level,
    pub starts: Starts,
    pub fair_start: bool,
    pub opening: OpeningRule,
    pub clock: Option<TimeControl>,

    pub minefield: BoardNumbers,
    pub deal: Deal,
    pub difficulty: Option<Difficulty>,
}

impl From<Settings> for FormState {
    fn from(Settings { row, mines, chose_mines, level, fair_start, .. }: Settings) -> Self {
        // In the form, the person always has the first seat.
        let starts = match (row.players.human_against_computer(), row.starts) {
            (Some((Seat::Two, _)), Starts::X) => Starts::O,
            (Some((Seat::Two, _)), Starts::O) => Starts::X,
            (_, starts) => starts,
        };
        Self {
            is_mines: chose_mines,
            transport: Transport::Link,
            board: BoardNumbers::new(row.rules.size(), row.rules.run()),
            rule: row.rules.rule(),
            look: row.look,
            opening: row.opening,
            clock: row.clock,
            opponent: if row.players == BySeat::default() { Opponent::Person } else { Opponent::Computer },
            level,
            starts,
            fair_start,
            minefield: BoardNumbers::new(mines.size(), mines.mines()),
            deal: mines.deal(),
            difficulty: mines.difficulty(),
        }
    }
}

impl FormState {
    pub fn is_of(&self, kind: GameKind) -> bool {
        if self.is_mines { kind == GameKind::Mines } else { self.rules().is_ok_and(|rules| kind.has_rules(rules)) }
    }

    /// The board stays as it was last chosen, if it is one of this game's.
    pub fn choose(&mut self, kind: GameKind) {
        self.is_mines = kind == GameKind::Mines;
        if let (GameKind::Row(&[(rules, look), ..]), false) = (kind, self.is_of(kind)) {
            self.choose_rules(rules, look);
        }
    }

    pub fn is_by_link(&self) -> bool {
        self.opponent == Opponent::Friend && self.transport == Transport::Link
    }

    pub fn friend_label(&self) -> String {
        if self.transport == Transport::Link { t!("play-by-link") } else { t!("live-friend-online") }
    }

    /// Whether the opening rule and the clock are offered. A choice that was made stays in sight.
    pub fn has_club_options(&self) -> bool {
        self.rules().is_ok_and(offers_a_clock) || self.opening != OpeningRule::Free || self.clock.is_some()
    }

    pub fn choose_rules(&mut self, rules: Rules, look: Look) {
        self.is_mines = false;
        self.board = BoardNumbers::new(rules.size(), rules.run());
        self.rule = rules.rule();
        self.look = look;
        self.opening = OpeningRule::Free;
        self.clock.take_if(|_| !offers_a_clock(rules));
    }

    /// The chosen opening rule, unless the board or the rule has since been changed to one that it does not fit.
    pub fn fitting_opening(&self) -> OpeningRule {
        if self.rules().is_ok_and(|rules| !self.opening.fits(rules)) { OpeningRule::Free } else { self.opening }
    }

    /// The chosen level, or the one that stands for it on the chosen board.
    pub fn fitting_level(&self) -> Level {
        self.rules().map_or(self.level, |rules| self.level.offered_for(rules))
    }

    pub fn rules(&self) -> Result<Rules, FormError> {
        let size = self.board.size(Rules::SIDES)?;
        let run = number(t!("new-game-run"), &self.board.count, 3..=size.longer_side().into())?;
        Rules::new(size, run, self.rule).map_err(FormError::Rules)
    }

    pub fn field(&self) -> Result<Field, FormError> {
        let size = self.minefield.size(Field::SIDES)?;
        let mines = match Field::max_mines(size, self.deal) {
            // The field's own error says why such a board takes none.
            0 => 1,
            max => number(t!("new-game-mines"), &self.minefield.count, 1..=max)?,
        };
        Ok(Field::new(size, mines, self.deal).map_err(FormError::Field)?.with_difficulty(self.difficulty))
    }

    pub fn action(&self) -> Result<Action, FormError> {
        let game = self.new_game()?;
        Ok(if self.opponent == Opponent::Friend {
            Action::StartOnline(game, self.transport)
        } else {
            Action::Start(game)
        })
    }

    fn new_game(&self) -> Result<NewGame, FormError> {
        if self.is_mines {
            return self.field().map(NewGame::Mines);
        }
        let two = match self.opponent {
            Opponent::Computer => Player::Computer(self.fitting_level()),
            Opponent::Person | Opponent::Friend => Player::Human,
        };
        let players = BySeat { one: Player::Human, two };
        Ok(NewGame::Row(RowOptions {
            look: self.look,
            players,
            starts: self.starts,
            opening: self.fitting_opening(),
            clock: self.clock,
            ..RowOptions::new(self.rules()?)
        }))
    }
}
