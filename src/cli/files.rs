//! `takeback inspect` and `takeback convert`.

use super::Outcome;
use super::arguments::Source;
use super::arguments::Target;
use super::open;
use super::print;
use serde_json::json;
use std::io;
use std::io::Read;
use std::io::Write;
use takeback_mines::recording::MinesMove;
use takeback_mines::recording::Recording;
use takeback_records as record;
use takeback_records::Book;
use takeback_records::BookRefusal;
use takeback_records::Entry;
use takeback_records::Export;
use takeback_records::Format;
use takeback_records::MAX_BYTES;
use takeback_records::MinesRecord;
use takeback_records::Opened;
use takeback_records::Play;
use takeback_records::Reading;
use takeback_records::Warning;
use takeback_rules::row::Position;
use takeback_rules::row::Side;

impl Source {
    fn entries(&self) -> Outcome<Vec<Entry>> {
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        let read = open(&self.file)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| format!("{} cannot be read: {error}", self.file.display()))?;
        Ok(record::read_file(&bytes)?)
    }

    fn reading(&self) -> Reading {
        Reading { size: self.size, run: self.run, rule: self.rule }
    }
}

pub fn inspect(source: &Source) -> Outcome {
    let entries = source.entries()?;
    let mut faults = 0;
    for (number, entry) in (1..).zip(&entries) {
        match entry.open_as(source.reading()) {
            Ok(record) => print(&describe(&record))?,
            Err(error) if entries.len() == 1 => return Err(error.into()),
            Err(error) => {
                super::complain(&format!("game {number}: {error}"));
                faults += 1;
            }
        }
    }
    if faults == 0 { Ok(()) } else { Err(format!("{faults} of the {} games could not be read.", entries.len()).into()) }
}

fn describe(record: &Opened) -> serde_json::Value {
    let size = record.play.size();
    match &record.play {
        Play::Row(game) => json!({
            "width": size.width,
            "height": size.height,
            "run": game.settings.rules.run(),
            "rule": game.settings.rules.rule(),
            "moves": game.turns_to(game.history.shown()),
            "nodes": game.history.move_count(),
            "result": result(game.position()),
            "forbidden": game.position().forbidden().collect::<Vec<_>>(),
            "warnings": sentences(&record.warnings),
        }),
        Play::Mines(game) if takeback_mines::recording::time_of(&game.history, game.history.shown()).is_some() => {
            describe_replay(game, record)
        }
        Play::Mines(game) => json!({
            "width": size.width,
            "height": size.height,
            "mines": game.field.mines(),
            "bbbv": game.board().map(|(layout, _)| layout.bbbv()),
        }),
    }
}

fn describe_replay(game: &MinesRecord, Opened { name, warnings, .. }: &Opened) -> serde_json::Value {
    let clicks = Recording::of(&game.history).map(|(recording, _)| recording.clicks).unwrap_or_default();
    let count = |asked| clicks.iter().filter(|click| click.asked == asked).count();
    json!({
        "width": game.field.size().width,
        "height": game.field.size().height,
        "mines": game.field.mines(),
        "bbbv": game.board().map(|(layout, _)| layout.bbbv()),
        "seconds": f64::from(game.stopwatch.elapsed(0)) / 1000.0,
        "won": game.cleared,
        "left": count(MinesMove::Open),
        "right": count(MinesMove::Flag),
        "double": count(MinesMove::Chord),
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

fn export(record: &Opened, target: Target) -> Outcome<Export> {
    let format = match (target, &record.play) {
        (Target::Sgf, _) => Format::Sgf,
        (Target::Psq, _) => Format::Psq,
        (Target::Moves, _) => Format::Moves,
        (Target::Mbf, _) => Format::Mbf,
        (Target::Evf, play) => {
            let written = if let Play::Mines(game) = play { record::write_evf(game, &record.name) } else { None };
            let bytes = written.ok_or("EVF holds Minesweeper replays only, and this file has no timed clicks.")?;
            return Ok(Export {
                bytes,
                caveat: Some("The clicks are written, but not the mouse's way between them.".into()),
            });
        }
        (Target::Lib, Play::Row(game)) => {
            return Ok(Export { bytes: Book::of(game, record.opens_at)?.to_bytes(), caveat: Book::caveat(game) });
        }
        (Target::Lib, Play::Mines(_)) => return Err(BookRefusal::OtherBoard.into()),
    };
    Ok(record::export(&record.play, &record.name, format)?)
}

pub fn convert(source: &Source, target: Target) -> Outcome {
    let entries = source.entries()?;
    let mut record = entries[0].open_as(source.reading())?;
    let mut warnings = sentences(&record.warnings);
    // A format of one line gets the main line, even where that is cut short and a variation goes on.
    if let (Play::Row(game), Target::Psq | Target::Moves) = (&mut record.play, target)
        && game.history.shown() != game.history.end()
    {
        while let Some(variation) = game.history.next(game.history.shown()) {
            game.history.delete(variation);
        }
        warnings.push("That variation is left out. SGF keeps it.".into());
    }
    let export = export(&record, target)?;
    let others =
        (entries.len() > 1).then(|| format!("Only the first of the file's {} games is written.", entries.len()));
    for warning in warnings.into_iter().chain(export.caveat).chain(others) {
        super::complain(&format!("warning: {warning}"));
    }
    let mut output = io::stdout().lock();
    Ok(output.write_all(&export.bytes).and_then(|()| output.flush())?)
}
