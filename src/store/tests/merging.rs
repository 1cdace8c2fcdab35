//! Changes merge in any order and any number of times, and what is not understood is kept.

use super::memory::{Memory, run};
use crate::store::{
    BackupCursor, Change, GameLookup, Query, QueryResult, Request, SavedGame, Store, Timestamp, read_backup,
};
use serde_json::{Value, json};
use std::{collections::BTreeMap, rc::Rc};
use takeback_records::{
    game::{Key, RowGame, RowState},
    settings::RowOptions,
};
use takeback_rules::{
    history::NodeId,
    move_string::read_move_string,
    row::{Move, Rules},
};

const ID: Key = Key(7);

/// A copy of a game in some tab, which hands out what changes in it.
#[derive(Clone)]
struct TabCopy(RowGame);

impl TabCopy {
    fn of(moves: &str) -> (Self, SavedGame) {
        let mut copy = Self(RowGame::new(ID, RowOptions::new(Rules::GOMOKU)));
        copy.play(moves, 10);
        let whole = SavedGame::whole(&copy.0, 10, Timestamp::at(10));
        (copy, whole)
    }

    fn change(&mut self, now: u64, edit: impl FnOnce(&mut RowGame)) -> SavedGame {
        let before = self.0.clone();
        edit(&mut self.0);
        SavedGame::between(&before, &self.0, now, Timestamp::at(now))
    }

    fn play(&mut self, moves: &str, now: u64) -> SavedGame {
        let moves: Vec<Move> = read_move_string(moves).unwrap().into_iter().map(Move::Place).collect();
        self.change(now, |game| game.follow(&moves, now).unwrap())
    }

    fn comment(&mut self, text: &str, now: u64) -> SavedGame {
        self.change(now, |game| game.history.edit_note(game.history.shown(), |note| note.comment = text.into()))
    }

    fn delete_shown(&mut self, now: u64) -> SavedGame {
        self.change(now, |game| game.history.delete(game.history.shown()))
    }
}

fn store_with<'a>(changes: impl IntoIterator<Item = &'a SavedGame>) -> Store<Rc<Memory>> {
    let store = Store::new(Rc::default());
    changes.into_iter().for_each(|change| save(&store, Change::Game(change.clone())));
    store
}

fn save(store: &Store<Rc<Memory>>, change: Change) {
    let response = run(store.handle(&Request { changes: vec![Rc::new(change)], query: None })).unwrap();
    assert_eq!(response.error, None);
}

fn ask(store: &Store<Rc<Memory>>, query: Query) -> QueryResult {
    run(store.handle(&Request { changes: Vec::new(), query: Some(query) })).unwrap().result.unwrap()
}

fn saved(store: &Store<Rc<Memory>>) -> SavedGame {
    let QueryResult::Game(GameLookup::Game { saved, .. }) = ask(store, Query::Game(ID, None)) else {
        panic!("no game")
    };
    saved
}

fn game(store: &Store<Rc<Memory>>) -> RowGame {
    saved(store).restore::<RowState>(None, None).unwrap().game
}

/// Each position by its moves, with its comment.
fn contents(store: &Store<Rc<Memory>>) -> BTreeMap<String, String> {
    let history = game(store).history;
    let line = |id| history.moves_to(id).iter().map(ToString::to_string).collect();
    let comment = |id| history.note(id).map(|note| note.comment.clone()).unwrap_or_default();
    history.preorder().into_iter().filter(|&id| id != NodeId::START).map(|id| (line(id), comment(id))).collect()
}

fn expected(positions: &[(&str, &str)]) -> BTreeMap<String, String> {
    positions.iter().map(|&(line, comment)| (line.into(), comment.into())).collect()
}

