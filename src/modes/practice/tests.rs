//! Practice of Minesweeper's patterns.

use super::{PracticeAction, PracticeMode, ROUND, Stage, Tries, next_pattern};
use crate::{
    app::{Action, Input, Mode, Signal, board_view::Mark},
    testing::browser::{Browser, Tab},
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_mines::pattern::{Pattern, PracticePosition};
use takeback_records::game::{Achievement, MinesStats, PatternTime};
use takeback_rules::grid::Point;

impl Tab {
    fn practice(&self) -> &PracticeMode {
        self.app.mode.downcast_ref().expect("not practice")
    }

    fn spot(&self) -> Rc<PracticePosition> {
        self.practice().spot.clone().unwrap()
    }

    /// Each message takes a tenth of a second.
    fn think(&mut self, tenths: usize) {
        (0..tenths).for_each(|_| self.act(Input::Press(None)));
    }
}

fn started() -> Tab {
    let mut tab = Browser::seeded(4).open("#/practice?pattern=one-one");
    tab.send(PracticeAction::GoOn);
    tab.think(5);
    tab
}

#[test]
fn a_round_is_ten_positions_and_its_times_are_kept() {
    let mut tab = started();
    for _ in 0..ROUND {
        assert_eq!((tab.practice().stage, tab.spot().deduction.pattern), (Stage::Looking, Pattern::OneOne));
        tab.think(20);
        tab.send(Input::Click(*tab.spot().safe.last().unwrap()));
    }
    assert_eq!((tab.practice().stage, tab.practice().round.right()), (Stage::RoundOver, ROUND));
    tab.reload();
    let tries = Tries::recent(tab.app.library.achievements.as_ref().unwrap(), Pattern::OneOne);
    assert_eq!(tries.right(), ROUND);
    assert!((2000..4000).contains(&tries.usual_time().unwrap()));
}

#[test]
fn a_guess_or_a_hint_shows_the_answer_and_counts_once_as_a_miss() {
    let mut tab = started();
    let spot = tab.spot();
    let is_a_guess =
        |at: &Point| spot.view.number(*at).is_none() && !spot.safe.contains(at) && !spot.flags.contains(at);
    let guess = PracticePosition::SIZE.points().find(is_a_guess).unwrap();
    tab.send(Input::Click(guess));
    tab.send(Input::Click(spot.safe[0]));
    assert_eq!(tab.marked(Mark::WrongTry), guess.to_string());
    assert_eq!(tab.marked(Mark::Advised), takeback_rules::grid::spelled(&spot.deduction.safe));
    tab.send(PracticeAction::GoOn);
    tab.send(PracticeAction::GoOn);
    tab.send(Action::Hint);
    tab.send(PracticeAction::GoOn);
    assert_eq!((tab.practice().round.count(), tab.practice().round.right()), (2, 0));
}

#[test]
fn a_double_click_does_not_answer_the_next_position_and_a_hidden_page_stops_the_clock() {
    let mut tab = started();
    tab.act(Input::Click(tab.spot().safe[0]));
    tab.work(crate::app::Lane::Play);
    tab.act(Input::Click(tab.spot().safe[0]));
    assert_eq!((tab.practice().stage, tab.practice().round.count()), (Stage::Looking, 1));
    tab.act(Signal::Visible(false));
    tab.think(100);
    tab.act(Signal::Visible(true));
    tab.act(Input::Click(tab.spot().safe[0]));
    assert_eq!(tab.practice().round.0[1].milliseconds, Some(300));
}

#[test]
fn the_mix_leans_to_what_the_player_is_slow_at_now() {
    let try_at = |at: u64, pattern| {
        let is_slow = if at < 20 { pattern == Pattern::OneOne } else { pattern == Pattern::OneTwoOne };
        let entry = MinesStats::PatternTime(PatternTime {
            at,
            pattern,
            milliseconds: Some(if is_slow { 15_000 } else { 3000 }),
        });
        (entry.key(), Achievement::MinesStats(entry))
    };
    let tries = (0..30).flat_map(|at| Pattern::ALL.iter().map(move |&pattern| try_at(at, pattern)));
    let (achievements, mut rng) = (Rc::new(tries.collect()), Rng::with_seed(1));
    let drawn: Vec<Pattern> = (0..600).map(|_| next_pattern(&achievements, &mut rng)).collect();
    let count = |wanted| drawn.iter().filter(|&&pattern| pattern == wanted).count();
    assert!(count(Pattern::OneTwoOne) > 4 * count(Pattern::OneOne));
    assert!(Pattern::ALL.iter().all(|&pattern| count(pattern) > 0));
}

#[test]
fn a_miss_counts_though_the_player_leaves_at_its_answer() {
    let mut tab = started();
    tab.send(Action::Hint);
    tab.reload();
    let tries = Tries::recent(tab.app.library.achievements.as_ref().unwrap(), Pattern::OneOne);
    assert_eq!((tries.count(), tries.right()), (1, 0));
}
