//! Comments, marks, a game's details, the main line and the tree.

use crate::{
    app::{
        Dialog, Input,
        board_view::{Caption, Label, Mark},
        move_list::{Jump, Navigation},
    },
    diagram::{Diagram, Palette},
    modes::row::{CommentAction, MarkupTool, StudyAction, StudyTab},
    store::Settings,
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
        player::at,
    },
};
use std::collections::HashSet;
use takeback_records::game::GameInfoField;
use takeback_rules::{markup::MarkShape, row::Side, symmetry::Symmetry};

fn type_comment(tab: &mut Tab, text: &str) {
    tab.send(CommentAction::Edit);
    tab.send(CommentAction::Type(text.into()));
}

fn mark(tab: &mut Tab, markup_tool: MarkupTool, squares: &str) {
    tab.send(StudyAction::ToggleMarking);
    tab.send(StudyAction::SelectMarkupTool(markup_tool));
    tab.click(squares);
    tab.send(StudyAction::ToggleMarking);
}

/// The labels and shapes on the board, in reading order.
fn markup(tab: &Tab) -> String {
    let board = tab.app.board();
    let mut words = Vec::new();
    for (point, square) in board.size.points().zip(board.squares) {
        if let Caption::Label(label) = square.caption {
            words.push(format!("{point}:{label}"));
        }
        words.extend(square.shape.map(|shape| format!("{point}:{shape:?}")));
    }
    words.join(" ")
}

#[test]
fn a_file_starts_in_study_and_a_reload_keeps_the_tab() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    assert_eq!(tab.row().study.tab, None);
    tab.open_file("(;SZ[15];B[aa])");
    assert_eq!((tab.row().study.tab, tab.row().game.state.used_hints), (Some(StudyTab::Notes), false));
    for shown in [Some(StudyTab::Tree), None] {
        tab.send(StudyAction::ToggleMarking);
        tab.send(StudyAction::Show(shown));
        assert!(!tab.row().study.is_marking);
        tab.reload();
        assert_eq!(tab.row().study.tab, shown);
    }
}

#[test]
fn what_is_typed_stays_on_its_move_whatever_comes_next() {
    let interruptions: [fn(&mut Tab); 4] = [
        |tab| tab.click("i9"),
        |tab| tab.jump(0),
        Tab::reload,
        |tab| {
            let id = tab.id();
            tab.follow(TIC_TAC_TOE);
            tab.open_saved(id);
        },
    ];
    for interrupt in interruptions {
        let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
        type_comment(&mut tab, "<b>centre</b> [first]");
        interrupt(&mut tab);
        assert_eq!(tab.row().commented_move(), None);
        tab.reload();
        assert_eq!(tab.node("h8").comment, "<b>centre</b> [first]");
    }
}

#[test]
fn the_computers_answer_does_not_take_the_comment() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&second=random"));
    tab.act(Input::Click(at("h8")));
    tab.act(CommentAction::Edit);
    tab.settle();
    tab.send(CommentAction::Type("mine".into()));
    tab.send(CommentAction::Close);
    assert_eq!((tab.node("h8").comment, tab.node(&tab.shown()).comment), ("mine".into(), String::new()));
}

#[test]
fn a_comment_can_be_shortened_and_erased() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    for (typed, kept) in [("a fine move", "a fine move"), ("fine", "fine"), ("a fine move", "a fine move"), (" \n", "")]
    {
        type_comment(&mut tab, typed);
        tab.reload();
        assert_eq!(tab.node("h8").comment, kept);
    }
}

#[test]
fn a_pause_in_the_typing_closes_no_menu() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    type_comment(&mut tab, "text");
    tab.send(Dialog::More);
    tab.send(CommentAction::Save);
    assert_eq!(tab.app.dialog, Some(Dialog::More));
}

