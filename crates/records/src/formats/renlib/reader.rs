//! Reads a book: records of a point and flags, depth first, each with its texts behind it.

use super::{
    BookError, BookWarning, END_OF_TITLE, HEADER_BYTES, MAJOR_VERSION, NO_POINT, SIGNATURE, SIZE, empty_book, flag,
    texts,
};
use crate::{
    MAX_MOVES, MAX_PROPERTIES, ReadError, Warning,
    formats::{Games, encoding::Decoder},
    read::raw_game::{MoveNode, RawGame, RawMove, add_paragraph},
};
use std::borrow::Cow;
use takeback_rules::{grid::Point, history::Note, markup::MarkShape, row::Move};

/// Gives `None` unless the file has a book's signature, or most of it.
pub fn read(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    let same = bytes.iter().zip(SIGNATURE).filter(|(byte, wanted)| byte == wanted).count();
    let is_cut_signature = bytes.len() > 1 && same == bytes.len();
    (is_cut_signature || same + 1 >= SIGNATURE.len()).then(|| {
        let records = bytes.get(HEADER_BYTES..).filter(|records| records.len() > 1).ok_or(BookError::CutOff)?;
        if bytes[SIGNATURE.len()] > MAJOR_VERSION {
            return Err(BookError::UnknownVersion.into());
        }
        Ok(vec![Reader::parse(records)?.finish(decoder).into()])
    })
}

/// The oldest books begin with their first move, h8. With so little to go by, only an intact one counts.
pub fn read_without_header(bytes: &[u8], decoder: &Decoder) -> Option<Games> {
    const H8: u8 = 0x78;
    let reader = bytes.starts_with(&[H8]).then(|| Reader::parse(bytes).ok()).flatten()?;
    let moves = &reader.raw.moves;
    let is_on_the_board = |node: &MoveNode| node.played == RawMove::Pass || node.played.point(SIZE).is_some();
    let is_intact = reader.is_complete && reader.rest.is_empty() && moves.iter().all(is_on_the_board);
    (is_intact && moves.len() > 1).then(|| Ok(vec![reader.finish(decoder).into()]))
}

