//! Opening rules, passes, resigning, draws and clocks.

use crate::{
    app::{
        Action, EffectEvent, Input, Lane,
        board_view::{Caption, Mark, Piece},
        move_list::Jump,
        notices::InputError,
        prompt::Prompt,
    },
    i18n,
    modes::{
        drill::DrillAction,
        row::{ClubAction, DrawOffer, ReviewAction, RowAction, RowStatus, StudyAction},
    },
    testing::{
        GOMOKU,
        browser::{Browser, Tab, wait},
        player::at,
    },
    worker::Job,
};
use fastrand::Rng;
use takeback_engine::Level;
use takeback_records::{
    Format, Omission, export,
    game::{GameInfoField, RowResult, Termination},
    settings::{Player, Seat, TimeControl},
};
use takeback_rules::row::{Move, OpeningRule, Position, Refusal, RequiredAction, Rule, Rules, Side};

fn game(rest: &str) -> Tab {
    Browser::new().open(&format!("{GOMOKU}&{rest}"))
}

impl Tab {
    fn choose(&mut self, played: &str) {
        self.send(ClubAction::Play(played.parse().unwrap()));
    }

    fn status(&self) -> RowStatus {
        self.row().status(false)
    }

    fn row_result(&self) -> RowResult {
        *self.row().game.row_result().unwrap()
    }

    /// On each seat's clock when one last stopped, to the nearest five seconds, since every step of a test takes time.
    fn times(&self) -> [u32; 2] {
        Seat::ALL.map(|seat| (self.row().clock().unwrap().banked()[seat] + 2500) / 5000 * 5)
    }
}

/// A whole game, with a pass now and then.
fn random_line(rules: Rules, rule: OpeningRule, rng: &mut Rng) -> Vec<Move> {
    let (mut position, mut line) = (Position::with_opening_rule(rules, rule), Vec::new());
    while !position.is_over() {
        let allowed = position.allowed_moves();
        let passes = !position.is_in_opening() && rng.u8(..8) == 0;
        let played = if passes { Move::Pass } else { rng.choice(allowed).expect("no move is allowed") };
        position = position.play_legal(played).unwrap();
        line.push(played);
    }
    line
}

#[test]
fn a_random_game_under_each_rule_survives_a_link_a_save_and_sgf() {
    for (&rule, seed) in OpeningRule::ALL.iter().flat_map(|rule| (0..6).map(move |seed| (rule, seed))) {
        let family = if rule.needs_renju() || seed % 2 == 0 { Rule::Renju } else { Rule::Exact };
        let rules = Rules::new(if seed == 0 { "15" } else { "9" }.parse().unwrap(), 5, family).unwrap();
        let line = random_line(rules, rule, &mut Rng::with_seed(seed));
        let mut tab = Browser::new().open(&format!("#/row?size={}&rule={family}&opening={rule}", rules.size()));
        for &played in &line {
            tab.act(played.square().map_or(Action::from(ClubAction::Play(played)), |point| Input::Click(point).into()));
            assert_eq!(tab.alert(), None, "{rule} {seed}: {played}");
        }
        tab.settle();
        let outcome = |tab: &Tab| {
            let game = &tab.row().game;
            let moves: Vec<Move> = game.history.moves().copied().collect();
            (moves, game.state.options.opening, tab.row_result().winner, tab.row_result().winning_seat())
        };
        let played = outcome(&tab);
        assert_eq!((&played.0, played.1), (&line, rule));

        assert_eq!(outcome(&Browser::new().open(&tab.share())), played, "the link of {rule} {seed}");
        for text in [tab.sgf(), tab.share(), tab.back_up()] {
            let mut other = Browser::new().visit();
            other.open_file(&text);
            if let [listed] = &other.library()[..] {
                other.open_saved(listed.id);
            }
            assert_eq!(outcome(&other), played, "{text}");
        }
        tab.reload();
        assert_eq!(outcome(&tab), played, "the save of {rule} {seed}");
    }
}

