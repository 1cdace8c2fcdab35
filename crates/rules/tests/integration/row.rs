use fastrand::Rng;
use proptest::prelude::*;
use std::collections::HashSet;
use takeback_rules::{
    grid::{NotationError, Point, Size, column_name},
    history::{History, Snapshot},
    row::{
        DIRECTIONS, Foul, Move, NearMiss, OpeningRule, Outcome, Position, Refusal, Rule, Rules, Setup, Side, Zone,
        win_lines,
    },
};
use test_support::*;

#[test]
fn square_boards_have_the_known_numbers_of_win_lines() {
    for (width, run, lines) in
        [(3, 3, 8), (9, 5, 140), (15, 5, 572), (19, 5, 1020), (4, 5, 0), (3, 0, 0), (3, 1, 9), (0, 3, 0)]
    {
        assert_eq!(win_lines(width, width, run).len(), lines, "width {width}, run {run}");
    }
}

/// Whether the last move won, by walking out from it.
fn wins_by_scan(position: &Position, point: Point) -> bool {
    let (rules, side) = (position.rules(), position.side_at(point).unwrap());
    DIRECTIONS.iter().any(|&(dx, dy)| {
        let side_at =
            |steps: i32| position.size().step(point, steps * dx, steps * dy).and_then(|at| position.side_at(at));
        let [back, forth] = [-1, 1].map(|sign| (1..).find(|&steps| side_at(sign * steps) != Some(side)).unwrap());
        let (length, is_blocked) = ((back + forth - 1) as usize, side_at(-back).is_some() && side_at(forth).is_some());
        match (rules.rule(), side) {
            (Rule::Exact, _) | (Rule::Renju, Side::First) => length == rules.run(),
            (Rule::CaroExact, _) => length == 5 && !is_blocked,
            (Rule::Caro, _) => length > 5 || (length == 5 && !is_blocked),
            _ => length >= rules.run(),
        }
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_generator_finds_the_lines_of_a_plain_scan(width in 1..=26_u8, height in 1..=26_u8, run in 2..=27_u8) {
        let (size, mut scanned) = (Size::new(width, height), HashSet::new());
        for start in size.points() {
            for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter(|&step| step != (0, 0)) {
                let line: Option<Vec<Point>> = (0..i32::from(run)).map(|n| size.step(start, n * dx, n * dy)).collect();
                scanned.extend(line.filter(|line| line.is_sorted()));
            }
        }
        let generated: Vec<Vec<Point>> = win_lines(width, height, run).iter().map(|line| line.points().collect()).collect();
        prop_assert_eq!(generated.len(), scanned.len());
        prop_assert_eq!(generated.into_iter().collect::<HashSet<_>>(), scanned);
    }

    #[test]
    fn a_game_is_won_exactly_when_a_plain_scan_says_so(rules in any_rules(12), seed: u64) {
        for position in random_game(rules, usize::MAX, &mut Rng::with_seed(seed)).iter().skip(1) {
            prop_assert_eq!(position.winner().is_some(), wins_by_scan(position, position.last_move().unwrap()));
        }
    }
}

#[test]
fn tic_tac_toe_has_its_known_games_and_positions() {
    let (mut games, mut seen, mut stack) = ([0; 3], HashSet::new(), vec![Position::new(Rules::TIC_TAC_TOE)]);
    while let Some(position) = stack.pop() {
        seen.insert(position.to_setup());
        games[position.winner().map_or(2, Side::index)] += u32::from(position.is_over());
        stack.extend(position.legal_moves().map(|point| position.place(point).unwrap()));
    }
    assert_eq!((games, seen.len()), ([131_184, 77_904, 46_080], 5478));
}

#[test]
fn a_refused_move_names_its_cause() {
    let position = after(Rules::TIC_TAC_TOE, "b2");
    assert_eq!(position.place(at("b2")).err(), Some(Refusal::Taken(at("b2"))));
    assert_eq!(position.place(at("d1")).err(), Some(Refusal::Outside(at("d1"), Size::new(3, 3))));
    assert_eq!(after(Rules::TIC_TAC_TOE, "a1b1a2b2a3").place(at("c3")).err(), Some(Refusal::Over));
}

#[test]
fn a_stone_outside_the_opening_rules_zone_is_refused_as_out_of_zone() {
    let start = Position::with_opening_rule(Rules::GOMOKU, OpeningRule::Pro);
    let refusal = Some(Refusal::OutOfZone(at("a1"), Zone::Within(1)));
    assert_eq!(start.place(at("a1")).err(), refusal);

    let mut history = History::new(start);
    assert_eq!(history.play(Move::Place(at("a1"))).err(), refusal);
    assert!(!history.has_moves());
}

#[test]
fn a_full_run_that_does_not_win_says_why() {
    let result = |rule, first, second| {
        let position = set_up(rule, first, second).place(at("f8")).unwrap();
        (position.winner(), position.near_miss())
    };
    assert_eq!(result(Rule::Exact, "c8d8e8g8h8", ""), (None, Some(NearMiss::Overline)));
    assert_eq!(result(Rule::Caro, "d8e8g8h8", "c8i8"), (None, Some(NearMiss::Blocked)));
    assert_eq!(result(Rule::Caro, "c8d8e8g8h8", "b8i8"), (Some(Side::First), None));
    assert_eq!(
        set_up(Rule::Caro, "a8b8c8d8", "f8").place(at("e8")).unwrap().winner(),
        Some(Side::First),
        "the edge is no block"
    );
}

#[test]
fn caro_with_exactly_five_is_won_by_neither_six_nor_a_blocked_five() {
    let result = |first, second| {
        let position = set_up(Rule::CaroExact, first, second).place(at("f8")).unwrap();
        (position.winner(), position.near_miss())
    };
    assert_eq!(result("c8d8e8g8h8", ""), (None, Some(NearMiss::Overline)));
    assert_eq!(result("d8e8g8h8", "c8i8"), (None, Some(NearMiss::Blocked)));
    assert_eq!(result("d8e8g8h8", "c8"), (Some(Side::First), None));
    let rules = Rules::tournament(Rule::CaroExact);
    assert_eq!((rules.to_string(), rules.rule()), ("15x15 5 caro-exact".into(), Rule::CaroExact));
    assert_eq!("15x15 5 Caro-Exact".parse(), Ok(rules));
    assert!(Rules::new(rules.size(), 4, Rule::CaroExact).is_err());
}

#[test]
fn squares_and_sizes_can_be_typed_in_full_width() {
    let size: Size = "１５ｘ１５".parse().unwrap();
    for typed in ["ｈ８", "Ｈ8", "　ｈ　８　", "８，８", "８、８"] {
        assert_eq!(size.read_typed(typed), Ok(at("h8")), "{typed}");
    }
    assert_eq!(squares("ｈ８、ｉ９"), [at("h8"), at("ｉ９")]);
}

#[test]
fn renju_judges_its_hard_cases() {
    let cases = [
        ("two open threes", "f8g8h6h7", "", Some(Foul::DoubleThree)),
        ("two broken threes", "e8g8h5h7", "", Some(Foul::DoubleThree)),
        ("one of the threes is blocked", "f8g8h6h7", "e8", None),
        ("one three has no room for a straight four", "f8g8h6h7", "d8j8", None),
        ("one three could only grow towards an overline", "f8g8h6h7c8k8", "", None),
        ("a four and a three", "e8f8g8h6h7", "", None),
        ("a four and two threes", "e8f8g8h6h7f6g7", "d8", Some(Foul::DoubleThree)),
        ("two fours", "e8f8g8h5h6h7", "d8h4", Some(Foul::DoubleFour)),
        ("two fours on one line, around three", "e8g8i8k8", "", Some(Foul::DoubleFour)),
        ("two fours on one line, around two", "e8f8i8k8l8", "", Some(Foul::DoubleFour)),
        ("two fours on one line, around one", "d8e8f8j8k8l8", "", Some(Foul::DoubleFour)),
        ("a four that only an overline completes", "c8e8f8g8h5h6h7", "i8", None),
        ("an overline", "e8f8g8i8j8", "", Some(Foul::Overline)),
        ("a five outranks an overline", "e8f8g8i8j8h4h5h6h7", "", None),
        ("a five outranks two threes", "d8e8f8g8h6h7f6g7", "", None),
        ("a three whose only straight four is two fours", "f8g8h6h7i10i11i12", "d8i13", None),
        ("a three whose only straight four also makes five", "f8g8h6h7i9i10i11i12", "d8i13", None),
        ("a three whose only straight four is a double three", "f8g8h6h7i10i11k6l5", "d8", None),
        ("the same, where that double three is false", "f8g8h6h7i10i11k6l5", "d8i12", Some(Foul::DoubleThree)),
    ];
    for (case, black, white, foul) in cases {
        assert_eq!(set_up(Rule::Renju, black, white).foul(at("h8")), foul, "{case}");
    }
}

#[test]
fn a_forbidden_move_is_refused_in_play_and_loses_in_a_record() {
    let position = set_up(Rule::Renju, "f8g8h6h7", "");
    assert_eq!(position.place(at("h8")).err(), Some(Refusal::Forbidden(at("h8"), Foul::DoubleThree)));
    assert_eq!(position.place_as_recorded(at("h8")).unwrap().winner(), Some(Side::Second));
}

#[test]
fn black_passes_with_only_forbidden_points_left() {
    let position = after(rules(6, 3, 5, Rule::Renju), "a1a2b1b2c1c2e1a3f1c3d2e2b3f2d3f3");
    assert_eq!(position.legal_moves().collect::<Vec<_>>(), [at("e3")]);
    let stuck = Setup { stones: [squares("a1b1c1e1f1d2b3d3"), squares("a2b2c2a3c3e2f2f3e3")], turn: Side::First };
    let stuck = Position::set_up(position.rules(), &stuck).unwrap();
    assert_eq!((position.must_pass(), stuck.must_pass(), stuck.outcome()), (false, true, None));
    let passed = stuck.play(&Move::Pass).unwrap();
    assert_eq!(passed.place(at("d1")).unwrap().outcome(), Some(&Outcome::Draw));
}

#[test]
fn threats_are_the_fours_and_the_open_threes() {
    let gaps = |first, second, is_four| -> HashSet<Point> {
        set_up(Rule::Freestyle, first, second)
            .threats()
            .iter()
            .filter(|threat| threat.is_four == is_four)
            .map(|threat| threat.gap)
            .collect()
    };
    assert_eq!(gaps("f8g8h8", "", false), squares("e8i8").into_iter().collect());
    assert_eq!(gaps("", "f8g8i8", false), [at("h8")].into());
    assert_eq!(gaps("f8g8h8", "e8", false), [].into());
    assert_eq!(gaps("f8g8h8j8", "e8", true), [at("i8")].into());
}

#[test]
fn typed_squares_are_read_both_ways() {
    let read = |text| Size::new(30, 9).read_typed(text).map_err(|error| error.to_string());
    assert_eq!([read(" C3 "), read("c 3"), read("7 3"), read("7,3")], [const { Ok(Point { x: 2, y: 2 }) }; 4]);
    assert_eq!(read("ad9"), Ok(Point { x: 29, y: 8 }));
    for (text, cause) in [
        ("a10", "outside"),
        ("a0", "outside"),
        ("0 1", "outside"),
        ("zz1", "outside"),
        ("é1", "not a square"),
        ("", "not a square"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
    let size = Size::new(3, 3);
    assert_eq!(size.read_typed("2 4"), Err(NotationError::RowAndColumnOutside { row: 2, column: 4, size }));
    assert_eq!([25, 26, 99].map(column_name), ["z", "aa", "cv"]);
}
