//! A game of Minesweeper.

use super::{Feat, Stopwatch};
use crate::{
    grid::Point,
    history::History,
    mines::{Cover, Field, Layout, Move, Outcome, Position, Refusal},
    settings::mines_preset,
};

#[derive(Clone)]
pub struct MinesGame {
    pub field: Field,
    /// A board that was replayed, shared or imported, in place of a fresh deal.
    pub fixed: Option<Layout>,
    pub history: History<Position>,
    /// Set for good by an undo, a hint or the odds.
    pub assisted: bool,
    pub stopwatch: Stopwatch,
    /// Every click that counts for efficiency, the wasted ones too.
    pub clicks: u32,
    /// Whether the board has been cleared once. The clock and the record stand from then on.
    pub cleared: bool,
    pub feat: Option<Feat>,
}

/// What a player asks of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesMove {
    /// Opens a covered square, and chords a number.
    Open,
    Chord,
    /// Sets or removes a flag.
    Flag,
}

/// The figures of a finished game. Those in hundredths are whole numbers, to print without floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub time_hundredths: u32,
    pub bbbv: usize,
    /// The part of the 3BV that was cleared.
    pub bbbv_done: usize,
    pub speed_hundredths: u64,
    pub efficiency_percent: u64,
}

impl MinesGame {
    pub fn new(field: Field) -> Self {
        let history = History::new(Position::new(field));
        Self {
            field,
            fixed: None,
            history,
            assisted: false,
            stopwatch: Stopwatch::default(),
            clicks: 0,
            cleared: false,
            feat: None,
        }
    }

    pub fn on_board(layout: Layout) -> Self {
        Self { fixed: Some(layout.clone()), ..Self::new(layout.field()) }
    }

    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The layout of the current line, with the square that opened it.
    pub fn board(&self) -> Option<(&Layout, Option<Point>)> {
        let dealt = self.history.moves().find_map(|played| {
            if let Move::Deal(start, layout) = played { Some((layout, Some(*start))) } else { None }
        });
        dealt.or(self.fixed.as_ref().map(|layout| (layout, None)))
    }

    /// The move that a click stands for. `None` if it opens a board that has yet to be dealt.
    pub fn interpret(&self, asked: MinesMove, point: Point) -> Result<Option<Move>, Refusal> {
        let position = self.position();
        if !position.size().contains(point) {
            return Err(Refusal::Outside(point, position.size()));
        }
        Ok(Some(match (asked, position.cover(point)) {
            (MinesMove::Flag, Cover::Flagged) => Move::Unflag(point),
            // The right button goes down first in many a chord, and is no click of its own.
            (MinesMove::Flag, Cover::Number(_)) => return Err(Refusal::Open(point)),
            (MinesMove::Flag, _) => Move::Flag(point),
            (MinesMove::Chord, _) | (MinesMove::Open, Cover::Number(_)) => Move::Chord(point),
            (MinesMove::Open, Cover::Covered) if position.layout().is_none() => {
                let mut earlier =
                    self.history.children(self.history.shown()).iter().filter_map(|&child| self.history.move_to(child));
                let rejoined = earlier.find(|played| matches!(played, Move::Deal(start, _) if *start == point));
                return Ok(rejoined.cloned().or_else(|| self.fixed.clone().map(|layout| Move::Deal(point, layout))));
            }
            (MinesMove::Open, _) => Move::Open(point),
        }))
    }

    pub fn play(&mut self, played: Move, now: u64) -> Result<(), Refusal> {
        let counts = !self.cleared && self.position().outcome().is_none();
        self.clicks = self.clicks.saturating_add(counts.into());
        self.history.play(played)?;
        if self.position().outcome() == Some(Outcome::Won) && !std::mem::replace(&mut self.cleared, true) {
            let ranked = !self.assisted && self.fixed.is_none() && mines_preset(self.field).is_some();
            self.feat = ranked.then(|| Feat::Cleared { field: self.field, milliseconds: self.stopwatch.elapsed(now) });
        }
        Ok(())
    }

    /// Looking back over a cleared board is no help.
    pub fn assist(&mut self) {
        self.assisted |= !self.cleared;
    }

    /// Runs the clock only while a dealt, unfinished board is in sight.
    pub fn keep_time(&mut self, visible: bool, now: u64) {
        let in_play = self.position().layout().is_some() && self.position().outcome().is_none();
        self.stopwatch.set_running(visible && in_play && !self.cleared, now);
    }

    pub fn statistics(&self) -> Option<Statistics> {
        let position = self.position();
        let layout = position.layout().filter(|_| position.outcome().is_some())?;
        let bbbv_done = layout.bbbv_where(|point| matches!(position.cover(point), Cover::Number(_)));
        let (milliseconds, done) = (self.stopwatch.elapsed(0), bbbv_done as u64);
        Some(Statistics {
            time_hundredths: milliseconds / 10,
            bbbv: layout.bbbv(),
            bbbv_done,
            speed_hundredths: (done * 100_000).checked_div(milliseconds.into()).unwrap_or(0),
            efficiency_percent: (done * 100).checked_div(self.clicks.into()).unwrap_or(0),
        })
    }
}
