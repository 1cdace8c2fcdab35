//! What each release saved opens whole.

use crate::{
    app::{Action, Destination, Dialog, HistoryUpdate, library::LibraryAction},
    i18n,
    store::{ImportCounts, Settings, Store, tests::memory::Health, version1::owns_key},
    testing::browser::{Browser, Tab},
};
use serde_json::{Value, json};
use std::{collections::BTreeMap, rc::Rc};
use takeback_coach::Verdict;
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_records::game::{Achievement, Key};
use takeback_rules::row::Finish;

const BACKUP_1: &str = include_str!("../../../tests/fixtures/backup-v1.json");
const BACKUP_2: &str = include_str!("../../../tests/fixtures/backup-v2.json");
const CLUB_NIGHT: Key = Key(0x1a);
const MINEFIELD: Key = Key(0x2b);

/// A browser with the sample's games, results and settings where the first release kept them.
fn of_version_1() -> Rc<Browser> {
    let mut backup: Value = serde_json::from_str(BACKUP_1).unwrap();
    let (entries, preferences): (Vec<(String, String)>, Value) = serde_json::from_value(backup["data"].take()).unwrap();
    let browser = Browser::new();
    browser.local_storage.borrow_mut().extend(entries);
    put(&browser, "takeback:preferences", seal(&preferences));
    put(&browser, "takeback:bookmark", "1a\ntakeback:game:1a:1\n#/row?size=15x15&rule=renju&moves=a1o15h8g7\n".into());
    browser
}

fn put(browser: &Browser, key: &str, text: String) {
    browser.local_storage.borrow_mut().insert(key.into(), text);
}

fn old_keys(browser: &Browser) -> Vec<String> {
    browser.local_storage.borrow().keys().filter(|key| owns_key(key)).cloned().collect()
}

fn seal(data: &Value) -> String {
    json!({"version": 1, "data": data}).to_string()
}

/// A game of one line in saved format 1.
fn old_data(name: &str, moves: &str, updated: u64) -> Value {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    json!({
        "id": "77", "name": name, "updated": updated, "ending": "none", "feat": null,
        "play": {"row": {
            "settings": {
                "rules": "9x9 5 freestyle", "look": "marks", "starts": "x", "o_is_first": false,
                "players": ["human", "human"],
            },
            "setup": {"stones": [[], []], "turn": "first"}, "player_names": ["", ""], "comments": [], "details": [],
            "help": {"hints": false, "takebacks": false}, "weakest": null, "tally": [0, 0, 0], "counted": false,
        }},
        "tree": {"moves": moves, "forks": [], "shown": moves.len(), "end": moves.len()},
    })
}

fn old_game(name: &str, moves: &str, updated: u64) -> String {
    seal(&old_data(name, moves, updated))
}

fn achievements(tab: &mut Tab) -> BTreeMap<Key, Achievement> {
    tab.send(Dialog::Library);
    tab.app.library.achievements.as_ref().unwrap().iter().map(|(&id, achievement)| (id, achievement.clone())).collect()
}

#[track_caller]
fn assert_has_version_1(tab: &mut Tab) {
    tab.open_saved(CLUB_NIGHT);
    assert_eq!((tab.name(), tab.shown()), ("Club night <b>", "h8 g7".into()));
    assert_eq!(tab.lines(), ["h8 g7 f6", "h8 i9 j10"]);
    assert_eq!(tab.node("h8 g7").comment, "the better try");
    let state = &tab.row().game.state;
    assert!(state.has_setup() && state.used_hints && state.weakest == Some(Level::Hard));
    let tally = tab.app.profile.tally(&state.options);
    assert_eq!((tally.wins.one, tally.wins.two), (2, 1));
    assert_eq!(tab.details(CLUB_NIGHT), "Renju · Black against Hard · unfinished · 3 moves");

    tab.open_saved(MINEFIELD);
    assert_eq!((tab.lines().len(), tab.shown()), (3, "deal b3 5x4 88000 flag a4".into()));
    assert!(tab.mines().game.state.assisted && tab.mines().game.time() >= 4250);
    assert!(tab.details(MINEFIELD).ends_with("lost · 4 moves"));

    let results = [
        (
            Key(0x3c),
            Achievement::Versus { level: Level::Master, finish: Finish::Draw, helped: true, rules: None, side: None },
        ),
        (Key(0x4d), Achievement::Cleared { field: Field::BEGINNER, milliseconds: 41250 }),
        (Key(0x5e), Achievement::Solved { puzzle: "#/puzzle?win=2&moves=h8a1i8a3j8a5".into() }),
    ];
    assert_eq!(achievements(tab), results.into());
    let Settings { move_numbers, think_milliseconds, mines, .. } = tab.app.profile.settings;
    assert_eq!((move_numbers, think_milliseconds, mines.to_string()), (true, 3000, "30x16 99 opening".into()));
}

