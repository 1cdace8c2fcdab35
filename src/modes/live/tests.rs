//! Live games between tabs, with a stand-in for the relay.

use super::{
    LiveAction, LiveError, LiveMode, LiveNote, Lobby, Origin, WorkerState,
    connection::{FromEffects, LiveEvent, SavedVisit},
    protocol::{Offer, Phrase},
    status::LiveStatus,
    text,
};
use crate::{
    app::{
        Action, Destination, Dialog, EffectEvent, HistoryUpdate,
        library::LibraryAction,
        move_list::Jump,
        notices::{Alert, Note},
    },
    i18n,
    modes::testing::{address_after, message_for_bad_link},
    nostr::{ClientReport, Connection, DecryptedEvent, Invite, NoRelay, Token},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab, wait},
    },
};
use std::rc::Rc;
use takeback_records::game::{GameResult, Key, Termination};

const INVITE: Invite = Invite { host: Token(1), secret: Token(0xfeed_5ec2e7), relay: None };

fn live(tab: &Tab) -> &LiveMode {
    tab.app.mode.downcast_ref().expect("not a live game")
}

fn tell(tab: &mut Tab, event: LiveEvent) {
    tab.send(EffectEvent::Mode(Box::new(FromEffects(live(tab).worker_id, event))));
}

fn report(tab: &mut Tab, report: ClientReport) {
    tell(tab, LiveEvent::Reported(report));
}

fn note(note: LiveNote) -> Option<Note> {
    Some(Note::Mode(Rc::new(note)))
}

/// The latest game's line in My games.
fn listed(tab: &mut Tab) -> String {
    let details = i18n::library::details(&tab.library()[0]);
    details.replace(['\u{2068}', '\u{2069}'], "")
}

/// Stands in for the Nostr workers and a relay. The first tab is the host's.
struct Network {
    tabs: Vec<Tab>,
    events: Vec<DecryptedEvent>,
}

impl Network {
    fn new(link: &str) -> Self {
        let mut network =
            Self { tabs: vec![Browser::new().open(&format!("{link}&second=friend"))], events: Vec::new() };
        network.deliver();
        network.enter();
        network.send(1, LiveAction::Join);
        network
    }

    fn enter(&mut self) {
        self.tabs.push(Browser::new().open(&INVITE.link().to_string()));
        self.deliver();
    }

    /// The tabs that have a live game on the board, with their players.
    fn live_tabs(&mut self) -> impl Iterator<Item = (u128, &mut Tab)> {
        (1..).zip(&mut self.tabs).filter(|(_, tab)| tab.app.mode.downcast_ref::<LiveMode>().is_some())
    }

    fn deliver(&mut self) {
        let events = self.events.clone();
        for (me, tab) in self.live_tabs().filter(|(_, tab)| live(tab).worker_state == WorkerState::Loading) {
            tell(tab, LiveEvent::Loaded(SavedVisit { invite: Some(INVITE), ..SavedVisit::default() }));
            report(
                tab,
                ClientReport::Ready { me: Token(me), invite: INVITE, qr_code: Default::default(), site_date: None },
            );
            report(tab, ClientReport::Received(events.clone()));
            report(tab, ClientReport::Connection(Connection::Connected));
        }
        loop {
            let next = self.live_tabs().find_map(|(_, tab)| live(tab).peer.as_ref()?.session.next_to_sign().cloned());
            let Some(draft) = next else { return };
            let text = draft.plaintext().text;
            let id = Token(u128::from(Key::of_text(&text).0) << 32);
            let event = DecryptedEvent { id, author: draft.author, text, is_unsent: false, draft: None, json: None };
            for (me, tab) in self.live_tabs() {
                let draft = (draft.author == Token(me)).then_some(draft.id);
                report(tab, ClientReport::Received(vec![DecryptedEvent { draft, ..event.clone() }]));
            }
            self.events.push(event);
        }
    }

    fn send(&mut self, who: usize, action: impl Into<Action>) {
        self.tabs[who].send(action);
        self.deliver();
    }

