//! What the board shows in each mode.

use crate::modes::row::{StudyAction, StudyTab};
use crate::{
    app::{
        Action, Input,
        board_view::{Caption, Mark, Piece, SquareContent, Surface},
        move_list::Jump,
        stones::{OverlayAction, Preview},
    },
    modes::{mines::MinesAction, row::RowAction},
    store::Settings,
    testing::{
        GOMOKU, TIC_TAC_TOE, TWO_MINES,
        browser::{Browser, Tab},
        player::at,
    },
};
use takeback_rules::row::Finish;

/// A word for each row, from the top.
fn picture(tab: &Tab) -> String {
    let board = tab.app.board();
    let symbol = |content| match content {
        SquareContent::Empty => '.',
        SquareContent::Piece(Piece::X | Piece::Black | Piece::Red) => 'x',
        SquareContent::Piece(Piece::O | Piece::White | Piece::Yellow) => 'o',
        SquareContent::Covered => '#',
        SquareContent::Flag => 'f',
        SquareContent::Mine => '*',
        SquareContent::Number(number) => char::from(b'0' + number),
    };
    let rows = board.squares.chunks(board.size.width.into());
    rows.map(|row| row.iter().map(|square| symbol(square.content)).collect()).collect::<Vec<String>>().join(" ")
}

#[test]
fn marks_show_the_last_move_the_next_piece_and_the_winning_line() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&starts=o&moves=a1b1b2c1"));
    let board = tab.app.board();
    assert_eq!((picture(&tab), tab.marked(Mark::LastMove)), ("... .o. oxx".into(), "c1".into()));
    assert_eq!((board.surface, board.next), (Surface::Paper, Some(Piece::O)));
    tab.click("c3");
    let board = tab.app.board();
    assert_eq!((tab.marked(Mark::Winning), board.next, board.winning_lines.len()), ("c3 b2 a1".into(), None, 1));
    tab.jump(1);
    assert_eq!((picture(&tab), tab.marked(Mark::Winning)), ("... ... o..".into(), String::new()));
}

#[test]
fn one_move_can_strike_two_lines() {
    let tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a2b2a3c2b1b3c1c3a1"));
    assert_eq!((tab.marked(Mark::Winning), tab.app.board().winning_lines.len()), ("a3 a2 a1 b1 c1".into(), 2));
}

#[test]
fn renju_shows_stars_and_forbidden_points_on_blacks_turn_only() {
    let mut tab = Browser::new().open("#/row?rule=renju&moves=f8a1g8a3h6a5h7a7");
    assert_eq!(
        (tab.app.board().surface, tab.square_view("f8").content),
        (Surface::Wood, SquareContent::Piece(Piece::Black))
    );
    assert_eq!((tab.marked(Mark::StarPoint), tab.marked(Mark::Forbidden)), ("d12 l12 h8 d4 l4".into(), "h8".into()));
    tab.jump(7);
    assert_eq!(tab.marked(Mark::Forbidden), "");
}

#[test]
fn numbers_and_threats_show_when_asked_for() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8a1i8a3j8"));
    assert_eq!((tab.square_view("i8").caption, tab.marked(Mark::Three)), (Caption::None, String::new()));
    tab.send(Action::SetSettings(Settings { move_numbers: true, show_threats: true, ..Settings::default() }));
    assert_eq!((tab.square_view("i8").caption, tab.marked(Mark::Three)), (Caption::MoveNumber(3), "h8 i8 j8".into()));
}

#[test]
fn typing_and_a_first_tap_aim_and_a_second_tap_plays() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.send(Input::Typing("c3".into()));
    assert_eq!(tab.marked(Mark::Aimed), "c3");
    tab.send(Input::Tap(at("c3")));
    assert_eq!((tab.marked(Mark::Aimed), tab.shown()), ("c3".into(), String::new()));
    tab.send(Input::Tap(at("c3")));
    assert_eq!((tab.marked(Mark::Aimed), tab.shown()), (String::new(), "c3".into()));
}

