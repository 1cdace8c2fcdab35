//! Other programs' replays of Minesweeper. Each is a board and what the mouse did, so reading one is playing it.

mod avf;
mod bytes;
mod error;
pub mod evf;
mod mouse;
mod mvf;
mod rmv;
#[cfg(test)]
mod tests;

use super::text;
use crate::game::MinesGame;
pub use error::{ReplayError, ReplayErrorKind, ReplayFormat, ReplayWarning};
use mouse::Mouse;
use takeback_mines::{Field, Layout, Outcome};
use takeback_rules::grid::Size;

/// The most clicks in a replay.
pub const MAX_CLICKS: usize = 50_000;

/// A replay that has been played through.
#[derive(Clone)]
pub struct Replay {
    pub game: MinesGame,
    pub warnings: Vec<ReplayWarning>,
}

/// What a file's header claims. The figures are only compared with what playing the clicks gives.
#[derive(Default)]
struct Claims<'a> {
    player: &'a [u8],
    bbbv: Option<usize>,
    is_won: Option<bool>,
}

/// Gives `None` unless the file begins as a replay does.
pub fn read(bytes: &[u8]) -> Option<Result<Replay, ReplayError>> {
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
    Some(read.map_err(|kind| ReplayError { format, kind }))
}

impl Replay {
    fn new(mouse: Mouse, claims: Claims) -> Result<Self, ReplayErrorKind> {
        const MAX_NAME_BYTES: usize = 256;
        let mut game = mouse.into_game();
        let bbbv = game.position().layout().ok_or(ReplayErrorKind::NoClicks)?.bbbv();
        let mut warnings = Vec::new();
        if let Some(stated) = claims.bbbv.filter(|&stated| stated != bbbv) {
            warnings.push(ReplayWarning::OtherBbbv { stated, found: bbbv });
        }
        match game.position().outcome() {
            Some(Outcome::Won) => {}
            _ if claims.is_won == Some(true) => warnings.push(ReplayWarning::NotWon),
            None => warnings.push(ReplayWarning::Unfinished),
            Some(Outcome::Lost(_)) => {}
        }
        let name = text::read(&claims.player[..claims.player.len().min(MAX_NAME_BYTES)]);
        game.state.played_by = Some(name.map(|(name, _)| name.trim().into()).unwrap_or_default());
        game.infer_safe_start();
        Ok(Self { game, warnings })
    }
}

/// A board from each mine's column and its row from the top, both from 0.
fn lay_mines(size: Size, mines: impl Iterator<Item = (i32, i32)>) -> Result<Layout, ReplayErrorKind> {
    let mut mined = vec![false; Field::check_size(size)?.area()];
    for (number, (x, row)) in (1..).zip(mines) {
        let point = size.at_from_top(x, row);
        if point.is_none_or(|point| std::mem::replace(&mut mined[size.index(point)], true)) {
            return Err(ReplayErrorKind::Mine(number));
        }
    }
    Ok(Layout::new(size, |point| mined[size.index(point)])?)
}
