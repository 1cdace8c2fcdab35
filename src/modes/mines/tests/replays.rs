//! Minesweeper's recordings: how they are kept, watched and reviewed.

use crate::{
    app::{
        Dialog, EffectEvent, Input,
        board_view::{Caption, Mark},
        files::FileAction,
        move_list::Jump,
    },
    i18n,
    modes::{
        mines::{MinesStatus, Playback, ReplayAction, Speed, text},
        practice::next_pattern,
    },
    testing::{
        TWO_MINES,
        browser::{Browser, Tab},
    },
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_coach::mines_review::MinesReview;
use takeback_mines::{
    pattern::Pattern,
    recording::{Click, Recording},
};
use takeback_records::{AnyGame, Format, export};

/// Covered above a wall of 1 1 2 1 1, with mines at b3, d3, a4 and e4.
const WALL: &str = "#/mines?size=5x4&layout=8a800&start=c1";

impl Tab {
    fn recording(&self) -> Recording {
        Recording::of(&self.mines().game.history).unwrap().0
    }

    fn clicks(&self) -> String {
        let told = |click: &Click| format!("{}{}", click.point.unwrap(), if click.is_wasted { "?" } else { "" });
        self.recording().clicks.iter().map(told).collect::<Vec<_>>().join(" ")
    }

    fn playback(&self) -> &Playback {
        self.mines().playback.as_ref().unwrap()
    }

    fn mines_review(&self) -> &MinesReview {
        self.playback().review.ready().unwrap()
    }

    /// Each action takes a tenth of a second.
    fn wait(&mut self, tenths: usize) {
        (0..tenths).for_each(|_| self.act(EffectEvent::Tick));
    }

    /// Without saving in between, so that each click takes a tenth of a second.
    fn click_fast(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.act(Input::Click(square.parse().unwrap())));
    }
}

fn won() -> Tab {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("b3");
    tab.flag("a4");
    tab.click("a4 b3");
    tab
}

#[test]
fn every_click_is_recorded_and_outlasts_a_reload_and_a_backup() {
    let mut tab = won();
    let recording = tab.recording();
    let result = *tab.mines().game.mines_result().unwrap();
    assert_eq!(tab.clicks(), "b3 b3? a4 a4? b3");
    assert!(recording.clicks.windows(2).all(|pair| pair[0].at < pair[1].at));
    assert_eq!((recording.duration(), recording.clicks.len()), (result.milliseconds, result.clicks as usize));

    tab.reload();
    assert_eq!(tab.recording(), recording);
    let mut elsewhere = Browser::new().visit();
    let backup = tab.back_up();
    elsewhere.open_file(&backup);
    elsewhere.open_file(&backup);
    elsewhere.open_saved(tab.id());
    assert_eq!(elsewhere.recording(), recording);
}

#[test]
fn two_tabs_keep_each_others_clicks_and_agree_on_the_time_of_a_move() {
    let browser = Browser::new();
    let mut first = browser.open(TWO_MINES);
    let mut second = browser.visit();
    first.click("b3");
    first.flag("a4");
    let flagged_at = first.recording().duration();
    second.wait(50);
    second.flag("a4");
    second.click("a4 b3");
    first.catch_up();
    second.catch_up();
    first.send(Jump::End);
    assert_eq!(first.clicks(), "b3 b3? a4 a4? b3");
    assert_eq!(first.recording(), second.recording());
    assert_eq!(second.recording().clicks[2].at, flagged_at);
}

#[test]
fn a_replay_runs_at_its_speed_and_stops_at_the_end() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.wait(19);
    tab.click_fast("d4");
    tab.wait(19);
    tab.click_fast("c1");
    let flood = tab.recording().clicks[1].at;
    assert_eq!(tab.recording().duration(), flood + 2000);

    tab.act(ReplayAction::Watch);
    assert_eq!(tab.shown(), "deal b3 5x4 88000");
    tab.act(ReplayAction::Speed(Speed { percent: 200 }));
    tab.act(ReplayAction::Seek(flood));
    tab.act(ReplayAction::Play);
    tab.wait(9);
    assert_eq!((tab.mines().status(), tab.marked(Mark::LastMove)), (MinesStatus::Watching, "d4".into()));
    tab.wait(1);
    assert_eq!((tab.mines().status(), tab.playback().is_playing), (MinesStatus::Won, false));
}

#[test]
fn watching_a_lost_game_changes_nothing_in_it() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("d4 a4");
    let before = (tab.result(), tab.mines().game.state.clone(), tab.recording());
    tab.send(ReplayAction::Watch);
    tab.send(ReplayAction::Seek(0));
    tab.wait(30);
    tab.click("b3");
    tab.send(ReplayAction::Review);
    tab.send(ReplayAction::Close);
    assert_eq!(tab.mines().status(), MinesStatus::Lost);
    tab.reload();
    assert_eq!((tab.result(), tab.mines().game.state.clone(), tab.recording()), before);
}

#[test]
fn playing_on_from_a_moment_is_a_branch_and_the_recording_stays() {
    let mut tab = won();
    let before = (tab.result(), tab.recording());
    tab.send(ReplayAction::Watch);
    tab.send(ReplayAction::Seek(0));
    tab.click("e4");
    assert!(tab.mines().playback.is_none());
    assert_eq!((tab.lines().len(), tab.mines().status()), (2, MinesStatus::Lost));
    assert_eq!((tab.result(), tab.recording()), before);

    tab.send(ReplayAction::Watch);
    tab.send(Jump::End);
    assert_eq!((tab.mines().status(), tab.playback().playhead.at), (MinesStatus::Won, before.1.duration()));
}

