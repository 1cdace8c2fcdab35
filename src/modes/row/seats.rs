//! Who is playing, and the score between them.

use super::{ComputerState, RowMode, text::RowNote};
use crate::app::{Context, notices::Note};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_records::settings::RowOptions;
use takeback_records::settings::{BySeat, Player, Seat};
use takeback_rules::{
    history::NodeId,
    row::{Position, Side},
};

impl RowMode {
    pub fn players(&self) -> BySeat<Player> {
        self.retry_players.unwrap_or(self.game.state.options.players)
    }

    /// The seat that has a side once all the swaps of the current line are made.
    pub(super) fn seat_at_the_end(&self, side: Side) -> Seat {
        let history = &self.game.history;
        self.game.state.options.seat_in(history.position_at(history.end()), side)
    }

    /// Who the cards name: the players of a finished game, unless someone else is playing on from one of its positions.
    pub(super) fn players_on_show(&self) -> BySeat<Player> {
        let is_playing_on = self.retry_players.is_some() || self.thinking_level().is_some();
        let on_record = self.game.players_on_record(self.game.history.shown());
        on_record
            .filter(|_| !is_playing_on || self.game.history.shown() == self.game.main_end())
            .unwrap_or(self.players())
    }

    pub(super) fn options_on_show(&self) -> RowOptions {
        RowOptions {
            players: self.game.players_on_record(self.game.history.shown()).unwrap_or(self.game.state.options.players),
            ..self.game.state.options
        }
    }

    pub(super) fn is_human_to_act(&self, position: &Position) -> bool {
        self.players()[self.game.state.options.seat_to_act(position)] == Player::Human
    }

    /// The computer's level, if it is the computer's turn.
    pub(super) fn level_to_move(&self) -> Option<Level> {
        self.players()[self.game.seat_to_act()].level().filter(|_| !self.game.position().is_over())
    }

    /// The computer's level, while it is working on a move.
    pub fn thinking_level(&self) -> Option<Level> {
        self.level_to_move().filter(|_| matches!(self.computer, ComputerState::Playing { .. }))
    }

    /// Whether a person is to move against the master, in a game that is still going on.
    pub(super) fn can_ponder(&self) -> bool {
        self.players()[!self.game.seat_to_act()].level() == Some(Level::Master)
            && self.level_to_move().is_none()
            && !self.game.position().is_over()
            && ComputerState::at_shown_position(&self.game) != ComputerState::Waiting
    }

    /// The next position on the line in which a person is to act, if the computer is at work on the shown one.
    pub(super) fn node_after_computer_reply(&self) -> Option<NodeId> {
        self.thinking_level()?;
        let history = &self.game.history;
        history.line().skip(history.ply(history.shown())).find(|&id| self.is_human_to_act(history.position_at(id)))
    }

    /// Seats someone for the rest of this game and for the next. A finished game's record stays as it is.
    pub(super) fn set_player(&mut self, seat: Seat, player: Player, context: &mut Context) {
        let before = self.game.state.options.players[seat];
        // Playing the computer's moves, before it has the seat or after, is as much help as a takeback.
        let has_played = self.game.has_computer_moved() || self.game.history.move_count() > self.game.state.dealt + 1;
        if has_played && before.level().is_some() != player.level().is_some() {
            self.game.note_takeback();
        }
        self.game.state.options.players[seat] = player;
        self.retry_players = None;
        context.profile.settings.choose_row(self.game.state.options);
        if self.players_on_show()[seat] != player {
            context.notices.note = Some(Note::Mode(Rc::new(RowNote::SeatedForLater)));
        }
        if self.computer != ComputerState::FindingOpening {
            self.on_jump();
        }
    }

    /// The person takes the side to move, against the computer.
    pub(super) fn retry_against_computer(&mut self, context: &mut Context) {
        let own = self.game.state.options.players;
        let seat = self.game.seat_to_act();
        let level = own[!seat].level().or(own[seat].level()).unwrap_or(Level::Hard);
        let mut players = BySeat::default();
        players[!seat] = Player::Computer(level);
        self.retry_players = (players != own).then_some(players);
        self.on_jump();
        context.notices.note = Some(Note::Mode(Rc::new(RowNote::TryingAgain)));
    }

    /// A game in which the computer made no move does not count against it.
    pub(super) fn count_result(&self, context: &mut Context) {
        if let Some(result) = self.game.row_result()
            && (self.game.has_computer_moved() || result.options.players.human_against_computer().is_none())
        {
            context.profile.tallies.entry(result.options.pairing()).or_default().count(result.winning_seat());
        }
        context.library.save_achievement(self.game.id, self.game.achievement());
    }

    pub(super) fn reset_tally(&self, context: &mut Context) {
        context.profile.reset_tally(&self.options_on_show());
    }
}
