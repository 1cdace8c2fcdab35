//! A game's record is fixed when it ends, and exploring never changes it.

use crate::modes::row::Standing;
use crate::{
    app::{Action, Dialog, EffectEvent, Input, Lane, NewGame, move_list::Jump},
    modes::{
        mines::{DealState, MinesAction, MinesMode, MinesStatus},
        row::{ReviewAction, RowAction, text::game::ending_details},
    },
    testing::{
        GOMOKU, TIC_TAC_TOE, TWO_MINES,
        browser::{Browser, Tab},
        player::at,
    },
    worker::Report,
};
use std::rc::Rc;
use takeback_engine::Level;
use takeback_mines::{Deal, Field, Layout, SquareState};
use takeback_records::{
    game::{Achievement, Instant},
    settings::{BySeat, Player, Seat},
};
use takeback_rules::row::Finish;

impl Tab {
    /// Answers in a worker's place.
    fn report(&mut self, report: Report) {
        let job = Rc::new(self.app.job(Lane::Play).unwrap());
        self.send(EffectEvent::Reported(Lane::Play, job, Box::new(report)));
    }

    /// A person's move, and the computer's reply.
    pub fn exchange(&mut self, own: &str, reply: &str) {
        self.act(Input::Click(at(own)));
        self.report(Report::Move(reply.parse().unwrap()));
    }

    fn achievements(&mut self) -> Vec<Achievement> {
        self.send(Dialog::Library);
        let all = self.app.library.achievements.as_ref().unwrap().values();
        all.filter(|achievement| !matches!(achievement, Achievement::MinesStats(_))).cloned().collect()
    }

    fn wins(&self) -> [Option<u32>; 2] {
        Seat::ALL.map(|seat| self.row().player(seat, &self.app.profile).wins)
    }

    /// Opens every safe square.
    pub fn clear(&mut self) {
        let layout = self.mines().game.position().layout().unwrap().clone();
        for point in layout.size().points().filter(|&point| !layout.is_mine(point)) {
            if self.mines().game.position().state_at(point) == SquareState::Covered {
                self.send(Input::Click(point));
            }
        }
    }
}

fn having_beaten_random() -> Tab {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=random"));
    tab.exchange("a1", "b1");
    tab.exchange("a2", "b2");
    tab.click("a3");
    tab
}

fn beginner() -> Tab {
    let mut tab = Browser::new().visit();
    tab.send(NewGame::Mines(Field::BEGINNER));
    tab.click("e5");
    tab
}

#[test]
fn picking_master_after_a_win_leaves_it_a_win_over_random() {
    let mut tab = having_beaten_random();
    let won = tab.id();
    tab.send(RowAction::SetPlayer(Seat::Two, Player::Computer(Level::Master)));
    assert_eq!(tab.row().ending().unwrap().versus.unwrap().1, Level::Random);
    tab.send(Action::PlayAgain);
    assert_eq!(tab.details(won), "X against Random · X won · 5 moves");
    assert!(matches!(
        tab.achievements()[..],
        [Achievement::Versus { level: Level::Random, finish: Finish::Win, helped: false, .. }]
    ));
}

#[test]
fn picking_master_just_before_the_winning_move_is_no_win_over_master() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=random"));
    tab.exchange("a1", "b1");
    tab.exchange("a2", "b2");
    tab.send(RowAction::SetPlayer(Seat::Two, Player::Computer(Level::Master)));
    tab.click("a3");
    assert_eq!(tab.details(tab.id()), "X against Random · X won · 5 moves");
}

#[test]
fn hints_takebacks_and_other_endings_after_the_end_change_nothing() {
    let mut tab = having_beaten_random();
    let result = tab.result();
    tab.jump(4);
    tab.send(Action::Hint);
    tab.exchange("c1", "b3");
    assert_eq!(tab.row().ending().unwrap().standing, Standing::SideLine { has_result: true });
    assert_eq!(tab.details(tab.id()), "X against Random · X won · 5 moves");
    tab.delete_branch("a1 b1 a2 b2 a3");
    tab.reload();
    assert_eq!((tab.result(), tab.wins()), (result, [Some(1), Some(0)]));
    assert_eq!(tab.details(tab.id()), "X against Random · O won · 6 moves", "the other line is now the game");
}

