//! Labels and marks on squares. A note holds them as SGF properties, so a file's markup is exported unchanged.

use crate::{
    grid::{Point, Size},
    history::Note,
};
use std::collections::{BTreeMap, HashSet};

const LABEL: &str = "LB";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum MarkShape {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl MarkShape {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    fn property(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
        }
    }

    fn of_property(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.property() == name)
    }
}

impl Note {
    /// The shape on each marked square. Where a file or a merge gave a square several, the last one counts.
    pub fn shapes(&self, size: Size) -> BTreeMap<Point, MarkShape> {
        let lists = self.properties.iter().filter_map(|(name, list)| Some((MarkShape::of_property(name)?, list)));
        // Each list can cover the board, so a flood of them would slow every render. The latest are enough to mark it all.
        let skipped = lists.clone().count().saturating_sub(2 * size.area());
        lists
            .skip(skipped)
            .flat_map(|(shape, list)| parse_point_list(size, list).map(move |point| (point, shape)))
            .collect()
    }

    pub fn labels(&self, size: Size) -> BTreeMap<Point, &str> {
        let labels = self.properties.iter().filter(|(name, _)| name == LABEL);
        labels.filter_map(|(_, value)| parse_label(size, value)).filter(|(_, text)| !text.is_empty()).collect()
    }

    /// Adds what someone else wrote, and changes nothing that is here: their new paragraphs go below the comment, and
    /// a square that has a label or a shape keeps it.
    pub fn fill_from(&mut self, other: Self, size: Size) {
        self.comment = with_new_text(&self.comment, &other.comment);
        let (labels, shapes) = (self.labels(size), self.shapes(size));
        let mut known: HashSet<&(String, String)> = self.properties.iter().collect();
        let mut added = Vec::new();
        for (name, value) in other.properties.iter().filter(|&property| known.insert(property)).cloned() {
            let is_marked = |point: &Point| shapes.contains_key(point);
            if MarkShape::of_property(&name).is_some() && parse_point_list(size, &value).any(|at| is_marked(&at)) {
                // What is left of a rectangle is added point by point.
                let free = parse_point_list(size, &value).filter(|at| !is_marked(at) && added.len() < size.area());
                let free: Vec<_> = free.map(|at| (name.clone(), to_sgf_point(size, at))).collect();
                added.extend(free);
            } else if name != LABEL || parse_label(size, &value).is_none_or(|(at, _)| !labels.contains_key(&at)) {
                added.push((name, value));
            }
        }
        self.properties.extend(added);
    }

    /// Replaces a square's shape. `None` removes the shape.
    pub fn set_shape(&mut self, size: Size, point: Point, shape: Option<MarkShape>) {
        let covers_point = |(name, list): &mut (String, String)| {
            MarkShape::of_property(name).is_some() && parse_point_list(size, list).any(|listed| listed == point)
        };
        // A rectangle that loses a point is written out point by point.
        let covering: Vec<_> = self.properties.extract_if(.., covers_point).collect();
        for (name, list) in covering {
            let others = parse_point_list(size, &list).filter(|&other| other != point);
            self.properties.extend(others.map(|other| (name.clone(), to_sgf_point(size, other))));
        }
        if let Some(shape) = shape {
            self.add_shape(size, point, shape);
        }
    }

    /// Like [`Self::set_shape`], where the square is known to have none.
    pub fn add_shape(&mut self, size: Size, point: Point, shape: MarkShape) {
        self.properties.push((shape.property().into(), to_sgf_point(size, point)));
    }

    /// Sets a square's label. An empty text removes the label.
    pub fn set_label(&mut self, size: Size, point: Point, text: &str) {
        self.properties
            .retain(|(name, value)| name != LABEL || parse_label(size, value).is_none_or(|(at, _)| at != point));
        self.add_label(size, point, text);
    }

    /// Like [`Self::set_label`], where the square is known to have none.
    pub fn add_label(&mut self, size: Size, point: Point, text: &str) {
        if !text.is_empty() {
            self.properties.push((LABEL.into(), [&to_sgf_point(size, point), ":", text].concat()));
        }
    }
}

/// `own`, and below it what `other` says after the lines with which it begins, if `own` has those too. A later line is
/// kept even if `own` has the same one, since it may mean something else there.
fn with_new_text(own: &str, other: &str) -> String {
    if own.is_empty() {
        return other.into();
    }
    let own_lines: HashSet<&str> = own.lines().map(str::trim_end).collect();
    let is_known = |line: &&str| line.trim().is_empty() || own_lines.contains(line.trim_end());
    let known: usize = other.split_inclusive('\n').take_while(is_known).map(str::len).sum();
    let gap = if other[..known].ends_with("\n\n") { "\n\n" } else { "\n" };
    if known == other.len() { own.into() } else { [own, gap, &other[known..]].concat() }
}

