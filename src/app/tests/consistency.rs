//! What the page says holds for what it shows, and an input does only what was meant.

use crate::{
    app::{
        Action, EffectEvent, Hold, Input, Lane, NewGame,
        board_view::{Caption, Mark, Piece, SquareContent},
        move_list::Jump,
        notices::{Alert, InputError, Note, WorkerFault, WorkerRole},
        stones::{OverlayAction, Preview},
    },
    modes::{
        mines::{MinesAction, MinesStatus, text::MinesCaveat},
        row::{ReviewAction, RowAction},
    },
    store::{BackupError, Settings},
    testing::{
        GOMOKU, TIC_TAC_TOE, TWO_MINES,
        browser::{Browser, Tab},
        player::at,
    },
    worker::{Job, JobError, Report},
};
use std::rc::Rc;
use takeback_mines::hint::Conclusion;
use takeback_records::settings::RowOptions;
use takeback_rules::row::Rules;

const BEGINNER: &str = "#/mines?size=9x9&mines=10";

#[test]
fn the_computers_turn_is_no_longer_said_once_it_has_moved() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=random"));
    tab.act(Input::Click(at("b2")));
    tab.act(Input::Click(at("a1")));
    assert_eq!(tab.alert(), Some(InputError::ComputersTurn.into()));
    tab.settle();
    assert_eq!((tab.alert(), tab.shown().len()), (None, "b2 a1".len()));
}

#[test]
fn a_reply_to_a_position_that_was_left_is_dropped() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&second=random"));
    tab.act(Input::Click(at("b2")));
    let job = Rc::new(tab.app.job(Lane::Play).unwrap());
    tab.act(Jump::TakeBack);
    tab.send(EffectEvent::Reported(Lane::Play, job, Box::new(Report::Move("a1".parse().unwrap()))));
    assert_eq!(tab.lines(), ["b2"]);
}

#[test]
fn only_one_tabs_computer_answers_a_move() {
    let mut first = Browser::new().open(&format!("{GOMOKU}&second=random"));
    first.click("h8");
    let mut second = first.browser.visit();
    first.act(Input::Typed(if first.shown() == "h8 a1" { "a2" } else { "a1" }.into()));
    first.save();
    second.catch_up();
    first.catch_up();
    assert_eq!(first.row().game.history.move_count(), 4);
}

#[test]
fn a_review_shows_over_its_own_line_only_and_is_kept() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=b2b1a1c3a3a2c1"));
    let verdicts = |tab: &Tab| tab.app.mode.move_list().entries.iter().filter_map(|entry| entry.verdict).count();
    tab.send(ReviewAction::Open);
    let marked = verdicts(&tab);
    assert!(marked > 0);
    tab.jump(1);
    tab.click("a1");
    assert!(tab.row().review.is_none() && verdicts(&tab) == 0);
    tab.reload();
    tab.go_to("b2 b1");
    assert_eq!(verdicts(&tab), marked);
}

#[test]
fn a_review_spares_the_stones_of_a_fair_start_and_no_others() {
    let mut tab = Browser::new().visit();
    tab.send(Action::SetSettings(Settings { fair_start: true, ..Settings::default() }));
    tab.act(NewGame::Row(RowOptions::new(Rules::GOMOKU)));
    let job = Rc::new(tab.app.job(Lane::Play).unwrap());
    tab.send(EffectEvent::Reported(Lane::Play, job, Box::new(Report::Opening(["h8", "i9", "b2"].map(at).into()))));
    assert_eq!(tab.library().len(), 0);
    tab.click("c3");
    tab.reload();
    let spared = |tab: &mut Tab| {
        tab.act(ReviewAction::Open);
        let Some(Job::Review { dealt, .. }) = tab.app.job(Lane::Review) else { panic!("no review") };
        tab.act(ReviewAction::Close);
        dealt
    };
    assert_eq!(spared(&mut tab), 3);
    tab.jump(1);
    tab.click("a1 a2 a3");
    assert_eq!(spared(&mut tab), 1);
}

#[test]
fn old_odds_go_when_the_worker_fails_and_it_is_not_called_the_computer() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(MinesAction::ToggleOdds);
    assert_ne!(tab.square_view("d4").caption, Caption::None);
    tab.act(Input::Click(at("b4")));
    tab.act(EffectEvent::WorkerFault(Lane::Analysis, WorkerFault::Stopped));
    assert_eq!(
        (tab.square_view("d4").caption, tab.app.notices.worker.unwrap().role),
        (Caption::None, WorkerRole::Coach)
    );
    // The next action tries the worker again.
    tab.act(MinesAction::ToggleFlagMode);
    assert_eq!(tab.square_view("d4").caption, Caption::None);
}