/// A comment, label or mark. Texts stay bytes until all are read, since their encoding is guessed from them together.
enum Annotation<'a> {
    Comment(Cow<'a, [u8]>),
    Label(Point, &'a [u8]),
    Mark(Point),
}

struct Reader<'a> {
    rest: &'a [u8],
    raw: RawGame,
    /// Each annotation with the number of the move that it is on.
    annotations: Vec<(u32, Annotation<'a>)>,
    /// How many comments there are, and how many labels and marks, with those past the limits.
    comments: usize,
    properties: usize,
    /// The moves after which a later sibling is still to come.
    forks: Vec<u32>,
    has_forked: bool,
    has_odd_length: bool,
    is_complete: bool,
    /// The file ends within a record or its texts.
    is_cut: bool,
}

impl<'a> Reader<'a> {
    fn parse(records: &'a [u8]) -> Result<Self, ReadError> {
        let mut reader = Self {
            rest: records,
            raw: empty_book(),
            annotations: Vec::new(),
            comments: 0,
            properties: 0,
            forks: Vec::new(),
            has_forked: false,
            has_odd_length: records.len() % 2 == 1,
            is_complete: false,
            is_cut: false,
        };
        let mut parent = 0;
        let mut is_first = true;
        while let Some([point, flags]) = reader.pair() {
            let is_root = std::mem::take(&mut is_first) && point == NO_POINT;
            let node = if is_root || flags & flag::NO_MOVE != 0 { parent } else { reader.add_move(parent, point)? };
            reader.read_annotations(parent, node, parse_point(point).point(SIZE), flags);
            if flags & flag::HAS_SIBLING != 0 {
                reader.forks.push(parent);
            }
            if flags & flag::IS_LEAF == 0 {
                parent = node;
            } else if let Some(fork) = reader.forks.pop() {
                reader.has_forked |= !reader.rest.is_empty();
                parent = fork;
            } else {
                reader.is_complete = true;
                break;
            }
        }
        Ok(reader)
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let (&pair, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(pair)
    }

    fn add_move(&mut self, parent: u32, point: u8) -> Result<u32, ReadError> {
        self.raw.check_room()?;
        self.raw.moves.push(MoveNode { parent, played: parse_point(point), side: None });
        Ok(self.raw.moves.len() as u32)
    }

    /// RenLib draws a move's mark and label before the move is played, so they go on the position before it.
    fn read_annotations(&mut self, parent: u32, node: u32, point: Option<Point>, flags: u8) {
        let has = |flag| flags & flag != 0;
        let extension = if has(flag::EXTENDED) { self.pair().map(u16::from_be_bytes) } else { Some(0) };
        self.is_cut |= extension.is_none();
        if has(flag::COMMENT) {
            let text = self.text();
            self.annotate(node, Some(Annotation::Comment(text.into())));
        } else if has(flag::OLD_COMMENT) {
            let text = self.old_text();
            self.annotate(node, Some(Annotation::Comment(text.into())));
        }
        if extension.is_some_and(|more| more & flag::LABEL != 0) {
            let text = self.text();
            self.annotate(parent, point.map(|point| Annotation::Label(point, text)));
        }
        self.annotate(parent, point.filter(|_| has(flag::MARKED)).map(Annotation::Mark));
        if has(flag::OPENS_HERE) {
            self.raw.opens_at = Some(node);
        }
    }

    /// A record that is no move can carry an annotation too, so the limit on moves does not bound them.
    fn annotate(&mut self, node: u32, annotation: Option<Annotation<'a>>) {
        let Some(annotation) = annotation else { return };
        let (count, limit) = match annotation {
            Annotation::Comment(_) => (&mut self.comments, MAX_MOVES + 1),
            Annotation::Label(..) | Annotation::Mark(_) => (&mut self.properties, MAX_PROPERTIES),
        };
        *count += 1;
        if *count <= limit {
            self.annotations.push((node, annotation));
        } else if self.raw.warnings.is_empty() {
            self.raw.warnings.push(Warning::TooManyProperties);
        }
    }

    /// The bytes up to and with the first that `is_last`. What follows is aligned to a pair again.
    fn padded(&mut self, is_last: fn(&u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().position(is_last).map(|last| last + 1);
        self.is_cut |= length.is_none();
        let (text, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest.get(text.len() % 2..).unwrap_or_default();
        text
    }

    fn text(&mut self) -> &'a [u8] {
        let text = self.padded(|&byte| byte == 0);
        text.strip_suffix(&[0]).unwrap_or(text)
    }

    fn old_text(&mut self) -> Vec<u8> {
        self.padded(|byte| !byte.is_ascii()).iter().map(|byte| byte & 0x7f).collect()
    }

    fn damage(&self) -> Option<BookWarning> {
        // Old programs pad with zeros, or end with a line break or a Ctrl-Z.
        let has_records_left = self.rest.len() > 1 && self.rest.iter().any(|byte| !b"\0\r\n\x1a".contains(byte));
        // A saved position is one line that keeps the flags which it had in its book, so it may seem unfinished.
        let seems_cut = !self.is_complete && (self.has_forked || self.has_odd_length);
        if self.is_cut || seems_cut {
            Some(BookWarning::CutOff)
        } else {
            has_records_left.then_some(BookWarning::BytesAfterEnd(self.rest.len()))
        }
    }

    /// The moves to the last one that was read, as far as a game can go.
    fn last_line(&self) -> Vec<Move> {
        let moves = &self.raw.moves;
        let before = |node: &&MoveNode| moves.get((node.parent as usize).checked_sub(1)?);
        let backwards: Vec<&MoveNode> = std::iter::successors(moves.last(), before).collect();
        let played = |node: &MoveNode| node.played.point(SIZE).map_or(Move::Pass, Move::Place);
        backwards.into_iter().rev().take(SIZE.area()).map(played).collect()
    }

    fn finish(mut self, decoder: &Decoder) -> RawGame {
        if let Some(damage) = self.damage() {
            self.raw.warnings.push(Warning::Book(damage).in_line(self.last_line()));
        }
        let texts = self.annotations.iter().map(|(_, annotation)| match annotation {
            Annotation::Comment(text) => text,
            Annotation::Label(_, text) => *text,
            Annotation::Mark(_) => &[][..],
        });
        let (texts, warnings) = texts::decode(texts, decoder);
        self.raw.warnings.extend(warnings);
        // A position's labels lie far apart in the file, each at its own move.
        let mut annotations: Vec<_> = self.annotations.iter().zip(texts::split(&texts)).collect();
        annotations.sort_by_key(|((node, _), _)| node);
        for of_node in annotations.chunk_by(|((one, _), _), ((other, _), _)| one == other) {
            let mut note = Note::default();
            for ((_, annotation), text) in of_node {
                match *annotation {
                    Annotation::Comment(_) => add_paragraph(&mut note.comment, &plain(text)),
                    Annotation::Label(point, _) => note.add_label(SIZE, point, &plain(text)),
                    Annotation::Mark(point) => note.add_shape(SIZE, point, MarkShape::Triangle),
                }
            }
            self.raw.add_note(of_node[0].0.0, note);
        }
        self.raw
    }
}

/// The row is in the high four bits, and the column, from 1, in the low four.
fn parse_point(point: u8) -> RawMove {
    if point == NO_POINT { RawMove::Pass } else { RawMove::FromTop(i16::from(point & 0xf) - 1, (point >> 4).into()) }
}

/// The text with a comment's title as its first line, and without control codes.
fn plain(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.trim().into();
    }
    let lines = text.replace("\r\n", "\n").replace([END_OF_TITLE, '\r'], "\n");
    lines.replace(|symbol: char| symbol.is_control() && !symbol.is_ascii_whitespace(), "").trim().to_owned().into()
}
