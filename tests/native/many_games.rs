//! Commands that go through several files, or all the games of one.

use crate::cli::{results, run};
use serde_json::{Value, json};
use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

const THREE_GAMES: &[u8] = b"(;SZ[3]PB[Ann];B[aa])(;SZ[3]PB[Bo];B[bb];W[aa])(;SZ[3]RU[0];B[cc])";

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_bad_file_or_game_is_named_and_costs_no_other() {
    let folder = folder("bad-files");
    for (name, text) in [("a.sgf", "(;SZ[3];B[aa])(;SZ[40])(;SZ[3];B[bb])"), ("b.txt", ""), ("c.sgf", "(;SZ[3])")] {
        fs::write(folder.join(name), text).unwrap();
    }
    for command in ["inspect", "review"] {
        let mut takeback = Command::new(env!("CARGO_BIN_EXE_takeback"));
        let done = takeback.current_dir(&folder).args([command, "a.sgf", "gone", "b.txt", "c.sgf"]).output().unwrap();
        let games = serde_json::Deserializer::from_slice(&done.stdout).into_iter::<Value>().map(Result::unwrap);
        let sources: Value = games.map(|game| json!([game["file"], game["game"]])).collect();
        assert_eq!((done.status.code(), sources), (Some(1), json!([["a.sgf", 1], ["a.sgf", 3], ["c.sgf", 1]])));
        // Standard error is no terminal, so it has no progress bar.
        let errors = String::from_utf8(done.stderr).unwrap();
        let starts = ["takeback: a.sgf: game 2: ", "takeback: gone cannot be", "takeback: b.txt: The file is empty"];
        assert_eq!(errors.lines().count(), 3, "{errors}");
        assert!(errors.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{errors}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let games = "(;SZ[3]RU[0];B[aa])".repeat(5000);
    for arguments in ["inspect -", "review -", "convert --to sgf -"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut takeback = Command::new(env!("CARGO_BIN_EXE_takeback"));
        takeback.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
        let mut process = takeback.spawn().unwrap();
        process.stdin.take().unwrap().write_all(games.as_bytes()).unwrap();
        let done = process.wait_with_output().unwrap();
        assert_eq!((done.status.code(), &*String::from_utf8_lossy(&done.stderr)), (Some(0), ""), "{arguments}");
    }
}

#[test]
fn sgf_gets_every_game_and_each_warning_comes_once() {
    let (status, sgf, warnings) = run("convert --to sgf -", THREE_GAMES);
    let moves: Value = results("inspect -", sgf.as_bytes()).iter().map(|game| game["moves"].clone()).collect();
    assert_eq!((status, moves), (0, json!([["a3"], ["b2", "a3"], ["c1"]])));
    assert!(sgf.contains("PB[Ann]") && sgf.contains("PB[Bo]"));
    assert_eq!(warnings, "takeback: warning: game 1 and 1 more: The file gives no rule, so freestyle was assumed.\n");
    let (status, sgf, errors) = run("convert --to sgf -", b"(;SZ[40])(;SZ[9]RU[0];B[aa])");
    assert!(status == 1 && sgf.contains("B[aa]") && errors.starts_with("takeback: game 1: "), "{errors}");
}

#[test]
fn other_formats_get_the_first_game_or_the_one_picked() {
    let convert = |options: &str| run(&format!("convert {options} -"), THREE_GAMES);
    let (status, first, warnings) = convert("--to moves");
    assert!((status, &*first) == (0, "a3\n") && warnings.contains("first of the file's 3 games"), "{warnings}");
    let (status, second, warnings) = convert("--to moves --game 2");
    assert!((status, &*second) == (0, "b2a3\n") && !warnings.contains("first of"), "{warnings}");
    assert_eq!(results("inspect -", convert("--to sgf --game 3").1.as_bytes()).len(), 1);
    assert_eq!(convert("--to sgf --game 4"), (1, "".into(), "takeback: There is no game 4: the file has 3.\n".into()));
    assert_eq!(convert("--to sgf --game 0").0, 2);
}