    fn alternate(&mut self, first: usize, squares: &str) {
        for (turn, square) in squares.split(' ').enumerate() {
            self.tabs[(first + turn) % 2].click(square);
            self.deliver();
        }
    }
}

#[test]
fn both_libraries_get_the_game_with_its_branch_and_a_watchers_does_not() {
    let mut network = Network::new(TIC_TAC_TOE);
    network.enter();
    network.alternate(0, "a1 c3");
    network.send(1, Jump::TakeBack);
    assert_eq!(network.tabs[1].shown(), "a1 c3");
    network.send(0, LiveAction::Accept);
    network.alternate(1, "b1 a2 b2 a3");
    assert!(network.tabs[2].library().is_empty());
    for tab in &mut network.tabs[..2] {
        tab.open_saved(tab.id());
        assert_eq!(tab.lines(), ["a1 b1 a2 b2 a3", "a1 c3"]);
        assert!(tab.row().game.row_result().is_some_and(|result| result.winner.is_some() && result.help.takebacks));
    }
}

#[test]
fn only_the_player_to_act_moves_and_the_coach_waits_for_the_end() {
    let mut network = Network::new(GOMOKU);
    network.enter();
    for (who, error) in [(1, LiveError::NotYourTurn), (2, LiveError::Watching)] {
        network.tabs[who].click("a1");
        assert_eq!(network.tabs[who].alert(), Some(Alert::from(error)));
    }
    network.send(0, Action::Hint);
    assert_eq!((network.tabs[0].alert(), network.events.len()), (Some(LiveError::NotUntilTheEnd.into()), 3));
    assert_eq!([0, 1, 2].map(|who| network.tabs[who].app.mode.awaits_player()), [true, false, false]);

    network.alternate(0, "h8");
    network.send(1, LiveAction::Offer(Offer::Draw));
    network.send(0, LiveAction::Offer(Offer::Draw));
    // What is explored after the end stays on this device.
    let sent = network.events.len();
    network.alternate(0, "a1");
    assert_eq!(
        (network.tabs[0].shown(), network.tabs[1].shown(), network.events.len()),
        ("h8 a1".into(), "h8".into(), sent)
    );
}

#[test]
fn a_click_on_an_earlier_position_only_returns_to_the_game() {
    let mut network = Network::new(GOMOKU);
    network.alternate(0, "h8 i9");
    network.tabs[0].jump(1);
    network.alternate(0, "a1");
    assert_eq!((network.tabs[0].shown(), network.tabs[1].lines()), ("h8 i9".into(), vec!["h8 i9".into()]));
}

#[test]
fn a_reload_resumes_the_live_game_and_only_its_address_has_the_secret() {
    let mut network = Network::new(GOMOKU);
    network.alternate(0, "h8 i9");
    network.tabs[0].reload();
    assert_eq!(
        (live(&network.tabs[0]).origin.clone(), live(&network.tabs[0]).lobby()),
        (Origin::Invited(INVITE), Some(Lobby::Connecting))
    );
    network.deliver();
    network.alternate(0, "g7");
    assert_eq!(network.tabs[1].shown(), "h8 i9 g7");

    let host = &mut network.tabs[0];
    assert_eq!(host.library().len(), 1);
    assert!(host.app.mode.address().to_string().contains("feed5ec2e7"));
    assert!(![host.share(), host.sgf(), host.back_up()].concat().contains("feed5ec2e7"));
}

#[test]
fn time_is_called_only_after_the_grace_and_a_look_at_the_relay() {
    let mut network = Network::new(&format!("{GOMOKU}&clock=1,0"));
    network.alternate(0, "h8");
    let host = &mut network.tabs[0];
    let mut refreshes_after = |seconds| {
        wait(seconds);
        host.send(LiveAction::CheckTime);
        live(host).peer.as_ref().unwrap().refreshes
    };
    assert_eq!([60, 3, 0].map(&mut refreshes_after), [0, 1, 1]);
    assert!(live(host).room().unwrap().ending.is_none());
    report(host, ClientReport::UpToDate);
    network.deliver();
    let guest = &mut network.tabs[1];
    guest.open_saved(guest.id());
    assert!(matches!(guest.result(), Some(GameResult::Row(result)) if result.cause == Some(Termination::Time)));
    assert!(guest.sgf().contains("TM[60]"), "{}", guest.sgf());
}

