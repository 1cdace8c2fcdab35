//! All the games that were played by some rules, a few at a time, for a worker to look through.

use super::{
    GameLookup, QueryResult, StorageError, Transaction,
    database::Overlay,
    tables::{GAMES, GameHeader, id_in},
};
use takeback_records::game::Summary;
use takeback_rules::row::Rules;

/// A batch is small enough that reading it never holds up the page.
const MAX_GAMES: u32 = 100;
const ENOUGH_BYTES: usize = 1 << 20;

impl<T: Transaction> Overlay<T> {
    pub async fn games_by_rules(&mut self, rules: Rules, after: Option<&str>) -> Result<QueryResult, StorageError> {
        let (mut games, mut bytes, mut next) = (Vec::new(), 0, None);
        for (key, text) in self.under(GAMES, after.unwrap_or(GAMES), MAX_GAMES).await? {
            let summary = serde_json::from_str(&text).ok().map(|GameHeader { game, .. }| game.about().summary);
            if matches!(summary, Some(Summary::Row { options, .. }) if options.rules == rules)
                && let Some(id) = id_in(&key)
                && let GameLookup::Game { saved, .. } = self.game(id, None).await?
                && saved.is_whole
                && !saved.is_deleted()
                && let Ok(json) = serde_json::to_string(&saved)
            {
                bytes += json.len();
                games.push(json);
            }
            next = Some(key);
            if bytes > ENOUGH_BYTES {
                break;
            }
        }
        Ok(QueryResult::GamesByRules {
            json: (!games.is_empty()).then(|| format!("[{}]", games.join(",")).into()),
            next,
        })
    }
}
