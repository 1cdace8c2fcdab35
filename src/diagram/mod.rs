//! A picture of a board, as a list of primitives that both SVG and a canvas can draw.

mod palette;
mod svg;

pub use palette::Palette;

use crate::{
    app::board_view::{BoardView, Caption, Mark, Piece, SquareContent, SquareView, Surface},
    i18n::{axis_labels::AxisLabels, board::square_text},
};
use takeback_coach::Crop;
use takeback_rules::markup::MarkShape;

/// A square's side, in the diagram's units.
pub const SQUARE: i32 = 100;
const HALF: i32 = SQUARE / 2;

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
    pub palette: Palette,
    /// In painting order.
    pub primitives: Vec<(Colour, Primitive)>,
}

/// The centre of a square, counted from zero at the top left. A margin of one square holds the coordinates.
fn centre(column: i32, row: i32) -> Coordinates {
    ((column + 1) * SQUARE + HALF, (row + 1) * SQUARE + HALF)
}

impl Diagram {
    /// The board as it is seen, without what the coach has laid over it.
    pub fn of(board: &BoardView, palette: Palette) -> Self {
        let whole = Crop::whole(board.orientation.size(board.size));
        let part = board.crop.oriented(board.orientation, board.size);
        let (columns, rows) = (i32::from(part.size().width), i32::from(part.size().height));
        let mut diagram =
            Self { width: (columns + 2) * SQUARE, height: (rows + 2) * SQUARE, palette, primitives: Vec::new() };
        diagram.grid_lines(part, whole, board.surface == Surface::Wood);
        let labels = AxisLabels::of(board.size, board.orientation, part);
        for (column, name) in (0..).zip(labels.bottom) {
            diagram.text(palette.ink, centre(column, rows), name, 40);
        }
        for (row, name) in (0..).zip(labels.left) {
            diagram.text(palette.ink, centre(-1, row), name, 40);
        }
        for (square, &view) in board.size.points().zip(&board.squares) {
            let place = board.orientation.apply(square, board.size);
            if part.contains(place) {
                let at = centre((place.x - part.low.x).into(), (part.high.y - place.y).into());
                diagram.content(view, at);
                diagram.annotations(view, at);
            }
        }
        diagram
    }

    /// Stones stand on the grid's lines, and everything else between them. Where the board goes on, so do the lines.
    fn grid_lines(&mut self, part: Crop, whole: Crop, is_wooden: bool) {
        let inset = if is_wooden { HALF } else { 0 };
        let first = SQUARE + inset;
        let (right, bottom) = (self.width - first, self.height - first);
        let is_cut = [
            part.low.x > whole.low.x,
            part.high.x < whole.high.x,
            part.high.y < whole.high.y,
            part.low.y > whole.low.y,
        ];
        let [past_left, past_right, past_top, past_bottom] = is_cut.map(|is_cut| if is_cut { inset } else { 0 });
        let width = |is_an_edge: bool| if is_an_edge && is_wooden { 7 } else { 3 };
        for x in (first..=right).step_by(SQUARE as usize) {
            let is_an_edge = (x == first && past_left == 0) || (x == right && past_right == 0);
            self.line(
                self.palette.grid,
                width(is_an_edge),
                (x, 0),
                &[(0, first - past_top), (0, bottom + past_bottom)],
            );
        }
        for y in (first..=bottom).step_by(SQUARE as usize) {
            let is_an_edge = (y == first && past_top == 0) || (y == bottom && past_bottom == 0);
            self.line(self.palette.grid, width(is_an_edge), (0, y), &[(first - past_left, 0), (right + past_right, 0)]);
        }
    }

