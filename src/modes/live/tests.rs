use super::{
    CourierState, LiveAction, LiveFault, LiveMode, LiveNote, Lobby, Origin, Rc, connection::FromWorker, protocol::Offer,
};
use crate::{
    app::{
        Action, Mode, Signal,
        library::LibraryAction,
        notices::{Alert, Note},
        timeline::Jump,
    },
    nostr::{Connection, Invite, Letter, News, NoRelay, Token},
    testing::{
        GOMOKU, TIC_TAC_TOE,
        browser::{Browser, Tab},
    },
};
use takeback_records::game::{GameResult, Key, Termination};

const INVITE: Invite = Invite { host: Token(1), secret: Token(0xfeed_5ec2e7) };

fn live(tab: &Tab) -> &LiveMode {
    tab.app.mode.downcast_ref().expect("not a live game")
}

fn tell(tab: &mut Tab, news: News) {
    tab.send(Signal::Mode(Box::new(FromWorker(live(tab).courier, news))));
}

/// Stands in for the couriers and a relay. The first tab is the host's.
struct Room {
    tabs: Vec<Tab>,
    letters: Vec<Letter>,
}

impl Room {
    fn new(link: &str) -> Self {
        let mut room = Self { tabs: vec![Browser::new().open(&format!("{link}&second=friend"))], letters: Vec::new() };
        room.deliver();
        room.enter();
        room.send(1, LiveAction::Join);
        room
    }

    fn enter(&mut self) {
        self.tabs.push(Browser::new().open(&INVITE.to_string()));
        self.deliver();
    }

