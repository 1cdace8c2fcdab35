//! A picture of a board, in the light theme's colours: one list of figures, which SVG and a canvas both draw.

mod svg;

use crate::{
    app::board_view::{BoardView, Caption, Content, Mark, Piece, SquareView, Surface},
    i18n::{board::square_text, edges::Edges},
};
use takeback_rules::{grid::Size, markup::Shape};

/// A square's side, in the diagram's units.
pub const SQUARE: i32 = 100;
const HALF: i32 = SQUARE / 2;

const INK: Colour = "#23262d";
const WHITE: Colour = "#fafafa";
const RED: Colour = "#cf3b2c";
const NUMBERS: [Colour; 9] = [INK, "#1746c9", "#146c2e", "#bd1f1f", "#1b1f7a", "#7a1f1f", "#0b686c", INK, "#5c6068"];

pub type Colour = &'static str;
/// From the top left.
pub type Spot = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A filled square.
    Tile {
        centre: Spot,
        side: i32,
    },
    Disc {
        centre: Spot,
        radius: i32,
    },
    Ring {
        centre: Spot,
        radius: i32,
        width: i32,
    },
    Line {
        through: Vec<Spot>,
        width: i32,
    },
    /// `foot` is the middle of its baseline.
    Text {
        foot: Spot,
        text: String,
        size: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub width: i32,
    pub height: i32,
    pub ground: Colour,
    /// The later lie on top.
    pub figures: Vec<(Colour, Figure)>,
}

/// The centre of a square, counted from zero at the top left. A margin of one square holds the coordinates.
fn centre(column: i32, row: i32) -> Spot {
    ((column + 1) * SQUARE + HALF, (row + 1) * SQUARE + HALF)
}

impl Diagram {
    /// The board as it is seen, without what the coach has laid over it.
    pub fn of(board: &BoardView) -> Self {
        let seen = board.orientation.size(board.size);
        let (columns, rows) = (i32::from(seen.width), i32::from(seen.height));
        let is_wooden = board.surface == Surface::Wood;
        let ground = if is_wooden { "#e3b872" } else { "#fffdf8" };
        let mut diagram =
            Self { width: (columns + 2) * SQUARE, height: (rows + 2) * SQUARE, ground, figures: Vec::new() };
        diagram.rule(seen, is_wooden);
        let edges = Edges::of(board.size, board.orientation);
        for (column, name) in (0..).zip(edges.foot) {
            diagram.text(INK, centre(column, rows), name, 40);
        }
        for (row, name) in (0..).zip(edges.side) {
            diagram.text(INK, centre(-1, row), name, 40);
        }
        for (square, &face) in board.size.points().zip(&board.squares) {
            let place = board.orientation.apply(square, board.size);
            let at = centre(place.x.into(), seen.row_from_top(place).into());
            diagram.content(face, at);
            diagram.writing(face, at);
        }
        diagram
    }

    /// Stones stand on the lines, and everything else between them.
    fn rule(&mut self, size: Size, is_wooden: bool) {
        let (inset, colour) = if is_wooden { (HALF, "#6b4e22") } else { (0, "#b9b4a8") };
        let first = SQUARE + inset;
        let [right, bottom] = [size.width, size.height].map(|squares| (i32::from(squares) + 1) * SQUARE - inset);
        for x in (first..=right).step_by(SQUARE as usize) {
            self.line(colour, 3, (x, 0), &[(0, first), (0, bottom)]);
        }
        for y in (first..=bottom).step_by(SQUARE as usize) {
            self.line(colour, 3, (0, y), &[(first, 0), (right, 0)]);
        }
    }