#[test]
fn markup_tools_mark_squares_and_play_nothing() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&moves=h8"));
    mark(&mut tab, MarkupTool::Label, "a3 a2 a1 a2 b1");
    mark(&mut tab, MarkupTool::Shape(MarkShape::Triangle), "h8 a1 c1 c1 d1");
    mark(&mut tab, MarkupTool::Shape(MarkShape::Circle), "h8");
    mark(&mut tab, MarkupTool::Eraser, "a1");
    tab.send(StudyAction::TypeLabel(" a long one ".into()));
    mark(&mut tab, MarkupTool::Label, "a3");
    tab.reload();
    assert_eq!(markup(&tab), "h8:Circle a3:a l… b1:B d1:Triangle");
    assert_eq!(
        (tab.lines(), tab.row().long_labels(tab.app.mode.shown())),
        (vec!["h8".into()], vec![(at("a3"), "a long one".into())])
    );
    tab.jump(0);
    assert_eq!(markup(&tab), "");
}

#[test]
fn notes_outlast_two_tabs_a_deletion_a_backup_and_sgf() {
    let browser = Browser::new();
    let mut first = browser.open(&format!("{GOMOKU}&moves=h8i9"));
    let mut second = browser.visit();
    mark(&mut first, MarkupTool::Shape(MarkShape::Square), "a1");
    type_comment(&mut first, "one \\ ]");
    first.send(CommentAction::Close);
    type_comment(&mut second, "two");
    second.send(CommentAction::Close);
    mark(&mut second, MarkupTool::Label, "b2");
    first.catch_up();
    first.delete_branch("h8");
    first.send(Navigation::UndoDelete);
    first.reload();
    for text in [first.back_up(), first.sgf()] {
        let mut other = Browser::new().visit();
        other.open_file(&text);
        let id = other.library()[0].id;
        other.open_saved(id);
        other.go_to("h8 i9");
        assert_eq!((markup(&other), other.node("h8 i9").comment), ("b2:A a1:Square".into(), "one \\ ]\ntwo".into()));
    }
}

#[test]
fn a_files_marks_are_drawn_and_can_be_edited() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]RU[renju];B[hh]TR[an:bo]SQ[co]CR[do]MA[eo]LB[hh:天][fo:12])");
    assert_eq!(
        markup(&tab),
        "h8:天 a2:Triangle b2:Triangle a1:Triangle b1:Triangle c1:Square d1:Circle e1:Cross f1:12"
    );
    assert!(tab.app.files.open.as_ref().unwrap().warnings.is_empty());
    mark(&mut tab, MarkupTool::Eraser, "a2 b2 h8");
    tab.reload();
    assert!(tab.sgf().contains(";B[hh]SQ[co]CR[do]MA[eo]LB[fo:12]TR[ao][bo]"), "{}", tab.sgf());
}

#[test]
fn details_reach_the_list_and_sgf_and_cannot_overrule_the_board() {
    let mut tab = Browser::new().open(&format!("{TIC_TAC_TOE}&moves=a1b1a2b2a3"));
    let played = tab.result();
    let fields = [
        (GameInfoField::Player(Side::First), "Kuro"),
        (GameInfoField::Player(Side::Second), "Shiro"),
        (GameInfoField::Event, "Club [night]"),
        (GameInfoField::Date, "2026-05-01"),
        (GameInfoField::Result, "W+"),
    ];
    for (field, text) in fields {
        tab.send(StudyAction::EditInfo(field, text.into()));
    }
    tab.reload();
    assert_eq!(tab.details(tab.id()), "Kuro – Shiro · Club [night] · 2026-05-01 · X won · 5 moves");
    assert!(tab.sgf().contains("PB[Kuro]PW[Shiro]EV[Club [night\\]]DT[2026-05-01]RE[B+]"), "{}", tab.sgf());
    assert_eq!(tab.result(), played);
}

#[test]
fn a_game_that_is_named_after_its_players_follows_them() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]PB[Kur]PW[Shiro]RE[B+R];B[hh])");
    tab.send(StudyAction::EditInfo(GameInfoField::Player(Side::First), "Kuro".into()));
    tab.send(StudyAction::EditInfo(GameInfoField::Result, "0".into()));
    tab.reload();
    assert_eq!((tab.name(), tab.row().ending().map(|ending| ending.winner)), ("Kuro – Shiro", Some(None)));
    assert_eq!(tab.details(tab.id()), "Gomoku · drawn · 1 move");
}

