//! RenjuNet's database, `.rif`: XML with tables of rules, players and tournaments, and games that refer to them by id.

use super::{Games, move_string::parse_square, rule_names::rule_named, text::below_titles};
use crate::{
    MAX_GAMES, MAX_NESTING, ParsedGame, ReadError, Warning,
    game::StatedResult,
    read::raw_game::{RawGame, RawMove},
};
use quick_xml::{
    errors::{Error, SyntaxError},
    escape::unescape,
    events::{BytesStart, Event},
};
use std::{borrow::Cow, collections::BTreeMap, rc::Rc};
use takeback_rules::{
    move_string::is_pass,
    row::{BySide, Rule, Side},
};

/// Every game may repeat a name from the tables, so a name must be short.
const MAX_NAME_CHARS: usize = 200;

type Id = Option<u32>;

#[derive(Default)]
struct Database {
    rules: BTreeMap<u32, Rule>,
    players: BTreeMap<u32, String>,
    tournaments: BTreeMap<u32, Tournament>,
    games: Vec<Game>,
    /// Why the games stop before the database's end, if they do.
    damage: Option<Warning>,
}

struct Tournament {
    name: String,
    date: String,
    rule: Id,
}

struct Game {
    black: Id,
    white: Id,
    tournament: Id,
    rule: Id,
    round: Box<str>,
    result: Option<StatedResult>,
    /// These two are XML text, still escaped.
    moves: Box<str>,
    comment: Box<str>,
}

pub fn read(text: &str) -> Option<Games> {
    let xml = below_titles(text).find(|rest| rest.starts_with('<')).filter(|xml| has_database_root(xml))?;
    Some(Database::parse(xml).map(|database| {
        let database = Rc::new(database);
        let game = |index| {
            let database = database.clone();
            ParsedGame::deferred(move || Ok(database.raw_game(index)?.into()))
        };
        (0..database.games.len()).map(game).collect()
    }))
}

fn has_database_root(xml: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => return is(&root, "database"),
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn is(element: &BytesStart, name: &str) -> bool {
    element.name().0.eq_ignore_ascii_case(name)
}

/// The values of the named attributes, still escaped. One that is missing is empty.
fn attributes<'a, const N: usize>(element: &'a BytesStart, names: [&str; N]) -> [Cow<'a, str>; N] {
    let mut values = [const { Cow::Borrowed("") }; N];
    // The check for repeated names takes quadratic time.
    for attribute in element.attributes().with_checks(false).flatten() {
        if let Some(at) = names.iter().position(|name| attribute.key.0.eq_ignore_ascii_case(name)) {
            values[at] = attribute.value;
        }
    }
    values
}

/// Text with a bare `&` stays as it is.
fn plain(escaped: &str) -> Cow<'_, str> {
    let text = escaped.trim();
    match text.strip_prefix("<![CDATA[").and_then(|data| data.strip_suffix("]]>")) {
        Some(data) => data.into(),
        None => unescape(text).unwrap_or(text.into()),
    }
}

fn short(escaped: &str) -> String {
    plain(escaped).chars().take(MAX_NAME_CHARS).collect()
}

fn id(text: &str) -> Id {
    text.trim().parse().ok()
}

fn insert<T>(table: &mut BTreeMap<u32, T>, key: &str, row: T) {
    if let Some(key) = id(key).filter(|_| table.len() < MAX_GAMES) {
        table.insert(key, row);
    }
}

/// Category 1 is renju and 2 is gomoku, which its tournaments play for exactly five. Older files have only names.
fn rule_of(name: &str, category: &str) -> Rule {
    match id(category) {
        Some(1) => Rule::Renju,
        Some(2) => Rule::Exact,
        _ if name.to_ascii_lowercase().contains("gomoku") => rule_named(name).unwrap_or(Rule::Exact),
        _ => Rule::Renju,
    }
}

/// The first day, or else as much as is known. Zeros stand for what is not.
fn date_of(start: &str, year: &str, month: &str) -> String {
    let known = |part: &str| id(part).filter(|&number| number > 0);
    let mut parts: Vec<u32> = start.splitn(3, '-').map_while(known).collect();
    if parts.is_empty() {
        parts = [year, month].into_iter().map_while(known).collect();
    }
    parts.iter().map(|part| format!("{part:02}")).collect::<Vec<_>>().join("-")
}