#[test]
fn seats_keep_their_score_through_a_swap() {
    let mut tab = game("opening=swap&moves=h8a1h9");
    assert_eq!(tab.status(), RowStatus::ToAct(Piece::White, RequiredAction::Choose { or: None }));
    tab.choose("black");
    tab.click("a3 h10 a5 h11 a7 h12");
    let player = |seat| tab.row().player(seat, &tab.app.profile);
    assert_eq!((player(Seat::Two).piece, player(Seat::Two).wins), (Piece::Black, Some(1)));
    assert_eq!((player(Seat::One).piece, player(Seat::One).wins), (Piece::White, Some(0)));

    let numbers: Vec<_> = tab.app.mode.move_list().entries[3..6].iter().map(|entry| entry.number).collect();
    assert_eq!(numbers, [Some(3), None, Some(4)]);

    tab.jump(3);
    tab.choose("white");
    assert_eq!((tab.lines().len(), tab.row().game.seat_to_act()), (2, Seat::Two));
}

#[test]
fn the_board_shows_what_an_opening_allows() {
    let mut tab = game("rule=renju&opening=rif&moves=h8");
    assert_eq!(tab.marked(Mark::Allowed), "g9 h9 i9 g8 i8 g7 h7 i7");
    tab.send(Action::Hint);
    assert_eq!(tab.alert(), Some(InputError::InOpening.into()));
    tab.click("h9 h10");
    tab.send(Input::Typed("White".into()));
    tab.click("h7 g9 i9");
    assert_eq!(tab.alert(), Some(Refusal::Symmetric(at("i9"), at("g9")).into()));
    assert_eq!(
        (tab.marked(Mark::Disallowed), tab.square_view("g9").caption),
        ("i9".into(), Caption::Offer(1, Piece::Black))
    );
    tab.click("i8 g9");
    assert_eq!(tab.shown(), "h8 h9 h10 white h7 offer-g9 offer-i8 keep-g9");

    // Without its rule, the line is just its stones.
    let link = tab.share();
    let moves = export(&tab.app.mode.record().unwrap(), "", Format::Moves).unwrap();
    assert!(moves.bytes == b"h8h9h10h7g9\n" && moves.omissions.contains(&Omission::OpeningRule));
    tab.open_file(link.split_once("moves=").unwrap().1);
    assert_eq!(tab.shown(), "h8 h9 h10 h7 g9");
    tab.follow(&format!("{link}a1"));
    assert!(tab.shown().ends_with("keep-g9 a1"));
}

#[test]
fn a_link_says_why_its_opening_or_clock_cannot_be_played() {
    for (rest, cause) in [
        ("opening=rif", "renju"),
        ("opening=pro&size=5x5", "small"),
        ("opening=swap3", "swap3"),
        ("clock=soon", "clock"),
        ("opening=pro&moves=h8i9j8", "5x5"),
    ] {
        let alert = i18n::notices::alert(&game(rest).alert().unwrap());
        assert!(alert.contains(cause), "{rest}: {alert}");
    }
}

#[test]
fn a_review_blames_no_stone_of_the_opening_and_survives_passes() {
    let mut tab = Browser::new().open("#/row?size=3x3&opening=swap&moves=b2b1a1,black,pass,c3");
    tab.send(ReviewAction::Open);
    let review = tab.row().review.clone().unwrap().result.unwrap();
    assert_eq!((review.chances.len(), review.verdicts.len()), (7, 0));

    // The draw by two passes says nothing of the same stones earlier.
    tab.follow("#/row?size=3x3&moves=b2b1,pass,pass");
    tab.send(ReviewAction::Open);
    let review = tab.row().review.clone().unwrap().result.unwrap();
    assert_eq!((review.chances[2], review.chances[4], review.verdicts[0].0), (100, 50, 2));
}

