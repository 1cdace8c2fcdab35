//! Reads a book: records of a point and flags, depth first, each with its texts behind it.

use super::{
    BookDamage, BookFault, END_OF_TITLE, HEADER_BYTES, MAJOR_VERSION, NO_POINT, SIGNATURE, SIZE, blank_draft,
    code_page, flag,
};
use crate::{
    ReadError, Warning,
    draft::{Draft, Step, Written},
};
use std::borrow::Cow;
use takeback_rules::{grid::Point, history::Note, markup::Shape, row::Move};

/// `None` unless the file has a book's signature, or most of it.
pub fn read(bytes: &[u8]) -> Option<Result<Draft, ReadError>> {
    let same = bytes.iter().zip(SIGNATURE).filter(|(byte, wanted)| byte == wanted).count();
    let is_a_stump = bytes.len() > 1 && same == bytes.len();
    (is_a_stump || same + 1 >= SIGNATURE.len()).then(|| {
        let records = bytes.get(HEADER_BYTES..).filter(|records| records.len() > 1).ok_or(BookFault::CutOff)?;
        if bytes[SIGNATURE.len()] > MAJOR_VERSION {
            return Err(BookFault::UnknownVersion.into());
        }
        Ok(Reader::through(records)?.finish())
    })
}

/// The oldest books begin with their first move, h8. With so little to go by, only a flawless one counts.
pub fn read_without_header(bytes: &[u8]) -> Option<Draft> {
    const H8: u8 = 0x78;
    let reader = bytes.starts_with(&[H8]).then(|| Reader::through(bytes).ok()).flatten()?;
    let steps = &reader.draft.steps;
    let is_on_the_board = |step: &Step| step.written == Written::Pass || step.written.point(SIZE).is_some();
    let is_flawless = reader.is_complete && reader.rest.is_empty() && steps.iter().all(is_on_the_board);
    (is_flawless && steps.len() > 1).then(|| reader.finish())
}

/// Something that is written on a position. Texts wait as bytes until all are there to tell the encoding by.
enum Writing<'a> {
    Comment(Cow<'a, [u8]>),
    Label(Point, &'a [u8]),
    Mark(Point),
}

struct Reader<'a> {
    rest: &'a [u8],
    draft: Draft,
    /// With the step of that position.
    writings: Vec<(u32, Writing<'a>)>,
    /// The steps after which a later sibling is still to come.
    forks: Vec<u32>,
    has_forked: bool,
    has_odd_length: bool,
    is_complete: bool,
    /// The file ends within a record or its texts.
    is_cut: bool,
}

impl<'a> Reader<'a> {
    fn through(records: &'a [u8]) -> Result<Self, ReadError> {
        let mut reader = Self {
            rest: records,
            draft: blank_draft(),
            writings: Vec::new(),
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
            let step = if is_root || flags & flag::NO_MOVE != 0 { parent } else { reader.add_move(parent, point)? };
            reader.read_writings(parent, step, written(point).point(SIZE), flags);
            if flags & flag::HAS_SIBLING != 0 {
                reader.forks.push(parent);
            }
            if flags & flag::IS_LEAF == 0 {
                parent = step;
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

    fn add_move(&mut self, after: u32, point: u8) -> Result<u32, ReadError> {
        self.draft.check_room()?;
        self.draft.steps.push(Step { after, written: written(point), side: None });
        Ok(self.draft.steps.len() as u32)
    }

    /// RenLib draws a move's mark and label before the move is played, so they go on the position before it.
    fn read_writings(&mut self, parent: u32, step: u32, point: Option<Point>, flags: u8) {
        let has = |flag| flags & flag != 0;
        let extension = if has(flag::EXTENDED) { self.pair().map(u16::from_be_bytes) } else { Some(0) };
        self.is_cut |= extension.is_none();
        if has(flag::COMMENT) {
            let text = self.text();
            self.writings.push((step, Writing::Comment(text.into())));
        } else if has(flag::OLD_COMMENT) {
            let text = self.old_text();
            self.writings.push((step, Writing::Comment(text.into())));
        }
        if extension.is_some_and(|more| more & flag::LABEL != 0) {
            let text = self.text();
            self.writings.extend(point.map(|point| (parent, Writing::Label(point, text))));
        }
        self.writings.extend(point.filter(|_| has(flag::MARKED)).map(|point| (parent, Writing::Mark(point))));
        if has(flag::OPENS_HERE) {
            self.draft.opens_at = Some(step);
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

    fn damage(&self) -> Option<BookDamage> {
        // Old programs pad with zeros, or end with a line break or a Ctrl-Z.
        let has_records_left = self.rest.len() > 1 && self.rest.iter().any(|byte| !b"\0\r\n\x1a".contains(byte));
        // A saved position is one line that keeps the flags which it had in its book, so it may seem unfinished.
        let seems_cut = !self.is_complete && (self.has_forked || self.has_odd_length);
        if self.is_cut || seems_cut {
            Some(BookDamage::CutOff)
        } else {
            has_records_left.then_some(BookDamage::BytesAfterEnd(self.rest.len()))
        }
    }

    /// The moves to the last one that was read, as far as a game can go.
    fn last_line(&self) -> Vec<Move> {
        let steps = &self.draft.steps;
        let before = |step: &&Step| steps.get((step.after as usize).checked_sub(1)?);
        let backwards: Vec<&Step> = std::iter::successors(steps.last(), before).collect();
        let played = |step: &Step| step.written.point(SIZE).map_or(Move::Pass, Move::Place);
        backwards.into_iter().rev().take(SIZE.area()).map(played).collect()
    }

    fn finish(mut self) -> Draft {
        if let Some(damage) = self.damage() {
            self.draft.warnings.push(Warning::from(damage).in_line(self.last_line()));
        }
        let texts = self.writings.iter().filter_map(|(_, writing)| match writing {
            Writing::Comment(text) => Some(&**text),
            Writing::Label(_, text) => Some(*text),
            Writing::Mark(_) => None,
        });
        let encoding = code_page::detected(texts);
        if encoding != encoding_rs::UTF_8 {
            self.draft.warnings.push(Warning::AssumedEncoding(encoding.name().into()));
        }
        let mut is_damaged = false;
        let mut decode = |bytes: &[u8]| {
            let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
            is_damaged |= has_errors;
            plain(&text)
        };
        for (step, writing) in self.writings {
            let mut note = Note::default();
            match writing {
                Writing::Comment(text) => note.comment = decode(&text),
                Writing::Label(point, text) => note.set_label(SIZE, point, &decode(text)),
                Writing::Mark(point) => note.set_shape(SIZE, point, Some(Shape::Triangle)),
            }
            note.properties.shrink_to_fit();
            self.draft.notes.extend((note != Note::default()).then_some((step, note)));
        }
        self.draft.warnings.extend(is_damaged.then_some(Warning::DamagedText));
        self.draft
    }
}

/// The row is in the high four bits, and the column, from 1, in the low four.
fn written(point: u8) -> Written {
    if point == NO_POINT { Written::Pass } else { Written::FromTop(i16::from(point & 0xf) - 1, (point >> 4).into()) }
}

/// With a comment's title as its first line, and no control codes.
fn plain(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace([END_OF_TITLE, '\r'], "\n");
    lines.replace(|symbol: char| symbol.is_control() && !symbol.is_ascii_whitespace(), "").trim().into()
}
