use fastrand::Rng;
use std::{collections::HashSet, io::Cursor, time::Duration};
use takeback::cli::gomocup::Brain;
use test_support::mutated;

/// Whether a line shows a search, and so is no reply.
fn is_progress(line: &str) -> bool {
    line.starts_with("MESSAGE ") && !line.starts_with("MESSAGE INFO ")
}

fn replies(input: &[u8]) -> Vec<String> {
    all_lines(input).into_iter().filter(|line| !is_progress(line)).collect()
}

fn all_lines(input: &[u8]) -> Vec<String> {
    let mut output = Vec::new();
    Brain::new(1)
        .serve(&[b"INFO max_node 500\r\nINFO max_memory 13000000\r\n", input].concat()[..], &mut output)
        .unwrap();
    String::from_utf8(output).unwrap().lines().map(String::from).collect()
}

/// The replies of an engine that reads on while it thinks.
fn replies_reading_ahead(input: &str, grace: Duration) -> Vec<String> {
    let mut output = Vec::new();
    Brain::new(1).serve_interruptibly(Cursor::new(input.to_owned()), &mut output, grace).unwrap();
    String::from_utf8(output).unwrap().lines().filter(|line| !is_progress(line)).map(String::from).collect()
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
    let talk = |input: String| replies_reading_ahead(&input, Duration::MAX);
    let start = "INFO max_memory 20000000\nINFO timeout_turn 2000000000\nINFO rule 4\nSTART 15\n";
    let board = "BOARD\n7,7,1\n8,6,2\n9,9,1\n7,8,2\nDONE\n";
    assert_eq!(talk(format!("{start}{board}yxstop\nSWAP2BOARD\nDONE\nyxstop\nyxstop\n")).len(), 3);

    let after_idle_stops = format!("{start}yxstop\nyxstop\nINFO max_node 60000\n{board}");
    assert_eq!(talk(after_idle_stops.clone()), replies(after_idle_stops.as_bytes()));
}

#[test]
fn the_end_of_the_input_stops_searches_without_limits_and_each_is_answered() {
    let session = "INFO max_memory 20000000\nINFO timeout_turn 2000000000\nSTART 15\n\
        BOARD\n7,7,1\n8,6,2\nDONE\nBOARD\n7,7,1\n9,6,2\nDONE\nSWAP2BOARD\nDONE\nABOUT\n";
    for end in ["", "END\r\n", "end\nBEGIN\n"] {
        let replies = replies_reading_ahead(&format!("{session}{end}"), Duration::ZERO);
        assert!(replies.len() == 5 && !replies.concat().contains("ERROR"), "{replies:?}");
    }
}

#[test]
fn the_end_of_the_input_changes_no_search_that_finishes_in_time() {
    let session = "INFO max_memory 20000000\nINFO timeout_turn 2000000000\nINFO max_node 30000\nSTART 15\n\
        TURN 7,7\nTURN 0,0\nTURN 14,14\nEND\n";
    assert_eq!(replies_reading_ahead(session, Duration::MAX), replies(session.as_bytes()));
}

#[test]
fn yixin_board_gives_the_width_first_but_the_row_before_the_column() {
    let four = "0,19,1\n8,0,2\n0,18,1\n8,2,2\n0,17,1\n8,4,2\n0,16,1\n8,6,2\n";
    assert_eq!(replies(format!("start 20 9\nboard\n{four}done\n").as_bytes()), ["OK", "0,15"]);
    assert_eq!(first_words("start 20 9\nturn 9,0\nRECTSTART 20,9\nTURN 19,8\n"), ["OK", "ERROR", "OK", "move"]);
    let threes = "4,13,1\n0,0,2\n4,14,1\n0,2,2\n2,15,1\n0,4,2\n3,15,1\n0,6,2\n";
    let forbidden = replies(format!("info rule 2\nstart 20 9\nyxboard\n{threes}done\nyxshowforbid\n").as_bytes());
    assert_eq!(forbidden, ["OK", "FORBID 0415."]);
}

/// A search of four plies, whatever the machine's speed.
const TO_DEPTH_4: &str = "INFO max_node -1\nINFO timeout_turn 2000000000\nINFO max_depth 4\n";

#[test]
fn each_depth_is_told_with_its_score_and_line_before_the_move() {
    let lines = all_lines(format!("{TO_DEPTH_4}START 15\nBOARD\n7,7,1\n8,6,2\nDONE\n").as_bytes());
    let [_, messages @ .., reply] = &lines[..] else { panic!("{lines:?}") };
    let fields: Vec<Vec<&str>> = messages.iter().map(|message| message.split(" | ").collect()).collect();
    assert!(fields.iter().map(|fields| fields[0]).eq((1..=4).map(|depth| format!("MESSAGE Depth {depth}"))));
    assert!(fields.iter().all(|fields| fields[1].strip_prefix("Eval ").unwrap().parse::<i32>().is_ok()));
    let first = test_support::squares(fields[3][4])[0];
    assert_eq!(*reply, format!("{},{}", first.x, 14 - first.y));
}

