//! Play by link neither splits nor mixes games.

use crate::{
    app::{Action, library::LibraryAction, move_list::Jump, notices::Alert},
    modes::row::RowAction,
    testing::{
        GOMOKU, TWO_MINES,
        browser::{Browser, Tab},
    },
};
use takeback_records::settings::Look;

/// A tab that has sent h8, and the link that comes back.
fn sent_and_answered() -> (Tab, String) {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8");
    let mut friend = Browser::new().open(&tab.share());
    friend.click("i9");
    (tab, friend.share())
}

#[test]
fn a_reply_lands_in_its_game_whatever_was_done_meanwhile() {
    let meanwhile: [fn(&mut Tab); 6] = [
        |_| {},
        |tab| tab.click("a1 b2"),
        |tab| {
            tab.click("i9 j10");
            tab.send(Jump::Start);
        },
        |tab| tab.send(RowAction::SetLook(Look::Marks)),
        |tab| tab.send(Action::PlayAgain),
        Tab::reload,
    ];
    for (number, act) in meanwhile.into_iter().enumerate() {
        let (mut tab, reply) = sent_and_answered();
        let id = tab.id();
        act(&mut tab);
        tab.follow(&reply);
        assert_eq!((tab.id(), tab.shown(), tab.library().len()), (id, "h8 i9".into(), 1), "case {number}");
    }
}

#[test]
fn a_reply_in_a_new_tab_is_a_branch_beside_what_was_tried() {
    let (mut tab, reply) = sent_and_answered();
    tab.click("a1");
    assert_eq!(tab.browser.open(&reply).lines(), ["h8 a1", "h8 i9"]);
}

#[test]
fn reopening_the_last_link_keeps_the_later_moves_in_one_game() {
    let (mut tab, reply) = sent_and_answered();
    tab.follow(&reply);
    tab.click("j10");
    tab.follow(&reply);
    assert_eq!((tab.shown(), tab.lines(), tab.library().len()), ("h8 i9".into(), vec!["h8 i9 j10".into()], 1));
}

#[test]
fn a_link_is_found_in_a_line_of_chat() {
    for line in ["[12:30] Name: https://example.org/LINK", "Your move: https://example.org/LINK.", "(see LINK)"] {
        let (mut tab, reply) = sent_and_answered();
        tab.open_file(&line.replace("LINK", &reply));
        assert_eq!((tab.alert(), tab.shown(), tab.library().len()), (None, "h8 i9".into(), 1), "{line}");
    }
}

#[test]
fn a_full_stop_after_a_link_is_no_part_of_it() {
    let (tab, reply) = sent_and_answered();
    let opened = tab.browser.open(&format!("{reply}."));
    assert_eq!((opened.alert(), opened.id(), opened.shown()), (None, tab.id(), "h8 i9".into()));
}

#[test]
fn of_two_games_that_begin_alike_the_reply_goes_to_its_own() {
    let (mut tab, reply) = sent_and_answered();
    let own = tab.id();
    tab.send(Action::PlayAgain);
    tab.click("h8");
    let other = tab.id();
    tab.follow(&reply);
    assert_eq!(tab.id(), own);
    tab.open_saved(other);
    assert_eq!(tab.lines(), ["h8"]);
}

#[test]
fn a_link_with_no_identity_extends_the_longest_game_that_it_continues() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8i9"));
    let longer = tab.id();
    tab.follow(&format!("{GOMOKU}&moves=h8"));
    assert_ne!(tab.id(), longer);
    tab.follow(&format!("{GOMOKU}&moves=h8i9j10"));
    assert_eq!((tab.id(), tab.library().len()), (longer, 2));
    tab.follow(&format!("{GOMOKU}&rule=renju&moves=h8i9j10k11"));
    assert_eq!(tab.library().len(), 3);
}

#[test]
fn a_link_edited_into_other_rules_is_another_game() {
    let (mut tab, reply) = sent_and_answered();
    let id = tab.id();
    tab.follow(&reply.replace("15x15", "19x19"));
    assert_ne!(tab.id(), id);
    tab.open_saved(id);
    assert_eq!(tab.lines(), ["h8"]);
}

#[test]
fn a_link_that_names_a_game_of_another_kind_is_another_game() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.flag("a4");
    let minefield = tab.id();
    tab.follow(&format!("{GOMOKU}&game={minefield}&moves=h8"));
    assert_ne!(tab.id(), minefield);
    assert_eq!((tab.shown(), tab.library().len()), ("h8".into(), 2));
}

#[test]
fn a_reply_to_a_deleted_game_starts_it_again() {
    let (mut tab, reply) = sent_and_answered();
    let id = tab.id();
    tab.send(LibraryAction::Delete(vec![id]));
    tab.follow(&reply);
    tab.reload();
    assert_eq!((tab.id(), tab.shown(), tab.library().len()), (id, "h8 i9".into(), 1));
}

#[test]
fn a_reply_to_a_position_with_set_up_stones_lands_in_its_game() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]AB[hh]AW[ig];B[aa])");
    let mut friend = Browser::new().open(&tab.share());
    friend.click("b2");
    tab.follow(&friend.share());
    assert_eq!((tab.lines(), tab.library().len()), (vec!["a15 b2".into()], 1));
}

#[test]
fn a_link_that_goes_wrong_keeps_its_good_moves_and_names_the_bad_one() {
    let (mut tab, reply) = sent_and_answered();
    tab.follow(&format!("{reply}h8"));
    assert!(matches!(tab.alert(), Some(Alert::LinkMove { number: 3, .. })));
    assert_eq!(tab.shown(), "h8 i9");
}

#[test]
fn a_link_that_cannot_be_played_leaves_the_last_game_on_the_board() {
    let (tab, _) = sent_and_answered();
    let opened = tab.browser.open("#/row?size=99x99");
    assert!(matches!(opened.alert(), Some(Alert::Link(_))));
    assert_eq!(opened.id(), tab.id());
}
