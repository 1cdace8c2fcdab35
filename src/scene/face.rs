//! What one square shows.

use crate::{
    game::Finish,
    grid::{Point, Size},
};
use std::fmt::Write;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    X,
    O,
    Black,
    White,
    Covered,
    Flag,
    Mine,
    Number(u8),
}

impl Content {
    /// The state that a square's label gives.
    pub fn word(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::X => "X",
            Self::O => "O",
            Self::Black => "Black",
            Self::White => "White",
            Self::Covered => "covered",
            Self::Flag => "flag",
            Self::Mine => "mine",
            Self::Number(number) => ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number.min(8))],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Winning,
    Forbidden,
    Last,
    Aimed,
    Pressed,
    Star,
    Advised,
    Basis,
    Four,
    Three,
    Exploded,
    WrongFlag,
    ProvedMine,
}

/// By [`Mark`]: its class, and what a screen reader says of it.
const MARKS: [(&str, &str); 13] = [
    ("winning", "winning line"),
    ("forbidden", "forbidden"),
    ("last", "last move"),
    ("aimed", "aimed at"),
    ("pressed", ""),
    ("star", ""),
    ("advised", "suggested"),
    ("basis", "part of the hint"),
    ("four", "part of a four"),
    ("three", "part of an open three"),
    ("exploded", "exploded"),
    ("wrong", "wrong"),
    ("proved-mine", "certainly a mine"),
];

/// Small text on a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caption {
    #[default]
    None,
    MoveNumber(u16),
    /// A move of a previewed line: its number there, and its piece.
    Preview(u8, Content),
    MinePercent(u8),
    Solved(Finish),
    /// One of the analysis's best moves, by its letter.
    Candidate(char),
}

/// Small and `Copy`, so that comparing it is all that it costs to skip a square's render.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub content: Content,
    pub caption: Caption,
    marks: u16,
}

impl Face {
    pub fn of(content: Content) -> Self {
        Self { content, ..Self::default() }
    }

    pub fn has(self, mark: Mark) -> bool {
        self.marks >> mark as u16 & 1 == 1
    }

    pub fn with(self, mark: Mark) -> Self {
        Self { marks: self.marks | 1 << mark as u16, ..self }
    }

    fn marks(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        MARKS.into_iter().enumerate().filter(move |(bit, _)| self.marks >> bit & 1 == 1).map(|(_, names)| names)
    }

    pub fn text(self) -> String {
        match (self.content, self.caption) {
            (Content::Number(1..), _) => self.content.word().into(),
            (_, Caption::None) => String::new(),
            (_, Caption::MoveNumber(number)) => number.to_string(),
            (_, Caption::Preview(number, _) | Caption::MinePercent(number)) => number.to_string(),
            (_, Caption::Solved(finish)) => finish.keyword().into(),
            (_, Caption::Candidate(letter)) => letter.into(),
        }
    }

    pub fn class(self) -> String {
        let (content, caption) = match self.caption {
            Caption::None => (self.content, ""),
            Caption::MoveNumber(_) => (self.content, " numbered"),
            Caption::Preview(_, piece) => (piece, " numbered ghost"),
            Caption::MinePercent(0) => (self.content, " odds no-risk"),
            Caption::MinePercent(1..25) => (self.content, " odds low-risk"),
            Caption::MinePercent(25..100) => (self.content, " odds high-risk"),
            Caption::MinePercent(_) => (self.content, " odds all-risk"),
            Caption::Candidate(_) => (self.content, " candidate"),
            Caption::Solved(finish) => {
                (self.content, [" solved wins", " solved draws", " solved loses"][finish as usize])
            }
        };
        let mut class = ["square is-", content.word(), caption].concat();
        self.marks().for_each(|(name, _)| class.extend([" ", name]));
        class
    }

    /// The square's name and state, then anything else that it shows.
    pub fn label(self, point: Point) -> String {
        let mut label = format!("{point}, {}", self.content.word());
        self.marks().filter(|(_, words)| !words.is_empty()).for_each(|(_, words)| label.extend([", ", words]));
        let _ = match self.caption {
            Caption::None => Ok(()),
            Caption::MoveNumber(number) => write!(label, ", move {number}"),
            Caption::Preview(number, piece) => write!(label, ", preview move {number} by {}", piece.word()),
            Caption::MinePercent(percent) => write!(label, ", {percent}% chance of a mine"),
            Caption::Solved(finish) => write!(label, ", leads to a {finish}"),
            Caption::Candidate(letter) => write!(label, ", line {letter} of the analysis"),
        };
        label
    }
}

/// A board's faces, addressed by point.
pub(super) struct Faces {
    pub size: Size,
    pub faces: Vec<Face>,
}

impl Faces {
    pub fn at(&mut self, point: Point) -> Option<&mut Face> {
        self.size.contains(point).then(|| &mut self.faces[self.size.index(point)])
    }

    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) {
        for point in points {
            self.at(point).into_iter().for_each(|face| *face = face.with(mark));
        }
    }

    pub fn caption(&mut self, point: Point, caption: Caption) {
        self.at(point).into_iter().for_each(|face| face.caption = caption);
    }
}
