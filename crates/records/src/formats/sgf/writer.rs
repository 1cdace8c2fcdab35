//! Writes a game as SGF, with all its branches.

use crate::{
    formats::rule_names::name_of,
    game::{RESULT, RowGame, StatedResult, Termination},
};
use std::collections::{HashMap, HashSet};
use takeback_rules::{
    grid::{Point, Size},
    history::{History, NodeId},
    row::{OpeningRule, Position, Side},
};

/// The main line is the one that was promoted, or else the current one.
pub fn write(game: &RowGame, name: &str) -> String {
    /// A stack of these stands in for recursion, which a deep tree would overflow.
    enum Task {
        Node(NodeId),
        Text(&'static str),
    }
    let details = details(game);
    let mut history = game.history_for_export();
    let is_promoted = history.end_of_promoted_line().is_some();
    if !is_promoted {
        history.jump(end_of_main_line(&history, &details));
    }
    let mut sgf = Writer { text: String::new(), size: game.rules().size() };
    sgf.root(game, name, &details);
    let mut tasks = vec![Task::Text(")\n"), Task::Node(NodeId::START)];
    while let Some(task) = tasks.pop() {
        let id = match task {
            Task::Node(id) => id,
            Task::Text(text) => {
                sgf.text += text;
                continue;
            }
        };
        sgf.node(game, id);
        let mut children = history.variations(id);
        if !is_promoted {
            children.sort_by_key(|&child| Some(child) != history.next(id));
        }
        for child in children.into_iter().rev() {
            match history.children(id) {
                [_] => tasks.push(Task::Node(child)),
                _ => tasks.extend([Task::Text(")"), Task::Node(child), Task::Text("\n(")]),
            }
        }
    }
    sgf.text
}

/// The game's details, with its result unless they state one, and with its clock.
fn details(game: &RowGame) -> Vec<(String, String)> {
    let mut details = game.state.details.to_vec();
    if let Some(result) = game.row_result().filter(|_| game.state.detail(RESULT).is_none()) {
        let winner = result.winner.map_or(StatedResult::Draw, StatedResult::Won).text();
        let reason = match result.cause {
            Some(Termination::Resignation) => "R",
            Some(Termination::Time) => "T",
            Some(Termination::Agreement) | None => "",
        };
        details.push((RESULT.into(), [winner, reason].concat()));
    }
    if let Some(clock) = game.state.options.clock {
        details.push(("TM".into(), (f64::from(clock.start) / 1000.0).to_string()));
        details.extend((clock.increment > 0).then(|| ("OT".into(), format!("{} fischer", clock.seconds()))));
    }
    details
}

/// The end of the current line, unless that would put a recorded result on a line that it is not of.
fn end_of_main_line(history: &History<Position>, details: &[(String, String)]) -> NodeId {
    let Some((_, recorded)) = details.iter().find(|(name, _)| name == RESULT) else { return history.end() };
    let ends_as_recorded = |&id: &NodeId| result(history.position_at(id)) == recorded && !recorded.is_empty();
    let ending = [history.end()].into_iter().chain(history.preorder()).find(ends_as_recorded);
    ending.unwrap_or_else(|| history.end_of_first_line())
}

/// A column, and a row from the top, as SGF writes them.
pub fn letters(column: u8, row: u8) -> String {
    [column, row].map(|coordinate| char::from(b'a' + coordinate)).iter().collect()
}

struct Writer {
    text: String,
    size: Size,
}

impl Writer {
    fn root(&mut self, game: &RowGame, name: &str, details: &[(String, String)]) {
        let rules = game.rules();
        let Size { width, height } = self.size;
        self.text += "(;FF[4]GM[4]CA[UTF-8]AP[Takeback]";
        self.property("SZ", &if width == height { width.to_string() } else { format!("{width}:{height}") });
        self.property("RU", name_of(rules.rule()));
        self.property("RUN", &rules.run().to_string());
        if game.start().opening_rule() != OpeningRule::Free {
            self.property("OPENING", game.start().opening_rule().keyword());
        }
        self.property("GN", name);
        self.property("PB", &game.state.player_names.first);
        self.property("PW", &game.state.player_names.second);
        // A recorded result stands, wherever the game has been explored since.
        if details.iter().all(|(name, _)| name != RESULT) {
            self.property(RESULT, result(game.history.position_at(game.history.end())));
        }
        let on_the_root = game.history.note(NodeId::START).map_or(&[][..], |note| &note.properties);
        self.properties(&[details, on_the_root].concat());
        if game.state.has_setup() {
            let setup = game.start().to_setup();
            let [black, white] = &setup.stones;
            self.points("AB", black);
            self.points("AW", white);
            self.property("PL", colour(setup.turn));
        }
    }

    fn node(&mut self, game: &RowGame, id: NodeId) {
        let history = &game.history;
        if let Some(played) = history.move_to(id) {
            self.text += if history.ply(id) % 10 == 1 { "\n;" } else { ";" };
            if played.ends_turn() {
                self.text += colour(!history.position_at(id).turn());
                self.value(&played.stone().map_or(String::new(), |at| letters(at.x, self.size.row_from_top(at))));
            } else {
                self.property("CHOICE", &played.to_string());
            }
            self.properties(history.note(id).map_or(&[], |note| &note.properties));
        }
        self.property("C", game.comment(id));
    }

    /// Adds a property, unless its value is empty.
    fn property(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.text += name;
            self.value(value);
        }
    }

    /// A name may stand only once in a node, with all its values after it. They may be empty, as in `DO[]`.
    fn properties(&mut self, properties: &[(String, String)]) {
        let mut first_places = HashMap::new();
        for (place, (name, _)) in properties.iter().enumerate() {
            first_places.entry(name).or_insert(place);
        }
        // A move that a file gives in two variations brings its properties twice.
        let mut seen = HashSet::new();
        let mut grouped: Vec<_> =
            properties.iter().filter(|&property| is_name(&property.0) && seen.insert(property)).collect();
        grouped.sort_by_key(|(name, _)| first_places[name]);
        for group in grouped.chunk_by(|a, b| a.0 == b.0) {
            self.text += &group[0].0;
            for (_, value) in group {
                self.value(value);
            }
        }
    }

    fn points(&mut self, name: &str, points: &[Point]) {
        if !points.is_empty() {
            self.text += name;
        }
        for &point in points {
            self.value(&letters(point.x, self.size.row_from_top(point)));
        }
    }

    /// Brackets are escaped, so the value stays text. Control codes would make the file look binary.
    fn value(&mut self, value: &str) {
        let value = value.replace(|symbol: char| symbol < ' ' && !symbol.is_whitespace(), " ");
        self.text.extend(["[", &value.replace('\\', "\\\\").replace(']', "\\]"), "]"]);
    }
}

/// Whether a kept property's name is safe to write. A name from a backup may be any text, or pose as a move.
fn is_name(name: &str) -> bool {
    let is_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_word && !["B", "W", "AB", "AW", "AE", "PL", "SZ", "RUN", "GM", "OPENING", "CHOICE"].contains(&name)
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "B",
        Side::Second => "W",
    }
}

fn result(end: &Position) -> &'static str {
    match end.winner() {
        Some(Side::First) => "B+",
        Some(Side::Second) => "W+",
        None if end.is_over() => "0",
        None => "",
    }
}
