//! Reads what the first release saved, in `localStorage` or in a backup, and turns it into changes.

mod envelope;
mod game;
mod settings;
mod tree;

use super::{Change, Metadata, SavedGame, Timestamp, TimestampedFields};
pub(super) use envelope::{Envelope, EnvelopeVersion, LoadError};
use game::OldGame;
use settings::Preferences;
use takeback_records::game::{Achievement, GameId, Key, Summary};

pub(super) const GAME_PREFIX: &str = "takeback:game:";
const ACHIEVEMENT_PREFIX: &str = "takeback:result:";
/// The second key was used while the first held something unreadable.
const PREFERENCES_KEYS: [&str; 2] = ["takeback:preferences", "takeback:preferences:spare"];

/// Whether a key of `localStorage` is one that `upgrade` reads.
pub fn owns_key(key: &str) -> bool {
    key.starts_with(GAME_PREFIX) || key.starts_with(ACHIEVEMENT_PREFIX) || PREFERENCES_KEYS.contains(&key)
}

pub(super) fn game_id(id: &str) -> GameId {
    id.parse().unwrap_or_else(|_| Key::of_text(id))
}

/// What one entry of `localStorage` holds. Preferences have no date, so any choice made since outranks them.
pub(super) fn upgrade(key: &str, text: &str) -> Result<Vec<Change>, LoadError> {
    if let Some(id) = key.strip_prefix(ACHIEVEMENT_PREFIX) {
        let achievement = read_achievement(&envelope::read::<String>(text)?).ok_or(LoadError::Damaged)?;
        Ok(vec![Change::Achievement(game_id(id), achievement)])
    } else if key.starts_with(GAME_PREFIX) {
        envelope::read::<OldGame>(text)?.upgrade().ok_or(LoadError::Damaged)
    } else {
        Ok(vec![envelope::read::<Preferences>(text)?.upgrade(Timestamp::EARLIEST)])
    }
}

/// A backup has the keys and values of `localStorage`, and then the preferences.
pub(super) fn upgrade_backup(text: &str) -> serde_json::Result<Vec<Change>> {
    let (entries, preferences): (Vec<(String, String)>, Preferences) = serde_json::from_str::<Envelope<_>>(text)?.data;
    let upgrade_or_keep =
        |(key, text): &(String, String)| upgrade(key, text).unwrap_or_else(|error| vec![unreadable(key, text, error)]);
    let mut changes: Vec<Change> = entries.iter().filter(|(key, _)| owns_key(key)).flat_map(upgrade_or_keep).collect();
    // A backup's preferences count only where the player has chosen nothing on this device.
    changes.push(preferences.upgrade(Timestamp::FALLBACK));
    Ok(changes)
}

/// Keeps the text of an entry that cannot be read, as a game that the library lists and backs up.
pub(super) fn unreadable(key: &str, text: &str, error: LoadError) -> Change {
    let newer = if let LoadError::Newer(version) = error { Some(version) } else { None };
    let about = Metadata { summary: Summary::Unreadable { newer }, ..Metadata::default() };
    let mut state = TimestampedFields::default();
    state.set(key, text, Timestamp::EARLIEST);
    Change::Game(SavedGame {
        about: TimestampedFields::of(&about, Timestamp::EARLIEST),
        state,
        is_whole: true,
        ..SavedGame::empty(Key::of_text(key).then(text))
    })
}

/// Reads `versus hard win helped`, `cleared 41250 9x9 10 safe` or `solved #/puzzle?...`.
fn read_achievement(text: &str) -> Option<Achievement> {
    let mut words = text.splitn(3, ' ');
    Some(match (words.next()?, words.next()?, words.next()) {
        ("versus", level, Some(rest)) => {
            let (finish, help) = rest.split_once(' ')?;
            Achievement::Versus {
                level: level.parse().ok()?,
                finish: finish.parse().ok()?,
                helped: help != "alone",
                rules: None,
                side: None,
            }
        }
        ("cleared", time, Some(field)) => {
            Achievement::Cleared { field: field.parse().ok()?, milliseconds: time.parse().ok()? }
        }
        ("solved", puzzle, None) => Achievement::Solved { puzzle: puzzle.into() },
        _ => return None,
    })
}
