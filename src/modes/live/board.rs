//! Keeps the ordinary mode that shows the game in step with the room.

use super::{
    LiveMode, Origin,
    protocol::{LiveGame, LiveRowGame, Race, Room, Terms},
};
use crate::{
    app::{
        Context, Mode,
        move_list::{Jump, Navigation},
        notices::Sound,
    },
    modes::{mines::MinesMode, row::RowMode},
};
use fastrand::Rng;
use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
};
use takeback_records::settings::Seat;
use takeback_records::{
    game::{Key, MinesGame, RowGame},
    settings::RowOptions,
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

/// The board that is shown until the game's first entry arrives.
pub(super) fn empty(origin: Origin, rng: &mut Rng) -> LiveBoard {
    let id = Key(rng.u64(..));
    match origin {
        Origin::Hosting(Terms::Row { options, .. }) => {
            LiveBoard::Row(RowMode::new(RowGame::new(id, options), rng).into())
        }
        Origin::Hosting(Terms::Race(field)) => LiveBoard::Mines(MinesMode::new(MinesGame::new(id, field), rng).into()),
        Origin::Invited(_) => {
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
    pub(super) fn sync_board(&mut self, before: Option<&Room>, context: &mut Context) {
        let Some(room) = self.room().cloned() else { return };
        let before = before.filter(|before| before.game_id == room.game_id && layout_key(before) == layout_key(&room));
        if before.is_none() {
            self.board = board_for(&room, context);
            self.in_play = NodeId::START;
            self.has_deal_failed = false;
            context.library.watch(Some(room.game_id), 0);
        }
        // Whatever is explored after the end is the player's own.
        if before.is_some_and(|before| before.ending.is_some() && before.ending == room.ending) {
            return;
        }
        let was_at = self.in_play;
        if let LiveGame::Row(row) = &room.game {
            self.sync_row_board(&room, row, context);
        }
        let Some(before) = before else { return };
        if before.seat_to_act() != room.seat_to_act() || self.in_play != was_at || room.ending.is_some() {
            context.notices.alert = None;
            context.notices.play_sound(self.move_sound(&room));
        }
    }

    fn move_sound(&self, room: &Room) -> Sound {
        match (room.ending.and_then(|ending| ending.winner), self.seat()) {
            (Some(winner), Some(seat)) if winner != seat => Sound::Loss,
            (Some(_), _) => Sound::Win,
            (None, _) => Sound::Stone,
        }
    }

    fn sync_row_board(&mut self, room: &Room, live_row: &LiveRowGame, context: &mut Context) {
        let LiveBoard::Row(row) = &mut self.board else { return };
        let Some(in_play) = copy_lines(&live_row.game.history, &mut row.game.history) else { return };
        if std::mem::replace(&mut self.in_play, in_play) != in_play || room.ending.is_some() {
            row.navigate(Navigation::Jump(Jump::To(in_play)), context);
        }
        let game = &mut row.game;
        for seat in Seat::ALL {
            game.state.set_name(seat, room.names[seat].to_string());
        }
        game.set_main_end(in_play);
        game.state.used_takebacks = live_row.game.state.used_takebacks;
        let Some(ending) = room.ending else { return };
        let winner = ending.winner.map(|seat| game.side_of(seat));
        game.finish_for_both(winner, ending.cause, room.turn_started_at);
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
