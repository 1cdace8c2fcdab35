//! What the board shows, as plain values. Components draw these, and know no rules.

use enumset::{EnumSet, EnumSetType};
use std::{fmt, rc::Rc};
use takeback_rules::{
    grid::{Point, Size},
    markup::Shape,
    row::Finish,
    symmetry::Symmetry,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    X,
    O,
    Black,
    White,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Piece(Piece),
    Covered,
    Flag,
    Mine,
    Number(u8),
}

#[derive(Debug, EnumSetType)]
pub enum Mark {
    Winning,
    Forbidden,
    Last,
    Aimed,
    Pressed,
    Star,
    Advised,
    /// What a hint or a proof rests on.
    Basis,
    /// Where a nudge says to look.
    Area,
    Four,
    Three,
    Exploded,
    WrongFlag,
    ProvedMine,
    /// The player's own, on a covered square.
    Question,
    /// The move of the game, for which a better one is to be found.
    Mistake,
    /// In a lesson, where a wrong move is not played.
    WrongTry,
    /// Inside the centre to which an opening rule keeps the next stone.
    Allowed,
    /// Ruled out by an opening rule.
    Closed,
    /// The game or the book goes on here.
    NextMove,
    /// The analysis ranks only such squares, or all but such squares.
    Picked,
    LeftOut,
    /// On the map of the moves that hold.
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
    /// One of the analysis's best moves, by its letter.
    Candidate(char),
    Label(Label),
}

/// As much of a text as a square has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label([Option<char>; Label::LONGEST]);

impl Label {
    const LONGEST: usize = 4;

    pub fn fits(text: &str) -> bool {
        text.chars().nth(Self::LONGEST).is_none()
    }

    pub fn new(text: &str) -> Self {
        let mut letters = text.chars();
        let mut label = [(); Self::LONGEST].map(|()| letters.next());
        if !Self::fits(text) {
            label[Self::LONGEST - 1] = Some('…');
        }
        Self(label)
    }

    /// Whether it needs smaller type.
    pub fn is_long(self) -> bool {
        self.0[2].is_some()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().flatten().try_for_each(|letter| letter.fmt(f))
    }
}

/// Small and `Copy`, so that comparing it is all that it costs to skip a square's render.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareView {
    pub content: Content,
    pub caption: Caption,
    pub marks: EnumSet<Mark>,
    /// Drawn by the player, or by a file.
    pub shape: Option<Shape>,
}

impl From<Content> for SquareView {
    fn from(content: Content) -> Self {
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
    /// Its squares sink under a press, open on the release, and answer to the other buttons.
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
    /// The ends of each winning line.
    pub strikes: Vec<(Point, Point)>,
    pub ripple: Option<Rc<Ripple>>,
    /// How it is turned and mirrored for the screen. All else here is of the board as it really lies.
    pub orientation: Symmetry,
}

impl BoardView {
    pub fn new(size: Size, surface: Surface, squares: Vec<SquareView>) -> Self {
        Self { size, surface, squares, next: None, strikes: Vec::new(), ripple: None, orientation: Symmetry::Identity }
    }

    fn square_mut(&mut self, point: Point) -> Option<&mut SquareView> {
        self.size.contains(point).then(|| &mut self.squares[self.size.index(point)])
    }

    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) {
        for point in points {
            if let Some(face) = self.square_mut(point) {
                face.marks |= mark;
            }
        }
    }

    pub fn shape(&mut self, point: Point, shape: Shape) {
        if let Some(face) = self.square_mut(point) {
            face.shape = Some(shape);
        }
    }

    /// It takes the place of a move's number, but not of what the coach has written.
    pub fn label(&mut self, point: Point, text: &str) {
        if let Some(face) = self.square_mut(point)
            && matches!(face.caption, Caption::None | Caption::MoveNumber(_) | Caption::Label(_))
        {
            face.caption = Caption::Label(Label::new(text));
        }
    }

    pub fn caption(&mut self, point: Point, caption: Caption) {
        if let Some(face) = self.square_mut(point) {
            face.caption = caption;
        }
    }
}
