//! What is typed in one tab outlasts whatever another tab does meanwhile.

use crate::{
    app::library::LibraryAction,
    modes::row::{CommentAction, StudyAction},
    testing::{
        GOMOKU,
        browser::{Browser, Tab},
    },
};
use takeback_records::game::GameInfoField;

fn write(tab: &mut Tab, text: &str) {
    tab.send(CommentAction::Edit);
    tab.send(CommentAction::Type(text.into()));
}

fn with_comment() -> Tab {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8i9"));
    write(&mut tab, "old");
    tab.send(CommentAction::Close);
    tab
}

#[test]
fn any_edit_keeps_a_game_that_another_tab_deleted() {
    type Edit = fn(&mut Tab);
    let edits: [(Edit, &str); 3] = [
        (|tab| write(tab, "new"), "C[new]"),
        (|tab| tab.send(StudyAction::EditInfo(GameInfoField::Event, "Club".into())), "EV[Club]"),
        (|tab| tab.delete_branch("h8 i9"), "B[hh])"),
    ];
    for (is_purged, hears_first) in [(false, false), (false, true), (true, false), (true, true)] {
        for (edit, expected) in edits {
            let mut tab = with_comment();
            let (id, mut other) = (tab.id(), tab.browser.visit());
            other.send(LibraryAction::Delete(vec![id]));
            if is_purged {
                other.send(LibraryAction::Purge(other.app.library.trash.last_games()));
            }
            if hears_first {
                tab.catch_up();
            }
            tab.jump(1);
            tab.jump(2);
            assert_eq!(tab.library().len(), 0);
            edit(&mut tab);
            tab.send(CommentAction::Close);
            other.open_saved(id);
            assert!(other.sgf().contains(expected), "{is_purged} {hears_first} {}", other.sgf());
        }
    }
}

#[test]
fn two_open_comment_boxes_lose_neither_text() {
    for hears_first in [false, true] {
        let mut first = with_comment();
        let mut second = first.browser.visit();
        write(&mut first, "one");
        write(&mut second, "two");
        first.send(CommentAction::Close);
        if hears_first {
            second.catch_up();
        }
        second.send(CommentAction::Type("two, and more".into()));
        second.send(CommentAction::Close);
        first.reload();
        let comment = first.node("h8 i9").comment;
        let mut lines: Vec<&str> = comment.lines().collect();
        lines.sort_unstable();
        assert_eq!(lines, ["one", "two, and more"]);
    }
}

#[test]
fn a_comment_that_is_being_typed_keeps_a_move_that_another_tab_deletes() {
    let mut tab = with_comment();
    write(&mut tab, "new");
    tab.browser.visit().delete_branch("h8");
    tab.catch_up();
    tab.send(CommentAction::Close);
    tab.reload();
    assert_eq!(tab.node("h8 i9").comment, "new");
}

#[test]
fn a_backup_brings_back_a_deleted_move_with_its_last_comment_alone() {
    let mut tab = with_comment();
    let backup = tab.back_up();
    write(&mut tab, "new");
    tab.send(CommentAction::Close);
    tab.open_file(&backup);
    assert_eq!(tab.node("h8 i9").comment, "new");
    tab.delete_branch("h8 i9");
    tab.open_file(&backup);
    assert_eq!(tab.node("h8 i9").comment, "new");
}
