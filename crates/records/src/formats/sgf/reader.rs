//! Gives SGF's properties their meaning.

use super::lexer::{Lexer, Token, next_game};
use crate::{
    MAX_NESTING, MAX_PROPERTIES, ReadError, Warning,
    formats::rule_names::{rule_named, rule_numbered},
    read::raw_game::{MoveNode, RawGame, RawMove, SetupStone, add_paragraph},
};
use std::{borrow::Cow, mem::discriminant};
use takeback_rules::{
    grid::excerpt,
    history::Note,
    row::{Move, Rule, Side},
};

/// SGF's game-info properties.
const DETAILS: [&str; 16] =
    ["DT", "EV", "RO", "PC", "RE", "BR", "WR", "BT", "WT", "TM", "OT", "ON", "AN", "SO", "US", "CP"];

/// Parses the next game, and leaves the text after it.
pub fn read_next(text: &mut &str) -> Result<Option<RawGame>, ReadError> {
    let Some(game) = next_game(text) else { return Ok(None) };
    let mut lexer = Lexer::new(game);
    let mut reader = Reader::default();
    reader.game(&mut lexer)?;
    let Reader { mut raw, has_read_rule, .. } = reader;
    *text = next_game(lexer.rest).unwrap_or_default();
    let between = &lexer.rest[..lexer.rest.len() - text.len()];
    if between.contains(";B[") || between.contains(";W[") {
        raw.warnings.push(Warning::MovesAfterBracket);
    }
    if !has_read_rule {
        raw.stated.rule = rule_in_name(&raw.name);
    }
    Ok(Some(raw))
}

/// The ORC server writes no `RU`, and ends a game's name with the rule: `Ann-Bo(B) : RIF rule`.
fn rule_in_name(name: &str) -> Option<Rule> {
    rule_named(name.rsplit_once(':')?.1.to_ascii_lowercase().strip_suffix(" rule")?)
}

#[derive(Default)]
struct Reader {
    raw: RawGame,
    /// The number of the latest move of the line being read.
    current: u32,
    node: Node,
    /// Whether a variation has ended, so that what follows is off the main line.
    in_sideline: bool,
    has_read_rule: bool,
    kept_properties: usize,
}

/// The node being read.
#[derive(Default)]
struct Node {
    /// The number of the move before this node.
    parent: u32,
    moves: usize,
    note: Note,
}

impl Reader {
    fn game(&mut self, lexer: &mut Lexer) -> Result<(), ReadError> {
        let mut forks = Vec::new();
        let mut name = Cow::Borrowed("");
        for token in lexer {
            match token {
                Token::Name(next) => name = next,
                Token::Value(value) => self.property(&name, &value)?,
                Token::Node => self.end_node(),
                Token::Open if forks.len() > MAX_NESTING => return Err(ReadError::TooDeep),
                Token::Open => forks.push(self.current),
                Token::Close => {
                    self.end_node();
                    self.raw.main_line_ends.get_or_insert(self.current);
                    self.current = forks.pop().unwrap_or(0);
                    self.node.parent = self.current;
                    self.in_sideline = true;
                    if forks.is_empty() {
                        return Ok(());
                    }
                }
            }
        }
        self.end_node();
        self.raw.warnings.push(Warning::Truncated);
        Ok(())
    }

    fn end_node(&mut self) {
        let next = Node { parent: self.current, ..Node::default() };
        let Node { parent, moves, mut note } = std::mem::replace(&mut self.node, next);
        note.comment = note.comment.trim().into();
        // Some programs put all the moves in one node, whose comment is then about the whole game.
        self.raw.add_note(if moves > 1 { parent } else { self.current }, note);
    }

