//! What the board shows, as plain values. Components draw these, and know no rules.

use enumset::{EnumSet, EnumSetType};
use std::{fmt, rc::Rc};
use takeback_coach::Crop;
use takeback_rules::{
    grid::{Point, Size},
    history::Note,
    markup::MarkShape,
    row::Finish,
    symmetry::Symmetry,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    X,
    O,
    Black,
    White,
    Red,
    Yellow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SquareContent {
    #[default]
    Empty,
    Piece(Piece),
    Covered,
    Flag,
    Mine,
    Number(u8),
}

/// A highlight on a square. A square can have several.
#[derive(Debug, EnumSetType)]
pub enum Mark {
    Winning,
    Forbidden,
    LastMove,
    /// The square that is being typed, or that waits for a second tap.
    Aimed,
    Pressed,
    /// One of the dots on a wooden board.
    StarPoint,
    /// The move that a hint suggests.
    Suggested,
    /// A square that a hint or a proof rests on.
    Evidence,
    /// Where a hint says to look.
    HintArea,
    Four,
    Three,
    Exploded,
    WrongFlag,
    ProvedMine,
    /// A question mark that the player has put on a covered square.
    Question,
    /// The move that was played, while the player looks for a better one.
    Mistake,
    /// A wrong answer in a lesson or a review, where such a move is shown but not played.
    WrongTry,
    /// Inside the centre to which an opening rule keeps the next stone.
    Allowed,
    /// Ruled out by an opening rule.
    Disallowed,
    /// The game or the book goes on here.
    NextMove,
    /// The analysis ranks only the picked squares, or all but those left out.
    Picked,
    LeftOut,
    /// The analysis has found, or has not found, a win against a move here.
    Refuted,
    NotRefuted,
}

/// Small text on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caption {
    #[default]
    None,
    MoveNumber(u16),
    /// A move of a previewed line: its number there, and its piece.
    Preview(u8, Piece),
    /// A fifth move on offer: its place among the offers, and its piece.
    Offer(u8, Piece),
    MinePercent(u8),
    Solved(Finish),
    /// A win or a loss, with the winner's moves.
    SolvedIn(Finish, u8),
    /// One of the analysis's best moves, by its letter.
    Candidate(char),
    /// One of the engine's best moves, by the mover's chances after it, in percent.
    Chances(u8),
    /// One of the explorer's moves: its games, and the mover's score in percent.
    Played {
        games: u32,
        score: Option<u8>,
    },
    Label(Label),
}

/// As much of a text as a square has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label([Option<char>; Label::MAX_CHARS]);

impl Label {
    const MAX_CHARS: usize = 4;

    pub fn fits(text: &str) -> bool {
        text.chars().nth(Self::MAX_CHARS).is_none()
    }

    pub fn new(text: &str) -> Self {
        let mut letters = text.chars();
        let mut label = [(); Self::MAX_CHARS].map(|()| letters.next());
        if !Self::fits(text) {
            label[Self::MAX_CHARS - 1] = Some('…');
        }
        Self(label)
    }

    /// Whether the label needs smaller type.
    pub fn is_long(self) -> bool {
        self.0[2].is_some()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|letter| letter.fmt(f))
    }
}

/// What one square shows. Small and `Copy`, so that skipping a square's render costs one cheap comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareView {
    pub content: SquareContent,
    pub caption: Caption,
    pub marks: EnumSet<Mark>,
    /// Markup from the player or from a file.
    pub shape: Option<MarkShape>,
}

impl From<SquareContent> for SquareView {
    fn from(content: SquareContent) -> Self {
        Self { content, ..Self::default() }
    }
}

