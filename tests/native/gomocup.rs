use fastrand::Rng;
use std::{collections::HashSet, io::Cursor};
use takeback::cli::gomocup::Brain;
use test_support::mutated;

fn replies(input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    Brain::new(1)
        .serve(&[b"INFO max_node 500\r\nINFO max_memory 13000000\r\n", input].concat()[..], &mut output)
        .unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

fn first_words(input: &str) -> Vec<String> {
    replies(input.as_bytes())
        .iter()
        .map(|reply| {
            if reply.as_bytes()[0].is_ascii_digit() { "move" } else { reply.split([' ', '=']).next().unwrap() }.into()
        })
        .collect()
}

#[test]
fn a_game_is_played_taken_back_and_restarted() {
    let input = "ABOUT\r\nSTART 20\r\nBEGIN\r\nTURN 0,19\r\nTAKEBACK 0,19\r\nTURN 0,19\r\nRESTART\r\nTURN 0,19\r\nRECTSTART 5,7\r\nturn 4,6\r\nEND\r\nBEGIN\r\n";
    assert_eq!(first_words(input), ["name", "OK", "move", "move", "OK", "move", "OK", "move", "OK", "move"]);
}

#[test]
fn a_board_says_whose_stones_they_are_in_any_order() {
    let stones = "0,0,2\n1,0,2\n2,0,2\n3,0,2\n0,5,1\n1,5,1\n2,5,1\n";
    assert_eq!(
        replies(format!("START 15\nBOARD\n{stones}DONE\nBOARD\n{stones}3,5,1\nDONE\n").as_bytes()),
        ["OK", "4,0", "4,5"]
    );
}

#[test]
fn the_rule_changes_the_move() {
    let board = "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n9,9,2\nDONE\n";
    let reply = |rule| replies(format!("INFO rule {rule}\n{board}").as_bytes()).pop().unwrap();
    assert_eq!([0, 1, 4, 8, 9].map(reply), ["3,0", "4,9", "4,9", "3,0", "4,9"]);
}

#[test]
fn an_unsupported_rule_is_refused_at_the_next_move() {
    assert_eq!(
        first_words("INFO rule 2\nSTART 15\nBEGIN\nINFO rule 10\nTURN 1,1\nINFO rule 1\nTURN 1,1\n"),
        ["OK", "ERROR", "ERROR", "move"]
    );
}

#[test]
fn any_time_limit_still_gets_a_move() {
    for info in [
        "timeout_turn 0",
        "time_left -5",
        "time_left 2147483647",
        "timeout_match 0",
        "timeout_turn 9223372036854775807",
        "max_memory 1",
        "timeout_turn soon",
        "thread_num 2",
        "thread_num -1",
        "thread_num 9223372036854775807",
    ] {
        assert_eq!(first_words(&format!("START 15\nINFO {info}\nTURN 7,7\n")), ["OK", "move"], "{info}");
    }
}

#[test]
fn nonsense_gets_an_error_and_changes_nothing() {
    let input = "BEGIN\nSTART 99\nSTART x\nSTART 15\nHELLO\nTURN 15,0\nTURN -2147483648,-2147483648\nTAKEBACK 1,1\nBOARD\n1,1,3\nDONE\nBOARD\n1,1,1\n1,1,2\nDONE\nTURN 1,1\nTURN 1,1\n";
    assert_eq!(
        first_words(input),
        ["ERROR", "ERROR", "ERROR", "OK", "UNKNOWN", "ERROR", "ERROR", "ERROR", "ERROR", "ERROR", "move", "ERROR"]
    );
    assert_eq!(first_words(&format!("{}\nABOUT\n", "x".repeat(1 << 20))), ["ERROR", "name"]);
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        for reply in replies(&mutated(
            b"START 15\nINFO rule 4\nBOARD\n7,7,1\n8,8,2\nDONE\nTURN 3,3\nTAKEBACK 3,3\nRECTSTART 9,5\nBEGIN\n",
            &mut rng,
        )) {
            assert!(
                reply == "OK"
                    || reply.starts_with("ERROR ")
                    || reply.starts_with("UNKNOWN ")
                    || reply.split(',').all(|number| number.parse::<u8>().is_ok()),
                "{reply}"
            );
        }
    }
}

