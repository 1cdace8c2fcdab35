//! What the tests share.

use fastrand::Rng;
use takeback_records::{
    AnyGame, Format, Overrides, ReadError, Record, export,
    game::{GameId, RowGame},
    read_file,
    settings::RowOptions,
};
use takeback_rules::{
    grid::Point,
    history::NodeId,
    row::{Move, Rules},
};

/// Every game of a file, or the first error.
pub fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, ReadError> {
    read_file(bytes.as_ref())?.iter().map(|game| game.open(Overrides::default())).collect()
}

pub fn opened(bytes: impl AsRef<[u8]>) -> Record {
    read_file(bytes.as_ref()).unwrap()[0].open(Overrides::default()).unwrap()
}

pub fn game(bytes: impl AsRef<[u8]>) -> RowGame {
    row_game(opened(bytes).play)
}

pub fn row_game(play: AnyGame) -> RowGame {
    let AnyGame::Row(game) = play else { panic!("it is not a game of k in a row") };
    game
}

pub fn written(game: RowGame, format: Format) -> String {
    String::from_utf8(export(&AnyGame::Row(game), "", format).unwrap().bytes).unwrap()
}

pub fn stones_to(game: &RowGame, id: NodeId) -> Vec<Point> {
    game.history.moves_to(id).into_iter().filter_map(|played| played.stone()).collect()
}

pub fn stones_to_shown(game: &RowGame) -> Vec<Point> {
    stones_to(game, game.history.shown())
}

pub fn current_line(game: &RowGame) -> Vec<Point> {
    stones_to(game, game.history.end())
}

/// Every line of a game, each with the comment at its end, in sorted order.
pub fn all_lines(game: &RowGame) -> Vec<(Vec<Point>, String)> {
    let nodes = game.history.preorder().into_iter();
    let mut lines: Vec<_> = nodes.map(|id| (stones_to(game, id), game.comment(id).to_owned())).collect();
    lines.sort();
    lines
}

pub fn set_comment(game: &mut RowGame, id: NodeId, text: &str) {
    game.history.edit_note(id, |note| note.comment = text.into());
}

/// A game with branches, shown at a random position.
pub fn random_tree(rules: Rules, rng: &mut Rng) -> RowGame {
    let (mut game, mut nodes) = (RowGame::new(GameId::START, RowOptions::new(rules)), vec![NodeId::START]);
    for _ in 0..rng.usize(1..60) {
        if rng.u8(..5) == 0 {
            game.history.jump(nodes[rng.usize(..nodes.len())]);
        }
        if let Some(point) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
            nodes.push(game.history.play(Move::Place(point)).unwrap());
        }
    }
    game.history.jump(nodes[rng.usize(..nodes.len())]);
    game
}