#[test]
fn a_race_keeps_its_mines_back_and_a_reload_keeps_the_players_moves() {
    let mut network = Network::new("#/mines?size=16x16&mines=40");
    assert_eq!(network.tabs[0].app.board().squares, network.tabs[1].app.board().squares);
    let [host, guest] = live(&network.tabs[0]).cards().unwrap().map(|card| card.progress);
    assert!(host == guest && guest > Some(0));
    let layout = live(&network.tabs[0]).room().unwrap().game.race().unwrap().layout.clone().unwrap();
    assert!(!network.tabs[1].share().contains("layout") && network.tabs[1].app.mode.record().is_none());

    let safe: Vec<String> = layout.size().points().filter(|&at| !layout.is_mine(at)).map(|at| at.to_string()).collect();
    safe[..100].iter().for_each(|square| network.alternate(1, square));
    let before = network.tabs[1].app.board().squares;
    network.tabs[1].reload();
    network.deliver();
    assert_eq!(network.tabs[1].app.board().squares, before);
    assert!(live(&network.tabs[0]).cards().unwrap()[1].progress > Some(40));

    network.alternate(0, &layout.mines().next().unwrap().to_string());
    assert_eq!([0, 1].map(|who| live(&network.tabs[who]).has_hit_a_mine()), [true, false]);
    network.send(1, LiveAction::Offer(Offer::Rematch));
    network.send(0, LiveAction::Accept);
    let next = live(&network.tabs[1]).room().unwrap().clone();
    assert!(next.is_under_way() && next.game.race().unwrap().layout != Some(layout));
}

#[test]
fn without_a_relay_the_host_plays_link_by_link_and_a_guest_is_told() {
    let mut host = Browser::new().open(&format!("{GOMOKU}&second=friend"));
    report(&mut host, ClientReport::NoRelay(NoRelay::NoneListed));
    assert_eq!((host.app.notices.note.clone(), host.alert()), (note(LiveNote::PlayByLink), None));
    host.click("h8");
    assert!(host.share().ends_with("moves=h8&play=link"));

    let link = INVITE.link().to_string();
    let mut guest = Browser::new().open(&link);
    report(&mut guest, ClientReport::NoRelay(NoRelay::NoneListed));
    assert_eq!(guest.alert(), Some(LiveError::NoRelay(NoRelay::NoneListed).into()));
    assert_eq!(Browser::new().open(&link[..link.len() - 1]).alert(), Some(LiveError::IncompleteInvite.into()));
}

#[test]
fn crossed_resignations_leave_one_winner_in_both_libraries() {
    for first in [0, 1] {
        let mut network = Network::new(GOMOKU);
        network.alternate(0, "h8 i9");
        network.tabs[first].send(LiveAction::Resign);
        network.send(1 - first, LiveAction::Resign);
        let winner = live(&network.tabs[0]).room().unwrap().ending.unwrap().winner;
        for tab in &mut network.tabs {
            tab.open_saved(tab.id());
            assert_eq!(tab.row().game.row_result().unwrap().winning_seat(), winner);
        }
    }
}

#[test]
fn a_game_in_play_outlasts_a_deletion_and_a_missing_list_of_relays() {
    let mut network = Network::new(GOMOKU);
    network.alternate(0, "h8");
    let id = network.tabs[1].id();
    network.send(1, LibraryAction::Delete(vec![id]));
    assert_eq!((network.tabs[1].alert(), network.tabs[1].library().len()), (Some(LiveError::NotUntilTheEnd.into()), 1));

    network.tabs[1].reload();
    report(&mut network.tabs[1], ClientReport::NoRelay(NoRelay::NoneListed));
    network.send(1, LiveAction::Reconnect);
    network.alternate(1, "i9");
    assert_eq!(network.tabs[0].shown(), "h8 i9");
}

