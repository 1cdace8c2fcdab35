//! Gives SGF's properties their meaning.

use super::lexer::{Lexer, Token, next_game};
use crate::{
    grid::excerpt,
    record::{
        DEEPEST_NESTING, MOST_GAMES, ReadError,
        draft::{Draft, Flaw, Step, Written, rule_named},
    },
    row::{Rule, Side},
};

pub fn read(text: &str) -> Result<Vec<Draft>, ReadError> {
    let (mut lexer, mut games, mut setup_stones) = (Lexer { rest: text }, Vec::new(), 0);
    while let Some(rest) = next_game(lexer.rest) {
        if games.len() == MOST_GAMES {
            return Err(ReadError::TooManyGames);
        }
        lexer.rest = rest;
        let mut draft = Reader::default().game(&mut lexer)?;
        let between = &lexer.rest[..lexer.rest.len() - next_game(lexer.rest).map_or(0, str::len)];
        if between.contains(";B[") || between.contains(";W[") {
            draft.warnings.push("Some moves come after the game's closing bracket, and are left out.".into());
        }
        // A rectangle of set-up stones is far larger than its text, so the file's size does not bound them.
        setup_stones += draft.setup.len();
        if setup_stones > crate::record::MOST_BYTES / 4 {
            return Err(ReadError::TooManyMoves);
        }
        games.push(draft);
    }
    Ok(games)
}

/// What a file may say of a game and its players, and an export gives back.
pub const DETAILS: [&str; 16] =
    ["DT", "EV", "RO", "PC", "RE", "BR", "WR", "BT", "WT", "TM", "OT", "ON", "AN", "SO", "US", "CP"];
const MARKS: [&str; 8] = ["LB", "TR", "SQ", "CR", "MA", "AR", "LN", "SL"];

#[derive(Default)]
struct Reader {
    draft: Draft,
    /// The latest step of the line being read.
    at: u32,
    /// Where the node being read began, how many moves it has had, and its comment.
    node: (u32, usize, String),
    /// Whether a variation has ended, so that what follows is off the main line.
    in_sideline: bool,
}

impl Reader {
    fn game(mut self, lexer: &mut Lexer) -> Result<Draft, ReadError> {
        let (mut forks, mut name) = (Vec::new(), String::new());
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
                    (self.node.0, self.in_sideline) = (self.at, true);
                    if forks.is_empty() {
                        return Ok(self.draft);
                    }
                }
            }
        }
        self.end_node();
        self.draft.warnings.push("The file ends in the middle of the game, so some of it may be missing.".into());
        Ok(self.draft)
    }

    fn end_node(&mut self) {
        let (began, moves, comment) = std::mem::replace(&mut self.node, (self.at, 0, String::new()));
        if !comment.trim().is_empty() {
            // A node with all the moves in it has the comment of the whole game.
            self.draft.comments.push((if moves > 1 { began } else { self.at }, comment.trim().into()));
        }
    }

    fn add_step(&mut self, written: Written, side: Option<Side>) -> Result<(), ReadError> {
        self.draft.check_room()?;
        self.draft.steps.push(Step { after: self.at, written, side });
        self.at = self.draft.steps.len() as u32;
        self.node.1 += 1;
        Ok(())
    }

    fn property(&mut self, name: &str, value: String) -> Result<(), ReadError> {
        let (draft, word) = (&mut self.draft, value.trim());
        let before_the_moves = draft.steps.is_empty() && !self.in_sideline;
        match name {
            "B" | "W" => self.add_step(point(word), side(name))?,
            "AB" | "AW" | "AE" if before_the_moves => {
                for written in rectangle(word) {
                    draft.check_room()?;
                    draft.setup.push((written, side(&name[1..])));
                }
            }
            "AB" | "AW" | "AE" => self.add_step(Written::Flawed(Flaw::LateSetup), None)?,
            "PL" if before_the_moves => draft.turn = side(word),
            "C" | "GC" | "N" => self.node.2.extend([if self.node.2.is_empty() { "" } else { "\n" }, &value]),
            "SZ" => match word.replace(':', "x").parse() {
                Ok(size) => draft.stated.size = Some(size),
                Err(error) => draft.fault = Some(ReadError::Notation(error)),
            },
            "RUN" => match word.parse() {
                Ok(run) => draft.stated.run = Some(run),
                Err(_) => draft.fault = Some(ReadError::Unreadable("run", excerpt(word))),
            },
            "GM" if !["1", "4", "5", ""].contains(&word) => draft.fault = Some(ReadError::OtherGame(excerpt(word))),
            "RU" if draft.stated.rule.is_none() && draft.warnings.is_empty() => {
                let numbered = [
                    ("0", Rule::Freestyle),
                    ("1", Rule::Exact),
                    ("4", Rule::Renju),
                    ("5", Rule::Renju),
                    ("8", Rule::Caro),
                ];
                draft.stated.rule = numbered
                    .iter()
                    .find(|(number, _)| *number == word)
                    .map(|&(_, rule)| rule)
                    .or_else(|| rule_named(word));
                draft
                    .warnings
                    .extend(draft.stated.rule.is_none().then(|| format!("The rule “{}” is not known.", excerpt(word))));
            }
            "GN" => draft.name = word.into(),
            "PB" => draft.players[0] = word.into(),
            "PW" => draft.players[1] = word.into(),
            _ if DETAILS.contains(&name)
                && !word.is_empty()
                && draft.details.iter().all(|(known, _)| known != name) =>
            {
                draft.date.extend((name == "DT").then_some(word));
                draft.details.push((name.into(), word.into()));
            }
            _ => draft.has_marks |= MARKS.contains(&name),
        }
        Ok(())
    }
}

fn side(word: &str) -> Option<Side> {
    match word {
        "B" | "b" | "1" => Some(Side::First),
        "W" | "w" | "2" => Some(Side::Second),
        _ => None,
    }
}

fn point(letters: &str) -> Written {
    let coordinate = |letter: u8| i16::from(letter.to_ascii_lowercase() - b'a');
    match *letters.as_bytes() {
        [] => Written::PASS,
        [x, row] if x.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            Written::FromTop(coordinate(x), coordinate(row))
        }
        _ => Written::Flawed(Flaw::Unreadable),
    }
}

/// One point, or all those between two corners: `aa:cc`.
fn rectangle(letters: &str) -> Vec<Written> {
    match letters.split_once(':').map(|(from, to)| (point(from), point(to))) {
        Some((Written::FromTop(x1, y1), Written::FromTop(x2, y2))) => (x1.min(x2)..=x1.max(x2))
            .flat_map(|x| (y1.min(y2)..=y1.max(y2)).map(move |y| Written::FromTop(x, y)))
            .collect(),
        _ if letters.is_empty() => Vec::new(),
        _ => vec![point(letters)],
    }
}
