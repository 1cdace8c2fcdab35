use super::*;
use std::cell::Cell;
use takeback_rules::{move_string::read_move_string, row::Rules};

/// A clock that gains a tenth of a millisecond each time that it is read, so every run is the same.
fn ticking() -> f64 {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    f64::from(READINGS.replace(READINGS.get() + 1)) / 10.0
}

fn position() -> Position {
    let moves = read_move_string("h8i9k6g9k9").unwrap();
    moves.into_iter().try_fold(Position::new(Rules::GOMOKU), |position, point| position.place(point)).unwrap()
}

fn think(level: Level, milliseconds: u32) -> Job {
    Job::ChooseMove { position: (&position()).into(), level, milliseconds, seed: 1 }
}

#[derive(Default)]
struct Sent {
    reports: Vec<Report>,
    commands: Vec<(usize, HelperCommand)>,
}

impl Outbox for Sent {
    fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    fn command(&mut self, helper: usize, command: HelperCommand) {
        self.commands.push((helper, command));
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

fn finish(main: &mut MainWorker, sent: &mut Sent) {
    while main.is_busy() {
        main.work(sent);
    }
}

#[test]
fn the_helpers_share_every_move_but_the_favourite_and_stop_once_the_move_is_made() {
    let (mut main, mut sent) = (MainWorker::new(ticking, 2), Sent::default());
    main.on_job(&think(Level::Master, 300), &mut sent);
    main.work(&mut sent);
    let Activity::ChoosingMove(search) = &main.activity else { panic!("the main worker is not thinking") };
    let (favourite, others) = (search.result().best_move().unwrap(), search.moves_for_helper(0, 1));
    let mut shared = main.assigned.concat();
    shared.sort_by_key(|point| (point.y, point.x));
    assert!(shared == others && !others.contains(&favourite) && main.assigned.iter().all(|share| share.len() > 20));

    finish(&mut main, &mut sent);
    assert_eq!(sent.moves().len(), 1);
    assert_eq!(sent.commands[sent.commands.len() - 2..], [(0, HelperCommand::Stop), (1, HelperCommand::Stop)]);
}

#[test]
fn a_helper_that_loads_late_is_given_its_moves_again() {
    let (mut main, mut sent) = (MainWorker::new(ticking, 1), Sent::default());
    main.on_job(&think(Level::Master, 30_000), &mut sent);
    main.work(&mut sent);
    sent.commands.clear();
    main.assign_helpers(&mut sent);
    assert_eq!(sent.commands, []);
    main.on_helper_ready(0);
    main.assign_helpers(&mut sent);
    assert!(matches!(sent.commands[..], [(0, HelperCommand::Search { .. })]));
}

#[test]
fn a_helpers_results_spare_the_main_worker_a_search_of_its_moves() {
    let among = read_move_string("h9j7").unwrap();
    let mut helper = HelperWorker::new(ticking);
    helper.on_command(HelperCommand::Search {
        position: (&position()).into(),
        among: among.clone(),
        milliseconds: 100.0,
    });
    let mut informed = Engine::new(1 << 22, ticking);
    while helper.is_busy() {
        informed.import_entries(
            &crate::worker::decode::<Vec<PackedTtEntry>>(&crate::worker::encode(&helper.work())).unwrap(),
        );
    }
    let question = Question { search_moves: among, ..Question::best_move(Limits::depth(10)) };
    let nodes = |mut engine: Engine| engine.search(&position(), &question, &mut |_| ()).nodes;
    assert!(2 * nodes(informed) < nodes(Engine::new(1 << 22, ticking)));
}

#[test]
fn a_search_in_slices_is_the_same_search() {
    let question = Question::best_lines(Limits::depth(10), 1);
    let mut engine = Engine::new(1 << 20, ticking);
    let (mut search, mut slices) = (engine.begin_search(position(), question.clone()), 0);
    while !search.is_over() {
        engine.resume(&mut search, TimeSlice { soft_limits: Limits::nodes(50), ..SLICE }, &mut |_| ());
        slices += 1;
    }
    assert!(slices > 10);
    assert_eq!(*search.result(), Engine::new(1 << 20, ticking).search(&position(), &question, &mut |_| ()));
}

#[test]
fn pondering_says_nothing_calls_no_helper_and_fills_the_table() {
    let (mut main, mut sent) = (MainWorker::new(ticking, 2), Sent::default());
    main.on_job(&Job::Ponder(Some((&position()).into())), &mut sent);
    for _ in 0..30 {
        main.work(&mut sent);
    }
    assert!(main.is_busy() && sent.reports.is_empty() && sent.commands.is_empty());
    main.on_job(&Job::Ponder(None), &mut sent);
    assert!(!main.is_busy() && sent.reports.is_empty());

    let question = Question::best_move(Limits::depth(8));
    let nodes = |engine: &mut Engine| engine.search(&position(), &question, &mut |_| ()).nodes;
    assert!(4 * nodes(main.runner.engine()) < 3 * nodes(&mut Engine::new(1 << 20, ticking)));
}

#[test]
fn a_lower_level_or_a_hurried_master_ends_pondering_and_answers_alone() {
    for job in [think(Level::Hard, 1000), think(Level::Master, 20)] {
        let (mut main, mut sent) = (MainWorker::new(ticking, 2), Sent::default());
        main.on_job(&Job::Ponder(Some((&position()).into())), &mut sent);
        main.work(&mut sent);
        main.on_job(&job, &mut sent);
        assert!(!main.is_busy() && sent.moves().len() == 1 && sent.commands.is_empty());
    }
}