#[test]
fn version_1_moves_in_whole_and_resumes_at_its_bookmark() {
    let browser = of_version_1();
    let mut tab = browser.visit();
    assert_eq!((tab.id(), old_keys(&browser)), (CLUB_NIGHT, vec![]));
    assert_eq!(tab.listed(CLUB_NIGHT).updated, 1_798_000_000_000);
    tab.reload();
    assert_has_version_1(&mut tab);
}

#[test]
fn a_version_1_backup_comes_in_whole_and_once() {
    let mut tab = Browser::new().visit();
    tab.open_file(BACKUP_1);
    tab.open_file(BACKUP_1);
    assert_eq!(
        tab.app.library.import.as_ref().unwrap().imported,
        ImportCounts { already_here: 2, ..ImportCounts::default() }
    );
    assert_has_version_1(&mut tab);
}

#[test]
fn a_version_1_backup_leaves_the_settings_that_were_chosen_here() {
    let browser = Browser::new();
    put(&browser, "takeback:preferences", seal(&json!({"think_milliseconds": 250})));
    let mut tab = browser.visit();
    tab.open_file(BACKUP_1);
    assert_eq!(tab.app.profile.settings.think_milliseconds, 250);
}

#[test]
fn a_version_1_bookmark_of_a_puzzle_or_an_unplayed_game_resumes() {
    let puzzle = "#/puzzle?win=2&moves=h8a1i8a3j8a5";
    let unplayed = old_game("", "", 0);
    for (link, game) in [(puzzle, ""), ("#/row?size=7x7&run=4&starts=o", &unplayed)] {
        let browser = Browser::new();
        put(&browser, "takeback:bookmark", format!("77\n\n{link}\n{game}"));
        assert_eq!(browser.visit().app.mode.link().to_string(), link);
    }
}

#[test]
fn a_migration_that_is_cut_off_at_any_point_finishes_later() {
    let more = 30;
    for steps in 0.. {
        let browser = of_version_1();
        let game = old_game("", "e5", 5000);
        for id in 0x100..0x100 + more {
            put(&browser, &format!("takeback:game:{id:x}:1"), game.replace("\"77\"", &format!("\"{id:x}\"")));
        }
        let keys = old_keys(&browser);
        browser.database.steps_left.set(Some(steps));
        let is_done = browser.migrate_local_storage(&Store::new(browser.database.clone()));
        browser.database.steps_left.set(None);
        if is_done {
            assert!(steps > more);
            // The page closes before it has removed anything.
            browser.local_storage.borrow_mut().extend(of_version_1().local_storage.take());
        } else {
            assert_eq!(old_keys(&browser), keys);
        }
        let mut tab = browser.visit();
        assert_has_version_1(&mut tab);
        assert_eq!((tab.library().len(), old_keys(&browser)), (2 + more, vec![]));
        if is_done {
            break;
        }
    }
}

#[test]
fn nothing_old_is_removed_until_its_copy_is_read_back_and_it_can_be_played_meanwhile() {
    for health in [Health::Forgetful, Health::Blocked, Health::RoomFor(0), Health::RoomFor(1500)] {
        let browser = of_version_1();
        let keys = old_keys(&browser);
        browser.set_health(health);
        let mut tab = browser.visit();
        assert_has_version_1(&mut tab);
        assert_eq!(old_keys(&browser), keys, "{health:?}");
        if health != Health::Forgetful {
            tab.open_saved(MINEFIELD);
            tab.flag("e1");
            tab.reload();
            browser.set_health(Health::Sound);
            tab.reload();
            assert_eq!(tab.shown(), "deal b3 5x4 88000 flag a4 flag e1", "{health:?}");
            assert_eq!((tab.lines().len(), old_keys(&browser)), (4, vec![]), "{health:?}");
        }
    }
}

