//! Analysis for opening preparation, as a player uses it.

use crate::modes::row::{StudyAction, StudyTab};
use crate::{
    app::{
        Input, Lane,
        board_view::{Caption, Mark, Piece, SquareContent},
        move_list::Jump,
    },
    modes::{
        drill::DrillAction,
        row::{OpenProof, PreparationAction, RowAction},
    },
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
        player::at,
    },
    worker::Job,
};
use takeback_coach::{AnalysisKind, AnalysisResult, MoveFilter};
use takeback_rules::row::{Finish, ProofNode, Side};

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

const WON_FOR_BLACK: &str = "h8a1i8a15j9o1j10o15";

fn proved(link: &str) -> Tab {
    let mut tab = Browser::new().open(link);
    tab.send(StudyAction::Show(Some(StudyTab::Engine)));
    tab.send(PreparationAction::Analyse(AnalysisKind::Prove));
    tab
}

#[test]
fn a_proof_joins_the_game_as_variations_and_gives_it_no_result() {
    let mut tab = proved(&format!("{GOMOKU}&moves={WON_FOR_BLACK}"));
    let (moves, shown) = (ProofNode::count(&tab.row().proof_tree().unwrap()), tab.shown());
    for _ in 0..2 {
        tab.send(RowAction::AddProof);
        assert_eq!((tab.row().game.history.move_count(), &tab.shown()), (8 + moves, &shown));
        tab.send(PreparationAction::Analyse(AnalysisKind::Prove));
    }
    tab.send(Jump::End);
    let game = &tab.row().game;
    assert!(game.position().is_over() && game.result().is_none() && game.ending().is_none());
}

#[test]
fn analysis_that_is_added_to_a_set_up_position_is_no_result_after_a_reload_either() {
    for (kind, add) in [(AnalysisKind::Prove, RowAction::AddProof), (AnalysisKind::WinByFours, RowAction::AddPreview)] {
        let mut tab = Browser::new().open(&format!("{GOMOKU}&black=h8i8j8&white=a1a3a5"));
        tab.send(PreparationAction::Analyse(kind));
        tab.send(add);
        tab.reload();
        let game = &tab.row().game;
        assert!(game.history.move_count() >= 3 && game.ending().is_none(), "{kind:?}");
    }
}

#[test]
fn a_proof_opens_as_a_book_that_can_be_drilled_and_leaves_the_game_as_it_was() {
    let mut tab = proved(&format!("{GOMOKU}&moves={WON_FOR_BLACK}"));
    let (tree, game) = (tab.row().proof_tree().unwrap(), tab.row().game.id);
    tab.send(OpenProof { name: "Proof".into(), comment: "Here.".into() });
    let book = &tab.row().game;
    assert!(book.id != game && book.state.is_book && book.comment(book.history.shown()) == "Here.");
    assert_eq!(book.history.move_count(), 8 + ProofNode::count(&tree));

    tab.send(DrillAction::Start(Side::First));
    tab.click(&tree[0].played.to_string());
    assert_eq!(tab.shown().split(' ').count(), 10);
}

#[test]
fn the_stated_length_of_a_win_covers_its_tree_or_is_left_out() {
    let lengths = |link| {
        let tab = proved(link);
        let result = tab.row().preparation.as_ref().unwrap().result.clone().unwrap();
        let AnalysisResult::ProvedWin(line, _) = &*result else { panic!("{result:?}") };
        (line.win.moves, tab.row().proof_tree().unwrap()[0].height().div_ceil(2) as u8)
    };
    let (stated, in_the_tree) = lengths("#/row?size=12x12&run=5&moves=h4j9e4e9f7d9f8e5j6e7");
    assert!(stated >= Some(in_the_tree), "{stated:?} {in_the_tree}");
    assert_eq!(lengths("#/row?size=6x6&run=4&moves=f5f2e6f4c1").0, None);
}

#[test]
fn a_draw_is_proved_and_has_no_tree() {
    let tab = proved(&format!("{TIC_TAC_TOE}&moves=a1"));
    assert_eq!(tab.row().preparation.as_ref().unwrap().result.as_deref(), Some(&AnalysisResult::ProvedDraw));
}
