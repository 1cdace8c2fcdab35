//! Writes a game as a book of version 3.4, with the main line first.

use super::{END_OF_TITLE, HEADER_BYTES, MAJOR_VERSION, NO_POINT, SIGNATURE, SIZE, flag, texts};
use crate::{ExportError, game::RowGame};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Note},
    markup::MarkShape,
    row::Position,
};

/// The first version with a root record, which lets a book begin with any move.
const MINOR_VERSION: u8 = 4;

/// A RenLib book whose texts are not yet encoded. See [`PreparedFile`](crate::PreparedFile).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RenLibBook {
    /// Each record's point and flags.
    records: Vec<[u8; 2]>,
    /// The comments and labels, in the order of the records that they follow, with a zero before and after each.
    texts: String,
}

/// A record that is still to be written.
#[derive(Default)]
struct PendingRecord<'a> {
    /// `None` for a record that only carries a label or a mark.
    node: Option<NodeId>,
    point: Option<Point>,
    label: Option<&'a str>,
    is_marked: bool,
    has_sibling: bool,
}

/// The set-up stones, as the moves that a book would begin with. An error if no book can hold the game.
pub fn setup_as_moves(game: &RowGame) -> Result<Vec<Point>, ExportError> {
    if game.rules().size() != SIZE || game.rules().run() != 5 {
        return Err(ExportError::BookBoard);
    }
    game.start().to_setup().as_moves().ok_or(ExportError::BookSetup)
}

impl RenLibBook {
    pub(crate) fn of(game: &RowGame, opens_at: Option<NodeId>) -> Result<Self, ExportError> {
        let history = &game.history_with_main_line_first();
        let mut book = Self { records: Vec::new(), texts: "\0".into() };
        let mut last_point = None;
        for point in setup_as_moves(game)? {
            book.records.push([point_byte(last_point.replace(point)), 0]);
        }
        let mut stack =
            vec![PendingRecord { node: Some(NodeId::START), point: last_point, ..PendingRecord::default() }];
        while let Some(pending) = stack.pop() {
            let later = stack.len();
            if let Some(node) = pending.node {
                push_children(history, node, &mut stack);
                stack[later..].reverse();
            }
            let comment = pending.node.map_or("", |node| game.comment(node));
            let flags = [
                (pending.has_sibling, flag::HAS_SIBLING),
                (stack.len() == later, flag::IS_LEAF),
                (pending.is_marked, flag::MARKED),
                (!comment.is_empty(), flag::COMMENT),
                (pending.node.is_some() && pending.node == opens_at, flag::OPENS_HERE),
                (pending.node.is_none(), flag::NO_MOVE),
                (pending.label.is_some(), flag::EXTENDED),
            ];
            book.records.push([
                point_byte(pending.point),
                flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum(),
            ]);
            if !comment.is_empty() {
                book.texts.extend([&titled(comment), "\0"]);
            }
            if let Some(label) = pending.label {
                book.texts.extend(printable(label).chain(['\0']));
            }
        }
        Ok(book)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let encoded = texts::encode(&self.texts);
        let mut texts = encoded.split(|&byte| byte == 0).skip(1);
        let mut push_text = |bytes: &mut Vec<u8>| {
            bytes.extend_from_slice(texts.next().unwrap_or_default());
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        };
        let mut bytes = [SIGNATURE, &[MAJOR_VERSION, MINOR_VERSION]].concat();
        bytes.resize(HEADER_BYTES, 0xff);
        for &[point, flags] in &self.records {
            bytes.extend([point, flags]);
            let has_label = flags & flag::EXTENDED != 0;
            if has_label {
                bytes.extend(flag::LABEL.to_be_bytes());
            }
            if flags & flag::COMMENT != 0 {
                push_text(&mut bytes);
            }
            if has_label {
                push_text(&mut bytes);
            }
        }
        bytes
    }
}

/// Adds the records that follow a position, in their order: its moves, then its other labelled or marked points.
fn push_children<'a>(history: &'a History<Position>, node: NodeId, plan: &mut Vec<PendingRecord<'a>>) {
    let first = plan.len();
    let mut markup = history.note(node).map(markup_of).unwrap_or_default();
    for turn in turns_after(history, node) {
        let point = history.move_to(turn).and_then(|played| played.stone());
        let on_point = point.and_then(|point| markup.remove(&point)).unwrap_or_default();
        plan.push(PendingRecord { node: Some(turn), point, ..on_point });
    }
    plan.extend(markup.into_iter().map(|(point, markup)| PendingRecord { point: Some(point), ..markup }));
    for pending in plan[first..].iter_mut().rev().skip(1) {
        pending.has_sibling = true;
    }
}

/// The next stones and passes. A book has no place for the choices of an opening rule, so they are skipped.
fn turns_after(history: &History<Position>, node: NodeId) -> Vec<NodeId> {
    let is_a_turn = |&child: &NodeId| history.move_to(child).is_some_and(|played| played.ends_turn());
    let variations = history.variations(node);
    if variations.iter().all(is_a_turn) {
        return variations;
    }
    variations
        .iter()
        .flat_map(|child| if is_a_turn(child) { vec![*child] } else { turns_after(history, *child) })
        .collect()
}

fn markup_of(note: &Note) -> BTreeMap<Point, PendingRecord<'_>> {
    let mut markup: BTreeMap<Point, PendingRecord> = BTreeMap::new();
    for (point, text) in note.labels(SIZE) {
        markup.entry(point).or_default().label = Some(text);
    }
    for (point, _) in note.shapes(SIZE).into_iter().filter(|&(_, shape)| shape == MarkShape::Triangle) {
        markup.entry(point).or_default().is_marked = true;
    }
    markup
}

fn point_byte(point: Option<Point>) -> u8 {
    point.filter(|&point| SIZE.contains(point)).map_or(NO_POINT, |point| 16 * SIZE.row_from_top(point) + point.x + 1)
}

/// Removes control codes, since a zero would end the text early.
fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !symbol.is_control() || matches!(symbol, '\n' | '\t'))
}

fn titled(comment: &str) -> String {
    let comment: String = printable(comment).collect();
    match comment.split_once('\n') {
        Some((title, body)) => format!("{title}{END_OF_TITLE}{}", body.replace('\n', "\r\n")),
        None => comment,
    }
}