#[test]
fn an_invitation_and_a_link_with_a_friends_seat_write_themselves_back() {
    for link in [
        &INVITE.link().to_string(),
        &format!("{}&relay=wss%3A%2F%2Frelay.example.org%2Fa", INVITE.link()),
        "#/row?size=15x15&run=5&look=stones&clock=5,2&second=friend",
        "#/row?size=3x3&run=3&first=friend",
        "#/mines?size=9x9&mines=10&deal=no-guess&second=friend",
    ] {
        assert_eq!(address_after(link), link);
    }
}

#[test]
fn a_link_that_cannot_start_a_live_game_says_why() {
    for (link, reason) in [
        ("#/live", "is missing"),
        ("#/live?host=1&key=2", "is missing"),
        (&format!("{}&relay=ws://relay.example.org", INVITE.link()), "wss://"),
        ("#/row?second=friend&moves=e5", "fresh board"),
        ("#/mines?size=5x4&layout=88000&second=friend", "fresh board"),
        ("#/row?second=friend&size=big", "big"),
        ("#/mines?second=friend&mines=many", "many"),
    ] {
        let message = message_for_bad_link(link);
        assert!(message.contains(reason), "{link}: {message}");
    }
}

#[test]
fn a_result_waits_for_the_other_page_and_one_that_gives_way_says_so() {
    let mut network = Network::new(TIC_TAC_TOE);
    network.alternate(0, "a1 b1 a2 b2");
    network.tabs[1].send(LiveAction::Resign);
    let host = &mut network.tabs[0];
    host.click("a3");
    host.send(Action::Hint);
    assert_eq!(host.alert(), Some(LiveError::NotUntilTheEnd.into()));
    assert_eq!((live(host).status(), host.library()[0].result), (LiveStatus::AwaitingResult, None));
    assert_eq!(listed(host), "Online against a friend · still going on · 5 moves");

    // The resignation is the earlier ending, and the host hears of it before the five is sent.
    let resignation = live(&network.tabs[1]).peer.as_ref().unwrap().session.next_to_sign().cloned().unwrap();
    let (author, text) = (resignation.author, resignation.plaintext().text);
    let event = DecryptedEvent { id: Token(1 << 40), author, text, is_unsent: false, draft: None, json: None };
    let host = &mut network.tabs[0];
    report(host, ClientReport::Received(vec![event]));
    assert_eq!(host.app.notices.note, note(LiveNote::Overruled));
    assert_eq!(listed(host), "Online against a friend · you won · 4 moves");
}

#[test]
fn a_game_that_is_left_says_that_it_goes_on_and_the_library_leads_back_into_it() {
    let mut network = Network::new(GOMOKU);
    let id = network.tabs[0].id();
    assert_eq!(network.tabs[0].app.bookmark().unplayed, None);
    network.alternate(0, "h8");
    network.send(0, Action::Open(Destination::LastChosen, HistoryUpdate::Push));
    assert_eq!(network.tabs[0].app.notices.note, note(LiveNote::GoesOn { has_clock: false }));
    network.alternate(1, "i9");

    network.tabs[0].open_saved(id);
    network.tabs[0].send(Action::Hint);
    assert_eq!(network.tabs[0].alert(), Some(LiveError::NotUntilTheEnd.into()));
    network.deliver();
    assert_eq!(listed(&mut network.tabs[0]), "Online against a friend · still going on · 2 moves");
    network.alternate(0, "g7");
    assert_eq!(network.tabs[1].shown(), "h8 i9 g7");

    // The game ends while the host is elsewhere.
    network.send(0, Action::Open(Destination::LastChosen, HistoryUpdate::Push));
    network.send(1, LiveAction::Resign);
    network.tabs[0].open_saved(id);
    network.deliver();
    assert_eq!(listed(&mut network.tabs[0]), "Online against a friend · you won · 3 moves");
    assert_eq!(listed(&mut network.tabs[1]), "Online against a friend · you lost · 3 moves");
}

