use super::*;
use crate::{app::move_list::HasHistory, testing::browser::Browser};
use takeback_coach::atlas;

#[test]
fn an_opening_is_studied_without_being_saved_and_its_drill_is_remembered() {
    let (mut tab, entry) = (Browser::new().visit(), &atlas()[3]);
    tab.send(open(entry, None));
    assert_eq!((tab.name(), tab.shown()), ("4D Kagetsu 花月", "h8 h9 i9".into()));
    assert_eq!((tab.row().game.history.children(tab.row().game.history.shown()).len(), tab.library().len()), (3, 0));

    tab.send(open(entry, Some(Side::Second)));
    tab.click(&entry.lines[0][0].to_string());
    let history = tab.app.mode.downcast_ref::<DrillMode>().unwrap().history();
    assert_eq!((history.ply(history.shown()), tab.alert()), (5, None));
    let drilled = tab.id();
    tab.send(open(entry, None));
    assert_eq!((tab.id(), tab.library().len()), (drilled, 1));
}
