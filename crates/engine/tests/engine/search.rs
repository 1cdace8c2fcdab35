//! The search's limits, and its node counts.

use crate::engine;
use std::sync::atomic::{AtomicU32, Ordering};
use takeback_engine::{Engine, Limits, Question, score::is_decisive};
use takeback_rules::row::{Rule, Rules};
use test_support::after;

#[test]
fn the_search_keeps_to_its_nodes_and_to_its_clock() {
    static READINGS: AtomicU32 = AtomicU32::new(0);
    let position = after(Rules::GOMOKU, "h8i9k6g9k9");
    let nodes = |mut engine: Engine, limits| engine.search(&position, &Question::best_move(limits), &mut |_| ()).nodes;
    assert!((5000..5010).contains(&nodes(engine(), Limits::nodes(5000))));
    // This clock gains a millisecond each time that it is read.
    let ticking = Engine::new(1 << 20, || READINGS.fetch_add(1, Ordering::Relaxed).into());
    assert!((1000..=51 * 128).contains(&nodes(ticking, Limits::milliseconds(50.0))));
}

#[test]
fn a_shallow_search_claims_no_win_that_a_far_move_stops() {
    let position = after(Rules::GOMOKU, "k3l1k1g2g3g5g1j3i4i5j5k4l5l7e3f3d7k7f4j7m7e5f5l8h4g4l10i6h5");
    let question = Question::best_lines(Limits::depth(2), 1);
    assert!(!is_decisive(engine().search(&position, &question, &mut |_| ()).score()));
}

/// Any change to the search or to the weights changes this. One that is meant only for speed must not.
#[test]
fn the_search_has_its_signature() {
    let nodes = |&rule| {
        engine()
            .search(&after(Rules::tournament(rule), "h8i9k6g9k9"), &Question::best_move(Limits::depth(10)), &mut |_| ())
            .nodes
    };
    assert_eq!(Rule::WITHOUT_GRAVITY.iter().map(nodes).collect::<Vec<_>>(), [19748, 21749, 22482, 9902, 9850]);
}
