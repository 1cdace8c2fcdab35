//! A picture of a board in the light theme's colours, as a list of primitives that both SVG and a canvas can draw.

mod svg;

use crate::{
    app::board_view::{BoardView, Caption, Mark, Piece, SquareContent, SquareView, Surface},
    i18n::{axis_labels::AxisLabels, board::square_text},
};
use takeback_rules::{grid::Size, markup::MarkShape};

/// A square's side, in the diagram's units.
pub const SQUARE: i32 = 100;
const HALF: i32 = SQUARE / 2;

const INK: Colour = "#23262d";
const WHITE: Colour = "#fafafa";
const RED: Colour = "#cf3b2c";
const NUMBERS: [Colour; 9] = [INK, "#1746c9", "#146c2e", "#bd1f1f", "#1b1f7a", "#7a1f1f", "#0b686c", INK, "#5c6068"];

pub type Colour = &'static str;
/// `(x, y)` from the top left.
pub type Coordinates = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Primitive {
    /// A filled square.
    Tile {
        centre: Coordinates,
        side: i32,
    },
    Disc {
        centre: Coordinates,
        radius: i32,
    },
    Ring {
        centre: Coordinates,
        radius: i32,
        width: i32,
    },
    Line {
        points: Vec<Coordinates>,
        width: i32,
    },
    /// `anchor` is the middle of the text's baseline.
    Text {
        anchor: Coordinates,
        text: String,
        size: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub width: i32,
    pub height: i32,
    pub background: Colour,
    /// In painting order.
    pub primitives: Vec<(Colour, Primitive)>,
}

/// The centre of a square, counted from zero at the top left. A margin of one square holds the coordinates.
fn centre(column: i32, row: i32) -> Coordinates {
    ((column + 1) * SQUARE + HALF, (row + 1) * SQUARE + HALF)
}

impl Diagram {
    /// The board as it is seen, without what the coach has laid over it.
    pub fn of(board: &BoardView) -> Self {
        let shown_size = board.orientation.size(board.size);
        let (columns, rows) = (i32::from(shown_size.width), i32::from(shown_size.height));
        let is_wooden = board.surface == Surface::Wood;
        let background = if is_wooden { "#e3b872" } else { "#fffdf8" };
        let mut diagram =
            Self { width: (columns + 2) * SQUARE, height: (rows + 2) * SQUARE, background, primitives: Vec::new() };
        diagram.grid_lines(shown_size, is_wooden);
        let labels = AxisLabels::of(board.size, board.orientation);
        for (column, name) in (0..).zip(labels.bottom) {
            diagram.text(INK, centre(column, rows), name, 40);
        }
        for (row, name) in (0..).zip(labels.left) {
            diagram.text(INK, centre(-1, row), name, 40);
        }
        for (square, &view) in board.size.points().zip(&board.squares) {
            let place = board.orientation.apply(square, board.size);
            let at = centre(place.x.into(), shown_size.row_from_top(place).into());
            diagram.content(view, at);
            diagram.annotations(view, at);
        }
        diagram
    }

    /// Stones stand on the grid's lines, and everything else between them.
    fn grid_lines(&mut self, size: Size, is_wooden: bool) {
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

    fn content(&mut self, view: SquareView, centre: Coordinates) {
        if matches!(view.content, SquareContent::Covered | SquareContent::Flag) {
            self.add("#9db2cc", Primitive::Tile { centre, side: 92 });
        } else if !view.marks.is_disjoint(Mark::Winning | Mark::Exploded) {
            self.add("#ffd95a", Primitive::Tile { centre, side: SQUARE });
        }
        match view.content {
            SquareContent::Piece(Piece::X) => self.cross("#1f5fd1", 12, centre, 25),
            SquareContent::Piece(Piece::O) => self.add(RED, Primitive::Ring { centre, radius: 28, width: 12 }),
            SquareContent::Piece(Piece::Black) => self.add(INK, Primitive::Disc { centre, radius: 47 }),
            SquareContent::Piece(Piece::White) => {
                self.add(WHITE, Primitive::Disc { centre, radius: 46 });
                self.add(INK, Primitive::Ring { centre, radius: 46, width: 2 });
            }
            SquareContent::Mine => self.add(INK, Primitive::Disc { centre, radius: 30 }),
            SquareContent::Flag => {
                self.line(RED, 24, centre, &[(-5, -15), (15, -15)]);
                self.line(INK, 8, centre, &[(-15, -30), (-15, 30)]);
            }
            SquareContent::Number(number @ 1..) => {
                self.text(NUMBERS[usize::from(number.min(8))], centre, square_text(view), 50)
            }
            // The lines would run through what is written there.
            SquareContent::Empty if view.shape.is_some() || matches!(view.caption, Caption::Label(_)) => {
                self.add(self.background, Primitive::Disc { centre, radius: 36 });
            }
            SquareContent::Empty if view.marks.contains(Mark::StarPoint) => {
                self.add(INK, Primitive::Disc { centre, radius: 8 })
            }
            _ => {}
        }
    }

    /// Draws a square's number or label, and its markup.
    fn annotations(&mut self, view: SquareView, centre @ (x, y): Coordinates) {
        let colour = if view.content == SquareContent::Piece(Piece::Black) { WHITE } else { INK };
        let is_written_on = matches!(view.caption, Caption::MoveNumber(_) | Caption::Label(_));
        match view.content {
            // In a corner, clear of the mark.
            SquareContent::Piece(Piece::X | Piece::O) if is_written_on => {
                self.text(INK, (x - 30, y - 35), square_text(view), 24)
            }
            _ if is_written_on => {
                let text = square_text(view);
                let size = if text.chars().count() > 2 || view.shape.is_some() { 32 } else { 46 };
                self.text(colour, centre, text, size);
            }
            SquareContent::Piece(Piece::Black | Piece::White)
                if view.marks.contains(Mark::LastMove) && view.shape.is_none() =>
            {
                self.add(RED, Primitive::Disc { centre, radius: 12 });
            }
            _ => {}
        }
        // Around writing, a mark is larger and of another colour.
        let (colour, width, reach) = if is_written_on { (RED, 5, 38) } else { (colour, 7, 28) };
        let corner = reach * 3 / 4;
        match view.shape {
            Some(MarkShape::Triangle) => {
                let (half_base, base) = (reach * 7 / 8, reach / 2);
                self.line(colour, width, centre, &[(0, -reach), (half_base, base), (-half_base, base), (0, -reach)]);
            }
            Some(MarkShape::Square) => {
                let (low, high) = (-corner, corner);
                self.line(colour, width, centre, &[(low, low), (high, low), (high, high), (low, high), (low, low)]);
            }
            Some(MarkShape::Circle) => self.add(colour, Primitive::Ring { centre, radius: reach * 7 / 8, width }),
            Some(MarkShape::Cross) => self.cross(colour, width, centre, corner),
            None => {}
        }
    }

    fn add(&mut self, colour: Colour, primitive: Primitive) {
        self.primitives.push((colour, primitive));
    }

    fn line(&mut self, colour: Colour, width: i32, (x, y): Coordinates, offsets: &[Coordinates]) {
        self.add(colour, Primitive::Line { points: offsets.iter().map(|(dx, dy)| (x + dx, y + dy)).collect(), width });
    }

    fn cross(&mut self, colour: Colour, width: i32, centre: Coordinates, reach: i32) {
        for lean in [reach, -reach] {
            self.line(colour, width, centre, &[(-lean, -reach), (lean, reach)]);
        }
    }

    fn text(&mut self, colour: Colour, (x, y): Coordinates, text: String, size: i32) {
        // Half the height of a capital. Programs that read SVG do not agree on `dominant-baseline`.
        let descent = size * 36 / 100;
        self.add(colour, Primitive::Text { anchor: (x, y + descent), text, size });
    }
}
