//! Live games between tabs, with a stand-in for the relay.

use super::{
    LiveAction, LiveError, LiveMode, LiveNote, Lobby, Origin, WorkerState, connection::FromWorker, protocol::Offer,
};
use crate::{
    app::{
        Action, EffectEvent,
        library::LibraryAction,
        move_list::Jump,
        notices::{Alert, Note},
    },
    modes::testing::{address_after, message_for_bad_link},
    nostr::{ClientReport, Connection, DecryptedEvent, Invite, NoRelay, Token},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
    },
};
use std::rc::Rc;
use takeback_records::game::{GameResult, Instant, Key, Termination};

const INVITE: Invite = Invite { host: Token(1), secret: Token(0xfeed_5ec2e7) };

fn live(tab: &Tab) -> &LiveMode {
    tab.app.mode.downcast_ref().expect("not a live game")
}

fn report(tab: &mut Tab, report: ClientReport) {
    tab.send(EffectEvent::Mode(Box::new(FromWorker(live(tab).worker_id, report))));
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
        self.tabs.push(Browser::new().open(&INVITE.to_string()));
        self.deliver();
    }

    fn deliver(&mut self) {
        for (me, tab) in (1..).zip(&mut self.tabs).filter(|(_, tab)| live(tab).worker_state == WorkerState::Loading) {
            report(tab, ClientReport::Ready { me: Token(me), invite: INVITE, qr_code: Default::default() });
            report(tab, ClientReport::Received(self.events.clone()));
            report(tab, ClientReport::Connection(Connection::Connected));
        }
        while let Some(draft) = self.tabs.iter().find_map(|tab| live(tab).session.as_ref()?.next_to_sign().cloned()) {
            let id = Token(u128::from(Key::of_text(&draft.text()).0) << 32);
            let event = DecryptedEvent {
                id,
                author: draft.author,
                text: draft.text(),
                received_at: draft.received_at,
                draft: None,
                json: None,
            };
            for (me, tab) in (1..).zip(&mut self.tabs) {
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
    assert_eq!([0, 1, 2].map(|who| network.tabs[who].app.mode.title().contains("Your turn")), [true, false, false]);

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
        (live(&network.tabs[0]).origin, live(&network.tabs[0]).lobby()),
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
    let (worker_id, deadline) = (live(host).worker_id, live(host).deadline().unwrap());
    let mut at = |now, message| host.app = host.app.reduce(message, now, Instant(now)).unwrap();
    at(deadline - 1, LiveAction::CheckTime.into());
    at(deadline - 1, EffectEvent::Mode(Box::new(FromWorker(worker_id, ClientReport::UpToDate))).into());
    at(deadline, LiveAction::CheckTime.into());
    at(deadline + 1, LiveAction::CheckTime.into());
    assert_eq!((live(host).has_ended(), live(host).refreshes), (false, 1));
    host.app = host
        .app
        .reduce(
            EffectEvent::Mode(Box::new(FromWorker(worker_id, ClientReport::UpToDate))).into(),
            deadline + 2,
            Instant(deadline + 2),
        )
        .unwrap();
    network.deliver();
    let guest = &mut network.tabs[1];
    guest.open_saved(guest.id());
    assert!(matches!(guest.result(), Some(GameResult::Row(result)) if result.cause == Some(Termination::Time)));
}

#[test]
fn a_race_keeps_its_mines_back_and_a_reload_keeps_the_players_moves() {
    let mut network = Network::new("#/mines?size=16x16&mines=40");
    assert_eq!(network.tabs[0].app.board().squares, network.tabs[1].app.board().squares);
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
    assert_eq!((host.app.notices.note.clone(), host.alert()), (Some(Note::Mode(Rc::new(LiveNote::PlayByLink))), None));
    host.click("h8");
    assert!(host.share().ends_with("moves=h8"));

    let link = INVITE.to_string();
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
        &INVITE.to_string(),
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
        ("#/row?second=friend&moves=e5", "fresh board"),
        ("#/mines?size=5x4&layout=88000&second=friend", "fresh board"),
        ("#/row?second=friend&size=big", "big"),
        ("#/mines?second=friend&mines=many", "many"),
    ] {
        let message = message_for_bad_link(link);
        assert!(message.contains(reason), "{link}: {message}");
    }
}
