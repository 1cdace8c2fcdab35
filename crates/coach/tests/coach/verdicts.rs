//! A review's verdicts on small boards, held to plain minimax.

use crate::engine;
use fastrand::Rng;
use takeback_coach::{Assessor, Verdict, review};
use takeback_engine::Limits;
use takeback_rules::row::{Finish, Position, Rule, Rules};
use test_support::{Minimax, random_game, rules};

const LIMITS: Limits = Limits::nodes(220_000);

fn true_verdict(minimax: &mut Minimax, line: &[Position], ply: usize) -> Option<Verdict> {
    // The second result is the opponent's.
    match [ply - 1, ply].map(|ply| Finish::of(line[ply].turn(), minimax.winner(&line[ply]))) {
        [Finish::Win | Finish::Draw, Finish::Win] => Some(Verdict::Losing),
        [Finish::Win, Finish::Draw] => Some(Verdict::MissedWin),
        _ => None,
    }
}

/// Checks the first pass of a review. One assessor serves many games, and assesses each position once.
fn assert_verdicts_equal_minimax(assessor: &mut Assessor, minimax: &mut Minimax, line: &[Position]) {
    let assessments = assessor.assess_all(line, &mut |_| ());
    for ply in 1..line.len() {
        let verdict = Verdict::between(&assessments[ply - 1], line[ply].last_move().unwrap(), &assessments[ply]);
        assert_eq!(verdict, true_verdict(minimax, line, ply));
    }
}

#[test]
fn verdicts_equal_minimax_on_every_game_of_tic_tac_toe() {
    let (mut engine, mut minimax, mut games) = (engine(), Minimax::default(), 0);
    let (mut assessor, mut line, mut waiting) =
        (Assessor::new(&mut engine, LIMITS), Vec::new(), vec![Position::new(Rules::TIC_TAC_TOE)]);
    while let Some(position) = waiting.pop() {
        waiting.extend(position.legal_moves().map(|point| position.place(point).unwrap()));
        line.truncate(9 - position.free_points());
        line.push(position);
        if line[line.len() - 1].is_over() {
            assert_verdicts_equal_minimax(&mut assessor, &mut minimax, &line);
            games += 1;
        }
    }
    assert_eq!(games, 255_168);
}

#[test]
fn verdicts_equal_minimax_on_sampled_games_of_four_by_four() {
    let (mut engine, mut minimax, mut rng) = (engine(), Minimax::default(), Rng::with_seed(1));
    let mut assessor = Assessor::new(&mut engine, LIMITS);
    // With a run of four, plain minimax is too slow for the first few moves.
    for (run, first_ply) in [(3, 0), (4, 5)] {
        for _ in 0..25 {
            let line = random_game(rules(4, 4, run, Rule::Freestyle), 16, &mut rng);
            assert_verdicts_equal_minimax(&mut assessor, &mut minimax, &line[first_ply..]);
        }
    }
}

#[test]
fn a_whole_review_blames_just_the_moves_that_minimax_does() {
    let (mut engine, mut minimax, mut rng) = (engine(), Minimax::default(), Rng::with_seed(1));
    for _ in 0..100 {
        let line = random_game(Rules::TIC_TAC_TOE, 9, &mut rng);
        let expected: Vec<_> =
            (1..line.len()).filter_map(|ply| Some((ply, true_verdict(&mut minimax, &line, ply)?))).collect();
        assert_eq!(review(&mut engine, &line, 0, 0, &mut |_| ()).verdicts, expected);
    }
}
