//! `takeback analyse` and `takeback review`.

use crate::cli::{results, run};
use serde_json::{Value, json};

fn column(objects: &[Value], key: &str) -> Value {
    objects.iter().map(|object| object[key].clone()).collect()
}

#[test]
fn analyse_proves_wins_and_losses() {
    let lines = results("analyse --moves h8a1i8a3j8a5 --nodes 20000 --lines 2", b"");
    let mut firsts: Vec<_> = lines.iter().map(|line| line["moves"][0].as_str().unwrap()).collect();
    firsts.sort();
    assert_eq!(firsts, ["g8", "k8"]);
    let facts = |line: &Value| json!([line["score"], line["chance"], line["proved"]]);
    assert!(lines.iter().all(|line| facts(line) == json!([29997, 1.0, true])), "{lines:?}");
    assert_eq!(facts(&results("analyse --moves h8a1i8a3j8a5k8 --nodes 5000", b"")[0]), json!([-29998, 0.0, true]));
    let five = results("analyse --size 3x3 --moves a1b1a2b2 --nodes 5000", b"");
    assert_eq!(five, [json!({"moves": ["a3"], "score": 29999, "chance": 1.0, "depth": 1, "proved": true})]);
}

#[test]
fn analyse_ranks_its_opinions_and_repeats_them_for_a_number_of_nodes() {
    let analyse = || results("analyse --rule renju --moves h8i9,pass,g9 --nodes 20000 --lines 4", b"");
    let lines = analyse();
    assert_eq!((lines.len(), &lines), (4, &analyse()));
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    for line in &lines {
        let chance = line["chance"].as_f64().unwrap();
        assert!(line.get("proved").is_none() && line["depth"].as_u64() > Some(1) && 0.0 < chance && chance < 0.5);
    }
    assert_eq!(results("analyse --seconds 0 --lines 3", b"").len(), 3);
}

#[test]
fn review_names_the_losing_move_and_gives_each_mover_its_chance() {
    let review = results("review --size 3x3 --run 3 --rule freestyle -", b"b2b3a3c1a1a2c3");
    let moves = review[0]["moves"].as_array().unwrap();
    assert_eq!(moves[1], json!({"ply": 2, "square": "b3", "chance": 0.0, "verdict": "losing"}));
    assert_eq!(column(moves, "chance"), json!([0.5, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0]));
    assert_eq!(moves.iter().filter(|played| played.get("verdict").is_some()).count(), 1);
}

#[test]
fn review_follows_the_main_line_through_set_up_stones_passes_and_choices() {
    let review = results("review -", b"(;SZ[3]AB[bb]PL[W](;W[];B[aa])(;W[aa]))");
    let moves = review[0]["moves"].as_array().unwrap();
    assert_eq!([column(moves, "square"), column(moves, "chance")], [json!(["pass", "a3"]), json!([0.0, 1.0])]);
    let review = results("review -", b"#/row?size=9x9&opening=swap&moves=e5a1e6,white,d4");
    let moves = review[0]["moves"].as_array().unwrap();
    assert_eq!([column(moves, "ply"), column(moves, "square")], [json!([1, 2, 3, 4]), json!(["e5", "a1", "e6", "d4"])]);
}

#[test]
fn review_keeps_the_order_of_slow_and_quick_games() {
    let squares = ["aa", "ba", "ca", "ab", "bb", "cb", "ac"].repeat(8);
    let quick: String = squares.iter().map(|square| format!("(;SZ[3];B[{square}])")).collect();
    let file = format!("(;SZ[15];B[hh];W[ii];B[jg]){quick}");
    let lines = |command: &str| results(&format!("{command} -"), file.as_bytes());
    let reviewed: Value =
        lines("review").iter().map(|game| column(game["moves"].as_array().unwrap(), "square")).collect();
    assert_eq!(reviewed, column(&lines("inspect"), "moves"));
}

#[test]
fn what_cannot_be_analysed_is_refused_with_its_cause() {
    for (arguments, input, expected, cause) in [
        ("analyse --size 3x3 --moves a1b1a2b2a3", &b""[..], 1, "game is over"),
        ("analyse --moves h8h8", b"", 1, "Move 2"),
        ("analyse --size 2x2", b"", 1, "2x2"),
        ("analyse --lines 0", b"", 2, "--lines"),
        ("analyse --nodes 5 --seconds 1", b"", 2, "cannot be used with"),
        ("review", b"", 2, "FILE"),
        ("review -", &[3, 3, 0, 1, 1, 1], 1, "Minesweeper"),
    ] {
        let (status, output, errors) = run(arguments, input);
        assert!(status == expected && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}