#[test]
fn a_promoted_line_stays_the_main_one_wherever_the_player_looks() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15]RE[B+R];B[hh](;W[aa])(;W[bb])(;W[cc](;B[dd])(;B[ee])))");
    let moves = |tab: &Tab| tab.sgf().split(';').skip(2).map(|node| &node[2..4]).collect::<Vec<_>>().join(" ");
    for (promoted, order) in [("h8 c13 e11", "hh cc ee dd aa bb"), ("h8 b14", "hh bb cc ee dd aa")] {
        tab.go_to(promoted);
        assert!(tab.row().game.can_promote());
        tab.send(StudyAction::Promote);
        assert!(!tab.row().game.can_promote());
        tab.go_to("h8 a15");
        tab.reload();
        assert_eq!(moves(&tab), order);
    }
    tab.jump(1);
    tab.send(StudyAction::ToggleNextMoves);
    assert_eq!((markup(&tab), tab.marked(Mark::NextMove)), ("a15:c b14:a c13:b".into(), "a15 b14 c13".into()));
}

#[test]
fn the_graph_gives_each_variation_the_first_free_row() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;GM[4]SZ[15](;B[ao](;W[bo](;B[co])(;B[do]))(;W[eo];B[fo]))(;B[go]))");
    tab.go_to("a1 b1 d1");
    let graph = tab.row().graph();
    let cells = graph.nodes.iter().filter_map(|node| Some((node.played?.square?, node.cell)));
    let cells: Vec<String> = cells.map(|(square, cell)| format!("{square} {},{}", cell.column, cell.row)).collect();
    assert_eq!(cells, ["a1 1,0", "b1 2,0", "c1 3,0", "d1 3,1", "e1 2,2", "f1 3,2", "g1 1,1"]);
    assert_eq!(graph.neighbours(), (Some(tab.node("a1 b1 c1").id), Some(tab.node("a1 e1 f1").id)));
}

#[test]
fn the_graph_of_a_book_is_small_and_the_arrows_reach_every_fork() {
    fn variations(ply: u8) -> String {
        let (side, row) = (["B", "W"][usize::from(ply % 2)], char::from(b'a' + ply));
        let variation = |column| format!("(;{side}[{column}{row}]{})", variations(ply + 1));
        if ply < 3 { ('a'..='m').map(variation).collect() } else { String::new() }
    }
    let mut tab = Browser::new().visit();
    tab.open_file(&format!("(;GM[4]SZ[15]{})", variations(0)));
    tab.jump(1);
    assert_eq!(tab.square_view("m14").caption, Caption::Label(Label::new("m")));
    let mut visited = 1;
    loop {
        let graph = tab.row().graph();
        let cells: HashSet<_> = graph.nodes.iter().map(|node| node.cell).collect();
        assert!(graph.nodes.len() <= 104 && cells.len() == graph.nodes.len() && graph.nodes[0].has_more);
        let (_, Some(below)) = graph.neighbours() else { break };
        tab.send(Jump::To(below));
        visited += 1;
    }
    assert_eq!((visited, tab.shown()), (13, "m15".into()));
}

#[test]
fn a_diagram_shows_the_board_as_it_is_seen_and_its_labels_as_text() {
    let mut tab = Browser::new().open("#/row?size=5x3&run=3&look=stones&moves=a1e3");
    tab.send(StudyAction::TypeLabel("<&>".into()));
    mark(&mut tab, MarkupTool::Label, "b1");
    tab.send(StudyAction::Orient(Symmetry::QuarterTurn));
    let board = tab.app.mode.board(&Settings { move_numbers: true, ..Settings::default() });
    let svg = Diagram::of(&board, Palette::of(board.surface)).to_svg();
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split('>').next_back());
    assert_eq!(texts.collect::<Vec<_>>().join(" "), "1 2 3 a b c d e 2 1 &lt;&amp;&gt;");
    assert!(svg.contains(r#"viewBox="0 0 500 700""#) && svg.contains(r#"<circle cx="150" cy="150" r="47""#), "{svg}");
}