/// A point as SGF writes it: a letter for the column, and one for the row from the top.
fn to_sgf_point(size: Size, point: Point) -> String {
    [point.x, size.row_from_top(point)].map(|coordinate| char::from(b'a' + coordinate)).iter().collect()
}

/// The column, and the row from the top, that two letters stand for.
fn parse_sgf_point(letters: &str) -> Option<(i32, i32)> {
    let coordinate = |letter: u8| letter.is_ascii_alphabetic().then(|| i32::from(letter.to_ascii_lowercase() - b'a'));
    let &[column, row] = letters.trim().as_bytes() else { return None };
    coordinate(column).zip(coordinate(row))
}

/// Reads one point, or a rectangle by two corners: `aa:cc`. Points that the board lacks are skipped.
fn parse_point_list(size: Size, list: &str) -> impl Iterator<Item = Point> + use<> {
    let (from, to) = list.split_once(':').unwrap_or((list, list));
    parse_sgf_point(from).zip(parse_sgf_point(to)).into_iter().flat_map(move |((left, top), (right, bottom))| {
        let column = move |x| (top.min(bottom)..=top.max(bottom)).filter_map(move |row| size.at_from_top(x, row));
        (left.min(right)..=left.max(right)).flat_map(column)
    })
}

/// Reads the value of an `LB` property: `hh:text`.
fn parse_label(size: Size, value: &str) -> Option<(Point, &str)> {
    let (letters, text) = value.split_once(':')?;
    let (column, row) = parse_sgf_point(letters)?;
    Some((size.at_from_top(column, row)?, text.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size::new(5, 3);

    fn note(properties: &[(&str, &str)]) -> Note {
        Note {
            properties: properties.iter().map(|&(name, value)| (name.into(), value.into())).collect(),
            ..Note::default()
        }
    }

    fn at(square: &str) -> Point {
        square.parse().unwrap()
    }

    #[test]
    fn a_rectangle_that_loses_a_point_keeps_the_others() {
        let mut note = note(&[("TR", "bb:aa"), ("BM", "1")]);
        note.set_shape(SIZE, at("b2"), Some(MarkShape::Cross));
        note.set_shape(SIZE, at("a3"), None);
        let expected = [(at("a2"), MarkShape::Triangle), (at("b2"), MarkShape::Cross), (at("b3"), MarkShape::Triangle)];
        assert_eq!(note.shapes(SIZE), expected.into());
        assert_eq!(note.properties[0], ("BM".into(), "1".into()));
    }

    #[test]
    fn a_comment_that_has_grown_is_added_whole_and_once() {
        let (first, grown) = ("A:\nwins\n\nB:\nloses", "A:\nwins\n\nB:\nloses\n\nC:\nwins\n\nD:\nloses");
        assert_eq!(with_new_text(first, grown), grown);
        let annotated = with_new_text(&format!("{first}\nWhy?"), grown);
        assert_eq!(annotated, format!("{first}\nWhy?\n\nC:\nwins\n\nD:\nloses"));
        assert_eq!(with_new_text(&annotated, grown), annotated);
        assert_eq!(with_new_text("good", "not good"), "good\nnot good");
    }

    #[test]
    fn a_flood_of_rectangles_is_cut_to_the_latest() {
        let mut flooded = note(&[("CR", "ec")]);
        flooded.properties.extend(vec![("TR".into(), "aa:ab".into()); 2 * SIZE.area()]);
        assert_eq!(flooded.shapes(SIZE), [(at("a2"), MarkShape::Triangle), (at("a3"), MarkShape::Triangle)].into());
    }

    #[test]
    fn a_label_replaces_the_one_on_its_square() {
        let mut note = note(&[("LB", "aa:old"), ("LB", "ec:1:0")]);
        note.set_label(SIZE, at("a3"), "new");
        assert_eq!(note.labels(SIZE), [(at("a3"), "new"), (at("e1"), "1:0")].into());
        note.set_label(SIZE, at("e1"), "");
        assert_eq!(note.properties, [("LB".into(), "aa:new".into())]);
    }

    #[test]
    fn what_is_unreadable_or_off_the_board_is_not_drawn() {
        let note = note(&[("CR", ""), ("CR", "é"), ("SQ", "ec:zz"), ("LB", "zz:far"), ("LB", "aa"), ("LB", "bb:")]);
        assert_eq!((note.shapes(SIZE), note.labels(SIZE)), ([(at("e1"), MarkShape::Square)].into(), [].into()));
    }
}
