//! A game against a friend with no relay: each move goes to them as a link.

use super::RowMode;
use fastrand::Rng;
use takeback_records::{
    game::{ByLink, Key, RowGame},
    link::Fragment,
    settings::{RowOptions, Seat},
};
use takeback_rules::history::NodeId;

const KEY: &str = "play";
const VALUE: &str = "link";

impl RowMode {
    /// There is no clock, since neither page knows when the other opens a link.
    pub fn by_link(options: RowOptions, is_own_turn: bool, rng: &mut Rng) -> Self {
        let mut game = RowGame::new(Key(rng.u64(..)), RowOptions { clock: None, ..options });
        game.state.by_link = Some(ByLink { received: is_own_turn.then_some(Key::START) });
        Self::new(game, rng)
    }

    pub(super) fn mark_link(&self, link: Fragment) -> Fragment {
        link.with_some(KEY, self.game.state.by_link.map(|_| VALUE))
    }

    /// Called once a link has led to the shown position.
    pub(super) fn on_link_followed(&mut self, link: &Fragment) {
        // A link that leaves the friend to act is one that this player sent.
        let is_own = self.game.ending().is_none() && self.seat_by_link() == Some(!self.game.seat_to_act());
        if link.text(KEY).eq_ignore_ascii_case(VALUE) && !is_own {
            self.game.state.by_link = Some(ByLink { received: Some(self.game.shown_key()) });
        }
    }

    /// This player's seat: the one that the friend's latest link left to act.
    pub(super) fn seat_by_link(&self) -> Option<Seat> {
        let (ByLink { received }, history) = (self.game.state.by_link?, &self.game.history);
        let seat_at = |id| self.game.state.options.seat_to_act(history.position_at(id));
        match received {
            Some(key) => history.preorder().into_iter().find(|&id| Key::of_node(history, id) == key).map(seat_at),
            None => Some(!seat_at(NodeId::START)),
        }
    }

    /// Whether the shown position is the end of a turn of this player's, which the friend is waiting for.
    pub(super) fn has_move_to_send(&self) -> bool {
        let Some(ByLink { received }) = self.game.state.by_link else { return false };
        let history = &self.game.history;
        let seat_at = |id| self.game.state.options.seat_to_act(history.position_at(id));
        let mover = history.parent(history.shown()).map(seat_at);
        let is_turn_over = mover != Some(self.game.seat_to_act()) || self.game.position().is_over();
        // A result that came by link has no cause on record.
        let has_resigned_here = self.game.row_result().is_some_and(|result| result.cause.is_some());
        let is_new = received != Some(self.game.shown_key()) && is_turn_over;
        // A move that was made for the friend by mistake, and undone, is still the end of the main line.
        let turn_start = history.ancestry(history.shown()).skip(1).take_while(|&id| Some(seat_at(id)) == mover).last();
        let is_the_reply = turn_start.map(|id| Key::of_node(history, id)) == received;
        (is_new && is_the_reply) || (history.shown() == self.game.main_end() && (is_new || has_resigned_here))
    }
}
