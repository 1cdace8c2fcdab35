//! Live evaluation, and each kind of analysis.

use crate::engine;
use std::collections::HashSet;
use takeback_coach::{
    AnalysisKind, AnalysisRequest, AnalysisResult, DefenceMap, DefenceStatus, Evaluation, LineOutcome, MoveFilter,
    MoveScore, ProvedResult, RankedLine, analyse, evaluate,
};
use takeback_engine::Limits;
use takeback_rules::{
    grid::join_squares,
    row::{Finish, OpeningRule, Position, Rule, Rules, Side},
};
use test_support::{after, at};

const LIMITS: Limits = Limits::nodes(40_000);
/// Black has an open three from h8 to j8, and White is to move.
const OPEN_THREE: &str = "h8 a1 i8 a15 j8";

fn request(kind: AnalysisKind, filter: MoveFilter, picked: &str) -> AnalysisRequest {
    let picked = picked.split_whitespace().map(|square| square.parse().unwrap()).collect();
    AnalysisRequest { kind, lines: 10, filter, picked }
}

fn answer(position: &Position, request: &AnalysisRequest, limits: Limits) -> AnalysisResult {
    analyse(&mut engine(), position, request, limits, &mut |_| ())
}

fn ask(moves: &str, kind: AnalysisKind) -> AnalysisResult {
    answer(&after(Rules::GOMOKU, moves), &request(kind, MoveFilter::All, ""), LIMITS)
}

fn lines(result: AnalysisResult) -> Vec<RankedLine> {
    let AnalysisResult::Lines { lines, .. } = result else { panic!("{result:?}") };
    lines
}

fn first_moves(position: &Position, filter: MoveFilter, picked: &str) -> Vec<String> {
    let found = lines(answer(position, &request(AnalysisKind::BestMoves, filter, picked), LIMITS));
    found.iter().map(|line| line.moves[0].to_string()).collect()
}

fn score(line: &RankedLine) -> i32 {
    let MoveScore::Rated { score, .. } = line.score else { panic!("{line:?}") };
    score
}

#[test]
fn ten_lines_of_a_lopsided_position_still_differ() {
    let position = after(Rules::GOMOKU, "h8 a1 i9 a15 g10");
    let found = lines(answer(&position, &request(AnalysisKind::BestMoves, MoveFilter::All, ""), Limits::depth(2)));
    let scores: Vec<i32> = found.iter().map(score).collect();
    assert!(scores.len() == 10 && scores.is_sorted_by(|a, b| a >= b) && scores[0] < -300, "{scores:?}");
    assert!(scores.iter().collect::<HashSet<_>>().len() > 5, "{scores:?}");
}

#[test]
fn only_the_picked_squares_are_ranked_or_all_but_them() {
    let position = after(Rules::GOMOKU, "h8 h9 i9 g7");
    assert_eq!(first_moves(&position, MoveFilter::OnlyPicked, "a1 i8 h8"), ["i8", "a1"]);
    assert_eq!(first_moves(&position, MoveFilter::OnlyPicked, ""), [""; 0]);
    let best = &first_moves(&position, MoveFilter::All, "")[0];
    let rest = first_moves(&position, MoveFilter::AllButPicked, best);
    assert!(rest.len() == 10 && !rest.contains(best));
    // A five elsewhere does not get past the choice.
    let four = after(Rules::GOMOKU, "a1 o1 a2 o3 a3 o5 a4 o7");
    assert_eq!(first_moves(&four, MoveFilter::OnlyPicked, "h8"), ["h8"]);
    assert_eq!(first_moves(&four, MoveFilter::All, "")[0], "a5");
}

#[test]
fn mirror_images_are_listed_once_and_the_opening_rule_is_kept() {
    let start = Position::with_opening_rule(Rules::tournament(Rule::Renju), OpeningRule::Rif);
    assert_eq!(first_moves(&start.place(start.size().centre()).unwrap(), MoveFilter::All, "").len(), 2);
}

#[test]
fn a_win_or_a_loss_is_called_proved_with_its_length() {
    let position = after(Rules::GOMOKU, OPEN_THREE);
    let lost = lines(answer(&position, &request(AnalysisKind::BestMoves, MoveFilter::OnlyPicked, "o1"), LIMITS));
    assert_eq!(lost[0].score, MoveScore::Loses { moves: 2, is_proved: true });
    let won = lines(ask(&format!("{OPEN_THREE} o1"), AnalysisKind::BestMoves));
    assert_eq!(won[0].score, MoveScore::Wins { moves: 2, is_proved: true });
}

#[test]
fn the_most_even_move_gives_up_the_lead_that_the_best_keeps() {
    let even = lines(ask("h8 h9", AnalysisKind::EvenMoves));
    assert!(even.is_sorted_by_key(|line| score(line).abs()) && score(&even[0]).abs() < 40, "{even:?}");
    assert!(score(&lines(ask("h8 h9", AnalysisKind::BestMoves))[0]) > 100);
}