    fn content(&mut self, view: SquareView, centre: Coordinates) {
        let Palette { background, ink, white, cross, accent, covered, winning, numbers, .. } = self.palette;
        if matches!(view.content, SquareContent::Covered | SquareContent::Flag) {
            self.add(covered, Primitive::Tile { centre, side: 92 });
        } else if !view.marks.is_disjoint(Mark::Winning | Mark::Exploded) {
            self.add(winning, Primitive::Tile { centre, side: SQUARE });
        }
        match view.content {
            SquareContent::Piece(Piece::X) => self.cross(cross, 12, centre, 25),
            SquareContent::Piece(Piece::O) => self.add(accent, Primitive::Ring { centre, radius: 28, width: 12 }),
            SquareContent::Piece(Piece::Black) => self.add(ink, Primitive::Disc { centre, radius: 47 }),
            SquareContent::Piece(Piece::White) => {
                self.add(white, Primitive::Disc { centre, radius: 46 });
                self.add(ink, Primitive::Ring { centre, radius: 45, width: 4 });
            }
            SquareContent::Piece(Piece::Red) => self.add(accent, Primitive::Disc { centre, radius: 42 }),
            SquareContent::Piece(Piece::Yellow) => {
                self.add(self.palette.yellow, Primitive::Disc { centre, radius: 42 });
                self.add(ink, Primitive::Ring { centre, radius: 40, width: 4 });
            }
            SquareContent::Mine => self.add(ink, Primitive::Disc { centre, radius: 30 }),
            SquareContent::Flag => {
                self.line(accent, 24, centre, &[(-5, -15), (15, -15)]);
                self.line(ink, 8, centre, &[(-15, -30), (-15, 30)]);
            }
            SquareContent::Number(number @ 1..) => {
                self.text(numbers[usize::from(number.min(8) - 1)], centre, square_text(view), 50)
            }
            // A fifth move on offer is a diamond, which no stone or markup can be taken for.
            SquareContent::Empty if matches!(view.caption, Caption::Offer(..)) => {
                self.add(background, Primitive::Disc { centre, radius: 44 });
                self.line(ink, 6, centre, &[(0, -46), (46, 0), (0, 46), (-46, 0), (0, -46)]);
            }
            // The lines would run through what is written there.
            SquareContent::Empty if view.shape.is_some() || matches!(view.caption, Caption::Label(_)) => {
                self.add(background, Primitive::Disc { centre, radius: 36 });
            }
            SquareContent::Empty if view.marks.contains(Mark::StarPoint) => {
                self.add(ink, Primitive::Disc { centre, radius: 8 })
            }
            _ => {}
        }
    }

    /// Draws a square's number or label, and its markup.
    fn annotations(&mut self, view: SquareView, centre @ (x, y): Coordinates) {
        let Palette { ink, white, accent, .. } = self.palette;
        let colour = if matches!(view.content, SquareContent::Piece(Piece::Black | Piece::Red)) { white } else { ink };
        // In black and white, the accent would be lost on a black stone. It always would on a red disc.
        let accent = if accent == ink || view.content == SquareContent::Piece(Piece::Red) { colour } else { accent };
        let is_written_on = matches!(view.caption, Caption::MoveNumber(_) | Caption::Label(_) | Caption::Offer(..));
        match view.content {
            // In a corner, clear of the mark.
            SquareContent::Piece(Piece::X | Piece::O) if is_written_on => {
                self.text(ink, (x - 30, y - 35), square_text(view), 24)
            }
            _ if is_written_on => {
                let text = square_text(view);
                let size = if text.chars().count() > 2 || view.shape.is_some() { 32 } else { 46 };
                self.text(colour, centre, text, size);
            }
            SquareContent::Piece(Piece::Black | Piece::White | Piece::Red | Piece::Yellow)
                if view.marks.contains(Mark::LastMove) && view.shape.is_none() =>
            {
                self.add(accent, Primitive::Disc { centre, radius: 12 });
            }
            _ => {}
        }
        // Around writing, a mark is larger and of another colour.
        let (colour, width, reach) = if is_written_on { (accent, 5, 38) } else { (colour, 7, 28) };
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
