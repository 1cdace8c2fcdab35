//! What the minefield shows: its squares, the odds, and the marks of a hint or a replay.

use super::{DealState, Marking, MinesMode, MinesStatus};
use crate::app::board_view::{BoardView, Caption, Mark, Ripple, SquareContent, SquareView, Surface};
use takeback_mines::{Move, Outcome, Position, SquareState};
use takeback_rules::grid::Point;

/// On a larger board, animating squares or writing odds on them all would slow each move.
const MAX_SMALL_AREA: usize = 1000;

/// The mines show only once the game is over.
fn square_views(position: &Position) -> Vec<SquareView> {
    let size = position.size();
    let revealed = position.outcome().and(position.layout());
    let is_won = position.outcome() == Some(Outcome::Won);
    let view = |(square, state)| match (state, revealed.map(|layout| layout.is_mine(size.point(square)))) {
        (SquareState::Number(number), _) => SquareContent::Number(number).into(),
        (SquareState::Exploded, _) => SquareView::from(SquareContent::Mine).with(Mark::Exploded),
        (SquareState::Flagged, Some(false)) => SquareView::from(SquareContent::Flag).with(Mark::WrongFlag),
        (SquareState::Flagged, _) => SquareContent::Flag.into(),
        (SquareState::Covered, Some(true)) => if is_won { SquareContent::Flag } else { SquareContent::Mine }.into(),
        (SquareState::Covered, _) => SquareContent::Covered.into(),
    };
    position.states().enumerate().map(view).collect()
}

impl MinesMode {
    /// What a move has uncovered: a flood, or the mines.
    pub(super) fn ripple(&self, before: &Position, from: Point) -> Option<Ripple> {
        let size = before.size();
        if size.area() > MAX_SMALL_AREA {
            return None;
        }
        let changes =
            square_views(before).into_iter().zip(square_views(self.game.position())).map(|(old, new)| old != new);
        let squares = size.points().zip(changes).filter_map(|(point, has_changed)| has_changed.then_some(point));
        Some(Ripple { from, squares: squares.collect() })
    }

    /// The chance of a mine under each square that is still covered, while the odds are on.
    fn odds_by_square(&self) -> impl Iterator<Item = (Point, u8)> {
        let position = self.game.position();
        let odds = self.odds.as_deref().filter(|_| self.wants_odds()).unwrap_or_default();
        let odds = position.size().points().zip(odds).filter_map(|(point, &percent)| Some((point, percent?)));
        odds.filter(|&(point, _)| matches!(position.state_at(point), SquareState::Covered | SquareState::Flagged))
    }

    fn has_own_odds(&self, point: Point) -> bool {
        let position = self.game.position();
        let is_number = |near| matches!(position.state_at(near), SquareState::Number(_));
        position.size().area() <= MAX_SMALL_AREA || position.size().neighbours(point).any(is_number)
    }

    /// The squares that touch no number all have one chance, which a large board gives once.
    pub(super) fn odds_elsewhere(&self) -> Option<u8> {
        self.odds_by_square().find(|&(point, _)| !self.has_own_odds(point)).map(|(_, percent)| percent)
    }

    pub(super) fn draw_board(&self) -> BoardView {
        let position = self.game.position();
        let mut board = BoardView::new(position.size(), Surface::Tiles, square_views(position));
        let history = &self.game.history;
        let near = history.line().skip(history.ply(history.shown())).take(2);
        board.played_near = near.filter_map(|id| history.move_to(id)).map(Move::point).collect();
        board.ripple = self.overlay.ripple.clone();
        let is_covered =
            |&point: &Point| position.size().contains(point) && position.state_at(point) == SquareState::Covered;
        board.mark(self.game.state.questions.iter().copied().filter(is_covered), Mark::Question);
        if let Some((point, marking)) = self.overlay.held {
            board.squares[position.size().index(point)] = match marking {
                Marking::Blank => SquareContent::Covered.into(),
                Marking::Flag => SquareContent::Flag.into(),
                Marking::Question => SquareView::from(SquareContent::Covered).with(Mark::Question),
            };
        }
        self.draw_proof(&mut board);
        if let Some(playback) = &self.playback {
            playback.draw(&mut board);
        }
        for (point, percent) in self.odds_by_square().filter(|&(point, _)| self.has_own_odds(point)) {
            board.caption(point, Caption::MinePercent(percent));
        }
        if let MinesStatus::StartAt(start) = self.status() {
            board.mark([start], Mark::Suggested);
        }
        let waiting = if let DealState::Waiting(start) = self.overlay.deal_state { Some(start) } else { None };
        let pressed = waiting.or(self.overlay.pressed).filter(|_| self.overlay.held.is_none());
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

    /// Marks the whole proof, or one step's numbers and all that is proved by then.
    fn draw_proof(&self, board: &mut BoardView) {
        let Some(explanation) = self.overlay.explanation.ready() else { return };
        let Some(so_far) = self.overlay.step.and_then(|step| explanation.steps.get(..=step)) else {
            board.mark(explanation.numbers(), Mark::Evidence);
            board.mark(explanation.safe().into_iter().chain(explanation.guess), Mark::Suggested);
            return board.mark(explanation.mines(), Mark::ProvedMine);
        };
        board.needs_axes = true;
        for step in so_far {
            board.mark(step.safe.iter().copied(), Mark::Suggested);
            board.mark(step.mines.iter().copied(), Mark::ProvedMine);
        }
        board.mark(so_far.last().into_iter().flat_map(|step| step.numbers.clone()), Mark::Evidence);
    }
}