#[test]
fn a_game_that_could_not_move_in_can_be_deleted_and_brought_back() {
    let browser = of_version_1();
    browser.set_health(Health::Blocked);
    let mut tab = browser.visit();
    tab.send(LibraryAction::Delete(vec![CLUB_NIGHT, MINEFIELD]));
    assert_eq!(tab.library().len(), 0);
    tab.send(LibraryAction::UndoDelete);
    assert_has_version_1(&mut tab);
}

#[test]
fn what_an_old_tab_saves_meanwhile_is_picked_up_and_undoes_nothing() {
    let browser = Browser::new();
    put(&browser, "takeback:game:77:1", old_game("Old name", "e5 d4", 1_798_000_000_000));
    let mut tab = browser.visit();
    tab.open_saved(Key(0x77));
    tab.click("a1");
    tab.rename("New name");
    tab.send(Action::SetSettings(Settings { think_milliseconds: 250, ..tab.app.profile.settings }));

    put(&browser, "takeback:game:77:2", old_game("Old name", "e5 d4 b2", 1_900_000_000_000));
    put(&browser, "takeback:preferences", seal(&json!({"think_milliseconds": 3000, "fair_start": true})));
    tab.on_old_tab_saved();
    assert_eq!((tab.lines(), tab.name()), (vec!["e5 d4 a1".into(), "e5 d4 b2".into()], "New name"));
    let Settings { think_milliseconds, fair_start, .. } = tab.app.profile.settings;
    assert_eq!((think_milliseconds, fair_start, old_keys(&browser)), (250, true, vec![]));
}

#[test]
fn two_revisions_of_a_version_1_game_become_one_with_the_later_name() {
    for (earlier, later) in [("takeback:game:77:1", "takeback:game:77:2"), ("takeback:game:77:2", "takeback:game:77:1")]
    {
        let browser = Browser::new();
        put(&browser, earlier, old_game("First", "e5 d4", 1_798_000_000_000));
        put(&browser, later, old_game("Second", "e5 a1", 1_798_000_060_000));
        let mut tab = browser.visit();
        tab.open_saved(Key(0x77));
        assert_eq!((tab.lines(), tab.name()), (vec!["e5 a1".into(), "e5 d4".into()], "Second"));
    }
}

#[test]
fn a_version_1_game_keeps_how_it_ended() {
    let mut won = old_data("", "a1 b1 a2 b2 a3", 5000);
    won["ending"] = json!("first");
    won["play"]["row"]["settings"]["rules"] = json!("3x3 3 freestyle");
    won["play"]["row"]["counted"] = json!(true);
    let mut resigned = won.clone();
    resigned["play"]["row"]["details"] = json!([["RE", "W+Resign"]]);
    // After X's win, a side line in which O wins.
    let mut explored = won;
    explored["ending"] = json!("second");
    explored["tree"] =
        json!({"moves": ["a1", "b1", "a2", "b2", "a3", "c1", "b3"], "forks": [[6, 4]], "shown": 7, "end": 7});
    let mut cleared = old_data("", "", 5000);
    cleared["ending"] = json!("cleared");
    cleared["play"] = json!({"mines": {
        "field": "5x4 2 safe", "fixed": "5x4 88000", "assisted": false, "milliseconds": 0, "clicks": 1, "cleared": true,
    }});
    cleared["tree"] = json!({"moves": ["deal c1 5x4 88000"], "forks": [], "shown": 1, "end": 1});
    for (saved, result) in [(explored, "X won"), (resigned, "O won"), (cleared, "· won ·")] {
        let browser = Browser::new();
        put(&browser, "takeback:game:77:1", seal(&saved));
        let details = browser.visit().details(Key(0x77));
        assert!(details.contains(result), "{details}");
    }
}

#[test]
fn damaged_and_newer_games_are_listed_with_the_cause_left_in_place_and_backed_up() {
    let browser = of_version_1();
    let illegal = old_game("", "e5 d4", 5000).replace("d4", "e5");
    let unreadable = [
        ("takeback:game:77:1", illegal),
        ("takeback:game:88:1", "{\"version\":1,\"data\":{\"id\"".into()),
        ("takeback:game:99:1", "{\"version\":7,\"data\":\"from the future\"}".into()),
        ("takeback:preferences:spare", "junk".into()),
        ("takeback:result:aa", "junk".into()),
    ];
    unreadable.iter().for_each(|(key, text)| put(&browser, key, text.clone()));
    let mut tab = browser.visit();
    tab.reload();
    assert_has_version_1(&mut tab);
    assert_eq!(old_keys(&browser), unreadable.map(|(key, _)| key));

    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tab.back_up());
    assert_eq!(elsewhere.app.library.import.as_ref().unwrap().imported.unreadable, 3);
    assert!(elsewhere.back_up().contains("from the future"));
    let details: Vec<String> = elsewhere.library().iter().map(|listed| i18n::library::details(listed)).collect();
    let saying = |words| details.iter().filter(|details| details.contains(words)).count();
    assert_eq!((saying("damaged"), saying("format 7")), (2, 1));
}

