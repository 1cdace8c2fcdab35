use fastrand::Rng;
use takeback_coach::{
    Reason, Reviewer, Verdict, advise, analyse,
    puzzle::{Judgement, PROOF_LIMITS, Puzzle, judge},
};
use takeback_engine::Limits;
use takeback_records::link::{Link, puzzle_start};
use takeback_rules::row::{Finish, Position, Rule, Rules};
use test_support::*;

const NAMES: [&str; 2] = ["X", "O"];

fn positions(rules: Rules, moves: &str) -> Vec<Position> {
    squares(moves).into_iter().fold(vec![Position::new(rules)], |line, point| {
        [&line[..], &[line[line.len() - 1].place(point).unwrap()]].concat()
    })
}

fn assert_verdicts_equal_minimax(reviewer: &mut Reviewer, minimax: &mut Minimax, line: &[Position]) {
    let assessments = reviewer.assess_all(line, &mut |_| ());
    for ply in 1..line.len() {
        let [before, after] = [ply - 1, ply].map(|ply| Finish::of(line[ply].turn(), minimax.winner(&line[ply])));
        // `after` is the opponent's result.
        let expected = match (before, after) {
            (Finish::Win | Finish::Draw, Finish::Win) => Some(Verdict::Losing),
            (Finish::Win, Finish::Draw) => Some(Verdict::MissedWin),
            _ => None,
        };
        assert_eq!(
            Verdict::between(&assessments[ply - 1], line[ply].last_move().unwrap(), &assessments[ply]),
            expected
        );
    }
}

#[test]
fn verdicts_equal_minimax_on_every_game_of_tic_tac_toe() {
    let (mut engine, mut minimax, mut games) = (engine(), Minimax::default(), 0);
    let (mut reviewer, mut line, mut waiting) =
        (Reviewer::new(&mut engine, Limits::nodes(1_000_000)), Vec::new(), vec![Position::new(Rules::TIC_TAC_TOE)]);
    while let Some(position) = waiting.pop() {
        waiting.extend(position.legal_moves().map(|point| position.place(point).unwrap()));
        line.truncate(9 - position.free_points());
        line.push(position);
        if line[line.len() - 1].is_over() {
            assert_verdicts_equal_minimax(&mut reviewer, &mut minimax, &line);
            games += 1;
        }
    }
    assert_eq!(games, 255_168);
}

#[test]
fn verdicts_equal_minimax_on_sampled_games_of_four_by_four() {
    let (mut engine, mut minimax, mut rng) = (engine(), Minimax::default(), Rng::with_seed(1));
    let mut reviewer = Reviewer::new(&mut engine, Limits::nodes(1_000_000));
    // With a run of four, plain minimax is too slow for the first few moves.
    for (run, first_ply) in [(3, 0), (4, 5)] {
        for _ in 0..25 {
            let line = random_game(rules(4, 4, run, Rule::Freestyle), 16, &mut rng);
            assert_verdicts_equal_minimax(&mut reviewer, &mut minimax, &line[first_ply..]);
        }
    }
}

#[test]
fn a_review_names_the_losing_move_a_safe_one_and_the_refutation() {
    let line = positions(Rules::TIC_TAC_TOE, "b2b3a3c1a1a2c3");
    let review = Reviewer::new(&mut engine(), Limits::nodes(100_000)).review(&line, NAMES, &mut |_| ());
    assert_eq!(
        (review.summary.as_str(), review.decisive, review.remarks.len()),
        ("O lost the game with move 2, b3.", Some(2), 1)
    );
    let remark = &review.remarks[0];
    assert!(
        remark.text.ends_with(&format!("{} was safe.", remark.better[0]))
            && squares("a1a3c1c3").contains(&remark.better[0])
    );
    let end = remark.refutation.iter().fold(line[2].clone(), |position, &point| position.place(point).unwrap());
    assert_eq!((end.winner(), &review.chances[..3]), (line[7].winner(), &[50, 50, 100][..]));
}

#[test]
fn on_a_large_board_only_what_is_proved_is_worded_as_certain() {
    let line = positions(Rules::GOMOKU, "h8a1i8i9j8o1g8f8k8");
    let review = Reviewer::new(&mut engine(), Limits::nodes(100_000)).review(&line, NAMES, &mut |_| ());
    assert!(review.decisive.is_some() && review.remarks.iter().all(|remark| !remark.text.contains("safe")));
    for remark in &review.remarks {
        let is_proved = [remark.ply - 1, remark.ply].iter().any(|&ply| [0, 100].contains(&review.chances[ply]));
        assert_eq!(
            ["forced win", "missed win", "losing"].iter().any(|words| remark.text.contains(words)),
            is_proved,
            "{}",
            remark.text
        );
    }
}

#[test]
fn a_hint_gives_the_reason() {
    let cases = [
        ("h8i8j8k8", "g8", "l8", Reason::Wins),
        ("g8", "h8i8j8k8", "l8", Reason::BlocksFour),
        ("a1o1h12", "h8i8j8", "g8k8", Reason::StopsThree),
        ("e8f8g8h6h7", "d8a1a3", "h8", Reason::DoubleThreat),
        ("b1c1d1e3e4e5g6h7", "a1e6o1o15a15d3i8", "e1", Reason::DoubleThreat),
        ("a1", "h8i8j8k8", "g8l8", Reason::BlocksFour),
        ("h8", "i9", "", Reason::EnginesChoice),
    ];
    for (own, opposing, expected, reason) in cases {
        let advice =
            advise(&mut engine(), &set_up(Rule::Freestyle, own, opposing), NAMES, None, Limits::nodes(50_000)).unwrap();
        assert!(
            advice.reason == reason && (expected.is_empty() || squares(expected).contains(&advice.point)),
            "{}",
            advice.text
        );
        assert!(advice.text.starts_with(&format!("Play {}. ", advice.point)));
    }
    let hint =
        |position| advise(&mut engine(), &position, NAMES, None, Limits::nodes(200_000)).map(|advice| advice.reason);
    assert_eq!(
        [
            hint(after(Rules::TIC_TAC_TOE, "a1")),
            hint(after(Rules::TIC_TAC_TOE, "b2b3")),
            hint(after(Rules::TIC_TAC_TOE, "a1b1a2b2a3"))
        ],
        [Some(Reason::HoldsTheDraw), Some(Reason::ForcedWin), None]
    );
}

