//! `takeback inspect` and `takeback convert`.

use super::{CliResult, arguments::InputOptions, omissions, open, print, print_error};
use serde_json::json;
use std::io::{self, Read, Write};
use takeback_mines::{
    Outcome,
    recording::{ClickKind, Recording},
};
use takeback_records::{
    AnyGame, Format, MAX_SGF_BYTES, Overrides, ParsedGame, ReadOptions, Record, Warning,
    game::{MinesGame, RowGame},
    prepare_export, read_file_with,
};
use takeback_rules::row::{Position, Side};

impl InputOptions {
    fn games(&self) -> CliResult<Vec<ParsedGame>> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        let read = open(&self.file)?.take(MAX_SGF_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| format!("{} cannot be read: {error}", self.file.display()))?;
        Ok(read_file_with(&bytes, ReadOptions { encoding: self.encoding, language: None })?)
    }

    fn overrides(&self) -> Overrides {
        Overrides { size: self.size, run: self.run, rule: self.rule }
    }
}

pub fn inspect(input: &InputOptions) -> CliResult {
    let games = input.games()?;
    let mut failures = 0;
    for (number, game) in (1..).zip(&games) {
        match game.open(input.overrides()) {
            Ok(record) => print(&describe(&record))?,
            Err(error) if games.len() == 1 => return Err(error.into()),
            Err(error) => {
                print_error(&format!("game {number}: {error}"));
                failures += 1;
            }
        }
    }
    if failures == 0 {
        Ok(())
    } else {
        Err(format!("{failures} of the {} games could not be read.", games.len()).into())
    }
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

fn sentences(warnings: &[Warning]) -> Vec<String> {
    warnings.iter().map(Warning::to_string).collect()
}

pub fn convert(input: &InputOptions, format: Format) -> CliResult {
    let games = input.games()?;
    let mut record = games[0].open(input.overrides())?;
    let mut warnings = sentences(&record.warnings);
    match &mut record.play {
        AnyGame::Row(game) => {
            game.name.clone_from(&record.name);
            if let Some(result) = record.seat_result.filter(|_| !game.position().is_over()) {
                warnings
                    .push(format!("The result, {result}, is left out: the file does not say which colour it means."));
            }
        }
        AnyGame::Mines(game) => game.name.clone_from(&record.name),
    }
    let bytes = prepare_export(&record.play, &record.name, format, record.opens_at)?.into_bytes();
    warnings.extend(omissions::sentences(format, &takeback_records::omissions(&record.play, format)?));
    let others = (games.len() > 1).then(|| format!("Only the first of the file's {} games is written.", games.len()));
    for warning in warnings.into_iter().chain(others) {
        print_error(&format!("warning: {warning}"));
    }
    let mut output = io::stdout().lock();
    Ok(output.write_all(&bytes).and_then(|()| output.flush())?)
}