    fn property(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        let word = value.trim();
        let is_before_the_moves = self.raw.moves.is_empty() && !self.in_sideline;
        match name {
            "B" | "W" => self.add_move(parse_move(word), side(name))?,
            "AB" | "AW" | "AE" if is_before_the_moves => self.set_up(word, side(&name[1..]))?,
            "AB" | "AW" | "AE" => self.add_move(RawMove::LateSetup, None)?,
            "PL" if is_before_the_moves => self.raw.turn = side(word),
            "C" | "GC" | "N" => add_paragraph(&mut self.node.note.comment, value),
            "SZ" => match word.replace(':', "x").parse() {
                Ok(size) => self.raw.stated.size = Some(size),
                Err(error) => self.raw.error = Some(ReadError::Notation(error)),
            },
            "RUN" => match word.parse() {
                Ok(run) => self.raw.stated.run = Some(run),
                Err(_) => self.raw.error = Some(ReadError::UnreadableRun(excerpt(word))),
            },
            "GM" if !["1", "4", "5", ""].contains(&word) => {
                self.raw.error = Some(ReadError::OtherGame(excerpt(word)));
            }
            "OPENING" => match word.parse() {
                Ok(rule) => self.raw.opening = rule,
                Err(_) => self.warn_once(Warning::UnknownRule(excerpt(word))),
            },
            "CHOICE" => self.add_move(word.parse::<Move>().map_or(RawMove::Unreadable, RawMove::from), None)?,
            "BOOK" => self.raw.is_book = word == "1",
            "RU" => self.read_rule(word),
            "GN" => self.raw.name = word.into(),
            "PB" => self.raw.players.first = word.into(),
            "PW" => self.raw.players.second = word.into(),
            // The writer sets these itself.
            "FF" | "GM" | "CA" | "AP" | "PL" | "" => {}
            _ if DETAILS.contains(&name) && self.raw.detail(name).is_none() => {
                if !word.is_empty() {
                    self.raw.details.push((name.into(), word.into()));
                }
            }
            _ => self.keep(name, value),
        }
        Ok(())
    }

    fn add_move(&mut self, played: RawMove, side: Option<Side>) -> Result<(), ReadError> {
        self.raw.check_room()?;
        self.raw.moves.push(MoveNode { parent: self.current, played, side });
        self.current = self.raw.moves.len() as u32;
        self.node.moves += 1;
        Ok(())
    }

    /// Sets up one point, or all those between two corners: `aa:cc`.
    fn set_up(&mut self, letters: &str, side: Option<Side>) -> Result<(), ReadError> {
        let (from, to) = letters.split_once(':').unwrap_or((letters, letters));
        let Some(((left, top), (right, bottom))) = coordinates(from).zip(coordinates(to)) else {
            if !letters.is_empty() {
                self.raw.error = Some(ReadError::UnreadableSetupStone(excerpt(letters)));
            }
            return Ok(());
        };
        for column in left.min(right)..=left.max(right) {
            for row in top.min(bottom)..=top.max(bottom) {
                self.raw.check_room()?;
                self.raw.setup.push(SetupStone { column, row, side });
            }
        }
        Ok(())
    }

    fn read_rule(&mut self, word: &str) {
        if self.has_read_rule || word.is_empty() {
            return;
        }
        self.has_read_rule = true;
        self.raw.stated.rule = word.parse().map_or_else(|_| rule_named(word), rule_numbered);
        if self.raw.stated.rule.is_none() {
            self.raw.warnings.push(Warning::UnknownRule(excerpt(word)));
        }
    }

    /// Marks, and properties that mean nothing here, stay on their node for an export to give back.
    fn keep(&mut self, name: &str, value: &str) {
        if self.kept_properties == MAX_PROPERTIES {
            return self.warn_once(Warning::TooManyProperties);
        }
        self.kept_properties += 1;
        self.node.note.properties.push((name.into(), value.into()));
    }

    fn warn_once(&mut self, warning: Warning) {
        if !self.raw.warnings.iter().any(|given| discriminant(given) == discriminant(&warning)) {
            self.raw.warnings.push(warning);
        }
    }
}

fn side(word: &str) -> Option<Side> {
    match word {
        "B" | "b" | "1" => Some(Side::First),
        "W" | "w" | "2" => Some(Side::Second),
        _ => None,
    }
}

/// A column, and a row from the top.
fn coordinates(letters: &str) -> Option<(u8, u8)> {
    let coordinate = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    let &[column, row] = letters.as_bytes() else { return None };
    coordinate(column).zip(coordinate(row))
}

fn parse_move(letters: &str) -> RawMove {
    match coordinates(letters) {
        Some((column, row)) => RawMove::FromTop(column.into(), row.into()),
        None if letters.is_empty() => RawMove::Pass,
        None => RawMove::Unreadable,
    }
}