#[test]
fn a_win_by_fours_is_played_out_and_a_win_by_threes_is_not_taken_for_one() {
    let moves = "b2 a2 c2 o1 d2 o3 e3 o5 e4 o9";
    let AnalysisResult::WinByFours(line) = ask(moves, AnalysisKind::WinByFours) else { panic!() };
    assert_eq!(line.win.length(), 3);
    assert_eq!(after(Rules::GOMOKU, &format!("{moves} {}", join_squares(&line.moves))).winner(), Some(Side::First));

    let by_threes = after(Rules::GOMOKU, "f8 a1 g8 a15 h6 o1 h7 o15");
    let mut engine = engine();
    assert!(engine.solver().forced_win(&by_threes, Side::First, 5, LIMITS).is_some());
    let fours = request(AnalysisKind::WinByFours, MoveFilter::All, "");
    assert_eq!(analyse(&mut engine, &by_threes, &fours, LIMITS, &mut |_| ()), AnalysisResult::NoWinByFours);
    assert_eq!(answer(&after(Rules::GOMOKU, moves), &fours, Limits::nodes(0)), AnalysisResult::FoursUnknown);
}

#[test]
fn the_threat_is_the_other_sides_win_after_a_pass() {
    let AnalysisResult::Threat(line) = ask(OPEN_THREE, AnalysisKind::Threat) else { panic!() };
    assert_eq!((line.win.winner, line.win.length()), (Side::First, 2));
    assert!(["g8", "k8"].contains(&&*line.moves[0].to_string()));
    assert!(matches!(ask("h8 h9", AnalysisKind::Threat), AnalysisResult::NoThreatFound { plan: Some(_) }));
}

#[test]
fn the_map_tells_a_proof_from_the_lack_of_one() {
    let map = |position, limits| match answer(&position, &request(AnalysisKind::Defences, MoveFilter::All, ""), limits)
    {
        AnalysisResult::Defences(map) => map,
        other => panic!("{other:?}"),
    };
    let with = |map: &DefenceMap, status| join_squares(&map.moves_with(status).collect::<Vec<_>>());
    let three = map(after(Rules::GOMOKU, OPEN_THREE), Limits::milliseconds(0.0));
    assert_eq!(with(&three, DefenceStatus::NotRefuted), "g8 k8");
    assert_eq!(three.moves_with(DefenceStatus::Proved(Finish::Loss)).count(), 218);

    let corner = map(after(Rules::TIC_TAC_TOE, "a1"), Limits::NONE);
    assert_eq!(
        [DefenceStatus::Proved(Finish::Draw), DefenceStatus::NotRefuted].map(|status| with(&corner, status)),
        ["b2", ""]
    );
}

#[test]
fn an_evaluation_deepens_and_solves_each_square_of_a_small_board() {
    let (position, mut depths) = (after(Rules::GOMOKU, "h8i9k6g9k9"), Vec::new());
    let large = evaluate(&mut engine(), &position, Limits::nodes(100_000), &mut |so_far| depths.push(so_far.depth));
    assert!(depths.is_sorted() && depths[0] < large.depth && large.solved.is_empty());
    assert!(large.lines.len() == 3 && large.lines.iter().all(|line| matches!(line.outcome, LineOutcome::Chances(_))));

    let position = after(Rules::TIC_TAC_TOE, "a1");
    let small = evaluate(&mut engine(), &position, Limits::nodes(1_000_000), &mut |_| ());
    let expected =
        position.legal_moves().map(|point| (point, if point == at("b2") { Finish::Draw } else { Finish::Loss }));
    assert_eq!((small.solved, small.lines[0].moves[0]), (expected.collect(), at("b2")));
}

#[test]
fn an_empty_board_gets_three_lines_too() {
    assert_eq!(
        evaluate(&mut engine(), &Position::new(Rules::GOMOKU), Limits::nodes(20_000), &mut |_| ()).lines.len(),
        3
    );
}

#[test]
fn a_draw_in_four_in_a_row_is_proved_and_kept_as_one() {
    let (position, request) =
        (Position::new(Rules::FOUR_IN_A_ROW), request(AnalysisKind::BestMoves, MoveFilter::All, ""));
    let drawn =
        lines(answer(&position, &request, Limits::NONE)).into_iter().filter(|line| line.score == MoveScore::Draws);
    let drawn: Vec<_> = drawn.map(|line| line.moves[0]).collect();
    assert!(drawn == [at("c1")] || drawn == [at("e1")], "{drawn:?}");

    let position = position.place(at("c1")).unwrap();
    let evaluation = Evaluation::of_analysis(&position, &request, &answer(&position, &request, Limits::NONE)).unwrap();
    assert_eq!((evaluation.proved, evaluation.chances), (ProvedResult::Drawn, 50));
}