#[test]
fn a_board_may_hold_info_and_one_left_unfinished_gives_way_to_a_new_game() {
    let input = "START 15\nBOARD\n7,7,2\nINFO time_left 9000\nDONE\nBOARD\nfoo\nSTART 15\nBEGIN\n";
    assert_eq!(first_words(input), ["OK", "move", "OK", "move"]);
}

/// Black's open threes would cross at 7,7.
const DOUBLE_THREE: &str = "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,9,1\n0,4,2\n7,8,1\n0,6,2\n";

#[test]
fn swap2_is_proposed_and_the_better_side_is_taken() {
    let reply = |stones: &str| replies(format!("START 15\nSWAP2BOARD\n{stones}DONE\n").as_bytes()).pop().unwrap();
    let points = |reply: String| reply.split(' ').filter(|word| word.contains(',')).collect::<HashSet<_>>().len();
    assert_eq!(points(reply("")), 3);
    assert_eq!([reply("7,7\n0,0\n7,6\n"), reply("7,7\n0,0\n7,6\n14,0\n8,7\n")], ["SWAP"; 2]);
    assert_eq!([reply("0,0\n7,7\n14,14\n"), reply("0,0\n7,7\n14,14\n7,8\n14,0\n")].map(points), [1, 1]);
    for wrong in ["7,7\n", "7,7\n7,7\n1,1\n", "7,7,1\n1,1,2\n2,2,1\n", "7,7\n1,1\n15,0\n"] {
        assert!(reply(wrong).starts_with("ERROR"), "{wrong}");
    }
}

#[test]
fn a_depth_ends_a_search_that_has_no_other_limit() {
    for rule in [0, 4] {
        let limits = "INFO max_node -1\nINFO timeout_turn 2000000000\nINFO max_depth 2";
        let input = format!("{limits}\nINFO rule {rule}\nSTART 15\nTURN 7,7\nTURN 0,0\nSWAP2BOARD\nDONE\n");
        assert_eq!(first_words(&input), ["OK", "move", "move", "move"]);
    }
}

#[test]
fn yixin_board_is_told_the_forbidden_points_under_its_own_number_for_renju() {
    let forbidden = |rule, more| {
        let input = format!("info rule {rule}\nstart 15 15\nyxboard\n{DOUBLE_THREE}{more}done\nyxshowforbid\n");
        replies(input.as_bytes())
    };
    assert_eq!(forbidden(2, ""), ["OK", "FORBID 0707."]);
    assert_eq!([forbidden(2, "14,14,1\n"), forbidden(1, "")], [["OK", "FORBID ."]; 2]);
    assert_eq!(first_words("yxshowinfo\nyxhashclear\nyxstop\nRECTSTART 9, 5\n"), ["MESSAGE", "MESSAGE", "OK"]);
}

#[test]
fn a_turn_after_yxboard_is_by_the_side_to_move() {
    // The person's stones are listed as 1. Their fourth must be blocked, not made into five.
    let stones = "0,0,1\n0,9,2\n1,0,1\n2,9,2\n2,0,1\n9,9,2\n";
    let input = format!("start 15 15\nyxboard\n{stones}done\nturn 3,0\nyxboard\n{stones}done\nturn 14,14\n");
    assert_eq!(replies(input.as_bytes())[1], "4,0");
    let blocked = "0,0,1\n0,9,2\n1,0,1\n1,9,2\n2,0,1\n2,9,2\n14,0,1\n3,9,2\n";
    assert_eq!(replies(format!("start 15 15\nyxboard\n{blocked}done\nturn 3,0\n").as_bytes())[1], "4,9");
}

#[test]
fn yxstop_ends_a_search_without_limits_and_leaves_the_next_one_alone() {
    let talk = |input: String| {
        let mut output = Vec::new();
        Brain::new(1).serve_interruptibly(Cursor::new(input), &mut output).unwrap();
        String::from_utf8(output).unwrap().lines().map(String::from).collect::<Vec<_>>()
    };
    let start = "INFO max_memory 20000000\nINFO timeout_turn 2000000000\nINFO rule 4\nSTART 15\n";
    let board = "BOARD\n7,7,1\n8,6,2\n9,9,1\n7,8,2\nDONE\n";
    assert_eq!(talk(format!("{start}{board}yxstop\nSWAP2BOARD\nDONE\nyxstop\nyxstop\n")).len(), 3);

    let after_idle_stops = format!("{start}yxstop\nyxstop\nINFO max_node 60000\n{board}");
    assert_eq!(talk(after_idle_stops.clone()), replies(after_idle_stops.as_bytes()));
}
