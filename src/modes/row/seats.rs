//! Who is playing, and the score between them.

use super::{Computer, RowMode, text::RowNote};
use crate::{
    app::{Context, notices::Note},
    store::Tally,
};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_records::settings::{BySeat, Player, Seat};
use takeback_rules::{history::NodeId, row::Side};

impl RowMode {
    pub fn players(&self) -> BySeat<Player> {
        self.retry_players.unwrap_or(self.game.state.options.players)
    }

    /// The seat that has a side once all the swaps of the current line are made.
    pub(super) fn seat_at_the_end(&self, side: Side) -> Seat {
        let history = &self.game.history;
        self.game.state.options.seat_in(history.position_at(history.end()), side)
    }

    fn seat_to_move(&self) -> Seat {
        self.game.seat_to_act()
    }

    /// The computer's level, if it is the computer's turn.
    pub(super) fn level_to_move(&self) -> Option<Level> {
        self.players()[self.seat_to_move()].level().filter(|_| !self.game.position().is_over())
    }

    /// The level that is working on a move, if one is.
    pub fn thinker(&self) -> Option<Level> {
        self.level_to_move().filter(|_| matches!(self.computer, Computer::Plays { .. }))
    }

    /// Whether a person is to move against the master, in a game that is still going on.
    pub(super) fn keeps_the_master_waiting(&self) -> bool {
        self.players()[!self.seat_to_move()].level() == Some(Level::Master)
            && self.level_to_move().is_none()
            && !self.game.position().is_over()
            && Computer::on_arriving(&self.game) != Computer::Waits
    }

    /// The next position on the line in which a person is to act, if the computer is at work on the shown one.
    pub(super) fn after_the_awaited_reply(&self) -> Option<NodeId> {
        self.thinker()?;
        let (history, options) = (&self.game.history, &self.game.state.options);
        let is_a_persons = |&id: &NodeId| self.players()[options.seat_to_act(history.position_at(id))] == Player::Human;
        history.line().skip(history.ply(history.shown())).find(is_a_persons)
    }

    /// Seats someone for the rest of this game and for the next. A finished game's record stays as it is.
    pub(super) fn seat(&mut self, seat: Seat, player: Player, context: &mut Context) {
        let before = self.game.state.options.players[seat];
        // Playing the computer's moves, before it has the seat or after, is as much help as a takeback.
        let has_played =
            self.game.state.weakest.is_some() || self.game.history.move_count() > self.game.state.dealt + 1;
        if has_played && before.level().is_some() != player.level().is_some() {
            self.game.note_takeback();
        }
        self.game.state.options.players[seat] = player;
        self.retry_players = None;
        context.profile.settings.choose_row(self.game.state.options);
        if self.computer != Computer::FindsOpening {
            self.travelled();
        }
    }

    /// The person takes the side to move, against the computer.
    pub(super) fn retry_against_computer(&mut self, context: &mut Context) {
        let own = self.game.state.options.players;
        let seat = self.seat_to_move();
        let level = own[!seat].level().or(own[seat].level()).unwrap_or(Level::Hard);
        let mut players = BySeat::default();
        players[!seat] = Player::Computer(level);
        self.retry_players = (players != own).then_some(players);
        self.travelled();
        context.notices.note = Some(Note::Mode(Rc::new(RowNote::TryingAgain)));
    }

    /// A game in which the computer made no move does not count against it.
    pub(super) fn count_result(&self, context: &mut Context) {
        if let Some(result) = self.game.row_result()
            && (self.game.state.weakest.is_some() || result.options.players.human_against_computer().is_none())
        {
            context.profile.tallies.entry(result.options.pairing()).or_default().count(result.winning_seat());
        }
        context.library.achieve(self.game.id, self.game.achievement());
    }

    pub(super) fn reset_tally(&self, context: &mut Context) {
        context.profile.tallies.insert(self.game.state.options.pairing(), Tally::default());
    }
}
