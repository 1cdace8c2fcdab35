//! What a game of k in a row shows, as plain values.

use super::{ComputerState, RowMode};
use crate::{
    app::{board_view::Piece, prompt, stones},
    store::Profile,
};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_records::{
    game::{HelpUsed, StatedResult, Termination},
    settings::{Player, RowOptions, Seat},
};
use takeback_rules::{
    grid::Point,
    row::{BySide, NearMiss, Outcome, Position, RequiredAction, Side, renju::Foul},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStatus {
    ToMove(Piece),
    /// The player of this piece has a step of an opening to take.
    ToAct(Piece, RequiredAction),
    Thinking(Piece),
    FindingOpening,
    Wins(Piece),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSummary {
    pub seat: Seat,
    pub piece: Piece,
    pub player: Player,
    /// The name from a file or from the game's details. It may be empty.
    pub name: Rc<str>,
    pub is_against_computer: bool,
    /// `None` until the pairing has finished a game.
    pub wins: Option<u32>,
}

/// The end of the game, in the shown position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowEnding {
    pub winner: Option<Piece>,
    pub foul: Option<Foul>,
    pub cause: Option<Termination>,
    pub moves: usize,
    /// In a person's game against the computer: the person's piece, and the computer's level.
    pub versus: Option<(Piece, Level)>,
    /// `None` if this is another ending than the one on record.
    pub help: Option<HelpUsed>,
    pub has_computer_moved: bool,
    pub next_level: Option<RowOptions>,
}

impl RowMode {
    pub fn pieces(&self) -> BySide<Piece> {
        stones::pieces(&self.game.state.options)
    }

    pub fn status(&self, have_workers_failed: bool) -> RowStatus {
        let position = self.game.position();
        let mover = self.pieces()[position.actor()];
        let off_the_board = self.game.ended_here();
        match off_the_board.map_or(position.winner(), |result| result.winner) {
            Some(winner) => RowStatus::Wins(self.pieces()[winner]),
            None if position.is_over() || off_the_board.is_some() => RowStatus::Draw,
            None if have_workers_failed => RowStatus::ToMove(mover),
            None if self.computer == ComputerState::FindingOpening => RowStatus::FindingOpening,
            None if self.thinking_level().is_some() => RowStatus::Thinking(mover),
            None => prompt::special_action(position)
                .map_or(RowStatus::ToMove(mover), |action| RowStatus::ToAct(mover, action)),
        }
    }

    pub fn player(&self, seat: Seat, profile: &Profile) -> PlayerSummary {
        let options = &self.game.state.options;
        let side = self.game.side_of(seat);
        // A file names the players by the sides that they ended with.
        let last_side = if self.seat_at_the_end(Side::First) == seat { Side::First } else { Side::Second };
        let tally = Some(profile.tally(options)).filter(|tally| *tally != Default::default());
        PlayerSummary {
            seat,
            piece: self.pieces()[side],
            player: self.players()[seat],
            name: self.game.state.player_names[last_side].as_str().into(),
            is_against_computer: self.players()[!seat] != Player::Human,
            wins: tally.map(|tally| tally.wins[seat]),
        }
    }

    /// Whether it is the computer's turn in the past, where it moves only when told to.
    pub fn is_computer_waiting(&self) -> bool {
        self.computer == ComputerState::Waiting && self.level_to_move().is_some() && self.game.ended_here().is_none()
    }

    /// Whether nobody has moved yet.
    pub fn is_unplayed(&self) -> bool {
        self.game.history.move_count() <= self.game.state.dealt
    }

    /// The last full run that did not win. It stays through the computer's reply, which comes too soon to read it.
    pub fn near_miss(&self) -> Option<(NearMiss, Point)> {
        let history = &self.game.history;
        let miss = |position: &Position| position.near_miss().zip(position.last_move());
        let has_been_answered = self.players().human_against_computer().is_some() && self.level_to_move().is_none();
        let own = history.parent(history.shown()).filter(|_| has_been_answered);
        miss(history.position()).or_else(|| miss(history.position_at(own?)))
    }

    /// At the end of the main line of a game that ended off the board, as by resignation: its winner, if it has one.
    pub fn recorded_ending(&self) -> Option<Option<Piece>> {
        let history = &self.game.history;
        let winner = match StatedResult::read(&self.game.state.info().result) {
            Some(stated) => stated.winner()?,
            None => self.game.row_result().filter(|result| result.position.is_none())?.winner,
        };
        let is_there = history.end_of_first_line() == history.shown() && self.ending().is_none();
        is_there.then(|| winner.map(|side| self.pieces()[side]))
    }

    pub fn ending(&self) -> Option<RowEnding> {
        let position = self.game.position();
        if !position.is_over() && self.game.ended_here().is_none() {
            return None;
        }
        let record = self.game.row_result().filter(|result| result.position == Some(self.game.shown_key()));
        let winner = record.map_or(position.winner(), |record| record.winner);
        let options =
            record.map_or(RowOptions { players: self.players(), ..self.game.state.options }, |record| record.options);
        let versus = options.players.human_against_computer();
        let has_won = |&(human, _): &(Seat, Level)| record.is_some() && winner == Some(self.game.side_of(human));
        let next_level = versus.filter(has_won).and_then(|(human, level)| {
            let mut options = options;
            options.players[!human] = Player::Computer(Level::ALL.iter().copied().find(|&next| next > level)?);
            Some(options)
        });
        Some(RowEnding {
            winner: winner.map(|side| self.pieces()[side]),
            foul: if let Some(&Outcome::Fouled(foul)) = position.outcome() { Some(foul) } else { None },
            cause: record.and_then(|record| record.cause),
            moves: position.turns(),
            versus: versus.map(|(human, level)| (self.pieces()[self.game.side_of(human)], level)),
            help: record.map(|record| record.help),
            has_computer_moved: self.game.has_computer_moved(),
            next_level,
        })
    }
}
