//! Gives SGF's properties their meaning.

use super::lexer::{Lexer, Token, next_game};
use crate::{
    DEEPEST_NESTING, MAX_BYTES, MAX_GAMES, ReadError, Warning,
    draft::{Draft, SetupStone, Step, Written},
    fault,
    rule_names::{rule_named, rule_numbered},
};
use takeback_rules::{
    grid::excerpt,
    history::Note,
    row::{Move, Side},
};

/// What a file may say of a game and its players.
const DETAILS: [&str; 16] =
    ["DT", "EV", "RO", "PC", "RE", "BR", "WR", "BT", "WT", "TM", "OT", "ON", "AN", "SO", "US", "CP"];
/// In one file. A property takes many times the memory of its text.
const MAX_KEPT_PROPERTIES: usize = 1_000_000;

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut lexer = Lexer::new(text);
    let mut games = Vec::new();
    let mut setup_stones = 0;
    let mut room = MAX_KEPT_PROPERTIES;
    while let Some(rest) = next_game(lexer.rest) {
        if games.len() == MAX_GAMES {
            return Err(ReadError::TooManyGames);
        }
        lexer.rest = rest;
        let mut draft = Reader { room, ..Reader::default() }.game(&mut lexer)?;
        room -= draft.notes.iter().map(|(_, note)| note.properties.len()).sum::<usize>();
        let between = &lexer.rest[..lexer.rest.len() - next_game(lexer.rest).map_or(0, str::len)];
        if between.contains(";B[") || between.contains(";W[") {
            draft.warnings.push(Warning::MovesAfterBracket);
        }
        // A rectangle of set-up stones is far larger than its text, so the file's size does not bound them.
        setup_stones += draft.setup.len();
        if setup_stones > MAX_BYTES / 4 {
            return Err(ReadError::TooManyMoves);
        }
        games.push(draft);
    }
    Ok(games)
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    /// The latest step of the line being read.
    at: u32,
    node: Node,
    /// Whether a variation has ended, so that what follows is off the main line.
    in_sideline: bool,
    has_read_rule: bool,
    /// How many more properties may be kept.
    room: usize,
}

/// The node being read.
#[derive(Default)]
struct Node {
    /// The step before it.
    began_at: u32,
    moves: usize,
    note: Note,
}

impl Reader {
    fn game(mut self, lexer: &mut Lexer) -> Result<Draft, ReadError> {
        let mut forks = Vec::new();
        let mut name = String::new();
        for token in lexer {
            match token {
                Token::Name(next) => name = next,
                Token::Value(value) => self.property(&name, value)?,
                Token::Node => self.end_node(),
                Token::Open if forks.len() > DEEPEST_NESTING => return Err(ReadError::TooDeep),
                Token::Open => forks.push(self.at),
                Token::Close => {
                    self.end_node();
                    self.at = forks.pop().unwrap_or(0);
                    self.node.began_at = self.at;
                    self.in_sideline = true;
                    if forks.is_empty() {
                        return Ok(self.draft);
                    }
                }
            }
        }
        self.end_node();
        self.draft.warnings.push(Warning::Truncated);
        Ok(self.draft)
    }

    fn end_node(&mut self) {
        let next = Node { began_at: self.at, ..Node::default() };
        let Node { began_at, moves, mut note } = std::mem::replace(&mut self.node, next);
        note.comment = note.comment.trim().into();
        note.properties.shrink_to_fit();
        // A node with all the moves in it speaks of the whole game.
        let step = if moves > 1 { began_at } else { self.at };
        match self.draft.notes.last_mut() {
            _ if note == Note::default() => {}
            Some((last_step, earlier)) if *last_step == step => {
                add_paragraph(&mut earlier.comment, &note.comment);
                earlier.properties.append(&mut note.properties);
            }
            _ => self.draft.notes.push((step, note)),
        }
    }

