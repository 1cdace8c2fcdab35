//! Minesweeper's statistics, its best times and the board of the day.

use crate::{
    app::{
        Action, Dialog, Input, NewGame,
        library::{
            Achievements, LibraryAction,
            mines_stats::{FieldStats, Measure, first_try},
        },
        move_list::Jump,
    },
    modes::{
        mines::{MinesStatus, text::stats::shared_result, view::sheets::MinesSheet},
        testing::{address_after, message_for_bad_link},
    },
    testing::{
        TWO_MINES,
        browser::{Browser, Tab, wait},
    },
};
use takeback_mines::{Field, Layout};
use takeback_records::game::{Daily, Day, Key, MinesPreset};

pub const DAILY: Daily = Daily { preset: MinesPreset::Beginner, day: Day(360) };
pub const DAILY_LINK: &str = "#/daily?board=beginner&day=360";

impl Tab {
    pub(super) fn kept(&mut self) -> Achievements {
        self.send(Dialog::from(MinesSheet::Statistics(Field::BEGINNER)));
        self.send(Action::SetDialog(None));
        self.app.library.achievements.clone().unwrap()
    }

    fn statistics(&mut self) -> FieldStats {
        FieldStats::of(&self.kept(), Field::BEGINNER)
    }

    pub(super) fn layout(&self) -> Layout {
        self.mines().game.position().layout().unwrap().clone()
    }

    pub(super) fn begin(&mut self) {
        self.send(NewGame::Mines(Field::BEGINNER));
        self.click("e5");
    }

    fn win(&mut self) {
        self.begin();
        self.clear();
    }

    pub(super) fn hit_a_mine(&mut self) {
        let mine = self.layout().mines().next().unwrap();
        self.send(Input::Click(mine));
    }
}

#[test]
fn only_a_first_ending_with_no_help_is_a_win() {
    let mut tab = Browser::seeded(1).visit();
    tab.win();
    tab.win();
    tab.begin();
    tab.hit_a_mine();
    tab.send(Jump::Back);
    tab.clear();
    tab.begin();
    tab.send(Action::Hint);
    tab.clear();
    tab.win();
    let last_game = tab.mines().ending(None).unwrap().statistics.unwrap();
    tab.send(Action::Replay);
    tab.clear();
    tab.follow(TWO_MINES);
    tab.click("c1");

    let statistics = tab.statistics();
    assert_eq!(
        (statistics.games.len(), statistics.wins(), statistics.longest_streak(), statistics.best_times.len()),
        (5, 3, 2, 3)
    );
    let trend = |measure| statistics.samples(measure).iter().map(|sample| sample.trend as u32).collect::<Vec<_>>();
    assert_eq!(trend(Measure::WinRate), [100, 100, 66, 50, 60]);
    assert_eq!(trend(Measure::Streak), [1, 2, 0, 0, 1]);
    let last = |measure| statistics.samples(measure)[2].value;
    assert_eq!((100.0 * last(Measure::Time)).round() as u32, last_game.time_hundredths);
    assert!((100.0 * last(Measure::Speed) - last_game.speed_hundredths as f64).abs() <= 1.0);
    assert_eq!(last(Measure::Efficiency) as u64, last_game.efficiency_percent);
}

#[test]
fn a_deleted_time_stays_deleted_across_tabs_and_backups_until_it_is_restored() {
    let mut tab = Browser::seeded(2).visit();
    tab.win();
    tab.win();
    let (before, old_backup) = (tab.statistics(), tab.back_up());
    let mut other = tab.browser.visit();
    let strike = LibraryAction::SaveStats(before.best_times[0].toggle_deleted());
    // Deleting it twice, from a stale list, does not restore it.
    tab.send(strike.clone());
    other.send(strike);
    tab.open_file(&old_backup);
    let after = tab.statistics();
    assert_eq!((&after.best_times[..], after.games.len()), (&before.best_times[1..], 1));

    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tab.back_up());
    elsewhere.open_file(&old_backup);
    assert_eq!(elsewhere.statistics(), after);

    other.send(LibraryAction::SaveStats(after.deleted_times[0].toggle_deleted()));
    tab.catch_up();
    assert_eq!(tab.statistics().games, before.games);
}