#[test]
fn changes_come_to_the_same_in_any_order_and_repeated() {
    let (mut one, whole) = TabCopy::of("h8");
    let mut other = one.clone();
    let changes = [
        whole,
        one.play("h8 i9", 20),
        one.play("h8 i9 j10", 30),
        one.comment("strong", 40),
        other.play("h8 a1", 25),
        other.play("h8 a1 b2", 35),
        other.delete_shown(45),
        SavedGame::renaming(ID, "Club night", Timestamp::at(50)),
    ];
    for seed in 0..200 {
        let mut shuffled: Vec<&SavedGame> = changes.iter().chain(&changes[..seed as usize % 9]).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut shuffled);
        let store = store_with(shuffled);
        let all = [("h8", ""), ("h8i9", ""), ("h8i9j10", "strong"), ("h8a1", "")];
        assert_eq!((contents(&store), &*game(&store).name), (expected(&all), "Club night"), "seed {seed}");
    }
}

#[test]
fn a_deletion_spares_the_moves_that_it_never_saw() {
    let (mut one, whole) = TabCopy::of("h8 i9");
    let unseen = one.clone().play("h8 i9 j10", 20);
    let store = store_with([&whole, &unseen, &one.delete_shown(30)]);
    assert_eq!(contents(&store), expected(&[("h8", ""), ("h8i9", ""), ("h8i9j10", "")]));
}

#[test]
fn two_comments_on_one_move_are_both_kept_and_can_then_be_replaced() {
    let (mut one, whole) = TabCopy::of("h8");
    let store = store_with([&whole, &one.clone().comment("solid", 20), &one.comment("dull", 30)]);
    assert_eq!(contents(&store), expected(&[("h8", "solid\ndull")]));

    save(&store, Change::Game(TabCopy(game(&store)).comment("solid, but slow", 40)));
    assert_eq!(contents(&store), expected(&[("h8", "solid, but slow")]));
}

#[test]
fn a_late_review_does_not_bring_a_deleted_branch_back() {
    let (mut one, whole) = TabCopy::of("h8 i9");
    let deletion = one.clone().delete_shown(20);
    let review = one.change(30, |game| {
        game.history.edit_note(game.history.end(), |note| drop(note.attachments.insert("review".into(), "{}".into())));
    });
    assert_eq!(contents(&store_with([&whole, &deletion, &review])), expected(&[("h8", "")]));
}

#[test]
fn a_move_that_arrives_after_its_game_is_deleted_is_there_when_that_is_undone() {
    for played_at in [20, 40] {
        let (mut one, whole) = TabCopy::of("h8");
        let deletion = SavedGame::deletion(ID, Timestamp::at(30));
        let undo = whole.clone().undeleted(Timestamp::at(50));
        let store = store_with([&whole, &deletion, &one.play("h8 i9", played_at), &undo]);
        assert_eq!(contents(&store), expected(&[("h8", ""), ("h8i9", "")]));
    }
}

#[test]
fn a_purged_game_leaves_no_moves_behind_and_an_older_copy_does_not_revive_it() {
    let (_, whole) = TabCopy::of("h8");
    let store = store_with([&whole, &SavedGame::deletion(ID, Timestamp::at(30)), &whole]);
    save(&store, Change::Purge(ID, Timestamp::at(30)));
    save(&store, Change::Game(whole));
    assert!(saved(&store).is_deleted());
    assert_eq!(store.database.keys_under(""), ["game/7"]);
}

#[test]
fn a_damaged_header_costs_no_moves_once_a_tab_sends_the_game_again() {
    let (mut one, whole) = TabCopy::of("h8");
    let store = store_with([&whole, &one.clone().play("h8 a1", 20)]);
    store.database.entries.borrow_mut().insert("game/7".into(), "{\"ga".into());
    save(&store, Change::Game(one.play("h8 i9", 30)));
    save(&store, Change::Game(SavedGame::whole(&one.0, 40, Timestamp::at(40))));

    assert_eq!(contents(&store), expected(&[("h8", ""), ("h8a1", ""), ("h8i9", "")]));
    assert_eq!(store.database.keys_under("list/").len(), 1);
    assert_eq!(store.database.keys_under("damaged/game/7/").len(), 1);
}

