//! A drill's round across a reload.

use super::{DrillAction, DrillMode};
use crate::{
    app::Mode,
    testing::browser::{Browser, Tab},
};
use serde_json::json;
use takeback_rules::row::Side;

fn drill(tab: &Tab) -> &DrillMode {
    tab.app.mode.downcast_ref().expect("not a drill")
}

fn moves_played(drill: &DrillMode) -> usize {
    drill.round.ply(drill.round.shown())
}

fn drilling() -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file("(;SZ[15];B[hh];W[hg];B[ig];W[aa];B[gi])");
    tab.send(DrillAction::Start(Side::First));
    tab
}

#[test]
fn a_reload_keeps_the_round_and_its_misses() {
    let mut tab = drilling();
    tab.click("h8 a1");
    tab.reload();
    assert_eq!(moves_played(drill(&tab)), 2);
    tab.click("i9 g7");
    let end = drill(&tab).end_of_line().unwrap();
    assert_eq!((end.missed, end.progress.known, end.progress.to_repeat), (1, 2, 1));
    tab.reload();
    assert_eq!(drill(&tab).end_of_line(), Some(end));
}

#[test]
fn a_round_that_is_missing_unreadable_or_not_in_the_book_starts_anew() {
    let mut tab = drilling();
    tab.click("h8");
    for round in [None, Some(json!(7)), Some(json!({ "moves": ["h8", "o1"], "missed": [] }))] {
        let mut state = drill(&tab).bookmark_state();
        state.remove("drill-round").unwrap();
        state.extend(round.map(|round| ("drill-round".into(), round)));
        assert_eq!(moves_played(&DrillMode::from_bookmark(&drill(&tab).book, &state, 0).unwrap()), 0);
    }
}
