//! Whatever is said of a game of Minesweeper is the same on its card, in its replay, in My games and after a reload.

use super::statistics::{DAILY, DAILY_LINK};
use crate::{
    app::{
        EffectEvent, Input, NewGame,
        library::mines_stats::{FieldStats, Measure},
        move_list::Jump,
    },
    i18n,
    modes::{
        mines::{MinesAction, MinesStatus, ReplayAction, text::stats::measure_value},
        testing::message_for_bad_link,
    },
    testing::{
        TWO_MINES,
        browser::{Browser, Tab, now, step_date, wait},
        player::at,
    },
};
use takeback_mines::{Difficulty, Field};
use takeback_records::{
    AnyGame, Format, Overrides, export,
    game::{Day, Statistics},
    read_file,
};

impl Tab {
    fn result_statistics(&self) -> Statistics {
        self.mines().ending(None).unwrap().statistics.unwrap()
    }
}

/// Won at the fourth move, after two that were taken back.
fn won_after_a_loss() -> Tab {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("d4 e4");
    tab.jump(1);
    tab.flag("a4 e4");
    tab.click("c1");
    tab
}

#[test]
fn an_undo_is_help_only_once_the_mines_are_laid() {
    let mut tab = Browser::new().open("#/mines?size=16x16&mines=40");
    tab.flag("a1 a2");
    for jump in [Jump::TakeBack, Jump::Forward, Jump::Start] {
        tab.send(jump);
    }
    tab.click("e5");
    assert!(!tab.mines().game.state.assisted);
    assert_eq!(tab.listed(tab.id()).summary.moves(), 1);
    tab.send(Jump::TakeBack);
    assert!(tab.mines().game.state.assisted);
}

#[test]
fn restart_keeps_a_board_that_was_not_random() {
    let mut tab = Browser::new().open(DAILY_LINK);
    tab.click("e5");
    let layout = tab.layout();
    tab.send(tab.mines().restart());
    assert_eq!((tab.id(), tab.mines().status()), (DAILY.id(), MinesStatus::StartAt(at("e5"))));
    tab.click("e5");
    tab.hit_a_mine();
    for _ in 0..2 {
        let before = tab.id();
        tab.send(tab.mines().restart());
        assert_eq!((tab.layout(), tab.mines().status()), (layout.clone(), MinesStatus::Playing));
        assert_ne!(tab.id(), before);
    }
    tab.begin();
    tab.send(tab.mines().restart());
    assert_eq!(tab.mines().status(), MinesStatus::Unopened);
}

#[test]
fn the_board_of_a_day_to_come_is_refused() {
    let today = Day::at(now()).0;
    assert_eq!(
        message_for_bad_link(&format!("#/daily?day={}", today + 1)),
        format!("The board of day {} is not out yet. Today is day {today}.", today + 1)
    );
    assert!(message_for_bad_link("#/daily?day=0").contains("“0”"));
    assert_eq!(Browser::new().open(&format!("#/daily?day={today}")).mines().game.state.day, Some(Day(today)));
}

#[test]
fn my_games_names_the_day_and_the_difficulty() {
    let mut tab = Browser::new().open(DAILY_LINK);
    tab.click("e5");
    let listed = tab.listed(DAILY.id());
    assert_eq!([i18n::library::title(&listed), tab.app.mode.title()], ["Minesweeper, day 360, Beginner"; 2]);
    assert!(!listed.is_throwaway());
    tab.send(NewGame::Mines(Field::EXPERT.with_difficulty(Some(Difficulty::Hard))));
    tab.click("e5");
    assert_eq!(tab.details(tab.id()), "No guess, hard · unfinished · 1 move");
}

#[test]
fn my_games_and_a_file_have_the_main_line_whatever_is_on_show() {
    let mut tab = won_after_a_loss();
    let (summary, won) = (tab.listed(tab.id()).summary.clone(), tab.shown());
    assert_eq!(summary.moves(), 4);
    tab.go_to("deal b3 5x4 88000 open d4");
    assert_eq!(tab.listed(tab.id()).summary, summary);

    let file = export(&tab.app.mode.record().unwrap(), "", Format::Evf).unwrap().bytes;
    let record = read_file(&file).unwrap()[0].open(Overrides::default()).unwrap();
    let AnyGame::Mines(replay) = record.play else { panic!("not Minesweeper") };
    assert_eq!(replay.history.moves().map(ToString::to_string).collect::<Vec<_>>().join(" "), won);
}

