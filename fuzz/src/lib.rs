//! What every file must satisfy. A file's format is told by its content, so a target only picks the inputs that look
//! like its own format.

use libfuzzer_sys::Corpus;
use std::collections::BTreeMap;
use takeback_records::{
    AnyGame, Format, Omission, Overrides, encoding_previews, export,
    game::{Key, RowGame},
    read_file,
};

/// Reading does not panic, and each game is read back the same from each format that it can be written in.
pub fn check_file(bytes: &[u8]) -> Corpus {
    encoding_previews(bytes);
    for parsed in read_file(bytes).unwrap_or_default() {
        parsed.preview();
        let Ok(record) = parsed.open(Overrides::default()) else { continue };
        for &format in Format::ALL {
            check_round_trip(&record.play, &record.name, format);
        }
        record.into_play(0);
    }
    Corpus::Keep
}

fn check_round_trip(game: &AnyGame, name: &str, format: Format) {
    let Ok(file) = export(game, name, format) else { return };
    // Without these the moves are another game's, and need not be legal.
    let alters_play = [Omission::Setup, Omission::FirstMover, Omission::OpeningRule];
    if file.bytes.trim_ascii().is_empty() || file.omissions.iter().any(|omission| alters_play.contains(omission)) {
        return;
    }
    let written = file.bytes.escape_ascii().to_string();
    let [parsed] = &read_file(&file.bytes).expect(&written)[..] else { panic!("several games in {written}") };
    let again = parsed.open(rules_for(game, format)).expect(&written).play;
    match (game, &again, format) {
        (AnyGame::Row(game), AnyGame::Row(again), Format::Sgf | Format::Lib) => {
            assert_eq!(game.rules(), again.rules(), "{written}");
            // A book has its set-up stones as moves.
            if format == Format::Sgf || game.start().is_empty() {
                assert_eq!(game.start().to_setup(), again.start().to_setup(), "{written}");
                assert_eq!(comments(game), comments(again), "{written}");
            }
        }
        (AnyGame::Row(_), AnyGame::Row(_), _) => {
            assert_eq!(export(&again, name, format).unwrap().bytes.escape_ascii().to_string(), written);
        }
        (AnyGame::Mines(game), AnyGame::Mines(again), _) => {
            assert_eq!(game.state.fixed, again.state.fixed, "{written}");
            assert!(format == Format::Mbf || game.history.moves().eq(again.history.moves()), "{written}");
        }
        _ => panic!("another kind of game in {written}"),
    }
}

/// What a reader must be told, since only SGF holds all of the rules.
fn rules_for(game: &AnyGame, format: Format) -> Overrides {
    match game {
        AnyGame::Row(game) if format != Format::Sgf => {
            let rules = game.rules();
            Overrides { size: Some(rules.size()), run: Some(rules.run()), rule: Some(rules.rule()) }
        }
        _ => Overrides::default(),
    }
}

/// Each position with its comment, less the spaces, control codes and byte-order marks, which a format may change.
fn comments(game: &RowGame) -> BTreeMap<Key, String> {
    let is_blank = |symbol: char| symbol.is_whitespace() || symbol.is_control() || symbol == '\u{feff}';
    let entry = |id| (Key::of_node(&game.history, id), game.comment(id).replace(is_blank, ""));
    game.history.preorder().into_iter().map(entry).collect()
}
