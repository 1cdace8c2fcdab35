//! Reads what the first release saved, in `localStorage` or in a backup, and turns it into changes.

mod envelope;
mod saved;
mod tree;

use super::About;
use super::Change;
use super::Fields;
use super::SavedGame;
use super::SavedProfile;
use super::Stamp;
pub(super) use envelope::Contents;
pub use envelope::LoadError;
pub use envelope::VERSION;
pub(super) use envelope::Versioned;
pub use envelope::seal;
pub use envelope::unseal;
pub use saved::Ending;
pub use saved::Saved;
pub use saved::SavedPlay;
use takeback_mines as mines;
use takeback_records::Feat;
use takeback_records::MinesRecord;
use takeback_records::Play;
use takeback_records::RowRecord;
use takeback_records::game::Achievement;
use takeback_records::game::Game;
use takeback_records::game::GameId;
use takeback_records::game::Key;
use takeback_records::game::Summary;
use takeback_records::game::Variant;
use takeback_records::settings::BySeat;
use takeback_records::settings::Preferences;
use takeback_records::settings::Profile;
use takeback_records::settings::RowOptions;
use takeback_records::settings::Tally;
use takeback_rules::history::History;
use takeback_rules::history::NodeId;
use takeback_rules::history::Snapshot;
use takeback_rules::row;
pub use tree::Tree;

pub const GAMES: &str = "takeback:game:";
pub const FEATS: &str = "takeback:result:";
/// The second was used while the first held something unreadable.
pub const PREFERENCES: [&str; 2] = ["takeback:preferences", "takeback:preferences:spare"];

/// Storage's keys and values, then the preferences.
pub type Backup = (Vec<(String, String)>, Preferences);

pub fn game_id(id: &str) -> GameId {
    id.parse().unwrap_or_else(|_| Key::of_text(id))
}

pub fn is_ours(key: &str) -> bool {
    key.starts_with(GAMES) || key.starts_with(FEATS) || PREFERENCES.contains(&key)
}

/// What one entry of storage holds. Preferences have no date, so any choice made since outranks them.
pub fn upgrade(key: &str, text: &str) -> Result<Vec<Change>, LoadError> {
    if let Some(id) = key.strip_prefix(FEATS) {
        Ok(vec![Change::Achievement(game_id(id), achievement(unseal(text)?))])
    } else if key.starts_with(GAMES) {
        upgrade_game(&Saved::from_json(text)?)
    } else {
        Ok(vec![upgrade_preferences(unseal(text)?, Stamp::EARLIEST)])
    }
}

/// Keeps the text of an entry that cannot be read, as a game that the library lists and backs up.
pub fn unreadable(key: &str, text: &str, fault: &LoadError) -> Change {
    let newer = if let LoadError::Newer(version) = *fault { Some(version) } else { None };
    let about = About { summary: Summary::Unreadable { newer }, ..About::default() };
    let mut state = Fields::default();
    state.set(key, text, Stamp::EARLIEST);
    Change::Game(SavedGame {
        about: Fields::of(&about, Stamp::EARLIEST),
        state,
        is_whole: true,
        ..SavedGame::empty(Key::of_text(key).then(text))
    })
}

pub fn upgrade_preferences(preferences: Preferences, at: Stamp) -> Change {
    let with = |preferences: Preferences| Profile { settings: preferences.into(), ..Profile::default() };
    Change::Profile(SavedProfile::between(&with(Preferences::default()), &with(preferences), at))
}

fn achievement(feat: Feat) -> Achievement {
    match feat {
        Feat::Versus { level, finish, helped } => Achievement::Versus { level: level.into(), finish, helped },
        Feat::Cleared { field, milliseconds } => Achievement::Cleared { field, milliseconds },
        Feat::Solved { puzzle } => Achievement::Solved { puzzle },
    }
}

fn upgrade_game(saved: &Saved) -> Result<Vec<Change>, LoadError> {
    let mut changes = match saved.replay()? {
        Play::Row(record) => upgrade_row(record, saved),
        Play::Mines(record) => vec![upgrade_mines(record, saved)],
    };
    changes.extend(saved.feat.clone().map(|feat| Change::Achievement(game_id(&saved.id), achievement(feat))));
    Ok(changes)
}

fn whole<V: Variant>(game: &Game<V>, saved: &Saved) -> Change {
    let mut whole = SavedGame::whole(game, saved.updated, Stamp::at(saved.updated));
    // An old tab that saves again must not undo a renaming. Counted in seconds, version 1's names keep their
    // order and come before any given since.
    let named_at = if saved.name.is_empty() { Stamp::FALLBACK } else { Stamp::at(saved.updated / 1000).next(0) };
    whole.about.set("name", saved.name.as_str(), named_at);
    Change::Game(whole)
}

/// Version 1 noted that a game had ended, but not where. The oldest line that ends is the likeliest.
fn first_ending<S: Snapshot>(history: &History<S>, is_an_ending: impl Fn(&S) -> bool) -> Option<NodeId> {
    history.preorder().into_iter().find(|&id| is_an_ending(history.position_at(id)))
}

fn upgrade_row(mut record: RowRecord, saved: &Saved) -> Vec<Change> {
    let history = record.history.clone();
    let [x, o, draws] = record.tally;
    let tallies = [(RowOptions::from(record.settings).pairing(), Tally { wins: BySeat { one: x, two: o }, draws })];
    let counted = Profile { tallies: tallies.into(), ..Profile::default() };
    let tally = (record.tally != [0; 3])
        .then(|| Change::Profile(SavedProfile::between(&Profile::default(), &counted, Stamp::at(saved.updated))));

    // At the start, the only result is the one that a file stated. No side line changes that.
    record.history.jump(NodeId::START);
    let stated = record.clone().into_game(Key::START, 0).row_result().map(|result| result.winner);
    let is_the_ending =
        |position: &row::Position| position.is_over() && stated.is_none_or(|it| it == position.winner());
    let is_finished = record.counted || saved.ending != Ending::Unfinished;
    let ending = first_ending(&history, is_the_ending).filter(|_| is_finished);
    record.history.jump(ending.unwrap_or(NodeId::START));
    let mut game = record.into_game(game_id(&saved.id), saved.updated);
    game.history = history;
    [whole(&game, saved)].into_iter().chain(tally).collect()
}

fn upgrade_mines(record: MinesRecord, saved: &Saved) -> Change {
    let history = record.history.clone();
    let won = first_ending(&history, |position| position.outcome() == Some(mines::Outcome::Won));
    let lost = first_ending(&history, |position| matches!(position.outcome(), Some(mines::Outcome::Lost(_))));
    let ending = if record.cleared { won } else { lost };
    let mut game = record.into_game(game_id(&saved.id));
    if let Some(ending) = ending {
        game.history.jump(ending);
        game.finish_if_over(saved.updated);
    }
    game.history = history;
    whole(&game, saved)
}