#[test]
fn an_unfinished_game_is_listed_with_the_line_that_was_played_last() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.flag("a4 b4 c4");
    let abandoned = tab.shown();
    tab.jump(1);
    tab.flag("e4");
    tab.go_to(&abandoned);
    assert_eq!(tab.listed(tab.id()).summary.moves(), 2);
}

#[test]
fn a_replay_has_the_figures_of_the_result() {
    let mut tab = won_after_a_loss();
    let statistics = tab.result_statistics();
    tab.send(ReplayAction::Watch);
    assert_eq!(tab.mines().playback.as_ref().unwrap().statistics, Some(statistics));
}

#[test]
fn the_statistics_of_one_win_are_the_figures_on_its_card() {
    for seed in 0..8 {
        let mut tab = Browser::seeded(seed).visit();
        tab.begin();
        // Wasted clicks, so that the efficiency is seldom a whole number.
        tab.click("e5 e5 e5");
        tab.clear();
        let Statistics { efficiency_percent, speed_hundredths, .. } = tab.result_statistics();
        let statistics = FieldStats::of(&tab.kept(), Field::BEGINNER);
        let tile = |measure| measure_value(measure, statistics.samples(measure)[0].trend);
        assert_eq!(tile(Measure::Efficiency), format!("{efficiency_percent}%"));
        assert_eq!(tile(Measure::Speed), i18n::game::hundredths(speed_hundredths));
    }
    assert_eq!(measure_value(Measure::Time, 12.39), "12.3 s");
}

#[test]
fn a_game_that_is_left_in_its_replay_comes_back_in_it() {
    for (squares, ending) in [("d4 c1", MinesStatus::Won), ("d4 e4", MinesStatus::Lost)] {
        let mut tab = Browser::new().open(TWO_MINES);
        let id = tab.id();
        tab.click(squares);
        tab.send(ReplayAction::Watch);
        tab.send(ReplayAction::Seek(0));
        tab.reload();
        assert_eq!(tab.mines().status(), MinesStatus::Watching);
        tab.begin();
        tab.open_saved(id);
        assert_eq!(tab.mines().status(), MinesStatus::Watching);
        tab.send(ReplayAction::Close);
        assert_eq!(tab.mines().status(), ending);
    }
}

#[test]
fn after_a_takeback_a_reload_returns_to_playing_or_to_watching_as_it_was() {
    let mut tab = Browser::new().open(TWO_MINES);
    tab.click("d4 e4");
    tab.send(Jump::Back);
    tab.reload();
    assert_eq!(tab.mines().status(), MinesStatus::Playing);
    tab.send(ReplayAction::Review);
    tab.reload();
    assert_eq!(tab.mines().status(), MinesStatus::Watching);
}

#[test]
fn a_reload_while_the_mines_are_laid_keeps_the_first_click() {
    for (link, flags) in [(DAILY_LINK, None), ("#/mines?size=16x16&mines=40", Some("p1"))] {
        let mut tab = Browser::new().open(link);
        flags.inspect(|squares| tab.flag(squares));
        tab.act(Input::Click(at("e5")));
        tab.reload();
        assert!(tab.shown().contains("deal e5"), "{link}");
    }
}

#[test]
fn a_second_tab_goes_on_from_the_time_on_the_first() {
    let mut first = Browser::new().open(TWO_MINES);
    wait(30);
    first.send(EffectEvent::Mode(Box::new(MinesAction::SaveTime)));
    let mut second = first.browser.visit();
    second.click("c1");
    assert!(second.result_statistics().time_hundredths >= 3000);
}

#[test]
fn a_step_in_the_date_moves_neither_the_clock_nor_a_replay() {
    for seconds in [-3600, 3600] {
        let mut tab = Browser::new().open(TWO_MINES);
        wait(30);
        step_date(seconds);
        tab.click("c1");
        assert!((3000..3500).contains(&tab.result_statistics().time_hundredths));
        tab.act(ReplayAction::Watch);
        step_date(seconds);
        tab.act(EffectEvent::Tick);
        assert_eq!(tab.mines().playback.as_ref().unwrap().playhead.at, 100);
    }
}
