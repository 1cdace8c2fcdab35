//! Writes a game as SGF, with all its branches.

use crate::{
    formats::rule_names::name_of,
    game::{RESULT, RowGame},
    settings::TimeControl,
};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    grid::{Point, Size},
    history::NodeId,
    row::{OpeningRule, Side},
};

pub fn write(game: &RowGame, name: &str) -> String {
    /// A stack of these stands in for recursion, which a deep tree would overflow.
    enum Task {
        /// A node, and the side to move before it. Asking its position would compute every position of a book.
        Node(NodeId, Side),
        Text(&'static str),
    }
    let (history, main_end) = (game.history_with_main_line_first(), game.main_end());
    let mut sgf = Writer { text: String::new(), size: game.rules().size() };
    sgf.root(game, name);
    let mut tasks = vec![Task::Text(")\n"), Task::Node(NodeId::START, game.start().turn())];
    while let Some(task) = tasks.pop() {
        let (id, mover) = match task {
            Task::Node(id, mover) => (id, mover),
            Task::Text(text) => {
                sgf.text += text;
                continue;
            }
        };
        sgf.node(game, id, mover);
        let turn = if history.move_to(id).is_some_and(|played| played.ends_turn()) { !mover } else { mover };
        let children = history.variations(id);
        // An empty first variation keeps the moves that were tried after the end off the main line.
        let ends_here = id == main_end && !children.is_empty();
        if ends_here {
            sgf.text += "\n(;)";
        }
        match children[..] {
            [child] if !ends_here => tasks.push(Task::Node(child, turn)),
            _ => tasks.extend(
                children.iter().rev().flat_map(|&child| [Task::Text(")"), Task::Node(child, turn), Task::Text("\n(")]),
            ),
        }
    }
    sgf.text
}

/// The game's details, with the result of its main line and with its clock.
fn details(game: &RowGame) -> Vec<(String, String)> {
    let mut details: Vec<_> = game.state.details.iter().filter(|(name, _)| name != RESULT).cloned().collect();
    details.extend(Some((RESULT.into(), game.result_text())).filter(|(_, result)| !result.is_empty()));
    details.extend(
        game.state.options.clock.into_iter().flat_map(TimeControl::details).map(|(name, value)| (name.into(), value)),
    );
    details
}

/// A column, and a row from the top, as SGF writes them.
pub fn letters(column: u8, row: u8) -> [char; 2] {
    [column, row].map(|coordinate| char::from(b'a' + coordinate))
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
        if game.state.is_book {
            self.property("BOOK", "1");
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

    fn node(&mut self, game: &RowGame, id: NodeId, mover: Side) {
        let history = &game.history;
        if let Some(played) = history.move_to(id) {
            self.text += if history.ply(id) % 10 == 1 { "\n;" } else { ";" };
            if played.ends_turn() {
                self.text += colour(mover);
                self.point(played.stone());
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
        let mut grouped: Vec<_> = properties.iter().filter(|(name, _)| is_name(name)).enumerate().collect();
        // A move that a file gives in two variations brings its properties twice.
        sort_by_key(&mut grouped, |&(_, property)| property);
        grouped.dedup_by_key(|&mut (_, property)| property);
        let mut groups: Vec<_> = grouped.chunk_by_mut(|(_, a), (_, b)| a.0 == b.0).collect();
        groups.iter_mut().for_each(|group| sort_by_key(group, |&(place, _)| place));
        sort_by_key(&mut groups, |group| group[0].0);
        for group in groups {
            self.text += &group[0].1.0;
            for (_, (_, value)) in group {
                self.value(value);
            }
        }
    }

    fn points(&mut self, name: &str, points: &[Point]) {
        if !points.is_empty() {
            self.text += name;
        }
        points.iter().for_each(|&point| self.point(Some(point)));
    }

    /// A pass is an empty value.
    fn point(&mut self, point: Option<Point>) {
        self.text.push('[');
        self.text.extend(point.into_iter().flat_map(|point| letters(point.x, self.size.row_from_top(point))));
        self.text.push(']');
    }

    /// Brackets are escaped, so the value stays text. Control codes would make the file look binary.
    fn value(&mut self, value: &str) {
        self.text.push('[');
        for symbol in value.chars() {
            self.text.extend(matches!(symbol, '\\' | ']').then_some('\\'));
            self.text.push(if symbol < ' ' && !symbol.is_whitespace() { ' ' } else { symbol });
        }
        self.text.push(']');
    }
}

/// Whether a kept property's name is safe to write. A name from a backup may be any text, or pose as a move.
fn is_name(name: &str) -> bool {
    let is_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_word && !["B", "W", "AB", "AW", "AE", "PL", "SZ", "RUN", "GM", "OPENING", "CHOICE", "BOOK"].contains(&name)
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::First => "B",
        Side::Second => "W",
    }
}