#[test]
fn leaving_says_so_if_the_last_move_has_not_been_sent() {
    let mut network = Network::new(GOMOKU);
    let host = &mut network.tabs[0];
    host.click("h8");
    host.send(Action::Open(Destination::LastChosen, HistoryUpdate::Push));
    assert_eq!(host.app.notices.note, note(LiveNote::MoveNotSent));
}

#[test]
fn a_tab_that_has_missed_the_end_leaves_the_result_in_the_library() {
    let browser = Browser::new();
    let mut network = Network { tabs: vec![browser.open(&format!("{GOMOKU}&second=friend"))], events: Vec::new() };
    network.deliver();
    network.enter();
    network.send(1, LiveAction::Join);
    network.alternate(0, "h8 i9");
    let mut stale = browser.open(&INVITE.link().to_string());
    let ready = ClientReport::Ready { me: Token(1), invite: INVITE, qr_code: Default::default(), site_date: None };
    report(&mut stale, ready);
    report(&mut stale, ClientReport::Received(network.events.clone()));
    network.send(1, LiveAction::Resign);
    stale.send(Jump::Start);
    for tab in [&mut stale, &mut network.tabs[0]] {
        assert_eq!(listed(tab), "Online against a friend · you won · 2 moves");
    }
}

#[test]
fn a_running_game_whose_invitation_is_gone_becomes_an_ordinary_one() {
    let mut network = Network::new(GOMOKU);
    network.alternate(0, "h8");
    let host = &mut network.tabs[0];
    let id = host.id();
    host.send(Action::Open(Destination::LastChosen, HistoryUpdate::Push));
    host.open_saved(id);
    tell(host, LiveEvent::Loaded(SavedVisit::default()));
    assert_eq!((host.app.notices.note.clone(), host.row().game.id), (note(LiveNote::InviteIsGone), id));
    assert_eq!(listed(host), "Online against a friend · unfinished · 1 move");
}

#[test]
fn the_library_has_a_races_winner_whatever_becomes_of_the_own_board() {
    let mut network = Network::new("#/mines?size=16x16&mines=40");
    let layout = live(&network.tabs[0]).room().unwrap().game.race().unwrap().layout.clone().unwrap();
    network.send(0, LiveAction::Resign);
    for point in layout.size().points().filter(|&at| !layout.is_mine(at)) {
        network.tabs[0].click(&point.to_string());
    }
    assert!(matches!(network.tabs[0].library()[0].result, Some(GameResult::Mines(own)) if own.is_won));
    for (tab, result) in network.tabs.iter_mut().zip(["you lost", "you won"]) {
        assert!(listed(tab).starts_with(&format!("Online against a friend · {result}")), "{}", listed(tab));
        assert!(!tab.library()[0].is_unfinished());
    }
}

#[test]
fn nothing_connects_to_a_named_relay_until_the_guest_allows_it() {
    let invite = Invite { relay: "relay.example.org".parse().ok(), ..INVITE };
    let mut guest = Browser::new().open(&invite.link().to_string());
    // The same game was allowed on another relay.
    tell(&mut guest, LiveEvent::Loaded(SavedVisit { invite: Some(INVITE), ..SavedVisit::default() }));
    assert_eq!((live(&guest).may_connect(), live(&guest).lobby()), (false, invite.relay.clone().map(Lobby::Asking)));
    guest.send(LiveAction::AllowRelay);
    assert!(live(&guest).may_connect());
    guest.reload();
    tell(&mut guest, LiveEvent::Loaded(SavedVisit { invite: Some(invite), ..SavedVisit::default() }));
    assert!(live(&guest).may_connect());
}

#[test]
fn a_phrase_closes_its_sheet_and_is_shown_for_a_while() {
    let mut network = Network::new(GOMOKU);
    network.send(0, Dialog::from(super::view::sheets::ChatSheet));
    network.send(0, LiveAction::Say(Phrase::GoodLuck));
    assert_eq!(network.tabs[0].app.dialog, None);
    assert!(text::gesture(live(&network.tabs[1])).is_some_and(|said| said.contains("Good luck!")));
    wait(8);
    report(&mut network.tabs[1], ClientReport::Tick);
    assert_eq!(text::gesture(live(&network.tabs[1])), None);
}