#[test]
fn a_win_after_a_takeback_or_a_hint_is_a_win_with_help() {
    for help in [Jump::TakeBack.into(), Action::Hint] {
        let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=random"));
        tab.exchange("a1", "b1");
        tab.send(help);
        tab.reload();
        if tab.shown().is_empty() {
            tab.exchange("a1", "b1");
        }
        tab.exchange("a2", "b2");
        tab.click("a3");
        assert_eq!(tab.details(tab.id()), "X against Random · X won with help · 5 moves");
    }
}

#[test]
fn trying_again_changes_neither_the_seats_of_later_games_nor_the_tally() {
    let mut tab = Browser::new().open(TIC_TAC_TOE);
    tab.click("a1 b1 a2 b2 a3");
    let result = tab.result();
    tab.jump(3);
    tab.send(ReviewAction::PlayOn);
    assert_eq!(tab.row().players().one, Player::Computer(Level::Hard));
    tab.click("c3");
    assert_eq!((tab.shown(), tab.result()), ("a1 b1 a2 c3 a3".into(), result));
    tab.send(Action::PlayAgain);
    assert_eq!((tab.row().players(), tab.wins()), (BySeat::default(), [Some(1), Some(0)]));
}

#[test]
fn opening_an_older_game_or_a_puzzle_leaves_the_tally() {
    let mut tab = Browser::new().open(TIC_TAC_TOE);
    tab.click("a1 b1 a2 b2 a3");
    let older = tab.id();
    tab.send(Action::PlayAgain);
    tab.click("a1 b1 a2 b2 c1 b3");
    tab.follow("#/puzzle?win=2&moves=h8a1i8a3j8a5");
    tab.open_saved(older);
    tab.send(Action::PlayAgain);
    tab.reload();
    assert_eq!(tab.wins(), [Some(1), Some(1)]);
}

#[test]
fn a_resigned_game_is_finished_whatever_its_side_lines_come_to() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]RE[W+Resign];B[hh];W[aa])");
    tab.click("i8 a1 j8 a2 k8 a3 l8");
    assert!(tab.row().game.position().is_over());
    assert!(tab.sgf().contains("RE[W+Resign]") && !tab.sgf().contains("RE[B"));
    assert!(tab.details(tab.id()).contains("White won"));
}

#[test]
fn a_game_played_here_is_exported_with_its_own_result() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.click("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    tab.jump(8);
    tab.click("o15 a5");
    assert!(tab.sgf().contains("RE[B+]"), "{}", tab.sgf());
}

#[test]
fn the_first_ending_stands_when_two_tabs_finish_one_game() {
    let browser = Browser::new();
    let mut first = browser.open(TIC_TAC_TOE);
    first.click("a1 b1 a2 b2");
    let mut stale = browser.visit();
    first.click("a3");
    stale.act(Input::Click(at("c1")));
    stale.click("b3");
    assert_eq!(stale.result(), first.result());
    assert_eq!(stale.details(first.id()), "Two players · X won · 5 moves");
}

#[test]
fn a_board_cleared_after_a_takeback_is_won_with_help_and_stays_so_on_its_losing_branch() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("a4");
    assert_eq!(tab.details(tab.id()), "Ready-made board · lost · 2 moves");
    tab.send(Jump::TakeBack);
    tab.click("c1");
    tab.go_to("deal b3 5x4 88000 open a4");
    tab.reload();
    assert_eq!(tab.mines().status(), MinesStatus::Lost);
    assert_eq!(tab.details(tab.id()), "Ready-made board · won with help · 2 moves");
}

