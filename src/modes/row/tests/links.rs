//! What the page says of a link's rules, levels and moves.

use crate::{
    app::{Action, Destination, HistoryUpdate, move_list::Jump},
    i18n,
    modes::row::ClubAction,
    modes::testing::message_for_bad_link,
    testing::{GOMOKU, browser::Browser},
};

#[test]
fn exact_caro_is_not_titled_as_caro() {
    let title = |rule| Browser::new().open(&format!("#/row?rule={rule}")).app.mode.title();
    assert_eq!(title("caro"), "Caro");
    assert!(title("caro-exact").contains("exact"), "{}", title("caro-exact"));
}

#[test]
fn the_message_for_a_bad_level_lists_the_levels() {
    let message = message_for_bad_link("#/row?second=wizard");
    assert!(["wizard", "skilled", "expert"].iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_stone_outside_the_openings_zone_is_not_called_taken() {
    let mut clicked = Browser::new().open(&format!("{GOMOKU}&opening=pro&moves=h8i9"));
    clicked.click("j8");
    let linked = Browser::new().open(&format!("{GOMOKU}&opening=pro&moves=h8i9j8"));
    for tab in [clicked, linked] {
        let message = i18n::notices::alert(&tab.alert().unwrap());
        assert!(message.contains("j8 is too near the centre") && !message.contains("already taken"), "{message}");
        assert_eq!(tab.shown(), "h8 i9");
    }
}

#[test]
fn a_game_by_link_asks_each_player_to_send_their_turn_and_only_that() {
    let mut host = Browser::new().open("#/row?size=15x15&look=stones&opening=swap&play=link");
    let mut guest = Browser::new().open("#/row");
    for (square, is_to_send) in [("h8", false), ("h9", false), ("i9", true)] {
        host.click(square);
        assert_eq!(host.row().has_move_to_send(), is_to_send, "{square}");
    }
    guest.send(Action::Open(Destination::Link(host.share(), None), HistoryUpdate::Push));
    guest.reload();
    assert!(!guest.row().has_move_to_send());
    guest.send(ClubAction::Play("black".parse().unwrap()));
    guest.reload();
    assert!(guest.row().has_move_to_send());
    guest.click("a1");
    guest.send(Jump::TakeBack);
    assert!(guest.row().has_move_to_send());
    host.send(Action::Open(Destination::Link(guest.share(), None), HistoryUpdate::Push));
    assert_eq!((host.row().has_move_to_send(), host.library().len()), (false, 1));
}

#[test]
fn by_link_the_player_who_resigns_loses_whoever_is_to_move() {
    for resigns_after_moving in [true, false] {
        let mut host = Browser::new().open("#/row?size=15x15&play=link");
        host.click("h8");
        let mut guest = Browser::new().open(&host.share());
        guest.click("h9");
        host.follow(&guest.share());
        if resigns_after_moving {
            host.click("a1");
            let own_link = host.share();
            host.follow(&own_link);
        }
        assert!(!host.row().club_moves().offer_draw);
        host.send(ClubAction::Resign);
        assert!(host.row().has_move_to_send());
        guest.follow(&host.share());
        assert_eq!([&host, &guest].map(|tab| tab.row().game.result_text()), ["W+R", "W+R"]);
    }
}