#[test]
fn a_hint_an_analysis_and_a_preview_go_with_their_position() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a1b1a2b2"));
    tab.ask_for_the_move();
    assert_eq!(tab.marked(Mark::Suggested), "a3");
    tab.send(StudyAction::Show(Some(StudyTab::Engine)));
    assert_eq!(
        [tab.square_view("a3").caption, tab.square_view("c1").caption],
        [Finish::Win, Finish::Loss].map(Caption::Solved)
    );
    tab.send(RowAction::Overlay(OverlayAction::Preview(Preview::whole(["c1", "b3"].map(at)))));
    assert_eq!((tab.square_view("b3").caption, tab.app.board().next), (Caption::Preview(2, Piece::O), None));
    tab.act(Jump::Back);
    let captioned = tab.app.board().squares.iter().filter(|square| square.caption != Caption::None).count();
    // All that is known here is where the game's own next move leads.
    assert_eq!((captioned, tab.square_view("b2").caption), (1, Caption::Solved(Finish::Loss)));
    assert_eq!(tab.marked(Mark::Suggested), "");
}

#[test]
fn a_puzzle_shows_its_stones_and_the_attempt_outlasts_a_reload() {
    let mut tab = Browser::new().open("#/puzzle?win=2&moves=h8a1i8a3j8a5");
    assert_eq!(
        (tab.square_view("a5").content, tab.app.board().next),
        (SquareContent::Piece(Piece::White), Some(Piece::Black))
    );
    tab.click("k8");
    tab.reload();
    assert_eq!(tab.square_view("k8").content, SquareContent::Piece(Piece::Black));
    tab.click(if tab.square_view("l8").content == SquareContent::Empty { "l8" } else { "g8" });
    assert_eq!((tab.marked(Mark::Winning).split(' ').count(), tab.app.board().next), (5, None));
}

#[test]
fn mines_stay_covered_until_the_game_ends() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.flag("c4");
    assert_eq!((picture(&tab), tab.app.board().surface), ("##f## #1### ##### #####".into(), Surface::Tiles));
    tab.click("a4");
    assert_eq!(picture(&tab), "*#f#* #1### ##### #####");
    assert_eq!((tab.marked(Mark::Exploded), tab.marked(Mark::WrongFlag)), ("a4".into(), "c4".into()));
    tab.jump(1);
    tab.click("c1");
    assert_eq!(picture(&tab), "f101f 11011 00000 00000");
}

#[test]
fn pressing_a_number_presses_what_a_chord_would_open() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.flag("a4");
    tab.send(Input::Press(Some(at("e1"))));
    assert_eq!(tab.marked(Mark::Pressed), "e1");
    tab.send(Input::Press(Some(at("b3"))));
    assert_eq!(tab.marked(Mark::Pressed), "b4 c4 a3 c3 a2 b2 c2");
}

#[test]
fn odds_are_on_covered_squares_only() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(MinesAction::ToggleOdds);
    // One mine lies among the eight squares beside b3, and the other among the remaining eleven.
    let captions = ["a4", "e1", "b3"].map(|square| tab.square_view(square).caption);
    assert_eq!(captions, [Caption::MinePercent(13), Caption::MinePercent(9), Caption::None]);
}

#[test]
fn a_minesweeper_hint_marks_safe_squares_and_the_numbers_that_prove_them() {
    let mut tab = Browser::new().open("#/mines?size=6x6&layout=203100a05&start=a6");
    tab.send(Action::Hint);
    let layout = tab.mines().game.position().layout().unwrap();
    assert!(tab.marked(Mark::Suggested).split(' ').all(|square| !layout.is_mine(at(square))));
    assert!(
        tab.marked(Mark::Evidence)
            .split(' ')
            .all(|square| matches!(tab.square_view(square).content, SquareContent::Number(1..)))
    );
}