    fn content(&mut self, face: SquareView, centre: Spot) {
        if matches!(face.content, Content::Covered | Content::Flag) {
            self.add("#9db2cc", Figure::Tile { centre, side: 92 });
        } else if !face.marks.is_disjoint(Mark::Winning | Mark::Exploded) {
            self.add("#ffd95a", Figure::Tile { centre, side: SQUARE });
        }
        match face.content {
            Content::Piece(Piece::X) => self.cross("#1f5fd1", 12, centre, 25),
            Content::Piece(Piece::O) => self.add(RED, Figure::Ring { centre, radius: 28, width: 12 }),
            Content::Piece(Piece::Black) => self.add(INK, Figure::Disc { centre, radius: 47 }),
            Content::Piece(Piece::White) => {
                self.add(WHITE, Figure::Disc { centre, radius: 46 });
                self.add(INK, Figure::Ring { centre, radius: 46, width: 2 });
            }
            Content::Mine => self.add(INK, Figure::Disc { centre, radius: 30 }),
            Content::Flag => {
                self.line(RED, 24, centre, &[(-5, -15), (15, -15)]);
                self.line(INK, 8, centre, &[(-15, -30), (-15, 30)]);
            }
            Content::Number(number @ 1..) => {
                self.text(NUMBERS[usize::from(number.min(8))], centre, square_text(face), 50)
            }
            // The lines would run through what is written there.
            Content::Empty if face.shape.is_some() || matches!(face.caption, Caption::Label(_)) => {
                self.add(self.ground, Figure::Disc { centre, radius: 36 });
            }
            Content::Empty if face.marks.contains(Mark::Star) => self.add(INK, Figure::Disc { centre, radius: 8 }),
            _ => {}
        }
    }

    /// A number or a label, and a mark.
    fn writing(&mut self, face: SquareView, centre @ (x, y): Spot) {
        let colour = if face.content == Content::Piece(Piece::Black) { WHITE } else { INK };
        let is_written_on = matches!(face.caption, Caption::MoveNumber(_) | Caption::Label(_));
        match face.content {
            // In a corner, clear of the mark.
            Content::Piece(Piece::X | Piece::O) if is_written_on => {
                self.text(INK, (x - 30, y - 35), square_text(face), 24)
            }
            _ if is_written_on => {
                let text = square_text(face);
                let size = if text.chars().count() > 2 || face.shape.is_some() { 32 } else { 46 };
                self.text(colour, centre, text, size);
            }
            Content::Piece(Piece::Black | Piece::White) if face.marks.contains(Mark::Last) && face.shape.is_none() => {
                self.add(RED, Figure::Disc { centre, radius: 12 });
            }
            _ => {}
        }
        // Around writing, a mark is larger and of another colour.
        let (colour, width, reach) = if is_written_on { (RED, 5, 38) } else { (colour, 7, 28) };
        let corner = reach * 3 / 4;
        match face.shape {
            Some(Shape::Triangle) => {
                let (half_base, base) = (reach * 7 / 8, reach / 2);
                self.line(colour, width, centre, &[(0, -reach), (half_base, base), (-half_base, base), (0, -reach)]);
            }
            Some(Shape::Square) => {
                let (low, high) = (-corner, corner);
                self.line(colour, width, centre, &[(low, low), (high, low), (high, high), (low, high), (low, low)]);
            }
            Some(Shape::Circle) => self.add(colour, Figure::Ring { centre, radius: reach * 7 / 8, width }),
            Some(Shape::Cross) => self.cross(colour, width, centre, corner),
            None => {}
        }
    }

    fn add(&mut self, colour: Colour, figure: Figure) {
        self.figures.push((colour, figure));
    }

    fn line(&mut self, colour: Colour, width: i32, (x, y): Spot, offsets: &[Spot]) {
        self.add(colour, Figure::Line { through: offsets.iter().map(|(dx, dy)| (x + dx, y + dy)).collect(), width });
    }

    fn cross(&mut self, colour: Colour, width: i32, centre: Spot, reach: i32) {
        for lean in [reach, -reach] {
            self.line(colour, width, centre, &[(-lean, -reach), (lean, reach)]);
        }
    }

    fn text(&mut self, colour: Colour, (x, y): Spot, text: String, size: i32) {
        // Half the height of a capital. Programs that read SVG do not agree on `dominant-baseline`.
        let drop = size * 36 / 100;
        self.add(colour, Figure::Text { foot: (x, y + drop), text, size });
    }
}
