//! Evaluations that are saved by position, and proofs that are carried up the tree.

use crate::{
    app::{
        EffectEvent, Lane,
        board_view::{Caption, Piece},
        move_list::Jump,
    },
    modes::row::{StudyAction, StudyTab},
    testing::browser::{Browser, Tab},
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_coach::Evaluation;
use takeback_rules::row::Finish;

const BOARD: &str = "#/row?size=15x15&look=stones&moves=";

/// Opens a tab of Study, with no worker to answer.
fn study(tab: &mut Tab, wanted: StudyTab) {
    tab.act(StudyAction::Show(Some(wanted)));
    tab.save();
}

fn report(tab: &mut Tab, report: Report) {
    let job = Rc::new(tab.app.job(Lane::Analysis).unwrap());
    tab.act(EffectEvent::Reported(Lane::Analysis, job, Box::new(report)));
    tab.save();
}

fn at_depth(depth: u8) -> Evaluation {
    Evaluation { depth, chances: 60, ..Evaluation::default() }
}

fn depth(tab: &Tab) -> Option<u8> {
    Some(tab.row().analysis.as_ref()?.evaluation.as_ref()?.depth)
}

#[test]
fn an_evaluation_is_there_at_once_by_any_order_of_moves_and_only_deepens() {
    let mut tab = Browser::new().open(&format!("{BOARD}h8i9g9"));
    study(&mut tab, StudyTab::Engine);
    report(&mut tab, Report::Evaluation(at_depth(12)));
    tab.act(StudyAction::Show(None));

    let mut elsewhere = Browser::new().visit();
    elsewhere.open_file(&tab.back_up());
    elsewhere.follow(&format!("{BOARD}g9i9h8"));
    study(&mut elsewhere, StudyTab::Engine);
    assert_eq!(depth(&elsewhere), Some(12));
    assert!(matches!(elsewhere.app.job(Lane::Analysis), Some(Job::Evaluate { searches: 1, .. })));
    report(&mut elsewhere, Report::EvaluationSoFar(at_depth(3)));
    assert_eq!(depth(&elsewhere), Some(12));
    report(&mut elsewhere, Report::EvaluationSoFar(at_depth(13)));
    elsewhere.act(Jump::Back);
    elsewhere.save();
    assert_eq!(depth(&elsewhere), None);
    elsewhere.act(Jump::Forward);
    assert_eq!(depth(&elsewhere), Some(13));

    tab.follow("#/row?rule=renju&moves=h8i9g9");
    study(&mut tab, StudyTab::Engine);
    assert_eq!(depth(&tab), None);
}

#[test]
fn a_proof_is_carried_up_as_far_as_the_loser_had_no_choice() {
    // White could have met the four at k8 only at l8, and before that was free to play anywhere.
    let mut tab = Browser::new().open(&format!("{BOARD}h8g8i8a1j8a3k9a5k10a7k8l8k11a9k12"));
    tab.send(StudyAction::Show(Some(StudyTab::Engine)));
    let winners = |tab: &mut Tab| {
        study(tab, StudyTab::Tree);
        let graph = tab.row().study.lookups.graph.clone().unwrap();
        graph.nodes.iter().filter(|node| node.winner == Some(Piece::Black)).map(|node| node.ply).collect::<Vec<_>>()
    };
    assert_eq!(winners(&mut tab), [14]);
    tab.jump(13);
    tab.act(StudyAction::Show(Some(StudyTab::Engine)));
    tab.save();
    let proof = takeback_coach::evaluate(
        &mut takeback_engine::Engine::new(1 << 20, takeback_engine::system_clock),
        tab.row().game.position(),
        takeback_engine::Limits::nodes(200_000),
        &mut |_| (),
    );
    report(&mut tab, Report::Evaluation(proof));
    assert_eq!(winners(&mut tab), [10, 11, 12, 13, 14]);
    tab.reload();
    assert_eq!(winners(&mut tab), [10, 11, 12, 13, 14]);
    tab.jump(9);
    study(&mut tab, StudyTab::Engine);
    assert_eq!((tab.square_view("a7").caption, depth(&tab)), (Caption::Solved(Finish::Loss), None));
}
