//! A game of Minesweeper.

use super::{
    Achievement, Day, GameId, GameRecord, GameResult, GameState, Key, MinesResult, Online, Summary, Thumbnail,
    ThumbnailCell,
};
use crate::settings::mines_preset;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use takeback_mines::{
    Field, Layout, Move, Outcome, Position, Refusal, SquareState,
    recording::{Click, ClickKind, time_of},
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
};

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

impl Statistics {
    /// Gives `None` until the mines are laid.
    pub fn of(position: &Position, milliseconds: u32, clicks: u32) -> Option<Self> {
        let layout = position.layout()?;
        let bbbv_done = layout.bbbv_where(|point| matches!(position.state_at(point), SquareState::Number(_)));
        Some(Self::new(layout.bbbv(), bbbv_done, milliseconds, clicks))
    }

    /// Each figure is cut off, and never rounded up.
    pub(super) fn new(bbbv: usize, bbbv_done: usize, milliseconds: u32, clicks: u32) -> Self {
        Self {
            time_hundredths: milliseconds / 10,
            bbbv,
            bbbv_done,
            speed_hundredths: (bbbv_done as u64 * 100_000).checked_div(milliseconds.into()).unwrap_or(0),
            efficiency_percent: (bbbv_done as u64 * 100).checked_div(clicks.into()).unwrap_or(0),
        }
    }
}

/// What a game of Minesweeper keeps beside its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesState {
    pub field: Field,
    /// A board that was replayed, shared or imported, in place of a fresh deal.
    pub fixed: Option<Layout>,
    /// The square that a fixed board is meant to be opened at.
    pub safe_start: Option<Point>,
    /// Set for good by an undo, a hint, the odds, or giving the board away.
    pub assisted: bool,
    /// The time played, as of the last move, pause or save.
    pub milliseconds: u32,
    /// Every click that counts for efficiency, the wasted ones too.
    pub clicks: u32,
    /// The player's name, if the game is a replay from a file. The name may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_by: Option<String>,
    /// The player's question marks. They are no moves, since the rules and the figures take no notice of them.
    #[serde(default)]
    pub questions: BTreeSet<Point>,
    /// The day, if this is a board of the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub online: Option<Online>,
}

pub type MinesGame = GameRecord<MinesState>;

impl MinesState {
    pub fn new(field: Field) -> Self {
        Self {
            field,
            fixed: None,
            safe_start: None,
            assisted: false,
            milliseconds: 0,
            clicks: 0,
            played_by: None,
            questions: BTreeSet::new(),
            day: None,
            online: None,
        }
    }
}

impl GameState for MinesState {
    type Position = Position;

    fn start(&self) -> Option<Position> {
        let fits = |layout: &Layout| layout.size() == self.field.size();
        let is_inside = |point| self.field.size().contains(point);
        (self.fixed.as_ref().is_none_or(fits) && self.safe_start.is_none_or(is_inside))
            .then(|| Position::new(self.field))
    }

    fn starts_like(&self, other: &Self) -> bool {
        self.field == other.field
    }

    fn summary(game: &MinesGame) -> Summary {
        let end = game.end_of_main_line();
        let position = game.history.position_at(end);
        let centre = game.history.move_to(end).map_or(position.size().centre(), Move::point);
        let cell = |point| match position.state_at(point) {
            SquareState::Covered => ThumbnailCell::Covered,
            SquareState::Flagged => ThumbnailCell::Flag,
            SquareState::Exploded => ThumbnailCell::Mine,
            SquareState::Number(_) => ThumbnailCell::Empty,
        };
        Summary::Mines {
            field: game.state.field,
            is_fixed: game.state.fixed.is_some(),
            is_replay: game.state.played_by.is_some(),
            day: game.state.day,
            online: game.state.online.clone(),
            moves: game.history.ply(end),
            thumbnail: Thumbnail::around(position.size(), centre, cell),
        }
    }

    fn is_worth_keeping(game: &MinesGame) -> bool {
        game.history.id_limit() > 1
    }
}

impl MinesGame {
    pub fn new(id: GameId, field: Field) -> Self {
        Self::with_history(id, MinesState::new(field), History::new(Position::new(field)))
    }

    /// A game on a board that is already laid. `start` is opened at once.
    pub fn on_board(id: GameId, layout: Layout, start: Option<Point>, now: u64) -> Self {
        let mut game = Self::new(id, layout.field());
        game.state.fixed = Some(layout.clone());
        if let Some(start) = start
            && game.play(Move::Deal(start, layout.clone()), now).is_ok()
        {
            game.state.safe_start = (!layout.is_mine(start)).then_some(start);
        }
        game
    }

    /// Takes the first move of a fixed board as its safe start, unless that move hit a mine.
    pub fn infer_safe_start(&mut self) {
        let start = self.board().and_then(|(layout, start)| start.filter(|&start| !layout.is_mine(start)));
        self.state.safe_start = start.filter(|_| self.state.fixed.is_some());
    }

    pub fn mines_result(&self) -> Option<&MinesResult> {
        match self.result()? {
            GameResult::Mines(result) => Some(result),
            GameResult::Row(_) => None,
        }
    }

    /// The result, if it is of this position.
    pub fn result_at(&self, node: NodeId) -> Option<&MinesResult> {
        let result = self.mines_result().filter(|_| self.history.position_at(node).outcome().is_some())?;
        (result.position == Key::of_node(&self.history, node)).then_some(result)
    }

    /// The figures of the result, if it is of this position.
    pub fn statistics_at(&self, node: NodeId) -> Option<Statistics> {
        let result = self.result_at(node)?;
        Statistics::of(self.history.position_at(node), result.milliseconds, result.clicks)
    }

