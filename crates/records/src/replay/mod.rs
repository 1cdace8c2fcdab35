//! Other programs' replays of Minesweeper. Each is a board and what the mouse did, so reading one is playing it.

mod avf;
mod bytes;
mod evf;
mod fault;
mod mouse;
mod mvf;
mod rmv;
#[cfg(test)]
mod tests;

use super::{MinesRecord, text};
use crate::game::{GameId, MinesGame};
pub use evf::write as write_evf;
pub use fault::{ReplayDamage, ReplayDoubt, ReplayFault, ReplayFormat};
use mouse::Mouse;
use takeback_mines::{Field, Layout, Outcome};
use takeback_rules::grid::Size;

pub const MAX_CLICKS: usize = 50_000;

/// A replay that has been played through.
#[derive(Clone)]
pub struct Replay {
    pub record: MinesRecord,
    /// It may be empty.
    pub player: String,
    pub doubts: Vec<ReplayDoubt>,
}

/// What a file says of its game, where it does. None of it is believed.
#[derive(Default)]
struct Stated<'a> {
    player: &'a [u8],
    bbbv: Option<usize>,
    is_won: Option<bool>,
}

/// `None` unless the file begins as a replay does.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Replay, ReplayFault>> {
    let (format, read) = if rmv::recognises(bytes) {
        (ReplayFormat::Rmv, rmv::read(bytes))
    } else if mvf::recognises(bytes) {
        (ReplayFormat::Mvf, mvf::read(bytes))
    } else if avf::recognises(bytes) {
        (ReplayFormat::Avf, avf::read(bytes))
    } else if evf::recognises(bytes) {
        (ReplayFormat::Evf, evf::read(bytes))
    } else {
        return None;
    };
    Some(read.map_err(|damage| ReplayFault { format, damage }))
}

impl Replay {
    fn new(mouse: Mouse, stated: Stated) -> Result<Self, ReplayDamage> {
        const LONGEST_NAME: usize = 256;
        let record = mouse.into_record();
        let bbbv = record.position().layout().ok_or(ReplayDamage::NoClicks)?.bbbv();
        let mut doubts = Vec::new();
        if let Some(stated) = stated.bbbv.filter(|&stated| stated != bbbv) {
            doubts.push(ReplayDoubt::OtherBbbv { stated, found: bbbv });
        }
        match record.position().outcome() {
            Some(Outcome::Won) => {}
            _ if stated.is_won == Some(true) => doubts.push(ReplayDoubt::NotWon),
            None => doubts.push(ReplayDoubt::Unfinished),
            Some(Outcome::Lost(_)) => {}
        }
        let name = text::decode(&stated.player[..stated.player.len().min(LONGEST_NAME)]);
        Ok(Self { record, player: name.map(|(name, _)| name.trim().into()).unwrap_or_default(), doubts })
    }
}

impl MinesRecord {
    /// A file's game has its record already, and is shown at its first open square. A bare board has neither.
    pub fn into_opened_game(self, id: GameId, player: &str, now: u64) -> MinesGame {
        let mut game = self.into_game(id);
        let history = &game.history;
        let first_open = history.line().find(|&id| history.position_at(id).layout().is_some());
        if let Some(first_open) = first_open.filter(|&id| takeback_mines::recording::time_of(&history, id).is_some()) {
            game.state.played_by = Some(player.into());
            game.finish_if_over(now);
            game.history.jump(first_open);
        }
        game
    }
}

/// A board from each mine's column and its row from the top, both from 0.
fn lay_mines(size: Size, mines: impl Iterator<Item = (i32, i32)>) -> Result<Layout, ReplayDamage> {
    let mut mined = vec![false; Field::check_size(size)?.area()];
    for (number, (x, row)) in (1..).zip(mines) {
        let point = size.at_from_top(x, row);
        if point.is_none_or(|point| std::mem::replace(&mut mined[size.index(point)], true)) {
            return Err(ReplayDamage::Mine(number));
        }
    }
    Ok(Layout::new(size, |point| mined[size.index(point)])?)
}