#[test]
fn analysis_deepens_and_solves_each_square_of_a_small_board() {
    let mut depths = Vec::new();
    let large =
        analyse(&mut engine(), &after(Rules::GOMOKU, "h8i9k6g9k9"), NAMES, Limits::nodes(100_000), &mut |so_far| {
            depths.push(so_far.depth)
        });
    assert!(depths.is_sorted() && depths[0] < large.depth && large.solved.is_empty());
    assert!(
        large.candidates.len() == 3 && large.candidates.iter().all(|candidate| candidate.outcome.starts_with("about "))
    );

    let position = after(Rules::TIC_TAC_TOE, "a1");
    let small = analyse(&mut engine(), &position, NAMES, Limits::nodes(1_000_000), &mut |_| ());
    let expected =
        position.legal_moves().map(|point| (point, if point == at("b2") { Finish::Draw } else { Finish::Loss }));
    assert_eq!((small.solved, small.candidates[0].line[0]), (expected.collect(), at("b2")));
}

#[test]
fn every_puzzle_is_won_in_just_its_moves_against_the_longest_defence() {
    let (puzzles, mut engine) = (Puzzle::all(), takeback_engine::Engine::new(8 << 20, takeback_engine::system_clock));
    assert!(puzzles.len() >= 200 && (2..=8).all(|win| puzzles.iter().any(|puzzle| puzzle.win == win)));
    for puzzle in puzzles {
        assert_eq!(Link::sharing(&puzzle.link().open(false).0), puzzle.link());
        let mut position = puzzle_start(&puzzle.moves).unwrap();
        let attacker = position.turn();
        assert_eq!(
            engine.solver().forced_win(&position, attacker, puzzle.win - 1, PROOF_LIMITS.share(0.05)),
            None,
            "{puzzle} has a shorter win"
        );
        for moves_left in (0..puzzle.win).rev() {
            let proof = engine
                .solver()
                .forced_win(&position, attacker, moves_left + 1, PROOF_LIMITS)
                .unwrap_or_else(|| panic!("{puzzle} has no win"));
            position = position.place(proof.line[0]).unwrap();
            if position.is_over() {
                assert_eq!(moves_left, 0, "{puzzle} was not defended to the last");
                break;
            }
            let Judgement::Right { defence } = judge(&mut engine, &position, moves_left, NAMES) else {
                panic!("{puzzle} rejects its own solution")
            };
            position = position.place(defence).unwrap();
        }
        assert_eq!(position.winner(), Some(attacker));
    }
}

#[test]
fn a_puzzle_accepts_any_move_that_still_wins_in_time_and_refutes_the_rest() {
    let position = set_up(Rule::Freestyle, "f8g8h8", "a1a3a5");
    let judged = |square, moves_left| judge(&mut engine(), &position.place(at(square)).unwrap(), moves_left, NAMES);
    assert!(
        ["e8", "i8"]
            .map(|square| judged(square, 1))
            .iter()
            .all(|judgement| matches!(judgement, Judgement::Right { .. }))
    );
    assert!(matches!(judged("j8", 1), Judgement::Wrong { refutation, .. } if refutation[0] == at("i8")));
}

#[test]
fn a_review_names_the_threat_that_was_overlooked_and_the_earlier_move_to_try_again_from() {
    let line = positions(Rules::FIVE_IN_A_ROW, "e5e4a1d4a9f4i9c4i1b4");
    let review = Reviewer::new(&mut engine(), Limits::nodes(20_000)).review(&line, NAMES, &mut |_| ());
    let (decisive, earlier) = (review.decisive.unwrap(), review.turning_point.unwrap());
    assert!(earlier < decisive && earlier % 2 == 1 && review.chances[earlier - 1] >= 25, "{review:?}");
    assert!(review.summary.starts_with("X had no defence left after"), "{}", review.summary);

    let line = positions(Rules::GOMOKU, "h8g9i8h7j8a1g8");
    let review = Reviewer::new(&mut engine(), Limits::nodes(20_000)).review(&line, NAMES, &mut |_| ());
    let text = &review.remarks.last().unwrap().text;
    assert!(text.starts_with("a1 is a losing move: it does not stop X's open three (h8 i8 j8)."), "{text}");
}

#[test]
fn a_hint_says_when_one_block_is_not_enough() {
    let position = set_up(Rule::Freestyle, "a1", "h8i8j8k8");
    let advice = advise(&mut engine(), &position, NAMES, None, Limits::nodes(1000)).unwrap();
    let other_end = if advice.point == at("g8") { "l8" } else { "g8" };
    assert!(advice.text.ends_with(&format!("But O can also win at {other_end}, and one move cannot stop both.")));
}

#[test]
fn an_empty_board_gets_three_lines_too() {
    let analysis = analyse(&mut engine(), &Position::new(Rules::GOMOKU), NAMES, Limits::nodes(20_000), &mut |_| ());
    assert_eq!(analysis.candidates.len(), 3);
}
