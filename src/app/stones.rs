//! A board of k in a row and what can be laid over it, for every mode that has one.

use super::{
    board_view::{BoardView, Caption, Mark, Piece, SquareContent, SquareView, Surface},
    input::Input,
    move_list::{MoveKind, MoveLabel},
    notices::Alert,
    pending::Pending,
    prompt,
};
use crate::store::Settings;
use std::rc::Rc;
use takeback_coach::Hint;
use takeback_records::{
    AnyGame,
    game::{GameId, RowGame},
    settings::{Look, RowOptions, Seat},
};
use takeback_rules::{
    grid::{Point, Size},
    history::History,
    row::{BySide, DIRECTIONS, Move, Outcome, Position, Rules},
};

pub const STONES: BySide<Piece> = BySide { first: Piece::Black, second: Piece::White };

pub const MARKS: BySide<Piece> = BySide { first: Piece::X, second: Piece::O };

pub const DISCS: BySide<Piece> = BySide { first: Piece::Red, second: Piece::Yellow };

/// The pieces of a position that has no look of its own, such as a puzzle.
pub fn pieces_for(rules: Rules) -> BySide<Piece> {
    pieces(&RowOptions::for_records(rules))
}

pub fn surface_for(pieces: BySide<Piece>) -> Surface {
    match pieces {
        STONES => Surface::Wood,
        DISCS => Surface::Rack,
        _ => Surface::Paper,
    }
}

pub fn pieces(options: &RowOptions) -> BySide<Piece> {
    match options.look {
        Look::Marks => BySide::from_fn(|side| if options.seat_of(side) == Seat::One { Piece::X } else { Piece::O }),
        Look::Stones => STONES,
        Look::Discs => DISCS,
    }
}

pub fn label(played: Move, after: &Position, pieces: BySide<Piece>) -> MoveLabel {
    let kind = match played {
        Move::Place(_) | Move::Keep(_) => MoveKind::Place(pieces[!after.turn()]),
        Move::Pass => MoveKind::Pass,
        Move::Choose(side) => MoveKind::Take(pieces[side]),
        Move::PlaceTwo => MoveKind::PlaceTwo,
        Move::Declare(count) => MoveKind::Declare(count),
        Move::Offer(_) => MoveKind::Offer,
    };
    MoveLabel { kind, square: played.square() }
}

/// A history that the library does not keep, as a game to export.
pub fn record(history: &History<Position>) -> AnyGame {
    let options = RowOptions::for_records(history.position().rules());
    AnyGame::Row(RowGame::from_history(GameId::START, options, history.clone()))
}

/// How much of a hint is shown. Each press of Hint shows more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintDetail {
    #[default]
    Idea,
    Area,
    Move,
}

/// A line of moves that is drawn over the shown position, and is not in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub line: Rc<[Point]>,
    /// How many of the line's moves are drawn.
    pub shown: usize,
}