#[test]
fn a_deleted_time_is_not_the_one_to_beat() {
    let mut tab = Browser::seeded(3).visit();
    tab.win();
    let fast = tab.statistics().best_times[0];
    tab.begin();
    (0..300).for_each(|_| tab.act(Input::Press(None)));
    tab.clear();
    let is_best = |tab: &Tab| tab.mines().ending(tab.app.library.achievements.as_ref()).unwrap().is_best_time;
    assert!(!is_best(&tab));
    tab.send(LibraryAction::SaveStats(fast.toggle_deleted()));
    assert!(is_best(&tab));
}

/// The browser's tests pin the same board, on a 32-bit target. A change here gives players of two releases
/// different boards on one day.
#[test]
fn the_boards_of_a_day_never_change() {
    let board = |link: &str, square| {
        let mut tab = Browser::new().open(link);
        tab.click(square);
        tab.layout()
    };
    assert_eq!(board(DAILY_LINK, "a1").to_hex(), "00100820020010005c100");
    assert_eq!(board(DAILY_LINK, "e5"), board(DAILY_LINK, "i9"));
    let hash = |link| Key::of_text(&board(link, "a1").to_hex()).to_string();
    let others = ["#/daily?day=361", "#/daily?board=intermediate&day=360", "#/daily?board=expert&day=360"];
    assert_eq!(others.map(hash), ["49842cd3535db06b", "d03624eeaf3d20ce", "4b1069fc82f5f1bd"]);
    // 26 December 2026 begins.
    assert_eq!([1_798_243_199_999, 1_798_243_200_000].map(Day::at), [Day(359), Day(360)]);
}

#[test]
fn only_the_first_try_at_a_board_of_the_day_counts() {
    let mut tab = Browser::new().open(DAILY_LINK);
    tab.click("e5");
    tab.send(Action::PlayAgain);
    assert_eq!((tab.mines().game.daily(), tab.mines().game.state.field), (None, Field::BEGINNER));
    tab.follow(DAILY_LINK);
    assert_eq!(tab.mines().status(), MinesStatus::Playing);
    tab.hit_a_mine();
    let lost = first_try(&tab.kept(), DAILY).unwrap();
    assert!(!lost.is_cleared);

    tab.send(LibraryAction::Delete(vec![DAILY.id()]));
    tab.send(LibraryAction::Purge(tab.app.library.trash.last_games()));
    tab.follow(DAILY_LINK);
    tab.click("e5");
    tab.clear();
    tab.reload();
    assert!(tab.mines().ending(None).unwrap().assisted);
    assert_eq!(first_try(&tab.kept(), DAILY), Some(lost));
    assert!(shared_result(DAILY, &lost).contains('💥'));
}

#[test]
fn sharing_a_board_of_the_day_gives_nothing_away() {
    let mut tab = Browser::new().open(DAILY_LINK);
    tab.click("e5");
    assert_eq!(tab.share(), DAILY_LINK);
    tab.clear();
    let kept = tab.kept();
    let played = first_try(&kept, DAILY).unwrap();
    let time = format!("{}.{:02}", played.milliseconds / 1000, played.milliseconds % 1000 / 10);
    assert_eq!(
        shared_result(DAILY, &played),
        format!("Takeback Minesweeper, day 360, Beginner\n{}\nCleared in {time} s", "🟩".repeat(10))
    );
    assert!(FieldStats::of(&kept, played.field).best_times.is_empty());
}

#[test]
fn reopening_the_board_of_the_day_keeps_its_time_and_it_cannot_be_replayed_midway() {
    let mut tab = Browser::new().open(DAILY_LINK);
    tab.click("e5");
    wait(30);
    tab.follow(DAILY_LINK);
    assert!(tab.mines().game.is_under_way() && !tab.mines().may_replay());
    assert!(tab.mines().game.time() >= 30_000);
}

#[test]
fn a_daily_link_writes_itself_back_or_names_its_bad_value() {
    assert_eq!(address_after("#/daily?day=360"), DAILY_LINK);
    assert_eq!(address_after("#/daily?board=expert&day=7"), "#/daily?board=expert&day=7");
    for (query, bad) in [("board=huge", "huge"), ("day=soon", "soon"), ("day=-1", "-1")] {
        assert!(message_for_bad_link(&format!("#/daily?{query}")).contains(bad), "{query}");
    }
}
