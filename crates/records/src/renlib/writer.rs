//! Writes a game as a book of version 3.4, with the main line first.

use super::{END_OF_TITLE, HEADER_BYTES, MAJOR_VERSION, NO_POINT, SIGNATURE, SIZE, code_page, flag};
use crate::RowRecord;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Note},
    markup::Shape,
    row::{OpeningRule, Position, Rule},
};

/// The first with a root, which lets a book begin with any move.
const MINOR_VERSION: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookRefusal {
    #[error("A RenLib book holds only five in a row on a 15x15 board.")]
    OtherBoard,
    #[error("A RenLib book cannot hold set-up stones that the sides could not have played in turn.")]
    Setup,
}

/// A book with its texts not yet encoded. That takes large tables, which only the worker has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    /// Each a point and its flags.
    records: Vec<[u8; 2]>,
    /// In the order of the records that they follow.
    texts: Vec<String>,
}

/// A record that is still to be written.
#[derive(Default)]
struct Planned<'a> {
    /// `None` for a mere place for a label or a mark.
    node: Option<NodeId>,
    point: Option<Point>,
    label: Option<&'a str>,
    is_marked: bool,
    has_sibling: bool,
}

impl Book {
    /// The set-up stones, as the moves that a book would begin with.
    pub fn first_moves(game: &RowRecord) -> Result<Vec<Point>, BookRefusal> {
        let rules = game.settings.rules;
        if rules.size() != SIZE || rules.run() != 5 {
            return Err(BookRefusal::OtherBoard);
        }
        game.start().to_setup().as_moves().ok_or(BookRefusal::Setup)
    }

    pub fn of(game: &RowRecord, opens_at: Option<NodeId>) -> Result<Self, BookRefusal> {
        let history = &game.history;
        let mut book = Self::default();
        let mut last_point = None;
        for point in Self::first_moves(game)? {
            book.records.push([byte(last_point.replace(point)), 0]);
        }
        let main_end = history.end_of_promoted_line().unwrap_or_else(|| history.end());
        let main_line: HashSet<NodeId> = history.ancestry(main_end).collect();
        let mut waiting = vec![Planned { node: Some(NodeId::START), point: last_point, ..Planned::default() }];
        while let Some(planned) = waiting.pop() {
            let later = waiting.len();
            if let Some(node) = planned.node {
                plan_after(history, node, &main_line, &mut waiting);
                waiting[later..].reverse();
            }
            let comment = planned.node.map_or("", |node| game.comment(node));
            let flags = [
                (planned.has_sibling, flag::HAS_SIBLING),
                (waiting.len() == later, flag::IS_LEAF),
                (planned.is_marked, flag::MARKED),
                (!comment.is_empty(), flag::COMMENT),
                (planned.node.is_some() && planned.node == opens_at, flag::OPENS_HERE),
                (planned.node.is_none(), flag::NO_MOVE),
                (planned.label.is_some(), flag::EXTENDED),
            ];
            book.records
                .push([byte(planned.point), flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum()]);
            book.texts.extend((!comment.is_empty()).then(|| titled(comment)));
            book.texts.extend(planned.label.map(printable));
        }
        Ok(book)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let encoding = code_page::fitting(&self.texts);
        let mut texts = self.texts.iter();
        let mut push_text = |bytes: &mut Vec<u8>| {
            bytes.extend_from_slice(&encoding.encode(texts.next().map_or("", String::as_str)).0);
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

    /// What a book leaves out of this game, as a sentence for the command line.
    pub fn caveat(game: &RowRecord) -> Option<String> {
        let is_other = |(name, _): &(String, String)| name != "LB" && name != "TR";
        let has_others = |id| game.history.note(id).is_some_and(|note| note.properties.iter().any(is_other));
        let lost = [
            (game.settings.rules.rule() != Rule::Renju, "the rule"),
            (game.start().opening_rule() != OpeningRule::Free, "the opening rule"),
            (game.player_names.iter().any(|name| !name.is_empty()), "the players"),
            (!game.details.is_empty(), "the game's details"),
            (game.history.preorder().into_iter().any(has_others), "all annotations but labels and triangles"),
        ];
        let lost: Vec<&str> = lost.iter().filter(|(applies, _)| *applies).map(|&(_, what)| what).collect();
        (!lost.is_empty())
            .then(|| format!("A RenLib book leaves out {}. SGF keeps it all.", takeback_rules::grid::listed(&lost)))
    }
}

/// Adds the records that follow a position, in their order: its moves, then its other labelled or marked points.
fn plan_after<'a>(
    history: &'a History<Position>,
    node: NodeId,
    main_line: &HashSet<NodeId>,
    plan: &mut Vec<Planned<'a>>,
) {
    let first = plan.len();
    let mut markup = history.note(node).map(markup_of).unwrap_or_default();
    let mut turns = turns_after(history, node);
    if turns.len() > 1 && main_line.contains(&node) {
        turns.sort_by_key(|turn| !main_line.contains(turn));
    }
    for turn in turns {
        let point = history.move_to(turn).and_then(|played| played.stone());
        let written = point.and_then(|point| markup.remove(&point)).unwrap_or_default();
        plan.push(Planned { node: Some(turn), point, ..written });
    }
    plan.extend(markup.into_iter().map(|(point, written)| Planned { point: Some(point), ..written }));
    for planned in plan[first..].iter_mut().rev().skip(1) {
        planned.has_sibling = true;
    }
}

/// The next stones and passes. A book has no place for the choices of an opening rule, so they are skipped.
fn turns_after(history: &History<Position>, node: NodeId) -> Vec<NodeId> {
    let mut turns = Vec::new();
    for child in history.variations(node) {
        if history.move_to(child).is_some_and(|played| played.ends_turn()) {
            turns.push(child);
        } else {
            turns.extend(turns_after(history, child));
        }
    }
    turns
}

fn markup_of(note: &Note) -> BTreeMap<Point, Planned<'_>> {
    let mut markup: BTreeMap<Point, Planned> = BTreeMap::new();
    for (point, text) in note.labels(SIZE) {
        markup.entry(point).or_default().label = Some(text);
    }
    for (point, _) in note.shapes(SIZE).into_iter().filter(|&(_, shape)| shape == Shape::Triangle) {
        markup.entry(point).or_default().is_marked = true;
    }
    markup
}

fn byte(point: Option<Point>) -> u8 {
    point.filter(|&point| SIZE.contains(point)).map_or(NO_POINT, |point| 16 * SIZE.row_from_top(point) + point.x + 1)
}

/// A zero would end the text early.
fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && !matches!(symbol, '\n' | '\t'), "")
}

fn titled(comment: &str) -> String {
    match printable(comment).split_once('\n') {
        Some((title, body)) => format!("{title}{END_OF_TITLE}{}", body.replace('\n', "\r\n")),
        None => printable(comment),
    }
}
