//! Writes a game as SGF, with all its branches.

use crate::{
    formats::rule_names::name_of,
    game::{RESULT, RowGame},
};
use std::collections::{HashMap, HashSet};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    grid::{Point, Size},
    history::NodeId,
    row::{OpeningRule, Side},
};

pub fn write(game: &RowGame, name: &str) -> String {
    /// A stack of these stands in for recursion, which a deep tree would overflow.
    enum Task {
        Node(NodeId),
        Text(&'static str),
    }
    let (history, main_end) = (game.history_with_main_line_first(), game.main_end());
    let mut sgf = Writer { text: String::new(), size: game.rules().size() };
    sgf.root(game, name);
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
        let children = history.variations(id);
        // An empty first variation keeps the moves that were tried after the end off the main line.
        let ends_here = id == main_end && !children.is_empty();
        if ends_here {
            sgf.text += "\n(;)";
        }
        match children[..] {
            [child] if !ends_here => tasks.push(Task::Node(child)),
            _ => tasks.extend(
                children.iter().rev().flat_map(|&child| [Task::Text(")"), Task::Node(child), Task::Text("\n(")]),
            ),
        }
    }
    sgf.text
}

/// The game's details, with the result of its main line and with its clock.
fn details(game: &RowGame) -> Vec<(String, String)> {
    let mut details: Vec<_> = game.state.details.iter().filter(|(name, _)| name != RESULT).cloned().collect();
    details.extend(Some((RESULT.into(), game.result_text())).filter(|(_, result)| !result.is_empty()));
    if let Some(clock) = game.state.options.clock {
        details.push(("TM".into(), (f64::from(clock.start) / 1000.0).to_string()));
        details.extend((clock.increment > 0).then(|| ("OT".into(), format!("{} fischer", clock.seconds()))));
    }
    details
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
    fn root(&mut self, game: &RowGame, name: &str) {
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
        let names = game.names();
        self.property("PB", names.first);
        self.property("PW", names.second);
        let on_the_root = game.history.note(NodeId::START).map_or(&[][..], |note| &note.properties);
        self.properties(&[&details(game), on_the_root].concat());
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
        sort_by_key(&mut grouped, |(name, _)| first_places[name]);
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