#[test]
fn looking_back_over_a_cleared_board_is_no_help_and_takes_no_time() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("c1");
    let (result, time) = (tab.result(), tab.mines().game.time());
    tab.send(Jump::TakeBack);
    tab.send(Action::Hint);
    tab.send(MinesAction::ToggleOdds);
    tab.click("a4");
    tab.reload();
    assert_eq!((tab.result(), tab.mines().stopwatch.elapsed(Instant(u64::MAX))), (result, time));
}

#[test]
fn a_board_dealt_as_a_branch_after_a_win_has_no_time() {
    let mut tab = beginner();
    tab.clear();
    assert!(tab.mines().game.is_timed() && tab.mines().ending(None).unwrap().statistics.is_some());
    tab.send(Jump::Start);
    tab.click("a1");
    tab.clear();
    assert!(!tab.mines().game.is_timed());
    assert_eq!(tab.mines().ending(None).unwrap().statistics, None);
    assert_eq!(tab.achievements().len(), 1);
}

#[test]
fn only_a_board_cleared_with_no_help_sets_a_time() {
    type Help = fn(&mut Tab);
    let helps: [(Help, usize); 7] = [
        (|_| {}, 1),
        (Tab::reload, 1),
        (|tab| tab.send(Action::Hint), 0),
        (|tab| tab.send(MinesAction::ToggleOdds), 0),
        (|tab| drop(tab.share()), 0),
        (|tab| tab.send(Action::Exported), 0),
        (|tab| tab.send(Action::Replay), 0),
    ];
    for (number, (help, times)) in helps.into_iter().enumerate() {
        let mut tab = beginner();
        help(&mut tab);
        tab.clear();
        assert_eq!((tab.mines().status(), tab.achievements().len()), (MinesStatus::Won, times), "case {number}");
    }
}

#[test]
fn a_mine_seen_in_another_tab_is_help() {
    let mut tab = beginner();
    let layout = tab.mines().game.position().layout().unwrap().clone();
    let mine = layout.size().points().find(|&point| layout.is_mine(point)).unwrap();
    tab.browser.visit().send(Input::Click(mine));
    tab.catch_up();
    tab.clear();
    assert!(tab.details(tab.id()).contains("won with help"));
    assert_eq!(tab.achievements(), []);
}

#[test]
fn a_board_cleared_by_one_click_sets_no_time() {
    let mut tab = Browser::new().visit();
    tab.send(NewGame::Mines(Field::BEGINNER.dealt_as(Deal::Safe)));
    tab.app.mode.downcast_mut::<MinesMode>().unwrap().overlay.deal_state = DealState::Waiting(at("e1"));
    let top_row_and_one = "ffc000000000000000000";
    tab.report(Report::Dealt(Layout::from_hex(Field::BEGINNER.size(), top_row_and_one).unwrap()));
    assert_eq!((tab.mines().status(), tab.achievements()), (MinesStatus::Won, vec![]));
}

#[test]
fn a_recorded_result_stays_on_its_own_line_when_a_side_line_is_looked_at() {
    let mut resigned = Browser::new().visit();
    resigned.open_file("(;GM[4]SZ[15]RE[W+Resign];B[hh](;W[ig])(;W[gi]))");
    resigned.go_to("h8 g7");
    assert!(resigned.sgf().contains(";B[hh]\n(;W[ig])"), "{}", resigned.sgf());

    let mut won = Browser::new().open(TIC_TAC_TOE);
    won.click("a1 c3");
    won.jump(1);
    won.click("b1 a2 b2 a3");
    won.go_to("a1 c3");
    assert!(won.sgf().contains(";B[ac]\n(;W[bc]"), "{}", won.sgf());
}

#[test]
fn a_computer_that_is_seated_for_the_last_move_is_not_said_to_be_beaten() {
    let mut tab = Browser::new().open(TIC_TAC_TOE);
    tab.click("a1 b1 a2 b2");
    tab.act(RowAction::SetPlayer(Seat::Two, Player::Computer(Level::Master)));
    tab.click("a3");
    let details = ending_details(&tab.row().ending().unwrap());
    assert!(details.contains("does not count"), "{details}");
    assert!(tab.details(tab.id()).contains("with help"));
}