#[test]
fn reviewing_an_unfinished_game_is_help() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.send(ReplayAction::Review);
    tab.click("c1");
    assert!(tab.mines().game.mines_result().unwrap().assisted);
}

#[test]
fn a_review_names_the_pattern_of_a_pause_the_guesses_and_the_waste() {
    let mut tab = Browser::new().open(WALL);
    tab.wait(60);
    tab.click_fast("a3 c2 c3 c4 a4");
    tab.send(ReplayAction::Review);
    let remarks: Vec<String> = tab.mines_review().remarks.iter().map(text::replay::remark).collect();
    assert!(remarks[0].ends_with(" s. A 1-2-1 showed that a3 is safe."), "{remarks:?}");
    assert_eq!(
        remarks[1..],
        ["A chord on c2 opened nothing.", "The numbers showed that a4 was a mine. b4 was a safe choice."]
    );

    tab.send(ReplayAction::ShowRemark(0));
    assert_eq!(tab.shown(), "deal c1 5x4 8a800");
    assert_eq!(
        [Mark::Evidence, Mark::Suggested, Mark::ProvedMine].map(|mark| tab.marked(mark)),
        ["b2 c2 d2", "a3 c3 e3", "b3 d3"]
    );
    tab.send(ReplayAction::ShowRemark(2));
    assert_eq!((tab.marked(Mark::Mistake), tab.square_view("a4").caption), ("a4".into(), Caption::MinePercent(100)));
}

#[test]
fn a_guess_has_its_odds_and_says_whether_a_safe_square_was_there() {
    let remarks = |link, squares| {
        let mut tab = Browser::new().open(link);
        tab.click_fast(squares);
        tab.send(ReplayAction::Review);
        tab.mines_review().remarks.iter().map(text::replay::remark).next_back().unwrap()
    };
    assert_eq!(remarks(WALL, "c4"), "c4 had a 40% chance of a mine. c3 was a safe choice.");
    let corner = "#/mines?size=2x2&layout=8&start=b1";
    assert_eq!(remarks(corner, "a2"), "a2 had a 33% chance of a mine, and the game ended there. No square was safer.");
}

fn exported(tab: &Tab) -> Vec<u8> {
    let Some(AnyGame::Mines(mut game)) = tab.app.mode.record() else { panic!("not Minesweeper") };
    game.state.played_by = Some("Name".into());
    export(&AnyGame::Mines(game), "", Format::Evf).unwrap().bytes
}

fn opening(file: Vec<u8>) -> FileAction {
    FileAction::Open { name: "".into(), bytes: Rc::new(file), language: "en".into() }
}

#[test]
fn an_exported_game_opens_as_a_replay_once_however_often_it_is_opened() {
    let played = won();
    let mut tab = Browser::new().visit();
    tab.send(opening(exported(&played)));
    tab.send(opening(exported(&played)));
    assert_eq!((tab.library().len(), tab.name()), (1, "Name"));
    assert!(tab.details(tab.id()).contains("Replay from a file · won"));
    assert_eq!((tab.playback().playhead.at, tab.shown().as_str()), (0, "deal b3 5x4 88000"));
    tab.reload();
    assert_eq!(*tab.playback().recording, played.recording());
    tab.send(ReplayAction::Seek(u32::MAX));
    assert_eq!(tab.mines().status(), MinesStatus::Won);
}

#[test]
fn clearing_someones_lost_replay_wins_nothing() {
    let mut played = Browser::new().open(TWO_MINES);
    played.click("a4");
    let mut tab = Browser::new().visit();
    tab.send(opening(exported(&played)));
    let before = (tab.result(), tab.mines().game.state.clone(), tab.recording());
    assert!(before.0.is_some());
    tab.click("c1");
    assert_eq!(tab.mines().status(), MinesStatus::Won);
    tab.reload();
    assert_eq!((tab.result(), tab.mines().game.state.clone(), tab.recording()), before);
    tab.send(Dialog::Library);
    assert_eq!(tab.app.library.achievements.as_ref().unwrap().len(), 0);
}

#[test]
fn a_cut_replay_is_refused_and_the_game_stays() {
    let mut tab = won();
    let (id, mut file) = (tab.id(), exported(&tab));
    file.pop();
    tab.send(opening(file));
    assert!(i18n::notices::alert(&tab.alert().unwrap()).starts_with("This EVF replay is cut short"));
    assert_eq!(tab.id(), id);
}

#[test]
fn practice_leans_to_the_pattern_of_a_pause_in_the_players_own_game_alone() {
    let entries_and_draws = |tab: &mut Tab| {
        tab.send(ReplayAction::Review);
        tab.send(ReplayAction::Close);
        tab.send(ReplayAction::Review);
        tab.send(Dialog::Library);
        let (achievements, mut rng) = (tab.app.library.achievements.clone().unwrap(), Rng::with_seed(1));
        (achievements.len(), (0..400).filter(|_| next_pattern(&achievements, &mut rng) == Pattern::OneTwoOne).count())
    };
    let mut own = Browser::new().open(WALL);
    own.wait(60);
    own.click_fast("a3 a4");
    let mut other = Browser::new().visit();
    other.send(opening(exported(&own)));
    // An eighth of the draws without it, and five twelfths with it.
    assert!(matches!(entries_and_draws(&mut other), (0, 30..=70)));
    assert!(matches!(entries_and_draws(&mut own), (1, 140..=195)));
}

#[test]
fn a_click_on_a_number_that_may_not_chord_is_wasted() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.app.profile.settings.controls.click_chords = false;
    tab.click("b3 c1");
    assert_eq!((tab.clicks().as_str(), tab.mines().game.state.clicks), ("b3 b3? c1", 3));
}
