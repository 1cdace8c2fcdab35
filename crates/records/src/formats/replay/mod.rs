//! Other programs' replays of Minesweeper. Each is a board and what the mouse did, so reading one is playing it.

pub mod avf;
mod bytes;
mod error;
pub mod evf;
pub mod evfs;
mod mouse;
pub mod mvf;
pub mod old_mvf;
pub mod rawvf;
pub mod rmv;
#[cfg(test)]
mod tests;

use super::{
    Games,
    encoding::{Decoded, Decoder},
    one, text,
};
use crate::{Warning, game::MinesGame};
use encoding_rs::Encoding;
pub use error::{ReplayError, ReplayErrorKind, ReplayFormat, ReplayWarning};
use mouse::Mouse;
use takeback_mines::{Field, Layout, Outcome};
use takeback_rules::grid::Size;

/// The most clicks in a replay.
pub const MAX_CLICKS: usize = 50_000;
const MAX_NAME_BYTES: usize = 256;

/// A replay that has been played through.
#[derive(Clone)]
pub struct Replay {
    pub game: MinesGame,
    pub warnings: Vec<Warning>,
}

/// What a file's header claims. The figures are only compared with what playing the clicks gives.
#[derive(Default)]
struct Claims<'a> {
    player: Decoded<'a>,
    bbbv: Option<usize>,
    is_won: Option<bool>,
}

fn games(format: ReplayFormat, replay: Result<Replay, ReplayErrorKind>) -> Games {
    one(replay.map_err(|kind| ReplayError { format, kind }))
}

/// `usual` is the encoding that the format prescribes. A name that is no text is left out.
fn player_name<'a>(bytes: &'a [u8], usual: Option<&'static Encoding>, decoder: &Decoder) -> Decoded<'a> {
    let bytes = &bytes[..bytes.len().min(MAX_NAME_BYTES)];
    text::read_as(bytes, usual.filter(|encoding| super::encoding::fits(encoding, bytes)), decoder).unwrap_or_default()
}

impl Replay {
    fn new(mouse: Mouse, claims: Claims) -> Result<Self, ReplayErrorKind> {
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
        game.state.played_by = Some(claims.player.text.trim().into());
        game.infer_safe_start();
        Ok(Self { game, warnings: warnings.into_iter().map(Warning::Replay).chain(claims.player.warnings).collect() })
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