#[test]
fn a_resignation_stands_and_the_computer_stops() {
    let mut tab = game("second=random");
    tab.act(Input::Click(at("h8")));
    tab.send(ClubAction::Resign);
    tab.reload();
    assert_eq!((tab.status(), tab.shown()), (RowStatus::Wins(Piece::White), "h8".into()));
    assert!(tab.sgf().contains("RE[W+R]"));
    let result = tab.row_result();
    tab.click("a1");
    assert_eq!((tab.status(), tab.row_result()), (RowStatus::ToMove(Piece::Black), result));
    assert_eq!(tab.row().ended_elsewhere(), Some((Termination::Resignation, Some(Piece::Black))));
}

#[test]
fn a_draw_needs_the_other_persons_consent() {
    let mut tab = game("moves=h8");
    tab.send(ClubAction::OfferDraw);
    tab.send(ClubAction::AnswerDraw { accepts: false });
    assert_eq!((tab.row().draw_offer, tab.result()), (Some(DrawOffer::DeclinedBy(Seat::One)), None));
    tab.click("i9");
    tab.send(ClubAction::AnswerDraw { accepts: true });
    assert_eq!(tab.result(), None);
    tab.send(ClubAction::OfferDraw);
    tab.send(ClubAction::AnswerDraw { accepts: true });
    assert_eq!((tab.status(), tab.row_result().cause), (RowStatus::Draw, Some(Termination::Agreement)));
}

#[test]
fn the_computer_takes_a_draw_only_if_it_is_no_better() {
    for (moves, accepts) in [("b2a1c3", true), ("b2b1a1", false)] {
        let mut tab = Browser::new().open(&format!("#/row?size=3x3&first=random&moves={moves}"));
        tab.send(ClubAction::OfferDraw);
        assert_eq!(tab.result().is_some(), accepts, "{moves}");
    }
}

#[test]
fn clocks_start_with_the_first_move_and_stop_while_the_page_is_away() {
    let mut tab = game("clock=1,10");
    wait(30);
    tab.click("h8");
    wait(20);
    tab.click("i9");
    assert_eq!(tab.times(), [60, 50]);
    wait(15);
    tab.leave();
    wait(600);
    tab.reload();
    assert_eq!((tab.times(), tab.row().clock().unwrap().running()), ([45, 50], Some(Seat::One)));

    // A move made again gets neither its time back nor a second increment.
    tab.send(Jump::TakeBack);
    wait(10);
    tab.click("j10");
    assert_eq!(tab.times(), [45, 40]);
    assert!(tab.sgf().contains("TM[60]OT[10 fischer]"));
}

#[test]
fn a_move_after_the_flag_comes_too_late_and_the_game_can_be_studied() {
    let mut tab = game("clock=1,10&moves=h8");
    tab.send(ClubAction::CheckTime);
    assert_eq!(tab.result(), None);
    wait(61);
    tab.click("i9");
    assert_eq!((tab.status(), tab.shown()), (RowStatus::Wins(Piece::Black), "h8".into()));
    let result = tab.row_result();
    assert_eq!((result.cause, result.options.clock), (Some(Termination::Time), Some(TimeControl::new(1, 10))));
    tab.click("i9 j10");
    assert_eq!(
        (tab.shown(), tab.row_result(), tab.row().clock().unwrap().running()),
        ("h8 i9 j10".into(), result, None)
    );
}

#[test]
fn resigning_counts_in_the_tally_only_once_the_computer_has_moved() {
    for (lets_it_reply, wins) in [(false, 0), (true, 1)] {
        let mut tab = game("second=easy&moves=h8i9");
        tab.act(Input::Click(at("a1")));
        if lets_it_reply {
            tab.settle();
        }
        tab.send(ClubAction::Resign);
        assert!(tab.result().is_some());
        assert_eq!(tab.app.profile.tally(&tab.row().game.state.options).wins.two, wins);
    }
}

#[test]
fn a_tab_that_the_game_has_left_behind_flags_nobody() {
    let mut tab = game("clock=1,0");
    tab.click("h8");
    let mut other = tab.browser.visit();
    wait(50);
    tab.click("i9");
    other.catch_up();
    wait(30);
    other.send(ClubAction::CheckTime);
    assert_eq!((other.result(), other.times()), (None, tab.times()));
    tab.send(EffectEvent::Visible(false));
    other.catch_up();
    assert_eq!(other.times(), tab.times());
}