#[test]
fn yixin_board_is_shown_the_line_in_its_own_coordinates() {
    let four = "0,19,1\n8,0,2\n0,18,1\n8,2,2\n0,17,1\n8,4,2\n0,16,1\n8,6,2\n";
    let lines = all_lines(format!("info show_detail 1\nstart 20 9\nboard\n{four}done\n").as_bytes());
    assert!(lines[1].starts_with("MESSAGE Depth 1 | Eval +M1 | ") && lines[1].ends_with(" | P9"), "{lines:?}");
    let rest = ["MESSAGE REALTIME BEST 0,15", "MESSAGE REALTIME VAL 29999", "MESSAGE REALTIME PV P9", "0,15"];
    assert_eq!(lines[2..], rest);
}

#[test]
fn yxnbest_ranks_the_moves_of_the_side_to_move_and_plays_the_best() {
    let three = "7,7,1\n0,0,2\n7,8,1\n2,0,2\n7,9,1\n4,0,2\n";
    let start = format!("{TO_DEPTH_4}info nbestsym 0\nstart 15 15\nyxboard\n{three}done\n");
    let lines = all_lines(format!("{start}yxnbest 3\n").as_bytes());
    let [.., first, second, third, reply] = &lines[..] else { panic!("{lines:?}") };
    let square = |line: &str| line.rsplit(" | ").next().unwrap().split(' ').next().unwrap().to_owned();
    assert!(first.starts_with("MESSAGE (1) Depth 4 | Eval +M3 ") && second.contains("(2) Depth 4 | Eval +M3 "));
    assert!(third.starts_with("MESSAGE (3) Depth 4 ") && !third.contains("+M3 "), "{third}");
    let told = [square(first), square(second), reply.clone()];
    assert!(told == ["G8", "K8", "7,6"] || told == ["K8", "G8", "7,10"], "{told:?}");
    // The move stays on the board, so the game goes on from it, for either side.
    let ends = |more: &str| replies(format!("{start}yxnbest 2\n{more}\n").as_bytes()).pop().unwrap();
    assert!(["7,5", "7,6", "7,10", "7,11"].contains(&&*ends("turn 14,14")));
    assert!(all_lines(format!("{start}yxnbest 1\nyxnbest 1\n").as_bytes()).concat().contains("Eval -M2"));
    assert!(["yxnbest", "yxnbest 0", "yxnbest many"].iter().all(|wrong| ends(wrong).starts_with("ERROR yxnbest")));
    assert_eq!(first_words("yxnbest 2\nSTART 15\nyxnbest 999\n"), ["ERROR", "OK", "move"]);
}

#[test]
fn yxstop_ends_yxnbest() {
    let input = "INFO timeout_turn 2000000000\nstart 15 15\nyxboard\n7,7,2\ndone\nyxnbest 5\nyxstop\n";
    let replies = replies_reading_ahead(input, Duration::MAX);
    assert!(replies.len() == 2 && replies[1].contains(','), "{replies:?}");
}

/// The program's peak resident memory, in bytes, after a game under each rule. The limit comes after `START`.
#[cfg(target_os = "linux")]
fn peak_memory(max_memory: u64, rules: &[u8]) -> u64 {
    use std::{
        io::{BufRead, BufReader, Write},
        process::{Command, Stdio},
    };
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-takeback"));
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut replies = lines.map(Result::unwrap).filter(|line| !is_progress(line));
    for rule in rules {
        let info = format!("INFO max_memory {max_memory}\nINFO rule {rule}\nINFO timeout_turn 2000000000");
        let game = format!("START 15\n{info}\nINFO thread_num 2\nINFO max_node 5000\nTURN 7,7");
        writeln!(process.stdin.as_mut().unwrap(), "{game}").unwrap();
        assert!(!replies.nth(1).unwrap().starts_with("ERROR"));
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    process.wait().unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    1024 * kilobytes.parse::<u64>().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn max_memory_is_kept_though_it_comes_after_start_or_the_rule_changes() {
    for (max_memory, rules) in [(14_000_000, &[0][..]), (14_000_000, &[4]), (30_000_000, &[0, 1, 8, 9, 4])] {
        let peak = peak_memory(max_memory, rules);
        assert!(peak <= max_memory, "{peak} bytes under the rules {rules:?}");
    }
}
