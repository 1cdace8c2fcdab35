//! When the master may think on the player's time.

use crate::{
    app::{EffectEvent, Input},
    testing::{GOMOKU, TIC_TAC_TOE, browser::Browser, player::at},
};

#[test]
fn the_master_ponders_only_while_a_visible_game_waits_for_the_player() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&second=master&moves=h8i9k6g9"));
    assert_eq!(tab.app.ponder_position(), Some(tab.row().game.position().into()));
    tab.send(EffectEvent::Visible(false));
    assert_eq!(tab.app.ponder_position(), None);
    tab.send(EffectEvent::Visible(true));
    assert!(tab.app.ponder_position().is_some());
    tab.jump(2);
    assert_eq!(tab.app.ponder_position(), None);
    tab.jump(4);
    tab.act(Input::Click(at("k9")));
    assert_eq!(tab.app.ponder_position(), None);
}

#[test]
fn no_one_ponders_for_a_lower_level_a_second_person_or_a_finished_game() {
    let won = format!("{TIC_TAC_TOE}&first=master&moves=a1b1a2b2a3");
    for link in [format!("{GOMOKU}&second=expert&moves=h8i9"), format!("{GOMOKU}&moves=h8i9"), won] {
        assert_eq!(Browser::new().open(&link).app.ponder_position(), None, "{link}");
    }
}
