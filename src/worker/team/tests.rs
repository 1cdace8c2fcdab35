use super::*;
use std::cell::Cell;
use takeback_rules::move_string::read_move_string;
use takeback_rules::row::Rules;

/// It gains a tenth of a millisecond each time that it is read, so every run is the same.
fn ticking() -> f64 {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    f64::from(READINGS.replace(READINGS.get() + 1)) / 10.0
}

fn position() -> Position {
    let moves = read_move_string("h8i9k6g9k9").unwrap();
    moves.into_iter().try_fold(Position::new(Rules::GOMOKU), |position, point| position.place(point)).unwrap()
}

fn think(level: Level, milliseconds: u32) -> Job {
    Job::Think { position: (&position()).into(), level, milliseconds, seed: 1 }
}

#[derive(Default)]
struct Sent {
    reports: Vec<Report>,
    orders: Vec<(usize, Order)>,
}

impl Post for Sent {
    fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    fn order(&mut self, helper: usize, order: Order) {
        self.orders.push((helper, order));
    }
}

impl Sent {
    fn moves(&self) -> Vec<Point> {
        let finals = self.reports.iter().filter(|report| report.is_final());
        finals
            .map(|report| if let Report::Move(Move::Place(point)) = report { *point } else { panic!("{report:?}") })
            .collect()
    }
}

fn finish(lead: &mut Lead, sent: &mut Sent) {
    while lead.is_busy() {
        lead.work(sent);
    }
}

#[test]
fn the_helpers_share_every_move_but_the_favourite_and_rest_once_the_move_is_made() {
    let (mut lead, mut sent) = (Lead::new(ticking, 2), Sent::default());
    lead.hear(&think(Level::Master, 300), &mut sent);
    lead.work(&mut sent);
    let Doing::Moving(thought) = &lead.doing else { panic!("the lead is not thinking") };
    let (favourite, others) = (thought.answer().best_move().unwrap(), thought.share_for(0, 1));
    let mut shared = lead.given.concat();
    shared.sort_by_key(|point| (point.y, point.x));
    assert!(shared == others && !others.contains(&favourite) && lead.given.iter().all(|share| share.len() > 20));

    finish(&mut lead, &mut sent);
    assert_eq!(sent.moves().len(), 1);
    assert_eq!(sent.orders[sent.orders.len() - 2..], [(0, Order::Rest), (1, Order::Rest)]);
}

#[test]
fn a_helper_that_loads_late_is_given_its_moves_again() {
    let (mut lead, mut sent) = (Lead::new(ticking, 1), Sent::default());
    lead.hear(&think(Level::Master, 30_000), &mut sent);
    lead.work(&mut sent);
    sent.orders.clear();
    lead.direct_helpers(&mut sent);
    assert_eq!(sent.orders, []);
    lead.welcome(0);
    lead.direct_helpers(&mut sent);
    assert!(matches!(sent.orders[..], [(0, Order::Search { .. })]));
}

#[test]
fn a_helpers_results_spare_the_lead_a_search_of_its_moves() {
    let among = read_move_string("h9j7").unwrap();
    let mut helper = Helper::new(ticking);
    helper.hear(Order::Search { position: (&position()).into(), among: among.clone(), milliseconds: 100.0 });
    let mut informed = Engine::new(1 << 22, ticking);
    while helper.is_busy() {
        informed.adopt(&crate::worker::decode::<Vec<Entry>>(&crate::worker::encode(&helper.work())).unwrap());
    }
    let question = Question { among, ..Question::best_move(Limits::depth(10)) };
    let nodes = |mut engine: Engine| engine.search(&position(), &question, &mut |_| ()).nodes;
    assert!(2 * nodes(informed) < nodes(Engine::new(1 << 22, ticking)));
}

#[test]
fn a_search_in_slices_is_the_same_search() {
    let question = Question::best_lines(Limits::depth(10), 1);
    let mut engine = Engine::new(1 << 20, ticking);
    let (mut thought, mut slices) = (engine.begin_thought(position(), question.clone()), 0);
    while !thought.is_over() {
        engine.think_on(&mut thought, Slice { usual: Limits::nodes(50), ..SLICE }, &mut |_| ());
        slices += 1;
    }
    assert!(slices > 10);
    assert_eq!(*thought.answer(), Engine::new(1 << 20, ticking).search(&position(), &question, &mut |_| ()));
}

#[test]
fn pondering_says_nothing_calls_no_helper_and_fills_the_table() {
    let (mut lead, mut sent) = (Lead::new(ticking, 2), Sent::default());
    lead.hear(&Job::Ponder(Some((&position()).into())), &mut sent);
    for _ in 0..30 {
        lead.work(&mut sent);
    }
    assert!(lead.is_busy() && sent.reports.is_empty() && sent.orders.is_empty());
    lead.hear(&Job::Ponder(None), &mut sent);
    assert!(!lead.is_busy() && sent.reports.is_empty());

    let question = Question::best_move(Limits::depth(8));
    let nodes = |engine: &mut Engine| engine.search(&position(), &question, &mut |_| ()).nodes;
    assert!(4 * nodes(lead.runner.engine()) < 3 * nodes(&mut Engine::new(1 << 20, ticking)));
}

#[test]
fn a_lower_level_or_a_hurried_master_ends_pondering_and_answers_alone() {
    for job in [think(Level::Hard, 1000), think(Level::Master, 20)] {
        let (mut lead, mut sent) = (Lead::new(ticking, 2), Sent::default());
        lead.hear(&Job::Ponder(Some((&position()).into())), &mut sent);
        lead.work(&mut sent);
        lead.hear(&job, &mut sent);
        assert!(!lead.is_busy() && sent.moves().len() == 1 && sent.orders.is_empty());
    }
}