impl SquareView {
    pub fn with(self, mark: Mark) -> Self {
        Self { marks: self.marks | mark, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Paper,
    Wood,
    /// The upright frame of four in a row.
    Rack,
    /// Minesweeper's tiles, which sink under a press, open on the release, and answer to the other mouse buttons.
    Tiles,
}

/// Squares that a move has just changed, to be shown spreading from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ripple {
    pub from: Point,
    pub squares: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub size: Size,
    pub surface: Surface,
    /// In reading order.
    pub squares: Vec<SquareView>,
    /// The piece that a click would place.
    pub next: Option<Piece>,
    /// Whether the piece falls down the column that is clicked.
    pub has_gravity: bool,
    /// The ends of each winning line.
    pub winning_lines: Vec<(Point, Point)>,
    pub ripple: Option<Rc<Ripple>>,
    /// How the board is turned and mirrored on screen. The other fields use the board's own coordinates.
    pub orientation: Symmetry,
    /// The squares that are on screen. The others can still be typed.
    pub crop: Crop,
    /// What is being said names squares, so the board needs its coordinates.
    pub needs_axes: bool,
    /// The squares of a minefield's last move and of its next one. A field that scrolls keeps one in sight.
    pub played_near: Vec<Point>,
}

impl BoardView {
    /// A few of the squares that the coach or a replay points at, the most important first.
    pub fn pointed_at(&self) -> Vec<Point> {
        const MAX_SQUARES: usize = 8;
        if self.surface != Surface::Tiles {
            return Vec::new();
        }
        let marked = |mark| self.size.points().zip(&self.squares).filter(move |(_, view)| view.marks.contains(mark));
        let marks = [Mark::Exploded, Mark::Mistake, Mark::Suggested, Mark::ProvedMine, Mark::Evidence, Mark::LastMove];
        marks.into_iter().flat_map(marked).map(|(point, _)| point).take(MAX_SQUARES).collect()
    }

    pub fn new(size: Size, surface: Surface, squares: Vec<SquareView>) -> Self {
        Self {
            size,
            surface,
            squares,
            next: None,
            has_gravity: false,
            winning_lines: Vec::new(),
            ripple: None,
            orientation: Symmetry::Identity,
            crop: Crop::whole(size),
            needs_axes: false,
            played_near: Vec::new(),
        }
    }

    /// The squares that have a piece, writing, markup or a suggested move.
    pub fn used_squares(&self) -> impl Iterator<Item = Point> {
        let is_used = |view: &SquareView| {
            view.content != SquareContent::Empty
                || view.caption != Caption::None
                || view.shape.is_some()
                || view.marks.contains(Mark::Suggested)
        };
        self.size.points().zip(&self.squares).filter(move |(_, view)| is_used(view)).map(|(point, _)| point)
    }

    /// Shows only part of the board, widened if it would hide a square that is used. Columns that discs fall
    /// down are always shown whole.
    pub fn cropped(self, crop: Crop) -> Self {
        if self.has_gravity { self } else { Self { crop: crop.including(self.used_squares()), ..self } }
    }

    fn square_mut(&mut self, point: Point) -> Option<&mut SquareView> {
        self.size.contains(point).then(|| &mut self.squares[self.size.index(point)])
    }

    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) {
        for point in points {
            if let Some(square) = self.square_mut(point) {
                square.marks |= mark;
            }
        }
    }

    /// Draws a note's shapes and labels.
    pub fn draw_markup(&mut self, note: &Note) {
        for (point, shape) in note.shapes(self.size) {
            self.squares[self.size.index(point)].shape = Some(shape);
        }
        for (point, text) in note.labels(self.size) {
            self.label(point, text);
        }
    }

    /// A label replaces a move's number, but not a caption from the coach.
    pub fn label(&mut self, point: Point, text: &str) {
        if let Some(square) = self.square_mut(point)
            && matches!(square.caption, Caption::None | Caption::MoveNumber(_) | Caption::Label(_))
        {
            square.caption = Caption::Label(Label::new(text));
        }
    }

    pub fn caption(&mut self, point: Point, caption: Caption) {
        if let Some(square) = self.square_mut(point) {
            square.caption = caption;
        }
    }
}

/// A smaller board is for casual play: it has no coordinates, and its games have no club options.
pub fn is_club_size(size: Size) -> bool {
    size.longer_side() >= 15
}
