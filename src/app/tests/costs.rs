//! What a move, a start and a list cost the store, in bytes and keys.

use super::storage::collection;
use crate::{
    app::{Dialog, EffectEvent, Input, files::FileAction},
    store::tests::memory::Traffic,
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
    },
};
use takeback_rules::grid::Size;

fn traffic_of(browser: &Browser, work: impl FnOnce()) -> Traffic {
    browser.database.traffic.take();
    work();
    browser.database.traffic.take()
}

/// A game of about so many moves: h8, then lines of two on the upper rows.
fn book(replies: usize, follow_ups: usize) -> String {
    let square =
        |index: usize| [index % 26, index / 26].map(|at| char::from(b'a' + at as u8)).iter().collect::<String>();
    let line = |reply| {
        let follow_ups: String = (0..follow_ups).map(|index| format!("(;B[{}])", square(replies + index))).collect();
        format!("(;W[{}]{follow_ups})", square(reply))
    };
    format!("(;GM[4]SZ[26];B[zz]{})", (0..replies).map(line).collect::<String>())
}

fn with_games(games: usize) -> Tab {
    let mut tab = Browser::new().visit();
    if games > 0 {
        tab.open_file(&collection(games));
        tab.send(FileAction::ImportAll { collection: None, rule: None });
    }
    tab.follow(&format!("{GOMOKU}&moves=a1"));
    tab
}

/// Ids are hexadecimal numbers with no padding, so equal games differ by a few bytes.
#[track_caller]
fn assert_alike(small: &Traffic, large: &Traffic) {
    assert_eq!(small.keys_read.len(), large.keys_read.len(), "{:?}", large.keys_read);
    for (small, large) in [(small.bytes_read, large.bytes_read), (small.bytes_written, large.bytes_written)] {
        assert!(large <= small + small / 20, "{large} bytes against {small}");
    }
}

#[test]
fn a_move_in_a_game_of_100_000_nodes_costs_what_it_does_in_a_short_one() {
    let [short, long] = [(1, 1), (321, 310)].map(|(replies, follow_ups)| {
        let mut tab = Browser::new().visit();
        tab.open_file(&book(replies, follow_ups));
        assert_eq!(tab.row().game.history.move_count(), 1 + replies * (1 + follow_ups));
        traffic_of(&tab.browser.clone(), || tab.click("a1 c1 e1 g1 i1 k1"))
    });
    assert!(short.bytes_written > 0);
    assert_alike(&short, &long);
}

#[test]
fn the_thousandth_move_of_a_line_costs_no_more_than_the_first_hundred_did() {
    let mut tab = Browser::new().open("#/mines?size=40x30&mines=300&deal=safe");
    let browser = tab.browser.clone();
    let squares = Size::new(40, 30).points().take(1000);
    let bytes = squares.map(|point| traffic_of(&browser, || tab.send(Input::RightClick(point))));
    let bytes: Vec<usize> = bytes.map(|traffic| traffic.bytes_read + traffic.bytes_written).collect();
    let (early, late) = (*bytes[..100].iter().max().unwrap(), *bytes[900..].iter().max().unwrap());
    assert!(late <= early + early / 20, "{late} bytes against {early}");
}

#[test]
fn a_start_and_a_move_cost_the_same_with_many_games_as_with_one() {
    let [one, many] = [0, 2000].map(|games| {
        let mut tab = with_games(games);
        let browser = tab.browser.clone();
        assert_eq!(browser.database.keys_under("list/").len(), games + 1);
        let start = traffic_of(&browser, || assert_eq!(browser.visit().shown(), "a1"));
        let link = traffic_of(&browser, || tab.follow(&format!("{GOMOKU}&moves=a1b2")));
        [start, link, traffic_of(&browser, || tab.click("c3"))]
    });
    one.iter().zip(&many).for_each(|(one, many)| assert_alike(one, many));
}

#[test]
fn the_list_reads_no_game_and_shows_its_first_page_before_the_rest() {
    let mut tab = with_games(300);
    let listed = |tab: &Tab| tab.app.library.game_list.as_ref().unwrap().games.len();
    let traffic = traffic_of(&tab.browser.clone(), || {
        tab.act(Dialog::Library);
        assert!(tab.step_store() && tab.step_store());
        assert_eq!(listed(&tab), 50);
        tab.settle();
    });
    assert_eq!(listed(&tab), 301);
    assert!(traffic.keys_read.iter().all(|key| key.starts_with("list/")), "{:?}", traffic.keys_read);
}

#[test]
fn coming_back_to_a_tab_reads_no_moves_unless_they_have_changed() {
    let mut tab = with_games(0);
    tab.click("b2");
    let traffic = traffic_of(&tab.browser.clone(), || tab.send(EffectEvent::Visible(true)));
    assert_eq!(traffic.keys_read, ["profile".into(), format!("game/{}", tab.id()), format!("trash/{}", tab.id())]);
}
