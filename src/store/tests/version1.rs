//! What the first release saved still opens whole.

use crate::store::{
    Change, Profile, SavedGame, SavedProfile, Tally, read_backup,
    version1::{LoadError, upgrade},
};
use fastrand::Rng;
use serde_json::Value;
use takeback_engine::Level;
use takeback_mines::{Field, SquareState};
use takeback_records::{
    game::{Achievement, MinesGame, MinesState, RowGame, RowState},
    settings::{BySeat, Player},
};
use takeback_rules::{
    history::NodeId,
    move_string::line_string,
    row::{Finish, Rule},
};
use test_support::{at, mutated, squares};

/// A backup that the first release wrote. It never changes, and every later release must open it.
const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn changes() -> Vec<Change> {
    read_backup(BACKUP.as_bytes()).unwrap()
}

fn saved_game(index: usize) -> SavedGame {
    changes().iter().filter_map(Change::game).nth(index).unwrap().clone()
}

#[test]
fn a_game_keeps_its_branches_comments_players_and_help() {
    let game: RowGame = saved_game(0).restore(None, None).unwrap().game;
    let RowState { options, setup, used_hints, used_takebacks, weakest, .. } = &game.state;
    assert_eq!((&*game.name, game.rules().rule()), ("Club night <b>", Rule::Renju));
    assert_eq!(options.players, BySeat { one: Player::Human, two: Player::Computer(Level::Hard) });
    let lines = [game.history.shown(), game.history.end()].map(|id| line_string(&game.turns_to(id)));
    assert_eq!((lines, game.history.move_count()), (["h8g7".into(), "h8g7f6".into()], 5));
    assert_eq!(
        (game.comment(game.history.shown()), &setup.stones),
        ("the better try", &[squares("a1"), squares("o15")])
    );
    assert_eq!((*used_hints, *used_takebacks, *weakest), (true, false, Some(Level::Hard)));
}

#[test]
fn a_minefield_keeps_both_its_deals_its_figures_and_its_loss() {
    let game: MinesGame = saved_game(1).restore(None, None).unwrap().game;
    let first_moves = game.history.children(NodeId::START).iter().filter_map(|&id| game.history.move_to(id));
    assert!(first_moves.map(ToString::to_string).eq(["deal b3 5x4 88000", "deal e4 5x4 00030"]));
    let MinesState { assisted, milliseconds, clicks, .. } = game.state;
    assert_eq!(
        (game.position().state_at(at("a4")), assisted, milliseconds, clicks),
        (SquareState::Flagged, true, 4250, 6)
    );
    assert!(game.mines_result().is_some_and(|result| !result.is_won));
}

#[test]
fn achievements_tallies_and_preferences_are_kept() {
    let (mut profile, mut achievements) = (SavedProfile::default(), Vec::new());
    for change in changes() {
        match change {
            Change::Profile(changed) => profile.merge(&changed),
            Change::Achievement(_, achievement) => achievements.push(achievement),
            _ => {}
        }
    }
    let expected = [
        Achievement::Versus { level: Level::Master, finish: Finish::Draw, helped: true, rules: None, side: None },
        Achievement::Cleared { field: Field::BEGINNER, milliseconds: 41_250 },
        Achievement::Solved { puzzle: "#/puzzle?win=2&moves=h8a1i8a3j8a5".into() },
    ];
    assert_eq!(achievements, expected);
    let profile @ Profile { settings, .. } = &profile.restore();
    assert_eq!((settings.think_milliseconds, settings.move_numbers, settings.mines.mines()), (3000, true, 99));
    assert_eq!(profile.tally(&settings.row), Tally { wins: BySeat { one: 2, two: 1 }, draws: 0 });
}

#[test]
fn damaged_data_is_told_from_newer_data() {
    assert_eq!(upgrade("takeback:game:a:1", "{oops"), Err(LoadError::Damaged));
    assert_eq!(upgrade("takeback:game:b:1", r#"{"version":2,"shape":"unknown"}"#), Err(LoadError::Newer(2)));
    assert_eq!(upgrade("takeback:preferences", "?"), Err(LoadError::Damaged));
}

#[test]
fn a_mutated_entry_is_refused_or_restored_without_a_panic() {
    let mut backup: Value = serde_json::from_str(BACKUP).unwrap();
    let entries: Vec<(String, String)> = serde_json::from_value(backup["data"][0].take()).unwrap();
    let (mut rng, mut restored) = (Rng::with_seed(1), 0);
    for (key, text) in &entries {
        for _ in 0..8000 {
            let changes = upgrade(key, &String::from_utf8_lossy(&mutated(text.as_bytes(), &mut rng)));
            for saved in changes.iter().flatten().filter_map(Change::game) {
                let as_row = saved.restore::<RowState>(None, None).map(|row| row.is_damaged);
                let as_mines = saved.restore::<MinesState>(None, None).map(|mines| mines.is_damaged);
                assert_eq!(as_row.or(as_mines), Some(false), "{saved:?}");
                restored += 1;
            }
        }
    }
    assert!(restored > 100, "{restored}");
}
