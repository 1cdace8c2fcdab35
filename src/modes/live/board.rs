//! Keeps the ordinary mode that shows the game in step with the room.

use super::{
    LiveMode, LiveNote, Origin,
    protocol::{LiveEnding, LiveGame, LiveRowGame, Peer, Race, Room, Terms},
};
use crate::{
    app::{
        Context, Mode,
        move_list::{Jump, Navigation},
        notices::{Note, Sound},
    },
    modes::{mines::MinesMode, row::RowMode},
};
use fastrand::Rng;
use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
    rc::Rc,
};
use takeback_records::{
    game::{Key, MinesGame, Online, RowGame},
    settings::{RowOptions, Seat, TimeControl},
};
use takeback_rules::{
    history::{History, NodeId},
    row::{Position, Rules},
};

/// The ordinary mode that shows a live game.
#[derive(Clone)]
pub enum LiveBoard {
    Row(Box<RowMode>),
    Mines(Box<MinesMode>),
}

impl Deref for LiveBoard {
    type Target = dyn Mode;

    fn deref(&self) -> &dyn Mode {
        match self {
            Self::Row(mode) => &**mode,
            Self::Mines(mode) => &**mode,
        }
    }
}

impl DerefMut for LiveBoard {
    fn deref_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Row(mode) => &mut **mode,
            Self::Mines(mode) => &mut **mode,
        }
    }
}

impl LiveBoard {
    /// The game that takes a live one's place where there is no relay.
    pub fn by_link(terms: Terms, rng: &mut Rng) -> Self {
        match terms {
            Terms::Row { options, host } => Self::Row(RowMode::by_link(options, options.opener == host, rng).into()),
            Terms::Race(_) => empty(&Origin::Hosting(terms), rng),
        }
    }

    fn is_decided(&self) -> bool {
        match self {
            Self::Row(mode) => mode.game.result().is_some(),
            Self::Mines(mode) => mode.game.state.online.as_ref().is_some_and(|online| online.race_winner.is_some()),
        }
    }

    pub fn online_mut(&mut self) -> &mut Option<Online> {
        match self {
            Self::Row(mode) => &mut mode.game.state.online,
            Self::Mines(mode) => &mut mode.game.state.online,
        }
    }
}

/// The board that is shown until the game's first entry arrives.
pub(super) fn empty(origin: &Origin, rng: &mut Rng) -> LiveBoard {
    let id = Key(rng.u64(..));
    match *origin {
        Origin::Hosting(Terms::Row { options, .. }) => {
            LiveBoard::Row(RowMode::new(RowGame::new(id, options), rng).into())
        }
        Origin::Hosting(Terms::Race(field)) => LiveBoard::Mines(MinesMode::new(MinesGame::new(id, field), rng).into()),
        Origin::Invited(_) | Origin::Saved(_) => {
            LiveBoard::Row(RowMode::new(RowGame::new(id, RowOptions::new(Rules::FIVE_IN_A_ROW)), rng).into())
        }
    }
}

fn board_for(room: &Room, context: &mut Context) -> LiveBoard {
    let id = room.game_id;
    match &room.game {
        LiveGame::Row(row) => {
            // The room has the clocks. The board must not run a second pair.
            let options = RowOptions { clock: None, ..row.game.state.options };
            LiveBoard::Row(RowMode::new(RowGame::new(id, options), context.rng).into())
        }
        LiveGame::Race(Race { field, layout, .. }) => {
            let on_layout = |layout| MinesGame::on_board(id, layout, Some(field.size().centre()), context.now);
            LiveBoard::Mines(
                MinesMode::new(layout.clone().map_or(MinesGame::new(id, *field), on_layout), context.rng).into(),
            )
        }
    }
}

fn layout_key(room: &Room) -> Option<String> {
    Some(room.game.race()?.layout.as_ref()?.to_hex())
}

/// Adds every line of `from` to `to`, and returns the copy of the position that `from` shows.
fn copy_lines(from: &History<Position>, to: &mut History<Position>) -> Option<NodeId> {
    let mut copies = HashMap::from([(NodeId::START, NodeId::START)]);
    for id in from.preorder().into_iter().skip(1) {
        let copy = to.add(*copies.get(&from.parent(id)?)?, *from.move_to(id)?).ok()?;
        copies.insert(id, copy);
    }
    copies.get(&from.shown()).copied()
}