#[test]
fn the_computer_hurries_on_a_short_clock_and_looking_back_costs_it_nothing() {
    let mut tab = game("clock=0.1,0&second=master");
    tab.act(Input::Click(at("h8")));
    assert!(matches!(tab.app.job(Lane::Play), Some(Job::ChooseMove { milliseconds: 1..300, .. })));

    let mut tab = game("clock=1,0&second=random&moves=h8i9");
    tab.jump(1);
    wait(61);
    tab.send(ClubAction::CheckTime);
    assert_eq!((tab.row_result().winner, tab.shown()), (Some(Side::Second), "h8 i9".into()));
}

#[test]
fn the_computer_takes_both_roles_of_every_rule_to_the_end() {
    for rule in OpeningRule::ALL {
        let tab = Browser::new().open(&format!("#/row?size=9x9&rule=renju&opening={rule}&first=random&second=random"));
        assert_eq!((tab.alert(), tab.row().game.position().is_over()), (None, true), "{rule}");
    }
}

#[test]
fn the_computers_opening_stones_are_kept_only_once_the_person_has_acted() {
    let mut tab = game("opening=swap&first=random&clock=1,0");
    assert_eq!((tab.row().game.position().turns(), tab.library().len()), (3, 0));
    tab.send(ClubAction::Resign);
    assert_eq!(tab.library().len(), 1);
}

#[test]
fn black_with_only_forbidden_points_is_asked_to_pass_and_the_computer_does() {
    let mut tab = Browser::new().visit();
    tab.open_file("(;SZ[6:3]RU[renju]AB[ac][bc][cc][ec][fc][db][ba][da]AW[ab][bb][cb][aa][ca][eb][fb][fa][ea]PL[B])");
    assert_eq!(Prompt::of(tab.row().game.position(), tab.row().pieces()), Some(Prompt::MustPass));
    tab.send(RowAction::SetPlayer(Seat::One, Player::Computer(Level::Easy)));
    assert_eq!((tab.shown(), tab.status()), ("pass".into(), RowStatus::ToMove(Piece::White)));
}

#[test]
fn sgf_has_a_resignation_on_the_line_that_was_resigned() {
    let mut tab = game("moves=h8a1");
    tab.jump(1);
    tab.click("i9");
    tab.send(ClubAction::Resign);
    tab.go_to("h8 a1");
    let mut reader = Browser::new().visit();
    reader.open_file(&tab.sgf());
    reader.send(Jump::End);
    assert!(tab.sgf().contains("RE[W+R]"));
    assert_eq!((reader.shown(), tab.shown()), ("h8 i9".into(), "h8 a1".into()));
}

#[test]
fn typed_names_stay_with_their_seats_through_a_swap() {
    for choice in ["black", "white"] {
        let mut tab = game("opening=swap&moves=h8a1h9");
        tab.send(StudyAction::EditInfo(GameInfoField::Player(Side::First), "Opener".into()));
        tab.choose(choice);
        assert_eq!(&*tab.row().player(Seat::One, &tab.app.profile).name, "Opener");
    }
}

#[test]
fn the_list_names_the_side_that_the_player_ended_with() {
    let mut tab = game("opening=swap&first=easy&moves=h8a1h9");
    tab.choose("black");
    tab.send(ClubAction::Resign);
    let details = tab.details(tab.id());
    assert!(details.starts_with("Black against"), "{details}");
}

#[test]
fn a_clock_loses_nothing_by_reopening_its_game_and_stands_during_a_drill() {
    let mut tab = game("clock=5,0");
    tab.click("h8 i9");
    wait(60);
    tab.open_saved(tab.id());
    tab.send(DrillAction::Start(Side::First));
    wait(100);
    tab.send(DrillAction::Stop);
    tab.click("g7");
    assert_eq!(tab.times(), [240, 300]);
}
