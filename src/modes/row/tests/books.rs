//! Large books, other ways to a position, and the drill.

use crate::{
    app::{
        Action,
        board_view::Mark,
        files::FileAction,
        move_list::{HasHistory, Jump, Navigation},
        notices::Alert,
    },
    modes::{
        drill::{DrillAction, DrillFeedback, DrillMode},
        row::{MarkupTool, StudyAction, StudyTab, text},
    },
    testing::{
        browser::{Browser, Tab},
        player::at,
    },
};
use std::rc::Rc;
use takeback_records::{
    AnyGame, Format, Omission,
    book::{DrillProgress, transpositions},
    export,
    game::GameInfoField,
    omissions,
};
use takeback_rules::{
    history::NodeId,
    row::{Move, Refusal, Side, Zone},
};

/// After h8, white has three replies, and black an answer to each.
const BOOK: &str = "(;SZ[15]RU[Renju];B[hh](;W[hg];B[ig];W[aa];B[gi])(;W[ig];B[ii])(;W[ah];B[gh]))";

fn with_file(text: &str) -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file(text);
    tab
}

fn names(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// A RenLib book of h8, and then every way to play three moves with one on each of three pairs of rows.
fn large_book() -> Vec<u8> {
    fn add_moves(book: &mut Vec<u8>, depth: u8) {
        for at in 0..30 {
            let flags = if at < 29 { 0x80 } else { 0 } | if depth == 2 { 0x40 } else { 0 };
            book.extend([16 * (2 * depth + at / 15) + at % 15 + 1, flags]);
            if depth < 2 {
                add_moves(book, depth + 1);
            }
        }
    }
    let mut book = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x00".to_vec();
    add_moves(&mut book, 0);
    book
}

#[test]
fn a_large_book_is_saved_in_a_few_bytes_a_move_and_survives_edits_in_two_tabs() {
    const MOVES: usize = 1 + 30 + 900 + 27_000;
    let mut tab = Browser::new().visit();
    tab.send(FileAction::Open { name: "openings.lib".into(), bytes: Rc::new(large_book()), language: "en".into() });
    let history = &tab.row().game.history;
    assert_eq!((history.move_count(), history.ply(history.shown()), tab.result()), (MOVES, 1, None));
    let first_reply = history.children(history.shown())[0];

    let mut other = tab.browser.visit();
    tab.send(Navigation::DeleteBranch(first_reply));
    other.click("o14 o12 o10 a1");
    tab.catch_up();
    tab.reload();
    tab.send(Jump::Start);
    tab.click("h8 o14 o12 o10");
    tab.send(Jump::Forward);
    assert_eq!((tab.row().game.history.move_count(), tab.marked(Mark::LastMove)), (MOVES - 931 + 1, "a1".into()));
    let bytes: usize = tab.browser.database.entries.borrow().values().map(String::len).sum();
    assert!(bytes < 6 * MOVES, "{bytes}");
}

#[test]
fn other_lines_to_the_position_go_on_in_its_own_orientation() {
    // The second line has the first one's stones in another order, and the third has them mirrored.
    let mut tab = with_file(
        "(;SZ[15](;B[hh];W[hg];B[jf])(;B[jf];W[hg];B[hh];W[ig])(;B[hh];W[hg];B[ff](;W[eg])(;W[]))(;B[hg];W[hh];B[jf]))",
    );
    let lines: Vec<_> = transpositions(&tab.row().game.history).collect();
    let found: Vec<_> =
        lines.iter().map(|line| (names(&line.moves), line.is_turned, names(&line.continuations))).collect();
    assert_eq!(found, [("h8 h9 f10".into(), true, "k9 pass".into()), ("j10 h9 h8".into(), false, "i9".into())]);
    assert_eq!(
        text::books::other_lines(&lines, false),
        "2 other lines reach this position, and go on with k9, pass, i9."
    );
    tab.send(Jump::To(lines[1].node));
    assert_eq!(tab.shown(), "j10 h9 h8");
}

fn explore(tab: &mut Tab) -> Rc<crate::worker::catalog::Found> {
    tab.send(StudyAction::Show(Some(StudyTab::Explorer)));
    tab.row().study.lookups.explored.clone().unwrap()
}

fn drill(tab: &Tab) -> &DrillMode {
    tab.app.mode.downcast_ref().expect("not a drill")
}

fn round(tab: &Tab) -> String {
    let history = drill(tab).history();
    names(&history.moves_to(history.shown()).into_iter().copied().collect::<Vec<_>>())
}

/// Plays black's moves of a new round, and gives its line.
fn next_line(tab: &mut Tab, squares: &str) -> String {
    tab.send(DrillAction::NextLine);
    tab.click(squares);
    round(tab)
}

#[test]
fn a_missed_line_comes_back_before_new_ones_even_after_a_reload() {
    let mut tab = with_file(BOOK);
    let lines = tab.lines();
    tab.send(DrillAction::Start(Side::First));
    tab.click("h8 i9 g7");
    assert_eq!((round(&tab), drill(&tab).end_of_line().unwrap().missed), ("h8 h9 i9 a15 g7".into(), 0));

    assert_eq!(next_line(&mut tab, "h8 a1"), "h8 i9");
    assert_eq!(tab.marked(Mark::WrongTry), "a1");
    tab.send(Action::Hint);
    assert_eq!(tab.marked(Mark::Suggested), "i7");
    tab.click("i7");
    let end = drill(&tab).end_of_line().unwrap();
    assert_eq!((end.missed, end.progress), (1, DrillProgress { known: 3, to_repeat: 1, has_new: true }));

    tab.reload();
    assert_eq!(next_line(&mut tab, "h8 i7"), "h8 i9 i7");
    assert_eq!(next_line(&mut tab, "h8 g8"), "h8 a8 g8");
    assert_eq!(drill(&tab).end_of_line().unwrap().progress, DrillProgress { known: 5, to_repeat: 0, has_new: false });
    // With nothing due, the line that was played longest ago is next.
    assert_eq!(next_line(&mut tab, "h8"), "h8 h9");

    tab.send(DrillAction::Stop);
    tab.reload();
    assert_eq!((tab.lines(), tab.row().game.result()), (lines, None));
    assert_eq!(tab.library().len(), 1);
}

#[test]
fn a_drill_starts_at_the_shown_position_and_takes_any_of_the_books_moves_in_any_orientation() {
    let mut tab = with_file(BOOK);
    tab.jump(1);
    tab.send(DrillAction::Start(Side::Second));
    tab.send(DrillAction::NextLine);
    tab.click("h8");
    assert!(matches!(tab.alert(), Some(Alert::Input(_))) && drill(&tab).feedback.is_none());
    tab.click("g7");
    assert!(matches!(drill(&tab).feedback, Some(DrillFeedback::Mirrored { .. })));
    assert_eq!((round(&tab), drill(&tab).end_of_line().unwrap().missed), ("h8 i9 i7".into(), 0));

    tab.send(Jump::TakeBack);
    tab.click("h9");
    assert_eq!(round(&tab), "h8 h9 i9");
    tab.send(DrillAction::Stop);
    assert_eq!(tab.row().game.history.parent(tab.app.mode.shown()), Some(NodeId::START));
}

#[test]
fn taking_a_miss_back_does_not_make_the_move_known() {
    let mut tab = with_file("(;SZ[15];B[hh];W[hg])");
    tab.send(DrillAction::Start(Side::First));
    tab.click("a1 h8");
    tab.send(Jump::TakeBack);
    tab.click("h8");
    assert_eq!(drill(&tab).end_of_line().unwrap().progress, DrillProgress { known: 0, to_repeat: 1, has_new: false });
}

#[test]
fn a_corrected_result_counts_in_what_was_played() {
    let mut tab = with_file("(;SZ[15]RE[W+R];B[hh];W[hg])");
    tab.send(StudyAction::EditInfo(GameInfoField::Result, "B+".into()));
    tab.jump(0);
    assert_eq!(explore(&mut tab).moves[0].score(), Some(100));
}

#[test]
fn a_click_outside_the_openings_zone_is_no_miss_in_a_drill() {
    let mut tab = Browser::new().open("#/row?rule=renju&opening=rif&moves=h8h9");
    tab.jump(0);
    tab.send(DrillAction::Start(Side::First));
    tab.click("a1");
    assert_eq!(tab.alert(), Some(Refusal::OutOfZone(at("a1"), Zone::Within(1)).into()));
    assert_eq!(tab.marked(Mark::WrongTry), "");
}

/// An SGF with 13,000 labels, of which some have a tab in them.
fn labelled_tree() -> String {
    let square = |index: usize| String::from_iter([index % 15, index / 15].map(|at| char::from(b'a' + at as u8)));
    let label = |index| format!("[{}:{}]", square(index), if index % 50 == 7 { "a\tb" } else { "W9" });
    let line = |reply| format!("(;W[{}]LB{}C[Line {reply}])", square(reply), (0..130).map(label).collect::<String>());
    format!("(;GM[4]SZ[15];B[hh]{})", (0..100).map(line).collect::<String>())
}

#[test]
fn many_labels_are_saved_in_lists_and_come_back_in_their_order() {
    let mut tab = with_file(&labelled_tree());
    let whole = tab.sgf();
    assert_eq!(whole.matches(":W9]").count() + whole.matches(":a\tb]").count(), 13_000);
    tab.delete_branch("h8 j9");
    tab.reload();
    tab.send(Navigation::UndoDelete);
    tab.reload();
    assert_eq!(tab.sgf(), whole);

    let mut other = Browser::new().visit();
    other.open_file(&tab.back_up());
    other.open_saved(tab.id());
    assert_eq!(other.sgf(), whole);
    let lists =
        other.browser.database.entries.borrow().values().map(|text| text.matches("\\tLB\\t").count()).sum::<usize>();
    assert!(lists > 2900, "{lists}");
}

#[test]
fn a_label_that_was_removed_from_a_list_stays_removed_when_its_file_is_opened_again() {
    let mut tab = with_file(&labelled_tree());
    tab.go_to("h8 j9");
    tab.send(StudyAction::Show(Some(StudyTab::Notes)));
    tab.send(StudyAction::ToggleMarking);
    tab.send(StudyAction::SelectMarkupTool(MarkupTool::Eraser));
    tab.click("a15");
    let edited = tab.sgf();
    assert_eq!(edited.matches("[aa:W9]").count(), 99);
    tab.reload();
    assert_eq!(tab.sgf(), edited);
    tab.open_file(&labelled_tree());
    tab.reload();
    assert_eq!(tab.sgf(), edited);
}

#[test]
fn a_book_is_still_a_book_when_its_sgf_is_opened() {
    let mut game = (*with_file(BOOK).row().game).clone();
    assert!(!game.state.is_book);
    game.state.is_book = true;
    let sgf = export(&AnyGame::Row(game), "Kagetsu", Format::Sgf).unwrap().bytes;
    let tab = with_file(str::from_utf8(&sgf).unwrap());
    assert_eq!((tab.row().game.state.is_book, tab.name()), (true, "Kagetsu"));
}

#[test]
fn an_export_says_that_it_loses_the_result_of_a_line_that_is_no_longer_the_main_one() {
    let mut tab = with_file("(;SZ[15]RU[Renju]RE[B+R];B[hh](;W[hg];B[ig])(;W[ig]))");
    let left_out = |tab: &Tab| omissions(&tab.app.mode.record().unwrap(), Format::Sgf).unwrap();
    assert_eq!(left_out(&tab), []);
    tab.go_to("h8 i9");
    tab.send(StudyAction::Promote);
    assert_eq!(left_out(&tab), [Omission::OtherResults]);
}