    /// The position of the result. A game that has none ends with the move that was made last.
    pub fn end_of_main_line(&self) -> NodeId {
        let history = &self.history;
        let ends = history.preorder().into_iter().filter(|&id| history.children(id).is_empty());
        let is_dealt = |id| history.position_at(id).layout().is_some();
        // Nothing here depends on what is shown, so every tab finds the same line.
        let rank = |&id: &NodeId| (self.result_at(id).is_some(), is_dealt(id), time_of(history, id), history.ply(id));
        ends.max_by_key(rank).unwrap_or_default()
    }

    pub fn is_cleared(&self) -> bool {
        self.mines_result().is_some_and(|result| result.is_won)
    }

    /// Whether the clock and the result can no longer change: the board is cleared, or the game is someone's replay.
    pub fn is_final(&self) -> bool {
        self.is_cleared() || self.state.played_by.is_some()
    }

    /// Whether the clock should be running, if the board is in sight.
    pub fn is_under_way(&self) -> bool {
        self.position().layout().is_some() && self.position().outcome().is_none() && !self.is_final()
    }

    /// The milliseconds played, as of the last move or pause, or of the win.
    pub fn time(&self) -> u32 {
        self.mines_result().filter(|result| result.is_won).map_or(self.state.milliseconds, |won| won.milliseconds)
    }

    /// Whether the time is of the shown board, and not of another that was dealt as a branch after the win.
    pub fn is_timed(&self) -> bool {
        let won = self.mines_result().filter(|result| result.is_won);
        won.zip(self.position().layout()).is_none_or(|(won, layout)| won.layout == Key::of_text(&layout.to_hex()))
    }

    /// The layout of the current line, with the square to open it at.
    pub fn board(&self) -> Option<(&Layout, Option<Point>)> {
        let dealt = self.history.moves().find_map(|played| match played {
            Move::Deal(start, layout) => Some((layout, self.state.safe_start.or(Some(*start)))),
            _ => None,
        });
        dealt.or(self.state.fixed.as_ref().map(|layout| (layout, self.state.safe_start)))
    }

    /// The move that a click stands for. `None` if it opens a board that has yet to be dealt.
    pub fn interpret(&self, asked: ClickKind, point: Point) -> Result<Option<Move>, Refusal> {
        let position = self.position();
        if !position.size().contains(point) {
            return Err(Refusal::Outside(point, position.size()));
        }
        let played = match (asked, position.state_at(point)) {
            (ClickKind::Flag, SquareState::Flagged) => Move::Unflag(point),
            // The right button goes down first in many a chord, and is no click of its own.
            (ClickKind::Flag, SquareState::Number(_)) => return Err(Refusal::Open(point)),
            (ClickKind::Flag, _) => Move::Flag(point),
            (ClickKind::Chord, _) | (ClickKind::Open, SquareState::Number(_)) => Move::Chord(point),
            (ClickKind::Open, SquareState::Covered) if position.layout().is_none() => return Ok(self.known_deal(point)),
            (ClickKind::Open, _) => Move::Open(point),
        };
        Ok(Some(played))
    }

    fn known_deal(&self, start: Point) -> Option<Move> {
        let tried = self.history.children(self.history.shown()).iter();
        let earlier = tried
            .filter_map(|&child| self.history.move_to(child))
            .find(|played| matches!(played, Move::Deal(point, _) if *point == start));
        earlier.cloned().or_else(|| Some(Move::Deal(start, self.state.fixed.clone()?)))
    }

    /// Plays a move, and tells whether it gave the game its result.
    pub fn play(&mut self, played: Move, now: u64) -> Result<bool, Refusal> {
        let counts = !self.is_final() && self.position().outcome().is_none();
        let click = Click::of(&played, self.state.milliseconds);
        let reached = self.history.play(played);
        if counts {
            self.state.clicks = self.state.clicks.saturating_add(1);
            takeback_mines::recording::note_click(&mut self.history, Click { is_wasted: reached.is_err(), ..click });
        }
        reached?;
        Ok(self.state.played_by.is_none() && self.finish_if_over(now))
    }

    pub fn finish_if_over(&mut self, now: u64) -> bool {
        let Some((outcome, layout)) = self.position().outcome().zip(self.position().layout()) else { return false };
        let result = MinesResult {
            ended: self.mines_result().map_or(now, |earlier| now.max(earlier.ended)),
            is_won: outcome == Outcome::Won,
            assisted: self.state.assisted || self.result().is_some(),
            milliseconds: self.state.milliseconds,
            clicks: self.state.clicks,
            position: self.shown_key(),
            layout: Key::of_text(&layout.to_hex()),
        };
        self.finish(GameResult::Mines(result))
    }

    /// Marks the game as assisted, unless it is final: looking back over a cleared board is no help.
    pub fn assist(&mut self) {
        self.state.assisted |= !self.is_final();
    }

    /// The result, if it is of the shown position.
    pub fn shown_result(&self) -> Option<&MinesResult> {
        self.result_at(self.history.shown())
    }

    /// A time that may be a best one: a fresh preset, cleared with no help, and not by the luck of one click.
    pub fn achievement(&self) -> Option<Achievement> {
        let result = self.shown_result().filter(|result| result.is_won && !result.assisted)?;
        let took_play = !matches!(self.history.move_to(self.history.shown()), Some(Move::Deal(..)));
        let MinesState { field, ref fixed, day, .. } = self.state;
        let is_ranked = took_play && fixed.is_none() && day.is_none() && mines_preset(field).is_some();
        is_ranked.then_some(Achievement::Cleared { field, milliseconds: result.milliseconds })
    }
}
