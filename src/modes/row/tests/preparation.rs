//! Analysis for opening preparation, as a player uses it.

use crate::modes::row::{StudyAction, StudyTab};
use crate::{
    app::{
        Input, Lane,
        board_view::{Caption, Mark, Piece, SquareContent},
        move_list::Jump,
    },
    modes::row::{PreparationAction, RowAction},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
        player::at,
    },
    worker::Job,
};
use takeback_coach::{AnalysisKind, MoveFilter};
use takeback_rules::row::Finish;

#[test]
fn the_map_marks_every_move_and_follows_the_position() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a1"));
    tab.send(PreparationAction::Analyse(AnalysisKind::Defences));
    assert_eq!(tab.marked(Mark::Refuted), "a3 b3 c3 a2 c2 b1 c1");
    assert_eq!(tab.square_view("b2").caption, Caption::Solved(Finish::Draw));
    tab.send(Jump::Back);
    assert_eq!(
        (tab.marked(Mark::Refuted), tab.square_view("a1").caption),
        (String::new(), Caption::Solved(Finish::Draw))
    );
    tab.send(PreparationAction::Close);
    assert_eq!(tab.square_view("a1").caption, Caption::None);
}

#[test]
fn clicks_pick_squares_until_the_picking_is_done() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a1"));
    tab.send(PreparationAction::Analyse(AnalysisKind::BestMoves));
    tab.send(PreparationAction::SetFilter(MoveFilter::OnlyPicked));
    tab.click("c3 a2 b2 a2 a1");
    assert!(tab.alert().is_some());
    assert_eq!((tab.marked(Mark::Picked), tab.shown()), ("c3 b2".into(), "a1".into()));
    let letters = |tab: &Tab| ["b2", "c3"].map(|square| tab.square_view(square).caption);
    assert_eq!(letters(&tab), ['A', 'B'].map(Caption::Candidate));

    tab.send(PreparationAction::SetFilter(MoveFilter::AllButPicked));
    assert_eq!((tab.marked(Mark::LeftOut), letters(&tab)), ("c3 b2".into(), [Caption::None; 2]));

    tab.send(PreparationAction::SetPicking(false));
    tab.click("b2");
    assert_eq!((tab.marked(Mark::LeftOut), tab.shown()), (String::new(), "a1 b2".into()));
}

#[test]
fn a_threat_is_drawn_for_the_other_side_and_a_win_by_fours_can_join_the_history() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=b2a2c2o1d2o3e3o5e4"));
    tab.send(PreparationAction::Analyse(AnalysisKind::Threat));
    assert_eq!(
        (tab.square_view("e2").caption, tab.square_view("e2").content),
        (Caption::Preview(1, Piece::Black), SquareContent::Empty)
    );
    tab.click("o9");
    tab.send(PreparationAction::Analyse(AnalysisKind::WinByFours));
    tab.send(RowAction::AddPreview);
    assert_eq!(tab.marked(Mark::Winning).split(' ').count(), 5);
}

#[test]
fn an_endless_search_runs_until_it_is_stopped_and_one_analysis_closes_the_other() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    tab.act(StudyAction::Show(Some(StudyTab::Engine)));
    tab.act(PreparationAction::Analyse(AnalysisKind::BestMoves));
    tab.act(PreparationAction::SetEndless(true));
    assert!(matches!(tab.app.job(Lane::Analysis), Some(Job::Analyse { is_endless: true, .. })));
    tab.act(PreparationAction::Stop);
    assert_eq!(tab.app.job(Lane::Analysis), None);
    tab.act(Input::Click(at("h9")));
    assert!(matches!(tab.app.job(Lane::Analysis), Some(Job::Analyse { is_endless: true, .. })));
    tab.act(PreparationAction::Close);
    tab.save();
    assert!(matches!(tab.app.job(Lane::Analysis), Some(Job::Evaluate { .. })) && tab.row().preparation.is_none());
}

#[test]
fn it_is_help_only_while_the_game_is_unfinished() {
    let hints_used = |before: &str, after: &str| {
        let mut tab = Browser::new().open(TIC_TAC_TOE);
        tab.click(before);
        tab.send(PreparationAction::Analyse(AnalysisKind::Threat));
        tab.send(PreparationAction::Close);
        tab.click(after);
        tab.row().game.state.used_hints
    };
    assert!(hints_used("a1 b1 a2 b2", "a3"));
    assert!(!hints_used("a1 b1 a2 b2 a3", "c3"));
}