#[test]
fn a_slow_worker_keeps_its_job() {
    let mut tab = Browser::new().open(BEGINNER);
    tab.act(Input::Click(at("e5")));
    tab.send(EffectEvent::WorkerFault(Lane::Play, WorkerFault::Slow));
    assert_eq!((tab.mines().status(), tab.app.notices.worker), (MinesStatus::Playing, None));
}

#[test]
fn a_chord_onto_a_provable_mine_is_no_bad_luck_and_names_the_wrong_flag() {
    let mut tab = Browser::new().open("#/mines?size=6x6&layout=203100a05&start=a6");
    tab.flag("d3 b2");
    tab.click("c3");
    let explanation = tab.mines().overlay.explanation.ready().unwrap();
    assert_eq!(explanation.conclusion, Conclusion::ProvableMine { hit: at("c2") });
    assert!(!explanation.wrong_flags.is_empty());
    assert_eq!(tab.marked(Mark::WrongFlag).split(' ').map(at).collect::<Vec<_>>(), explanation.wrong_flags);
}

#[test]
fn before_the_first_click_there_are_no_odds_no_help_and_no_board_to_share() {
    let mut tab = Browser::new().open(BEGINNER);
    tab.send(MinesAction::ToggleOdds);
    tab.send(Action::Hint);
    assert_eq!(tab.square_view("a1").caption, Caption::None);
    tab.share();
    assert_eq!(tab.app.notices.note, Some(Note::LinkCopied(Some(Rc::new(MinesCaveat::NotDealt)))));
    tab.send(MinesAction::ToggleOdds);
    tab.click("e5");
    assert!(!tab.mines().game.state.assisted);
}

#[test]
fn a_shared_board_remembers_its_safe_start() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(Jump::TakeBack);
    tab.reload();
    assert_eq!((tab.mines().status(), tab.marked(Mark::Suggested)), (MinesStatus::StartAt(at("b3")), "b3".into()));
    tab.click("d4");
    assert_eq!(tab.share(), TWO_MINES);
}

#[test]
fn the_address_does_not_give_the_mines_away() {
    let mut tab = Browser::new().open(BEGINNER);
    tab.click("e5");
    assert_eq!(tab.app.mode.address().to_string(), format!("{BEGINNER}&deal=no-guess"));
}

#[test]
fn a_preset_is_dealt_without_a_worker() {
    let mut tab = Browser::new().open("#/mines?size=30x16&mines=99");
    tab.act(Input::Click(at("e5")));
    assert!(tab.shown().starts_with("deal e5 "));
}

#[test]
fn clicks_while_dealing_are_not_played() {
    let mut tab = Browser::new().open("#/mines?size=40x30&mines=200");
    tab.act(Input::Click(at("e5")));
    tab.act(Input::Click(at("a1")));
    tab.act(Input::RightClick(at("a2")));
    tab.settle();
    assert_eq!(tab.mines().game.history.move_count(), 1);
    assert!(tab.shown().starts_with("deal e5 "));
}

#[test]
fn a_long_press_that_becomes_a_pan_leaves_no_flag_and_is_no_help() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(Input::Hold(at("a4"), Hold::Begun));
    assert_eq!(tab.square_view("a4").content, SquareContent::Flag);
    tab.send(Input::Hold(at("a4"), Hold::Abandoned));
    tab.reload();
    assert_eq!((tab.mines().game.history.move_count(), tab.mines().game.state.assisted), (1, false));
}

#[test]
fn a_tap_on_a_preview_plays_nothing() {
    let mut tab = Browser::new().open(GOMOKU);
    tab.send(RowAction::Overlay(OverlayAction::Preview(Preview::whole(["h8", "i9"].map(at)))));
    tab.send(Input::Tap(at("h8")));
    assert_eq!((tab.square_view("i9").caption, tab.shown()), (Caption::None, String::new()));
    tab.click("a1");
    assert_eq!((tab.square_view("h8").caption, tab.shown()), (Caption::None, String::new()));
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let mut tab = Browser::new().open(TWO_MINES);
    let backup = tab.back_up();
    for (text, cause) in [
        (&backup[..backup.len() / 2], BackupError::CutShort),
        ("{\"name\": \"takeback\"}", BackupError::NotABackup),
        ("{\"version\": 3, \"data\": 0}", BackupError::Newer(3)),
        ("{\"version\": 2,\n\"data\": [}", BackupError::DamagedAt { line: 2 }),
    ] {
        tab.open_file(text);
        assert_eq!(tab.alert(), Some(Alert::Job(JobError::Backup(cause))));
    }
}

#[test]
fn a_resignation_is_told_at_the_end_of_the_main_line_alone() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]RE[W+Resign];B[hh](;W[ig])(;W[gi]))");
    for (line, ending) in [("h8 i9", Some(Some(Piece::White))), ("h8", None), ("h8 g7", None)] {
        tab.go_to(line);
        assert_eq!(tab.row().ending().map(|ending| ending.winner), ending, "{line}");
    }
}