impl LiveMode {
    /// Every change to the peer goes through here, so that the board follows it.
    pub(super) fn with_peer(&mut self, context: &mut Context, change: impl FnOnce(&mut Peer)) {
        self.read_clocks(context);
        let (room, result) = (self.room().cloned(), self.result());
        if let Some(peer) = &mut self.peer {
            change(peer);
        }
        if self.room().map(Rc::as_ptr) != room.as_ref().map(Rc::as_ptr) || self.result() != result {
            self.sync_board(room.as_deref(), result, context);
        }
    }

    pub(super) fn read_clocks(&mut self, context: &Context) {
        if let Some(peer) = &mut self.peer {
            peer.advance(context.now, context.instant, self.is_visible);
        }
    }

    fn sync_board(&mut self, before: Option<&Room>, result_before: Option<LiveEnding>, context: &mut Context) {
        let Some(room) = self.room().cloned() else { return };
        let before = before.filter(|before| before.game_id == room.game_id && layout_key(before) == layout_key(&room));
        if before.is_none() {
            self.board = board_for(&room, context);
            self.in_play = NodeId::START;
            self.has_deal_failed = false;
            context.library.watch(Some(room.game_id), 0);
        }
        // Whatever is explored after the end is the player's own.
        if before.is_some() && result_before.is_some() && result_before == self.result() {
            return;
        }
        let was_at = self.in_play;
        if let LiveGame::Row(row) = &room.game {
            self.sync_moves(row, context);
        }
        self.sync_record();
        self.record_result(&room);
        let Some(before) = before else { return };
        if before.ending.is_some() && before.ending != room.ending && self.seat().is_some() {
            context.notices.note = Some(Note::Mode(Rc::new(LiveNote::Overruled)));
        }
        if before.seat_to_act() != room.seat_to_act() || self.in_play != was_at || self.has_ended() {
            context.notices.alert = None;
            context.notices.play_sound(self.move_sound());
        }
    }

    fn move_sound(&self) -> Sound {
        match (self.result().and_then(|ending| ending.winner), self.seat()) {
            (Some(winner), Some(seat)) if winner != seat => Sound::Loss,
            (Some(_), _) => Sound::Win,
            (None, _) => Sound::Stone,
        }
    }

    fn sync_moves(&mut self, live_row: &LiveRowGame, context: &mut Context) {
        let has_ended = self.has_ended();
        let LiveBoard::Row(row) = &mut self.board else { return };
        let Some(in_play) = copy_lines(&live_row.game.history, &mut row.game.history) else { return };
        if std::mem::replace(&mut self.in_play, in_play) != in_play || has_ended {
            row.navigate(Navigation::Jump(Jump::To(in_play)), context);
        }
        if has_ended || row.game.result().is_none() {
            row.game.set_main_end(in_play);
        }
    }

    /// Writes into the game's record who plays it, and how it stands.
    pub(super) fn sync_record(&mut self) {
        let (Some(room), result) = (self.room().cloned(), self.result()) else { return };
        // Another tab may have saved an end that this one has yet to hear of.
        if result.is_none() && self.board.is_decided() {
            return;
        }
        *self.board.online_mut() = self.seat().filter(|_| self.is_kept()).map(|seat| Online {
            seat,
            friend: room.names[!seat].to_string(),
            is_running: result.is_none(),
            race_winner: room.game.race().and(result).and_then(|ending| ending.winner),
        });
        // Once it has its result, the record is the player's to edit.
        if let (LiveBoard::Row(row), Some(live_row)) = (&mut self.board, room.game.row())
            && row.game.result().is_none()
        {
            for seat in Seat::ALL {
                row.game.state.set_name(seat, room.names[seat].to_string());
            }
            for (name, value) in live_row.game.state.options.clock.into_iter().flat_map(TimeControl::details) {
                row.game.state.set_detail(name, value);
            }
            row.game.set_main_end(self.in_play);
            row.game.state.used_takebacks = live_row.game.state.used_takebacks;
        }
    }

    fn record_result(&mut self, room: &Room) {
        if let (Some(ending), LiveBoard::Row(row)) = (self.result(), &mut self.board) {
            let winner = ending.winner.map(|seat| row.game.side_of(seat));
            row.game.finish_for_both(winner, ending.cause, room.turn_started_at);
        }
    }

    /// The log has only the progress of a race. After a reload, the player's own moves come from the library.
    pub(super) fn resume_race(&mut self) {
        if self.hides_mines()
            && let LiveBoard::Mines(mines) = &mut self.board
        {
            let history = &mut mines.game.history;
            history.jump(history.end());
        }
    }
}