#[test]
fn a_damaged_line_of_a_backup_costs_no_other() {
    let mut tab = Browser::new().visit();
    tab.open_file(&BACKUP_2.replacen("\"edits\"", "\"stide\"", 1));
    assert_eq!(
        tab.app.library.import.as_ref().unwrap().imported,
        ImportCounts { added: 2, unreadable: 1, ..ImportCounts::default() }
    );
}

#[test]
fn the_version_2_sample_opens_whole() {
    let mut tab = Browser::new().visit();
    tab.open_file(BACKUP_2);
    let games = tab.library();
    let details: Vec<String> = games.iter().map(|listed| i18n::library::details(listed)).collect();
    let won = ["Ready-made board · won with help · 4 moves", "Two players · X won · 7 moves"];
    assert_eq!(details, [won[0], won[1], "Renju · Two players · White won · 4 moves"]);

    tab.open_saved(games[0].id);
    assert_eq!(tab.lines(), ["deal b3 5x4 88000 flag a4 open c1", "deal b3 5x4 88000 open a4"]);
    assert_eq!(tab.mines().ending(None).unwrap().statistics.unwrap().time_hundredths, 90);
    tab.open_saved(games[1].id);
    assert_eq!(tab.shown(), "b2 b1 a1 c3 a3 a2 c1");
    assert_eq!(tab.app.mode.move_list().entries[2].verdict, Some(Verdict::Losing));
    assert_eq!(tab.app.profile.tally(&tab.row().game.state.options).wins.one, 1);
    tab.open_saved(games[2].id);
    assert_eq!((tab.name(), tab.lines()), ("Club night", vec!["h8 h9 i9".into(), "h8 i9".into()]));
    let sgf = tab.sgf();
    assert!(["PB[Kuro]", "RE[W+Resign]", "C[花月]", "TE[1]", "TR[hh]"].iter().all(|part| sgf.contains(part)), "{sgf}");
    assert!(tab.app.profile.settings.move_numbers);
    assert_eq!(achievements(&mut tab).len(), 1);
}

#[test]
fn no_value_in_a_backup_can_crash_the_page() {
    const JUNK: [&str; 8] = ["0", "1", "-1", "255", "18446744073709551615", "null", "z99", ""];
    for backup in [BACKUP_1, BACKUP_2] {
        let mut rng = fastrand::Rng::with_seed(1);
        let values: Vec<&str> = backup.split_inclusive(|symbol: char| !symbol.is_alphanumeric()).collect();
        let has_digit = |&at: &usize| values[at].contains(|symbol: char| symbol.is_ascii_digit());
        let mut opened = 0;
        for at in (0..values.len()).filter(has_digit) {
            let spoilt = rng.choice(JUNK).unwrap().to_owned() + values[at].trim_start_matches(char::is_alphanumeric);
            let mut tab = Browser::new().visit();
            tab.open_file(&[&values[..at], &[&spoilt], &values[at + 1..]].concat().concat());
            for listed in tab.library() {
                tab.act(Action::Open(Destination::Saved(listed.id), HistoryUpdate::Push));
                tab.save();
                opened += usize::from(tab.alert().is_none());
                drop((i18n::library::details(&listed), tab.app.board(), tab.app.mode.move_list(), tab.app.bookmark()));
            }
        }
        assert!(opened > 50);
    }
}

/// A file's game is named by a hash of its state, which a new field must not change.
#[test]
fn the_file_behind_the_version_2_sample_is_still_the_same_game() {
    let mut tab = Browser::new().visit();
    tab.open_file(BACKUP_2);
    tab.open_file(
        "(;GM[4]SZ[15]RU[Renju]PB[Kuro]PW[Shiro]DT[2026-05-01]RE[W+Resign]\
        ;B[hh]C[centre](;W[hg];B[ig]C[花月]TE[1]TR[hh])(;W[ig]))",
    );
    assert_eq!((tab.library().len(), tab.name()), (3, "Club night"));
}