impl Preview {
    pub fn whole(line: impl IntoIterator<Item = Point>) -> Option<Self> {
        let line: Rc<[Point]> = line.into_iter().collect();
        (!line.is_empty()).then(|| Self { shown: line.len(), line })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OverlayAction {
    Preview(Option<Preview>),
}

/// The aim, the hint and the preview. They belong to the shown position, and go when that changes.
#[derive(Clone, Default)]
pub struct Overlay {
    /// The square that is being typed, or that a first tap aimed at.
    aim: Option<Point>,
    is_tapped: bool,
    pub hint: Pending<Rc<Hint>>,
    pub detail: HintDetail,
    pub preview: Option<Preview>,
}

impl Overlay {
    /// The square that waits for its second tap.
    pub fn tapped(&self) -> Option<Point> {
        self.aim.filter(|_| self.is_tapped)
    }

    /// Asks for a hint, or for more of the one that was asked for.
    pub fn ask_for_hint(&mut self) {
        self.preview = None;
        if self.hint == Pending::Idle {
            (self.hint, self.detail) = (Pending::Waiting, HintDetail::Idea);
        } else {
            self.detail = if self.detail == HintDetail::Idea { HintDetail::Area } else { HintDetail::Move };
        }
    }

    /// The square that an input plays. `None` if the input only aims, or steps through a preview.
    pub fn square_played(
        &mut self,
        input: Input,
        position: &Position,
        settings: &Settings,
    ) -> Result<Option<Point>, Alert> {
        let point = match input {
            Input::Typing(text) => {
                self.aim = position.read_typed(&text).ok().and_then(|point| position.square_for(point).ok());
                self.is_tapped = false;
                None
            }
            // Unlike a tap, a typed move cannot be meant for a previewed stone.
            Input::Typed(text) => {
                self.aim = None;
                Some(position.square_for(position.read_typed(&text)?)?)
            }
            Input::Click(point) | Input::Tap(point) if self.preview.is_some() => {
                self.click_preview(point);
                None
            }
            Input::Click(point) | Input::Tap(point) => {
                let point = position.square_for(point)?;
                self.is_tapped = matches!(input, Input::Tap(_))
                    && settings.aim_first
                    && self.tapped() != Some(point)
                    && position.play_legal(position.required_action().move_at(point)).is_ok();
                self.aim = self.is_tapped.then_some(point);
                (!self.is_tapped).then_some(point)
            }
            Input::Hold(..) | Input::RightClick(_) | Input::Chord(_) | Input::Press(_) => None,
        };
        Ok(point)
    }

    /// A click on a previewed stone steps to it, and any other click closes the preview. Neither plays a move.
    fn click_preview(&mut self, point: Point) {
        self.preview = self.preview.take().and_then(|preview| {
            let shown = 1 + preview.line.iter().take(preview.shown).position(|&stone| stone == point)?;
            Some(Preview { shown, ..preview })
        });
    }

    pub fn draw(&self, position: &Position, pieces: BySide<Piece>, settings: &Settings) -> BoardView {
        let mut board = plain_board(position, pieces);
        if let Some(preview) = &self.preview {
            let mut side = position.turn();
            for (number, &point) in (1..=u8::MAX).zip(preview.line.iter().take(preview.shown)) {
                board.caption(point, Caption::Preview(number, pieces[side]));
                side = !side;
            }
            return board;
        }
        if settings.move_numbers {
            for (square, stone) in board.squares.iter_mut().zip(position.stones()) {
                let numbered = stone.filter(|stone| stone.number > 0);
                square.caption = numbered.map_or(Caption::None, |stone| Caption::MoveNumber(stone.number));
            }
        }
        prompt::draw(&mut board, position, pieces);
        if position.rules().restricts(position.turn()) {
            board.mark(position.forbidden(), Mark::Forbidden);
        }
        if settings.show_threats {
            for threat in position.threats() {
                board.mark(threat.stones, if threat.is_four { Mark::Four } else { Mark::Three });
            }
        }
        if let Some(hint) = self.hint.ready() {
            board.mark(hint.stones.iter().copied(), Mark::Evidence);
            match self.detail {
                HintDetail::Idea => {}
                HintDetail::Area => board.mark(hint.area.iter().copied(), Mark::HintArea),
                HintDetail::Move => board.mark([hint.point], Mark::Suggested),
            }
        }
        board.mark(self.aim, Mark::Aimed);
        board
    }
}

pub fn plain_board(position: &Position, pieces: BySide<Piece>) -> BoardView {
    let size = position.size();
    let surface = surface_for(pieces);
    let content = position
        .stones()
        .map(|stone| stone.map_or(SquareContent::Empty, |stone| SquareContent::Piece(pieces[stone.side])));
    let mut board = BoardView::new(size, surface, content.map(SquareView::from).collect());
    board.has_gravity = position.has_gravity();
    if let Some(Outcome::Won { line, .. }) = position.outcome() {
        board.mark(line.iter().copied(), Mark::Winning);
        board.winning_lines = winning_lines(size, line, position.rules().run());
    }
    if surface == Surface::Wood {
        board.mark(star_points(size), Mark::StarPoint);
    }
    board.mark(position.last_move(), Mark::LastMove);
    board
}

/// The ends of each run among the winning stones. One move can complete two.
fn winning_lines(size: Size, stones: &[Point], run: usize) -> Vec<(Point, Point)> {
    let step = |from: Point, dx, dy| size.step(from, dx, dy).filter(|next| stones.contains(next));
    let mut winning_lines = Vec::new();
    for (dx, dy) in DIRECTIONS {
        for &first in stones.iter().filter(|&&stone| step(stone, -dx, -dy).is_none()) {
            let line: Vec<Point> = std::iter::successors(Some(first), |&stone| step(stone, dx, dy)).collect();
            winning_lines.extend(line.last().filter(|_| line.len() >= run).map(|&last| (first, last)));
        }
    }
    winning_lines
}

/// The dots that help the eye on a wooden board.
fn star_points(size: Size) -> Vec<Point> {
    let inset = match size.width.min(size.height) {
        ..9 => return Vec::new(),
        9..13 => 2,
        _ => 3,
    };
    let columns = [inset, size.width - 1 - inset];
    let corners = columns.into_iter().flat_map(|x| [inset, size.height - 1 - inset].map(|y| Point { x, y }));
    corners.chain((size.area() % 2 == 1).then(|| size.centre())).collect()
}
