//! Reading a file, and `takeback inspect`.

use super::{CliResult, arguments::InputOptions, batch::Batch, open};
use serde_json::json;
use std::{
    io::Read,
    path::{Path, PathBuf},
};
use takeback_mines::{
    Outcome,
    recording::{ClickKind, Recording},
};
use takeback_records::{
    AnyGame, MAX_SGF_BYTES, Overrides, ParsedGame, ReadOptions, Record, Warning,
    game::{MinesGame, RowGame},
    read_file_with,
};
use takeback_rules::row::{Position, Side};

impl InputOptions {
    /// An error names the file.
    pub fn games(&self, file: &Path) -> CliResult<Vec<ParsedGame>> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        let read = open(file)?.take(MAX_SGF_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| format!("{} cannot be read: {error}", file.display()))?;
        let options = ReadOptions { encoding: self.encoding, language: None };
        Ok(read_file_with(&bytes, options).map_err(|error| about(file, &error.to_string()))?)
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { size: self.size, run: self.run, rule: self.rule }
    }
}

/// Puts a file's name before a message about it. Standard input has none.
pub fn about(file: &Path, message: &str) -> String {
    if file == Path::new("-") { message.into() } else { format!("{}: {message}", file.display()) }
}

pub fn inspect(input: &InputOptions, files: &[PathBuf]) -> CliResult {
    let batch = Batch::new(input, files);
    for (source, record) in batch.games() {
        batch.print(source, describe(&record))?;
    }
    batch.finish()
}

fn describe(record: &Record) -> serde_json::Value {
    match &record.play {
        AnyGame::Row(game) => with_game_info(
            game,
            json!({
                "width": game.rules().size().width,
                "height": game.rules().size().height,
                "run": game.rules().run(),
                "rule": game.rules().rule(),
                "moves": game.turns_to(game.history.shown()),
                "nodes": game.history.move_count(),
                "result": result(game.position()),
                "forbidden": game.position().forbidden().collect::<Vec<_>>(),
                "warnings": sentences(&record.warnings),
            }),
        ),
        AnyGame::Mines(game) if game.state.played_by.is_some() => describe_replay(game, record),
        AnyGame::Mines(game) => json!({
            "width": game.state.field.size().width,
            "height": game.state.field.size().height,
            "mines": game.state.field.mines(),
            "bbbv": game.board().map(|(layout, _)| layout.bbbv()),
        }),
    }
}

/// Adds `black`, `white` and `recorded`, where the file has them.
fn with_game_info(game: &RowGame, mut description: serde_json::Value) -> serde_json::Value {
    let (names, winner) = (game.names(), game.state.recorded_result().and_then(|result| result.winner()));
    let recorded = winner.map_or("", |winner| winner.map_or("draw", Side::keyword));
    for (key, value) in [("black", names.first), ("white", names.second), ("recorded", recorded)] {
        if !value.is_empty() {
            description[key] = value.into();
        }
    }
    description
}

fn describe_replay(game: &MinesGame, Record { name, warnings, .. }: &Record) -> serde_json::Value {
    let clicks = Recording::of(&game.history).map(|(recording, _)| recording.clicks).unwrap_or_default();
    let count = |asked| clicks.iter().filter(|click| click.kind == asked).count();
    json!({
        "width": game.state.field.size().width,
        "height": game.state.field.size().height,
        "mines": game.state.field.mines(),
        "bbbv": game.board().map(|(layout, _)| layout.bbbv()),
        "seconds": f64::from(game.state.milliseconds) / 1000.0,
        "won": game.position().outcome() == Some(Outcome::Won),
        "left": count(ClickKind::Open),
        "right": count(ClickKind::Flag),
        "double": count(ClickKind::Chord),
        "player": name,
        "warnings": sentences(warnings),
    })
}

fn result(position: &Position) -> &'static str {
    position.winner().map_or(if position.is_over() { "draw" } else { "none" }, Side::keyword)
}

pub fn sentences(warnings: &[Warning]) -> Vec<String> {
    warnings.iter().map(Warning::to_string).collect()
}
