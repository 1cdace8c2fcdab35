use serde_json::{Value, json};
use std::{
    io::Write,
    process::{Command, Stdio},
};

/// The exit status, standard output and standard error.
pub fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takeback"));
    let mut process = command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that has refused its arguments reads nothing.
    let _ = process.stdin.take().unwrap().write_all(input);
    let output = process.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8_lossy(&output.stdout).into(),
        String::from_utf8_lossy(&output.stderr).into(),
    )
}

pub fn results(arguments: &str, input: &[u8]) -> Vec<Value> {
    let (status, output, errors) = run(arguments, input);
    assert_eq!(status, 0, "{errors}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn convert_stops_where_the_main_line_is_cut_short() {
    let file = b"(;SZ[15];B[hh](;W[hh])(;W[aa];B[bb])(;W[cc]))";
    assert_eq!(results("inspect -", file)[0]["moves"], json!(["h8"]));
    for format in ["moves", "psq"] {
        let (_, written, warnings) = run(&format!("convert --to {format} -"), file);
        assert_eq!(results("inspect -", written.as_bytes())[0]["moves"], json!(["h8"]), "{format}");
        assert!(
            warnings.contains("are a variation") && warnings.contains("leaves out the other branches"),
            "{warnings}"
        );
    }
}

#[test]
fn inspect_describes_games_and_boards() {
    let moves = ["f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7"];
    let expected = json!({"width": 15, "height": 15, "run": 5, "rule": "renju", "moves": moves, "nodes": 8, "result": "none", "forbidden": ["h8"], "warnings": []});
    assert_eq!(results("inspect --rule renju --size 15x15 -", moves.concat().as_bytes()), [expected]);
    assert_eq!(results("inspect --size 3x3 -", b"(;SZ[9];B[aa];W[ba];B[ab];W[bb];B[ac])")[0]["result"], "first");
    assert_eq!(results("inspect -", &[3, 3, 0, 1, 1, 1]), [json!({"width": 3, "height": 3, "mines": 1, "bbbv": 8})]);
}

#[test]
fn one_bad_game_does_not_hide_the_others() {
    let (status, output, errors) = run("inspect -", b"(;B[aa])(;SZ[40])(;B[bb])");
    assert_eq!((status, output.lines().count(), errors.contains("game 2")), (1, 2, true));
}

#[test]
fn convert_writes_the_game_and_warns_apart() {
    let (status, output, errors) = run("convert --to psq -", b"(;SZ[15]RU[0];B[hh](;W[ig])(;W[aa]))");
    assert_eq!(
        (status, output.as_str(), errors.contains("other branches")),
        (0, "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nhomo-1\nhomo-2\n-1\n0,freestyle\n", true)
    );
}

#[test]
fn convert_keeps_the_clock_of_a_link() {
    let (status, sgf, _) = run("convert --to sgf -", b"https://example.org/#/row?size=15x15&clock=5,3&moves=h8i9");
    assert!(status == 0 && sgf.contains("TM[300]OT[3 fischer]"), "{sgf}");
}

#[test]
fn convert_says_what_the_format_leaves_out() {
    let warning = |format: &str, file: &str| run(&format!("convert --to {format} -"), file.as_bytes()).2;
    assert_eq!(
        warning("moves", "(;SZ[15]RU[4];W[hh]C[a];B[ii])"),
        "takeback: warning: A move string leaves out who moves first, the comments and the rule. SGF keeps it all.\n"
    );
    assert!(warning("lib", "(;SZ[15]RU[4]PB[Ann];B[hh])").contains("A RenLib book leaves out the players."));
    assert!(warning("psq", "(;PB[Ann]RE[W+R];B[hh])").contains("PSQ leaves out the players and the result."));
    let playok = "[Black \"a\"]\n[White \"b\"]\n1. h8 i9 1-0";
    assert!(warning("sgf", playok).contains("The result, 1-0, is left out"));
    assert!(warning("moves", playok).contains("the game's name and the players"));
    assert!(warning("mbf", "#/mines?size=5x4&layout=88000&start=b3").contains("start square, b3, so the board may"));
}

#[test]
fn solve_proves_or_says_that_it_has_not() {
    assert_eq!(results("solve --size 3x3 --run 3 --moves b2b3", b"")[0]["value"], "first");
    assert_eq!(results("solve --size 15x15 --run 5 --seconds 0", b""), [json!({"value": "unknown", "line": []})]);
}

#[test]
fn a_seed_reproduces_its_deals() {
    let deal = |seed: u8| {
        results(&format!("mines deal --size 9x9 --mines 10 --deal no-guess --start a1 --count 2 --seed {seed}"), b"")
    };
    assert!(deal(1) == deal(1) && deal(1) != deal(2) && deal(1)[0] != deal(1)[1]);
    assert_eq!(deal(1)[0].to_string().matches('*').count(), 10);
}

#[test]
fn odds_go_on_after_a_bad_line() {
    let answers = results(
        "mines odds -",
        b"{\"mines\": 1, \"rows\": [\"8?\"]}\n\xff\n\n{\"mines\": 1, \"rows\": [\"1??\"], \"note\": 1}\n",
    );
    assert!(answers[0]["error"].is_string() && answers[1]["error"].is_string());
    assert_eq!(answers[2], json!({"p": [[null, 1.0, 0.0]], "best": "c1"}));
}

#[test]
fn odds_read_utf_16_and_say_that_a_position_takes_one_line() {
    let text = "\u{feff}{\"mines\": 1, \"rows\": [\"1??\"]}\r\n{\r\n  \"mines\": 1,\r\n";
    let answers = results("mines odds -", &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let refusal = json!({"error": "Each position must be a JSON object on one line."});
    assert_eq!(answers, [json!({"p": [[null, 1.0, 0.0]], "best": "c1"}), refusal.clone(), refusal]);
}

#[test]
fn errors_name_their_cause_with_the_right_status() {
    let cases = [
        ("inspect no-such-file", 1, "no-such-file"),
        ("inspect -", 1, "empty"),
        ("solve --size 3x3 --run 4", 1, "run of 4"),
        ("solve --size 3x3 --run 3 --moves a1a1", 1, "Move 2"),
        ("mines deal --size 9x9 --mines 10 --start z9", 1, "outside"),
        ("solve --size 3x3 --run 3 --seconds NaN", 2, "number"),
        ("convert --to gif -", 2, "sgf, psq, moves, mbf, lib, evf"),
        ("dance", 2, "dance"),
    ];
    for (arguments, expected, cause) in cases {
        let (status, output, errors) = run(arguments, b"");
        assert!(status == expected && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn inspect_counts_every_variation_and_knows_caro_with_exactly_five() {
    let inspect = |options: &str, file: &str| results(&format!("inspect {options}-"), file.as_bytes()).remove(0);
    assert_eq!(inspect("", "(;B[hh](;W[ii];B[gg])(;W[aa]))")["nodes"], 4);
    let six_then_five = "c8 a1 d8 b1 e8 c1 g8 d1 h8 o15 f8 e1";
    for (rule, winner) in [("caro", "first"), ("caro-exact", "second")] {
        let game = inspect(&format!("--rule {rule} "), six_then_five);
        assert_eq!((&game["rule"], &game["result"]), (&json!(rule), &json!(winner)));
    }
}
