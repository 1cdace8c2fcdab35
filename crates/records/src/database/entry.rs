//! What the index keeps of one game.

use crate::game::{GameInfo, Key, RowGame, StatedResult};
use serde::{Deserialize, Serialize};
use takeback_rules::{
    grid::Size,
    history::NodeId,
    row::{BySide, Move, NamedOpening, Rules, Side},
};

/// A square's index in reading order. The one after the last square is a pass.
pub(super) type Cell = u16;

pub(super) fn cell_of(played: Move, size: Size) -> Cell {
    played.stone().filter(|&point| size.contains(point)).map_or(size.area(), |point| size.index(point)) as Cell
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameDetails {
    /// Empty if the game has no name but that of its players.
    pub name: String,
    pub players: BySide<String>,
    pub event: String,
    pub date: String,
    pub rules: Rules,
    pub result: StatedResult,
    /// The place in [`NamedOpening::all`].
    pub opening: Option<u8>,
    /// The stones and passes of the main line.
    pub moves: usize,
}

/// A line of stones and passes, which leaves the line before it after `fork` moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Variation {
    pub fork: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexEntry {
    pub details: GameDetails,
    /// The same for each copy of a game from a file, so that it counts once.
    pub fingerprint: Key,
    /// The date as the number `yyyymmdd`, with zeros for what is not known.
    pub day: u32,
    /// The players, the event, the date and the names in lower case, a line each.
    pub(super) text: String,
    pub(super) setup: Vec<(Cell, Side)>,
    pub(super) first_turn: Side,
    /// The tree in preorder, with the main line first.
    pub(super) variations: Vec<Variation>,
}

impl IndexEntry {
    pub fn of(game: &RowGame) -> Self {
        let info = game.info();
        let name = if game.name == info.title() { String::new() } else { game.name.clone() };
        let GameInfo { players, event, date, .. } = info;
        let (rules, end) = (game.rules(), game.main_position());
        let result = match game.ending().map(|ending| ending.winner) {
            Some(Some(side)) => StatedResult::Won(side),
            Some(None) => StatedResult::Draw,
            None => StatedResult::Unknown,
        };
        let opening = NamedOpening::of(end);
        let fields = [&players.first, &players.second, &event, &date, &name];
        let mut text = fields.map(|field| field.replace('\n', " ")).join("\n");
        text.extend(opening.into_iter().flat_map(|opening| ["\n", opening.name, " ", opening.kanji]));
        let main_line = game.history.moves_to(game.main_end()).into_iter().filter(|played| played.ends_turn());
        let main_line: Vec<Cell> = main_line.map(|&played| cell_of(played, rules.size())).collect();
        let start = game.history.position_at(NodeId::START);
        let setup: Vec<(Cell, Side)> =
            (0..).zip(start.stones()).filter_map(|(cell, stone)| Some((cell, stone?.side))).collect();
        let fingerprint = match game.state.recorded {
            Some(_) => Key::of_text(&format!("{text}{result:?}{rules:?}{setup:?}{main_line:?}")),
            None => game.id,
        };
        let opening = opening.and_then(|opening| NamedOpening::all().position(|named| named == opening));
        Self {
            fingerprint,
            day: day_of(&date),
            text: text.to_lowercase(),
            setup,
            first_turn: start.turn(),
            variations: variations(game),
            details: GameDetails {
                name,
                players,
                event,
                date,
                rules,
                result,
                opening: opening.map(|place| place as u8),
                moves: main_line.len(),
            },
        }
    }
}

/// The year is the first number of four digits. A month and a day count only after it, as SGF has them.
fn day_of(date: &str) -> u32 {
    let mut numbers = date.split(|letter: char| !letter.is_ascii_digit()).skip_while(|number| number.len() != 4);
    let mut next = |limit: u32| numbers.next().and_then(|number| number.parse().ok()).filter(|&number| number < limit);
    [10_000, 100, 100].into_iter().fold(0, |day, limit| day * 100 + next(limit).unwrap_or(0))
}

fn variations(game: &RowGame) -> Vec<Variation> {
    let (history, size) = (game.history_with_main_line_first(), game.rules().size());
    let (mut variations, mut forks) = (Vec::new(), vec![(NodeId::START, 0)]);
    while let Some((mut node, fork)) = forks.pop() {
        let mut cells = Vec::new();
        loop {
            cells
                .extend(history.move_to(node).filter(|played| played.ends_turn()).map(|&played| cell_of(played, size)));
            node = match *history.children(node) {
                [] => break,
                [only] => only,
                _ => {
                    let children = history.variations(node);
                    forks.extend(children[1..].iter().rev().map(|&child| (child, fork + cells.len())));
                    children[0]
                }
            };
        }
        variations.push(Variation { fork, cells });
    }
    variations
}