/// A game as a later release might save it, with words and fields that this one does not know.
#[test]
fn what_a_later_release_adds_survives_play_and_a_backup() {
    let (_, whole) = TabCopy::of("h8 i9");
    let mut later = serde_json::to_value(&whole).unwrap();
    let end = Key::START.then("h8").then("i9");
    let edits = [
        json!({"moves": ["pass", "take-white", "j10"]}),
        json!({"property": ["TR", "hh"]}),
        json!({"attachment": ["clock", "[295000,298500]"]}),
        json!({"attachment": ["review", "{\"effort\":9}"]}),
    ];
    let edits = edits.map(|content| json!({"at": 11, "node": end, "content": content}));
    later["edits"].as_array_mut().unwrap().extend(edits.clone());
    later["state"]["clock"] = json!([11, "5,3"]);
    later["state"]["replay"] = json!([11, [[0, "down", 3, 4]]]);
    later["about"]["tags"] = json!([11, ["club"]]);
    later["result"] = json!({"row": {"ended": 12, "winner": "first", "options": later["state"]["options"][1],
        "help": {"hints": false, "takebacks": false}, "position": null, "reason": "time"}});

    let store = store_with([&serde_json::from_value(later.clone()).unwrap()]);
    let restored = saved(&store).restore::<RowState>(None, None).unwrap();
    assert!(restored.is_damaged && restored.game.result().is_some());
    save(&store, Change::Game(TabCopy(restored.game).play("h8 a1", 20)));

    let (mut backup, mut next) = (Vec::new(), Some(BackupCursor::default()));
    while let Some(cursor) = next {
        let QueryResult::Backup(part) = ask(&store, Query::Backup(cursor)) else { panic!("no backup") };
        backup.extend_from_slice(&part.bytes);
        next = part.next;
    }
    let elsewhere = store_with([]);
    ask(&elsewhere, Query::Import(read_backup(&backup).unwrap().into()));
    let kept = serde_json::to_value(saved(&elsewhere)).unwrap();
    for path in ["/state/clock", "/state/replay", "/about/tags", "/result"] {
        assert_eq!(kept.pointer(path), later.pointer(path), "{path}");
    }
    let kept_edits: &Vec<Value> = kept["edits"].as_array().unwrap();
    assert!(edits.iter().all(|edit| kept_edits.contains(edit)), "{kept_edits:?}");
}

#[test]
fn a_result_that_cannot_be_read_stands_and_the_game_still_opens() {
    let (mut one, whole) = TabCopy::of("h8");
    let mut later = serde_json::to_value(&whole).unwrap();
    later["result"] = json!({"row": {"winner": "abandoned"}});
    let ending =
        one.change(20, |game| assert!(game.finish_by(takeback_records::game::Termination::Agreement, None, 20)));
    let store = store_with([&serde_json::from_value(later.clone()).unwrap(), &ending]);
    assert_eq!(serde_json::to_value(saved(&store)).unwrap()["result"], later["result"]);
    assert_eq!(contents(&store), expected(&[("h8", "")]));
}

#[test]
fn a_list_of_properties_is_read_as_it_was_first_saved() {
    let (_, mut whole) = TabCopy::of("h8");
    let list = format!("\n0\tTR\taa\n{}\tLB\tbb:A\tBM\t1", Key::START.then("h8"));
    let edit = json!({"at": 20, "node": "0", "content": {"attachment": ["properties", list]}});
    whole.edits.push(serde_json::from_value(edit).unwrap());
    let history = game(&store_with([&whole])).history;
    let properties = |id| {
        let note = history.note(id).filter(|note| note.attachments.is_empty()).unwrap();
        note.properties.iter().map(|(name, value)| format!("{name}[{value}]")).collect::<String>()
    };
    assert_eq!([NodeId::START, history.end()].map(properties), ["TR[aa]", "LB[bb:A]BM[1]"]);
}
