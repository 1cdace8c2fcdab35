//! What a game of Minesweeper shows, as plain values.

use super::{Dealing, MinesMode};
use crate::app::{
    board_view::{BoardView, Caption, Content, Mark, Ripple, SquareView, Surface},
    library::{Achievements, mines_stats::Figures},
};
use takeback_mines::{Outcome, Position, SquareState};
use takeback_records::game::{Achievement, Statistics, Stopwatch};
use takeback_rules::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unopened,
    /// On a board that someone shared.
    StartAt(Point),
    Dealing,
    Sweeping,
    Watching,
    Won,
    Lost,
}

/// The end of the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub is_won: bool,
    /// `None` if this is another ending than the one on record.
    pub statistics: Option<Statistics>,
    pub assisted: bool,
    pub is_best_time: bool,
}

/// The mines show only once the game is over.
fn faces(position: &Position) -> Vec<SquareView> {
    let size = position.size();
    let revealed = position.outcome().and(position.layout());
    let is_won = position.outcome() == Some(Outcome::Won);
    let face = |(square, cover)| match (cover, revealed.map(|layout| layout.is_mine(size.point(square)))) {
        (SquareState::Number(number), _) => Content::Number(number).into(),
        (SquareState::Exploded, _) => SquareView::from(Content::Mine).with(Mark::Exploded),
        (SquareState::Flagged, Some(false)) => SquareView::from(Content::Flag).with(Mark::WrongFlag),
        (SquareState::Flagged, _) => Content::Flag.into(),
        (SquareState::Covered, Some(true)) => if is_won { Content::Flag } else { Content::Mine }.into(),
        (SquareState::Covered, _) => Content::Covered.into(),
    };
    position.states().enumerate().map(face).collect()
}

impl MinesMode {
    /// Not during the one try at a board of the day, which a replay would spoil.
    pub fn may_replay(&self) -> bool {
        self.game.board().is_some() && (self.game.daily().is_none() || self.game.result().is_some())
    }

    pub fn status(&self) -> Status {
        let position = self.game.position();
        match position.outcome() {
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::Lost(_)) => Status::Lost,
            None if self.playback.is_some() => Status::Watching,
            None if matches!(self.overlay.dealing, Dealing::At(_)) => Status::Dealing,
            None if position.layout().is_some() => Status::Sweeping,
            None => self.game.state.safe_start.map_or(Status::Unopened, Status::StartAt),
        }
    }

    /// At the ending on record it shows that ending's time. `None` on a board that is not being timed.
    pub fn clock(&self) -> Option<Stopwatch> {
        if let Some(playback) = &self.playback {
            return Some(Stopwatch::stopped_at(playback.playhead.at));
        }
        let at_the_ending = self.game.shown_result().map(|result| Stopwatch::stopped_at(result.milliseconds));
        self.game.is_timed().then(|| at_the_ending.unwrap_or(self.stopwatch))
    }

    pub fn ending(&self, achievements: Option<&Achievements>) -> Option<Ending> {
        let position = self.game.position();
        let is_won = position.outcome()? == Outcome::Won;
        let record = self.game.shown_result();
        Some(Ending {
            is_won,
            statistics: record.and_then(|record| Statistics::of(position, record.milliseconds, record.clicks)),
            assisted: record.is_some_and(|record| record.assisted),
            is_best_time: achievements.is_some_and(|achievements| self.is_best_time(achievements)),
        })
    }

    fn is_best_time(&self, achievements: &Achievements) -> bool {
        let Some(Achievement::Cleared { field, milliseconds }) = self.game.achievement() else { return false };
        let Figures { best_times, deleted_times, .. } = Figures::of(achievements, field);
        deleted_times.iter().all(|deleted| deleted.game != self.game.id)
            && best_times.iter().all(|best| best.game == self.game.id || best.milliseconds > milliseconds)
    }

    /// What a move has uncovered: a flood, or the mines.
    pub(super) fn ripple(&self, before: &Position, from: Point) -> Option<Ripple> {
        /// Animating more than this many squares would slow the move.
        const LARGEST_BOARD: usize = 1000;
        let size = before.size();
        if size.area() > LARGEST_BOARD {
            return None;
        }
        let changes = faces(before).into_iter().zip(faces(self.game.position())).map(|(old, new)| old != new);
        let squares = size.points().zip(changes).filter_map(|(point, has_changed)| has_changed.then_some(point));
        Some(Ripple { from, squares: squares.collect() })
    }

    pub(super) fn draw(&self, odds: Option<&[Option<u8>]>) -> BoardView {
        let position = self.game.position();
        let mut board = BoardView::new(position.size(), Surface::Tiles, faces(position));
        board.ripple = self.overlay.ripple.clone();
        let is_covered =
            |&point: &Point| position.size().contains(point) && position.state_at(point) == SquareState::Covered;
        board.mark(self.game.state.questions.iter().copied().filter(is_covered), Mark::Question);
        self.draw_proof(&mut board);
        if let Some(playback) = &self.playback {
            playback.draw(&mut board);
        }
        for (face, percent) in board.squares.iter_mut().zip(odds.unwrap_or_default()) {
            if let (Content::Covered | Content::Flag, &Some(percent)) = (face.content, percent) {
                face.caption = Caption::MinePercent(percent);
            }
        }
        if let Status::StartAt(start) = self.status() {
            board.mark([start], Mark::Advised);
        }
        let waiting = if let Dealing::At(start) = self.overlay.dealing { Some(start) } else { None };
        let pressed = waiting.or(self.overlay.pressed);
        if let Some(pressed) = pressed.filter(|&point| position.size().contains(point) && position.outcome().is_none())
        {
            // Pressing a number presses what a chord would open.
            let is_number = matches!(position.state_at(pressed), SquareState::Number(_));
            let sinking = position.size().neighbours(pressed).filter(|_| is_number).chain([pressed]);
            board.mark(sinking.filter(|&point| position.state_at(point) == SquareState::Covered), Mark::Pressed);
        }
        board.mark(self.overlay.aim, Mark::Aimed);
        board
    }

    /// At one step: its numbers, and all that is proved by then.
    fn draw_proof(&self, board: &mut BoardView) {
        let Some(explanation) = self.overlay.explanation.ready() else { return };
        let Some(so_far) = self.overlay.step.and_then(|step| explanation.steps.get(..=step)) else {
            board.mark(explanation.numbers(), Mark::Basis);
            board.mark(explanation.safe().into_iter().chain(explanation.guess), Mark::Advised);
            return board.mark(explanation.mines(), Mark::ProvedMine);
        };
        for step in so_far {
            board.mark(step.safe.iter().copied(), Mark::Advised);
            board.mark(step.mines.iter().copied(), Mark::ProvedMine);
        }
        board.mark(so_far.last().into_iter().flat_map(|step| step.numbers.clone()), Mark::Basis);
    }
}
