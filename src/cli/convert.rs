//! `takeback convert`.

use super::{
    AlreadyReported, CliResult,
    arguments::ConvertOptions,
    files::{about, sentences},
    omissions, print_error,
};
use std::{
    collections::HashMap,
    io::{self, BufWriter, Write},
};
use takeback_records::{AnyGame, Format, Record, prepare_export};

/// Plays each game through and writes it. Each form of a game is dropped once the next is made, since the largest
/// files have to fit a gigabyte.
pub fn convert(ConvertOptions { to: format, game: picked, input, file }: &ConvertOptions) -> CliResult {
    let games = input.games(file)?;
    let count = games.len();
    let numbers = match picked.map(usize::from) {
        Some(number) if number > count => {
            return Err(about(file, &format!("There is no game {number}: the file has {count}.")).into());
        }
        Some(number) => number..=number,
        None if *format == Format::Sgf => 1..=count,
        None => 1..=1,
    };
    let (mut output, mut warnings, mut has_failed) = (BufWriter::new(io::stdout().lock()), Warnings::default(), false);
    for (number, game) in (1..).zip(games).filter(|(number, _)| numbers.contains(number)) {
        let record = game.open(input.overrides());
        drop(game);
        match record.map_err(Into::into).and_then(|record| converted(record, *format)) {
            Ok((bytes, sentences)) => {
                output.write_all(&bytes)?;
                warnings.add(number, sentences);
            }
            Err(error) => {
                let game = if count > 1 { format!("game {number}: ") } else { String::new() };
                print_error(&about(file, &format!("{game}{error}")));
                has_failed = true;
            }
        }
    }
    output.flush()?;
    warnings.print(numbers.start() != numbers.end());
    if picked.is_none() && *numbers.end() < count {
        print_error(&format!(
            "warning: Only the first of the file's {count} games is converted. --game picks another, and SGF holds them all."
        ));
    }
    if has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
}

/// A game in the format, with its warnings.
fn converted(mut record: Record, format: Format) -> CliResult<(Vec<u8>, Vec<String>)> {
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
    let file = prepare_export(&record.play, &record.name, format, record.opens_at)?;
    warnings.extend(omissions::sentences(format, &takeback_records::omissions(&record.play, format)?));
    drop(record);
    Ok((file.into_bytes(), warnings))
}

/// Each warning once, however many games it is about.
#[derive(Default)]
struct Warnings(HashMap<String, Occurrences>);

struct Occurrences {
    /// How many other warnings came before this one.
    rank: usize,
    first_game: usize,
    last_game: usize,
    more_games: usize,
}

impl Warnings {
    fn add(&mut self, game: usize, sentences: Vec<String>) {
        for sentence in sentences {
            let first = Occurrences { rank: self.0.len(), first_game: game, last_game: game, more_games: 0 };
            let seen = self.0.entry(sentence).or_insert(first);
            seen.more_games += usize::from(seen.last_game != game);
            seen.last_game = game;
        }
    }

    fn print(self, names_games: bool) {
        let mut warnings: Vec<_> = self.0.into_iter().collect();
        warnings.sort_by_key(|(_, seen)| seen.rank);
        for (sentence, Occurrences { first_game, more_games, .. }) in warnings {
            let games = match more_games {
                _ if !names_games => String::new(),
                0 => format!("game {first_game}: "),
                _ => format!("game {first_game} and {more_games} more: "),
            };
            print_error(&format!("warning: {games}{sentence}"));
        }
    }
}
