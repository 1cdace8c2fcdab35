//! An annotated game as a link, an embed, an animation and a printout.

use crate::{
    app::{
        App, Input, Lane,
        board_view::{BoardView, Caption, SquareContent},
        move_list::Jump,
        notices::Alert,
    },
    diagram::{Diagram, Palette},
    modes::{self, row::CommentAction},
    store::Theme,
    testing::{
        GOMOKU,
        browser::{Browser, Tab, instant},
        player::at,
    },
};
use strum::VariantArray;
use takeback_records::link::{Fragment, LinkError};

const LESSON: &str = "(;GM[4]SZ[15]PB[Anna]PW[Boris]RE[B+R];B[hh];W[hg];B[ig]C[strong]LB[jf:a long label]\
    (;W[gi];B[];W[jf])(;W[jf]C[other](;B[aa])(;B[bb])))";

fn teacher() -> Tab {
    let mut tab = Browser::new().visit();
    tab.open_file(LESSON);
    tab.jump(3);
    tab
}

fn write_comment(tab: &mut Tab, text: &str) {
    [CommentAction::Edit, CommentAction::Type(text.into()), CommentAction::Close]
        .into_iter()
        .for_each(|step| tab.send(step));
}

#[test]
fn a_lesson_arrives_whole_and_its_update_leaves_the_pupils_notes() {
    let mut teacher = teacher();
    let mut pupil = Browser::new().open(&teacher.share());
    pupil.reload();
    assert_eq!((pupil.sgf(), pupil.shown()), (teacher.sgf(), teacher.shown()));
    write_comment(&mut pupil, "Why?");
    pupil.click("o1");
    teacher.click("o15");
    write_comment(&mut teacher, "Too far");
    pupil.follow(&teacher.share());
    pupil.reload();
    assert_eq!((pupil.shown(), pupil.node("h8 h9 i9 o15").comment), ("h8 h9 i9 o15".into(), "Too far".into()));
    assert_eq!((pupil.node("h8 h9 i9").comment, pupil.lines().len()), ("Why?\nstrong".into(), 5));
    assert_eq!((pupil.row().game.result_text(), pupil.library().len()), ("B+R".into(), 1));
}

#[test]
fn a_link_that_is_cut_short_opens_its_line_and_says_so() {
    let link = teacher().share();
    let pupil = Browser::new().open(&link[..link.len() - 20]);
    assert_eq!((pupil.lines(), pupil.alert()), (vec!["h8 h9 i9".into()], Some(Alert::LinkNotes(LinkError::Damaged))));
}

#[test]
fn an_embed_starts_no_worker_and_leads_to_what_it_shows() {
    let embed =
        |link: &str| App::embedded(modes::ALL, Fragment::parse(&format!("{link}&embed=1&theme=Jade-dark")), 1, 0);
    let mut teacher = teacher();
    let app = embed(&teacher.share());
    let view = app.mode.embed_view().unwrap();
    assert_eq!((&*view.heading, view.comment.as_deref()), ("Anna – Boris", Some("strong\nj10: a long label")));
    assert_eq!(app.profile.settings.theme, Theme::Jade);
    let tried = app.reduce(Input::Click(at("o1")).into(), 0, instant()).unwrap();
    teacher.follow(&tried.full_page_link().unwrap().to_string());
    assert_eq!((teacher.shown(), teacher.library().len()), ("h8 h9 i9 o1".into(), 1));

    for link in ["#/puzzle?win=2&moves=f5k4f4j3n4i2g3", "#/mines?size=9x9", "#/learn?lesson=four", "#/row?size=1"] {
        assert!(Lane::VARIANTS.iter().all(|&lane| embed(link).job(lane).is_none()), "{link}");
    }
    assert!(embed("#/row?size=1").notices.alert.is_some());
    assert_eq!(embed("#/row?second=friend").full_page_link().unwrap().to_string(), "#/row?second=friend");
}

#[test]
fn an_animation_has_each_position_of_the_line() {
    let stones =
        |board: BoardView| board.squares.iter().filter(|square| square.content != SquareContent::Empty).count();
    assert_eq!(teacher().app.frames(true, 0).map(stones).collect::<Vec<_>>(), [0, 1, 2, 3, 4, 4, 5]);
}

#[test]
fn a_printout_has_a_diagram_for_each_comment_and_each_variation() {
    let mut tab = teacher();
    tab.send(Jump::Start);
    let printout = tab.app.mode.printout().unwrap();
    let texts: Vec<String> =
        printout.figures.iter().map(|figure| format!("{}|{}", figure.heading, figure.paragraphs.join("|"))).collect();
    assert_eq!(
        texts,
        [
            "Diagram 1 · moves 1–3|strong\nj10: a long label",
            "Diagram 2 · moves 4–6|5. pass|Black wins",
            "Diagram 3 · move 4|A variation from diagram 2.|other",
            "Diagram 4 · move 5|",
            "Diagram 5 · move 5|A variation from diagram 4.",
        ]
    );
    let caption = |square| printout.figures[1].board.squares[tab.app.board().size.index(at(square))].caption;
    assert_eq!((caption("i9"), caption("j10")), (Caption::None, Caption::MoveNumber(6)));
}

#[test]
fn a_diagram_shows_the_fifth_moves_on_offer() {
    let link = format!("{GOMOKU}&rule=renju&opening=rif&moves=h8 h9 j10 white i7 offer-g9 offer-k6");
    let tab = Browser::new().open(&link);
    let svg = Diagram::of(&tab.app.board(), Palette::BLACK_AND_WHITE).to_svg();
    assert_eq!((tab.alert(), svg.matches(r#"stroke-width="6""#).count()), (None, 2));
    assert!(svg.contains(r##"<text x="750" y="766" font-size="46" fill="#000">1</text>"##), "{svg}");
}

#[test]
fn no_clock_runs_for_the_reader_of_an_earlier_position() {
    let mut tab = Browser::new().open(&format!("{GOMOKU}&clock=1,0"));
    tab.click("h8 i9 j10");
    assert!(tab.share().contains("clock=1,0"));
    tab.jump(1);
    assert_eq!(Browser::new().open(&tab.share()).row().clock(), None);
}