    fn property(&mut self, name: &str, value: String) -> Result<(), ReadError> {
        let word = value.trim();
        let is_before_the_moves = self.draft.steps.is_empty() && !self.in_sideline;
        match name {
            "B" | "W" => self.add_step(written(word), side(name))?,
            "AB" | "AW" | "AE" if is_before_the_moves => self.set_up(word, side(&name[1..]))?,
            "AB" | "AW" | "AE" => self.add_step(Written::LateSetup, None)?,
            "PL" if is_before_the_moves => self.draft.turn = side(word),
            "C" | "GC" | "N" => add_paragraph(&mut self.node.note.comment, &value),
            "SZ" => match word.replace(':', "x").parse() {
                Ok(size) => self.draft.stated.size = Some(size),
                Err(error) => self.draft.fault = Some(ReadError::Notation(error)),
            },
            "RUN" => match word.parse() {
                Ok(run) => self.draft.stated.run = Some(run),
                Err(_) => self.draft.fault = Some(ReadError::Unreadable(fault::RUN, excerpt(word))),
            },
            "GM" if !["1", "4", "5", ""].contains(&word) => {
                self.draft.fault = Some(ReadError::OtherGame(excerpt(word)));
            }
            "OPENING" => match word.parse() {
                Ok(rule) => self.draft.opening = rule,
                Err(_) => self.warn_once(Warning::UnknownRule(excerpt(word))),
            },
            "CHOICE" => self.add_step(word.parse::<Move>().map_or(Written::Unreadable, Written::from), None)?,
            "RU" => self.read_rule(word),
            "GN" => self.draft.name = word.into(),
            "PB" => self.draft.players.first = word.into(),
            "PW" => self.draft.players.second = word.into(),
            // An export says these for itself.
            "FF" | "GM" | "CA" | "AP" | "PL" | "" => {}
            _ if DETAILS.contains(&name) && self.draft.detail(name).is_none() => {
                if !word.is_empty() {
                    self.draft.details.push((name.into(), word.into()));
                }
            }
            _ => self.keep(name, value),
        }
        Ok(())
    }

    fn add_step(&mut self, written: Written, side: Option<Side>) -> Result<(), ReadError> {
        self.draft.check_room()?;
        self.draft.steps.push(Step { after: self.at, written, side });
        self.at = self.draft.steps.len() as u32;
        self.node.moves += 1;
        Ok(())
    }

    /// One point, or all those between two corners: `aa:cc`.
    fn set_up(&mut self, letters: &str, side: Option<Side>) -> Result<(), ReadError> {
        let (from, to) = letters.split_once(':').unwrap_or((letters, letters));
        let Some(((left, top), (right, bottom))) = coordinates(from).zip(coordinates(to)) else {
            if !letters.is_empty() {
                self.draft.fault = Some(ReadError::Unreadable(fault::SETUP_STONE, excerpt(letters)));
            }
            return Ok(());
        };
        for column in left.min(right)..=left.max(right) {
            for row in top.min(bottom)..=top.max(bottom) {
                self.draft.check_room()?;
                self.draft.setup.push(SetupStone { column, row, side });
            }
        }
        Ok(())
    }

    fn read_rule(&mut self, word: &str) {
        if self.has_read_rule || word.is_empty() {
            return;
        }
        self.has_read_rule = true;
        self.draft.stated.rule = word.parse().map_or_else(|_| rule_named(word), rule_numbered);
        if self.draft.stated.rule.is_none() {
            self.draft.warnings.push(Warning::UnknownRule(excerpt(word)));
        }
    }

    /// Marks, and properties that mean nothing here, stay on their node for an export to give back.
    fn keep(&mut self, name: &str, value: String) {
        if self.room == 0 {
            return self.warn_once(Warning::TooManyProperties);
        }
        self.room -= 1;
        self.node.note.properties.push((name.into(), value));
    }

    fn warn_once(&mut self, warning: Warning) {
        if !self.draft.warnings.contains(&warning) {
            self.draft.warnings.push(warning);
        }
    }
}

fn add_paragraph(comment: &mut String, text: &str) {
    if !comment.is_empty() && !text.is_empty() {
        comment.push('\n');
    }
    comment.push_str(text);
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

fn written(letters: &str) -> Written {
    match coordinates(letters) {
        Some((column, row)) => Written::FromTop(column.into(), row.into()),
        None if letters.is_empty() => Written::Pass,
        None => Written::Unreadable,
    }
}