    fn deliver(&mut self) {
        for (me, tab) in (1..).zip(&mut self.tabs).filter(|(_, tab)| live(tab).courier_state == CourierState::Loading) {
            tell(tab, News::Ready { me: Token(me), invite: INVITE, code: Default::default() });
            tell(tab, News::Heard(self.letters.clone()));
            tell(tab, News::Connection(Connection::Connected));
        }
        while let Some(draft) = self.tabs.iter().find_map(|tab| live(tab).session.as_ref()?.next_to_sign().cloned()) {
            let id = Token(u128::from(Key::of_text(&draft.text()).0) << 32);
            let letter = Letter {
                id,
                author: draft.author,
                text: draft.text(),
                heard_at: draft.heard_at,
                draft: None,
                json: None,
            };
            for (me, tab) in (1..).zip(&mut self.tabs) {
                let draft = (draft.author == Token(me)).then_some(draft.id);
                tell(tab, News::Heard(vec![Letter { draft, ..letter.clone() }]));
            }
            self.letters.push(letter);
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
    let mut room = Room::new(TIC_TAC_TOE);
    room.enter();
    room.alternate(0, "a1 c3");
    room.send(1, Jump::TakeBack);
    assert_eq!(room.tabs[1].shown(), "a1 c3");
    room.send(0, LiveAction::Accept);
    room.alternate(1, "b1 a2 b2 a3");
    assert!(room.tabs[2].library().is_empty());
    for tab in &mut room.tabs[..2] {
        tab.open_saved(tab.id());
        assert_eq!(tab.lines(), ["a1 b1 a2 b2 a3", "a1 c3"]);
        assert!(tab.row().game.row_result().is_some_and(|result| result.winner.is_some() && result.help.takebacks));
    }
}

#[test]
fn only_the_player_to_act_moves_and_the_coach_waits_for_the_end() {
    let mut room = Room::new(GOMOKU);
    room.enter();
    for (who, fault) in [(1, LiveFault::NotYourTurn), (2, LiveFault::Watching)] {
        room.tabs[who].click("a1");
        assert_eq!(room.tabs[who].alert(), Some(Alert::from(fault)));
    }
    room.send(0, Action::Hint);
    assert_eq!((room.tabs[0].alert(), room.letters.len()), (Some(LiveFault::NotUntilTheEnd.into()), 3));
    assert_eq!([0, 1, 2].map(|who| room.tabs[who].app.mode.title().contains("Your turn")), [true, false, false]);

    room.alternate(0, "h8");
    room.send(1, LiveAction::Offer(Offer::Draw));
    room.send(0, LiveAction::Offer(Offer::Draw));
    // What is explored after the end stays on this device.
    let sent = room.letters.len();
    room.alternate(0, "a1");
    assert_eq!((room.tabs[0].shown(), room.tabs[1].shown(), room.letters.len()), ("h8 a1".into(), "h8".into(), sent));
}

#[test]
fn a_click_on_an_earlier_position_only_returns_to_the_game() {
    let mut room = Room::new(GOMOKU);
    room.alternate(0, "h8 i9");
    room.tabs[0].jump(1);
    room.alternate(0, "a1");
    assert_eq!((room.tabs[0].shown(), room.tabs[1].lines()), ("h8 i9".into(), vec!["h8 i9".into()]));
}

#[test]
fn a_reload_resumes_the_live_game_and_only_its_address_has_the_secret() {
    let mut room = Room::new(GOMOKU);
    room.alternate(0, "h8 i9");
    room.tabs[0].reload();
    assert_eq!(
        (live(&room.tabs[0]).origin, live(&room.tabs[0]).lobby()),
        (Origin::Invited(INVITE), Some(Lobby::Connecting))
    );
    room.deliver();
    room.alternate(0, "g7");
    assert_eq!(room.tabs[1].shown(), "h8 i9 g7");

    let host = &mut room.tabs[0];
    assert_eq!(host.library().len(), 1);
    assert!(host.app.mode.address().to_string().contains("feed5ec2e7"));
    assert!(![host.share(), host.sgf(), host.back_up()].concat().contains("feed5ec2e7"));
}

#[test]
fn time_is_called_only_after_the_grace_and_a_look_at_the_relay() {
    let mut room = Room::new(&format!("{GOMOKU}&clock=1,0"));
    room.alternate(0, "h8");
    let host = &mut room.tabs[0];
    let (courier, deadline) = (live(host).courier, live(host).deadline().unwrap());
    let mut at = |now, message| host.app = host.app.reduce(message, now).unwrap();
    at(deadline - 1, LiveAction::CheckTime.into());
    at(deadline - 1, Signal::Mode(Box::new(FromWorker(courier, News::UpToDate))).into());
    at(deadline, LiveAction::CheckTime.into());
    at(deadline + 1, LiveAction::CheckTime.into());
    assert_eq!((live(host).has_ended(), live(host).refreshes), (false, 1));
    host.app =
        host.app.reduce(Signal::Mode(Box::new(FromWorker(courier, News::UpToDate))).into(), deadline + 2).unwrap();
    room.deliver();
    let guest = &mut room.tabs[1];
    guest.open_saved(guest.id());
    assert!(matches!(guest.result(), Some(GameResult::Row(result)) if result.cause == Some(Termination::Time)));
}

#[test]
fn a_race_keeps_its_mines_back_and_a_reload_keeps_the_players_moves() {
    let mut room = Room::new("#/mines?size=16x16&mines=40");
    assert_eq!(room.tabs[0].app.board().squares, room.tabs[1].app.board().squares);
    let layout = live(&room.tabs[0]).table().unwrap().contest.race().unwrap().layout.clone().unwrap();
    assert!(!room.tabs[1].share().contains("layout") && room.tabs[1].app.mode.record().is_none());

    let safe: Vec<String> = layout.size().points().filter(|&at| !layout.is_mine(at)).map(|at| at.to_string()).collect();
    safe[..100].iter().for_each(|square| room.alternate(1, square));
    let before = room.tabs[1].app.board().squares;
    room.tabs[1].reload();
    room.deliver();
    assert_eq!(room.tabs[1].app.board().squares, before);
    assert!(live(&room.tabs[0]).cards().unwrap()[1].progress > Some(40));

    room.alternate(0, &layout.mines().next().unwrap().to_string());
    assert_eq!([0, 1].map(|who| live(&room.tabs[who]).has_hit_a_mine()), [true, false]);
    room.send(1, LiveAction::Offer(Offer::Rematch));
    room.send(0, LiveAction::Accept);
    let next = live(&room.tabs[1]).table().unwrap().clone();
    assert!(next.is_under_way() && next.contest.race().unwrap().layout != Some(layout));
}

#[test]
fn without_a_relay_the_host_plays_link_by_link_and_a_guest_is_told() {
    let mut host = Browser::new().open(&format!("{GOMOKU}&second=friend"));
    tell(&mut host, News::NoRelay(NoRelay::NoneListed));
    assert_eq!((host.app.notices.note.clone(), host.alert()), (Some(Note::Mode(Rc::new(LiveNote::PlayByLink))), None));
    host.click("h8");
    assert!(host.share().ends_with("moves=h8"));

    let link = INVITE.to_string();
    let mut guest = Browser::new().open(&link);
    tell(&mut guest, News::NoRelay(NoRelay::NoneListed));
    assert_eq!(guest.alert(), Some(LiveFault::NoRelay(NoRelay::NoneListed).into()));
    assert_eq!(Browser::new().open(&link[..link.len() - 1]).alert(), Some(LiveFault::LinkCut.into()));
}

#[test]
fn crossed_resignations_leave_one_winner_in_both_libraries() {
    for first in [0, 1] {
        let mut room = Room::new(GOMOKU);
        room.alternate(0, "h8 i9");
        room.tabs[first].send(LiveAction::Resign);
        room.send(1 - first, LiveAction::Resign);
        let winner = live(&room.tabs[0]).table().unwrap().ending.unwrap().winner;
        for tab in &mut room.tabs {
            tab.open_saved(tab.id());
            assert_eq!(tab.row().game.row_result().unwrap().winning_seat(), winner);
        }
    }
}

#[test]
fn a_game_in_play_outlasts_a_deletion_and_a_missing_list_of_relays() {
    let mut room = Room::new(GOMOKU);
    room.alternate(0, "h8");
    let id = room.tabs[1].id();
    room.send(1, LibraryAction::Delete(vec![id]));
    assert_eq!((room.tabs[1].alert(), room.tabs[1].library().len()), (Some(LiveFault::NotUntilTheEnd.into()), 1));

    room.tabs[1].reload();
    tell(&mut room.tabs[1], News::NoRelay(NoRelay::NoneListed));
    room.send(1, LiveAction::Reconnect);
    room.alternate(1, "i9");
    assert_eq!(room.tabs[0].shown(), "h8 i9");
}
