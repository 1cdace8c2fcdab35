#![no_main]

use libfuzzer_sys::fuzz_target;
use takeback::store::{Change, SavedGame, Timestamp, read_backup};
use takeback_records::game::{GameState, MinesState, RowState};

fuzz_target!(|bytes: &[u8]| {
    for change in read_backup(bytes).unwrap_or_default() {
        let json = serde_json::to_string(&change).unwrap();
        serde_json::from_str::<Change>(&json).expect("the worker cannot hand a change to the page");
        if let Some(saved) = change.game() {
            check_game::<RowState>(saved);
            check_game::<MinesState>(saved);
        }
    }
});

/// Whatever opens can be saved, and then opens whole.
fn check_game<V: GameState>(saved: &SavedGame) {
    let Some(first) = saved.restore::<V>(None, None) else { return };
    let again = SavedGame::whole(&first.game, 0, Timestamp::EARLIEST).restore::<V>(None, None).unwrap();
    assert!(!again.is_damaged && again.game.state == first.game.state);
    assert_eq!(again.game.history.move_count(), first.game.history.move_count());
    assert_eq!(again.game.result(), first.game.result());
}