fn result_of(points_of_black: &str) -> Option<StatedResult> {
    match points_of_black.trim() {
        "1" | "1.0" => Some(StatedResult::Won(Side::First)),
        "0" | "0.0" => Some(StatedResult::Won(Side::Second)),
        "0.5" | "0,5" | ".5" => Some(StatedResult::Draw),
        _ => None,
    }
}

impl Database {
    fn parse(xml: &str) -> Result<Self, ReadError> {
        let mut reader = quick_xml::Reader::from_str(xml);
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().check_end_names = false;
        let mut database = Self::default();
        let (mut depth, mut is_in_game) = (0_usize, false);
        // Where the content of the latest element begins.
        let mut content = 0;
        database.damage = loop {
            let before = reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Start(_)) if depth == MAX_NESTING => return Err(ReadError::TooDeep),
                Ok(Event::Start(element)) => {
                    depth += 1;
                    content = reader.buffer_position() as usize;
                    is_in_game |= is(&element, "game");
                    database.add(&element)?;
                }
                Ok(Event::Empty(element)) => database.add(&element)?,
                Ok(Event::End(element)) => {
                    depth = depth.saturating_sub(1);
                    let ends = |name| element.name().0.eq_ignore_ascii_case(name);
                    let text = xml.get(content..before).unwrap_or_default();
                    content = usize::MAX;
                    match database.games.last_mut().filter(|_| is_in_game) {
                        Some(game) if ends("move") => game.moves = text.into(),
                        Some(game) if ends("info") => game.comment = text.into(),
                        _ if ends("game") => is_in_game = false,
                        _ if ends("database") => break None,
                        _ => {}
                    }
                }
                // All syntax errors but one are about something that is never closed.
                Err(Error::Syntax(error)) if error != SyntaxError::InvalidBangMarkup => break Some(Warning::Truncated),
                Ok(Event::Eof) => break Some(Warning::Truncated),
                Err(_) => break Some(Warning::UnreadableTag),
                Ok(_) => {}
            }
        };
        if database.games.is_empty() { Err(ReadError::NoMoves) } else { Ok(database) }
    }

    fn add(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        if is(element, "game") {
            if self.games.len() == MAX_GAMES {
                return Err(ReadError::TooManyGames);
            }
            let [black, white, tournament, rule, round, result] =
                attributes(element, ["black", "white", "tournament", "rule", "round", "bresult"]);
            self.games.push(Game {
                black: id(&black),
                white: id(&white),
                tournament: id(&tournament),
                rule: id(&rule),
                round: short(&round).into(),
                result: result_of(&result),
                moves: Box::default(),
                comment: Box::default(),
            });
        } else if is(element, "player") {
            let [key, name, surname] = attributes(element, ["id", "name", "surname"]);
            insert(&mut self.players, &key, format!("{} {}", short(&name), short(&surname)).trim().into());
        } else if is(element, "tournament") {
            let [key, name, start, year, month, rule] =
                attributes(element, ["id", "name", "start", "year", "month", "rule"]);
            let tournament = Tournament { name: short(&name), date: date_of(&start, &year, &month), rule: id(&rule) };
            insert(&mut self.tournaments, &key, tournament);
        } else if is(element, "rule") {
            let [key, name, category] = attributes(element, ["id", "name", "category"]);
            insert(&mut self.rules, &key, rule_of(&name, &category));
        }
        Ok(())
    }

    fn raw_game(&self, index: usize) -> Result<RawGame, ReadError> {
        let game = &self.games[index];
        let tournament = game.tournament.and_then(|id| self.tournaments.get(&id));
        let rule = [game.rule, tournament.and_then(|tournament| tournament.rule)];
        let rule = rule.into_iter().find_map(|id| self.rules.get(&id?).copied());
        let mut raw = RawGame::on_15x15(rule.unwrap_or(Rule::Renju));
        let name = |id: Id| id.and_then(|id| self.players.get(&id)).cloned().unwrap_or_default();
        raw.players = BySide { first: name(game.black), second: name(game.white) };
        if let Some(Tournament { name, date, .. }) = tournament {
            raw.add_detail("EV", name);
            raw.add_detail("DT", date);
        }
        raw.add_detail("RO", &game.round);
        raw.set_result(game.result);
        raw.set_comment(&plain(&game.comment));
        for word in plain(&game.moves).split_whitespace() {
            raw.append(if is_pass(word) { RawMove::Pass } else { parse_square(word) })?;
        }
        raw.warnings.extend(self.damage.clone().filter(|_| index + 1 == self.games.len()));
        Ok(raw)
    }
}
