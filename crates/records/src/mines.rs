//! A game of Minesweeper, as files and links hold it.

use super::Feat;
use crate::{game::Stopwatch, settings::mines_preset};
use takeback_mines::{Field, Layout, Move, Outcome, Position, Refusal};
use takeback_rules::{grid::Point, history::History};

#[derive(Clone)]
pub struct MinesRecord {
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

impl MinesRecord {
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
}
