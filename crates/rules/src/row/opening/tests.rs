use super::*;
use crate::row::{Outcome, Rule, Rules};
use std::collections::HashSet;

const RENJU: Rules = Rules::tournament(Rule::Renju);

fn at(square: &str) -> Point {
    square.parse().unwrap()
}

fn play(rule: OpeningRule, moves: &str) -> Result<Position, Refusal> {
    let start = Position::with_opening_rule(RENJU, rule);
    moves.split_whitespace().try_fold(start, |position, word| position.play_legal(word.parse().unwrap()))
}

/// Who makes each move and who is to act at the end, with A for the player who begins.
fn actors(rule: OpeningRule, moves: &str) -> String {
    let words: Vec<&str> = moves.split(' ').collect();
    assert!(!play(rule, moves).unwrap().is_in_opening());
    let actor = |length| {
        let position = play(rule, &words[..length].join(" ")).unwrap();
        if (position.actor() == Side::First) != position.is_swapped() { 'A' } else { 'B' }
    };
    (0..=words.len()).map(actor).collect()
}

#[test]
fn each_step_falls_to_the_right_player() {
    use OpeningRule::*;
    for (rule, moves, expected) in [
        (Pro, "h8 i9 k8", "ABAB"),
        (LongPro, "h8 i9 l8", "ABAB"),
        (Swap, "a1 b2 c3 black", "AAABA"),
        (Swap, "a1 b2 c3 white", "AAABB"),
        (Swap2, "a1 b2 c3 black", "AAABA"),
        (Swap2, "a1 b2 c3 two d4 e5 white", "AAABBBAA"),
        (Swap2, "a1 b2 c3 two d4 e5 black", "AAABBBAB"),
        (Rif, "h8 h9 j10 black a2 offer-c3 offer-d4 keep-c3", "AAABABBAA"),
        (Yamaguchi, "h8 h9 j10 declare-1 white a2 offer-c3 keep-c3", "AAAABBABB"),
        (Soosyrv8, "h8 h9 j10 black a2 declare-2 white offer-c3 offer-d4 keep-d4", "AAABAABAABB"),
        (Taraguchi10, "h8 black h9 white j10 white k11 black l12 black", "ABABABBAABA"),
    ] {
        assert_eq!(actors(rule, moves), expected, "{rule}: {moves}");
    }
    let ten: Vec<String> = (1..=10).map(|row| format!("offer-a{row}")).collect();
    let moves = format!("h8 white h9 black j10 white k11 declare-10 {} keep-a3", ten.join(" "));
    assert_eq!(actors(Taraguchi10, &moves), format!("ABBAABBA{}BB", "A".repeat(10)));
}

#[test]
fn stones_keep_to_their_zones() {
    use OpeningRule::*;
    for (rule, moves, squares) in [
        (Pro, "", 1),
        (Pro, "h8", 224),
        (Pro, "h8 i9", 225 - 25),
        (LongPro, "h8 i9", 225 - 49),
        (Rif, "h8", 8),
        (Rif, "h8 h9", 23),
        (Rif, "h8 h9 h10", 0),
        (Taraguchi10, "h8 white h9 black j10 white", 49 - 3),
        (Taraguchi10, "h8 white h9 black j10 white k11 black", 81 - 4),
    ] {
        let position = play(rule, moves).unwrap();
        assert_eq!((position.allowed_squares().count(), position.legal_moves().count()), (squares, squares), "{moves}");
    }
    assert_eq!(play(Pro, "h8 i9 j8").err(), Some(Refusal::OutOfZone(at("j8"), Zone::Outside(5))));
    assert_eq!(play(Pro, "z26").err(), Some(Refusal::Outside(at("z26"), RENJU.size())));
}

#[test]
fn a_move_of_the_wrong_kind_is_refused() {
    use OpeningRule::*;
    for (rule, moves) in [
        (Free, "black"),
        (Swap, "pass"),
        (Swap, "a1 b2 c3 d4"),
        (Swap, "a1 b2 c3 two"),
        (Swap, "a1 b2 c3 black white"),
        (Swap2, "a1 b2 c3 two d4 e5 two"),
        (Soosyrv8, "h8 h9 j10 black a2 declare-9"),
        (Soosyrv8, "h8 h9 j10 black a2 declare-0"),
        (Taraguchi10, "h8 white h9 black j10 white k11 declare-5"),
    ] {
        assert!(matches!(play(rule, moves), Err(Refusal::WrongKind(..))), "{rule}: {moves}");
    }
}

#[test]
fn offers_differ_under_the_symmetries_of_the_four_stones() {
    let rif = |moves| play(OpeningRule::Rif, &format!("h8 h9 h10 white {moves}"));
    assert_eq!(rif("h7 offer-g9 offer-i9").err(), Some(Refusal::Symmetric(at("i9"), at("g9"))));
    assert_eq!(rif("h7 offer-g9 offer-g9").err(), Some(Refusal::Offered(at("g9"))));
    assert_eq!(rif("h7 offer-h7").err(), Some(Refusal::Taken(at("h7"))));
    assert_eq!(rif("g7 offer-g9 offer-i9 keep-a1").err(), Some(Refusal::NotOffered(at("a1"))));

    let kept = rif("g7 offer-g9 offer-i9 keep-i9").unwrap();
    assert_eq!(kept.stone(at("i9")).map(|stone| (stone.side, stone.number)), Some((Side::First, 5)));
    assert_eq!((kept.stone(at("g9")), kept.offers(), kept.turn()), (None, &[][..], Side::Second));
}

#[test]
fn two_passes_in_a_row_draw() {
    let free = |moves| play(OpeningRule::Free, moves).unwrap();
    assert_eq!(free("h8 pass pass").outcome(), Some(&Outcome::Draw));
    let going_on = free("h8 pass i9 pass j10");
    assert_eq!((going_on.outcome(), going_on.stone(at("j10")).map(|stone| stone.number)), (None, Some(5)));
}

#[test]
fn every_start_of_a_renju_game_has_one_of_26_names() {
    let first = play(OpeningRule::Rif, "h8").unwrap();
    let mut names = HashSet::new();
    for second in first.legal_moves().map(|point| first.place(point).unwrap()) {
        names.extend(second.legal_moves().map(|point| NamedOpening::of(&second.place(point).unwrap()).unwrap()));
    }
    assert_eq!(names.len(), 26);
    let name = |moves| NamedOpening::of(&play(OpeningRule::Free, moves).unwrap()).map(|opening| opening.name);
    assert_eq!([name("h8 g8 g7 a1"), name("h8 g7 g9")], [Some("Kagetsu"), Some("Hogetsu")]);
    assert_eq!([name("h8 h9"), name("h8 h9 a1"), name("g8 g9 g10")], [None; 3]);
}
