//! What a game of k in a row shows, as plain values.

use super::{ComputerState, RowMode};
use crate::{
    app::{board_view::Piece, library::Library, prompt, stones},
    store::Profile,
};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_records::{
    game::{Ending, HelpUsed, Stars, Termination},
    settings::{Player, RowOptions, Seat},
};
use takeback_rules::{
    grid::Point,
    row::{BySide, NearMiss, Outcome, Position, RequiredAction, renju::Foul},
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

/// What an ending is to its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The game's first ending, which counts for the players.
    Played(HelpUsed),
    /// The end of a promoted line, or a result that was entered.
    MainLine,
    SideLine {
        has_result: bool,
    },
}

/// The end of a line, in the shown position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowEnding {
    pub winner: Option<Piece>,
    pub foul: Option<Foul>,
    pub cause: Option<Termination>,
    pub is_on_the_board: bool,
    /// In a person's game against the computer: the person's piece, and the computer's level.
    pub versus: Option<(Piece, Level)>,
    pub standing: Standing,
    pub has_computer_moved: bool,
    /// What this game earned.
    pub stars: Stars,
    /// After a win, the next level of the ladder and the same game against it.
    pub next_rung: Option<(Level, RowOptions)>,
}

impl RowEnding {
    /// Whether the person beat the computer. `None` for a draw, and for other pairs of players.
    pub fn has_won(&self) -> Option<bool> {
        Some(self.winner? == self.versus?.0)
    }
}

impl RowMode {
    pub fn pieces(&self) -> BySide<Piece> {
        stones::pieces(&self.game.state.options)
    }

    pub fn status(&self, have_workers_failed: bool) -> RowStatus {
        let position = self.game.position();
        let mover = self.pieces()[position.actor()];
        match self.game.ending_at(self.game.history.shown()) {
            Some(Ending { winner: Some(winner), .. }) => RowStatus::Wins(self.pieces()[winner]),
            Some(_) => RowStatus::Draw,
            None if have_workers_failed => RowStatus::ToMove(mover),
            None if self.computer == ComputerState::FindingOpening => RowStatus::FindingOpening,
            None if self.thinking_level().is_some() => RowStatus::Thinking(mover),
            None => prompt::special_action(position)
                .map_or(RowStatus::ToMove(mover), |action| RowStatus::ToAct(mover, action)),
        }
    }

    pub fn player(&self, seat: Seat, profile: &Profile) -> PlayerSummary {
        let players = self.players_on_show();
        let tally = Some(profile.tally(&self.options_on_show())).filter(|tally| *tally != Default::default());
        PlayerSummary {
            seat,
            piece: self.pieces()[self.game.side_of(seat)],
            player: players[seat],
            name: self.game.state.name_of(seat).into(),
            is_against_computer: players[!seat] != Player::Human,
            wins: tally.map(|tally| tally.wins[seat]),
        }
    }

    /// The person's stars against the computer on show, in this game.
    pub fn stars(&self, library: &Library) -> Option<Stars> {
        let (_, level) = self.players_on_show().human_against_computer()?;
        let achievements = library.achievements.iter().flat_map(|all| all.values());
        Some(Stars::against(level, Some(self.game.rules()), achievements))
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

    pub fn ending(&self) -> Option<RowEnding> {
        let (position, shown) = (self.game.position(), self.game.history.shown());
        let ending @ Ending { winner, cause } = self.game.ending_at(shown)?;
        let record = self.game.played_result_at(shown).filter(|record| record.winner == winner);
        let options = RowOptions { players: self.players_on_show(), ..self.game.state.options };
        let standing = match record {
            _ if shown != self.game.main_end() || self.game.state.is_book => {
                Standing::SideLine { has_result: self.game.ending().is_some() }
            }
            Some(record) => Standing::Played(record.help),
            None => Standing::MainLine,
        };
        let versus = options.players.human_against_computer();
        let achievement = self.game.achievement().filter(|_| matches!(standing, Standing::Played(_)));
        let stars = achievement.as_ref().map(Stars::of).unwrap_or_default();
        let next_rung = versus.filter(|_| stars.won).and_then(|(human, level)| {
            let (next, mut options) = (level.next_rung(options.rules)?, options);
            options.players[!human] = Player::Computer(next);
            Some((next, options))
        });
        Some(RowEnding {
            winner: winner.map(|side| self.pieces()[side]),
            foul: if let Some(&Outcome::Fouled(foul)) = position.outcome() { Some(foul) } else { None },
            cause,
            is_on_the_board: Ending::on_the_board(position) == Some(ending),
            versus: versus.map(|(human, level)| (self.pieces()[self.game.side_of(human)], level)),
            standing,
            has_computer_moved: self.game.has_computer_moved(),
            stars,
            next_rung,
        })
    }
}
