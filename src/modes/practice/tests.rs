//! Practice of Minesweeper's patterns.

use super::{Attempts, PracticeAction, PracticeMode, PracticeStage, ROUND_LENGTH, next_pattern};
use crate::{
    app::{Action, EffectEvent, Input, Lane, board_view::Mark},
    modes::testing::{address_after, message_for_bad_link},
    testing::browser::{Browser, Tab, step_date},
};
use fastrand::Rng;
use std::rc::Rc;
use takeback_mines::pattern::{Pattern, PracticePosition};
use takeback_records::game::{Achievement, MinesStats, PatternTime};
use takeback_rules::grid::{Point, join_squares};

impl Tab {
    fn practice(&self) -> &PracticeMode {
        self.app.mode.downcast_ref().expect("not practice")
    }

    fn position(&self) -> Rc<PracticePosition> {
        self.practice().position.clone().unwrap()
    }

    /// Each message takes a tenth of a second.
    fn think(&mut self, tenths: usize) {
        (0..tenths).for_each(|_| self.act(Input::Press(None)));
    }
}

fn started() -> Tab {
    let mut tab = Browser::seeded(4).open("#/practice?pattern=one-one");
    tab.send(PracticeAction::Continue);
    tab.think(5);
    tab
}

#[test]
fn a_round_is_ten_positions_and_its_times_are_kept() {
    let mut tab = started();
    for _ in 0..ROUND_LENGTH {
        assert_eq!((tab.practice().stage, tab.position().deduction.pattern), (PracticeStage::Solving, Pattern::OneOne));
        tab.think(20);
        tab.send(Input::Click(*tab.position().safe.last().unwrap()));
    }
    assert_eq!((tab.practice().stage, tab.practice().round.right()), (PracticeStage::RoundOver, ROUND_LENGTH));
    tab.reload();
    let attempts = Attempts::recent(tab.app.library.achievements.as_ref().unwrap(), Pattern::OneOne);
    assert_eq!(attempts.right(), ROUND_LENGTH);
    assert!((2000..4000).contains(&attempts.median_time().unwrap()));
}

#[test]
fn a_step_in_the_date_adds_no_time() {
    let mut tab = started();
    step_date(3600);
    tab.send(Input::Click(tab.position().safe[0]));
    assert!((500..2000).contains(&tab.practice().round.0[0].milliseconds.unwrap()));
}

#[test]
fn a_guess_or_a_hint_shows_the_answer_and_counts_once_as_a_miss() {
    let mut tab = started();
    let position = tab.position();
    let is_a_guess =
        |at: &Point| position.view.number(*at).is_none() && !position.safe.contains(at) && !position.flags.contains(at);
    let guess = PracticePosition::SIZE.points().find(is_a_guess).unwrap();
    tab.send(Input::Click(guess));
    tab.send(Input::Click(position.safe[0]));
    assert_eq!(tab.marked(Mark::WrongTry), guess.to_string());
    assert_eq!(tab.marked(Mark::Suggested), join_squares(&position.deduction.safe));
    tab.send(PracticeAction::Continue);
    tab.send(PracticeAction::Continue);
    tab.send(Action::Hint);
    tab.send(PracticeAction::Continue);
    assert_eq!((tab.practice().round.count(), tab.practice().round.right()), (2, 0));
}

#[test]
fn a_double_click_does_not_answer_the_next_position_and_a_hidden_page_stops_the_clock() {
    let mut tab = started();
    tab.act(Input::Click(tab.position().safe[0]));
    tab.work(Lane::Play);
    tab.act(Input::Click(tab.position().safe[0]));
    assert_eq!((tab.practice().stage, tab.practice().round.count()), (PracticeStage::Solving, 1));
    tab.act(EffectEvent::Visible(false));
    tab.think(100);
    tab.act(EffectEvent::Visible(true));
    tab.act(Input::Click(tab.position().safe[0]));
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
    let attempts = (0..30).flat_map(|at| Pattern::ALL.iter().map(move |&pattern| try_at(at, pattern)));
    let (achievements, mut rng) = (Rc::new(attempts.collect()), Rng::with_seed(1));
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
    let attempts = Attempts::recent(tab.app.library.achievements.as_ref().unwrap(), Pattern::OneOne);
    assert_eq!((attempts.count(), attempts.right()), (1, 0));
}

#[test]
fn a_link_writes_itself_back_or_names_its_bad_value() {
    assert_eq!(address_after("#/practice"), "#/practice?");
    assert_eq!(address_after("#/practice?pattern=one-one"), "#/practice?pattern=one-one");
    assert!(message_for_bad_link("#/practice?pattern=zigzag").contains("zigzag"));
}
