//! The log, between devices that get each other's entries late, twice or forged.

use super::{GUEST, HOST, WATCHER, row_terms, signed};
use crate::modes::live::protocol::{entry::Payload, *};
use crate::nostr::{Author, DecryptedEvent, EntryId, SavedEvent, Token};
use fastrand::Rng;
use std::rc::Rc;
use takeback_mines::{Field, deal::deal};
use takeback_records::{
    game::Termination,
    settings::{BySeat, RowOptions, Seat, TimeControl},
};
use takeback_rules::{
    history::History,
    row::{Move, OpeningRule, Position, Rule, Rules},
};

fn forged(author: Author, after: EntryId, at: u64, action: PlayerAction) -> DecryptedEvent {
    signed(author, serde_json::to_string(&Payload { after, at, action }).unwrap())
}

fn play(played: &str) -> PlayerAction {
    PlayerAction::Play { played: played.parse().unwrap(), spent: 0 }
}

struct Device {
    session: Session,
    /// Every event that the device has, with which it would refill a relay.
    events: Vec<DecryptedEvent>,
}

impl Device {
    fn new(me: Author) -> Self {
        Self { session: Session::new(HOST, me), events: Vec::new() }
    }

    fn receive(&mut self, events: &[DecryptedEvent]) {
        self.session.receive(events);
        self.events.extend(events.iter().map(|event| DecryptedEvent { draft: None, ..event.clone() }));
    }

    fn sign_drafts(&mut self) -> Vec<DecryptedEvent> {
        let before = self.events.len();
        while let Some(draft) = self.session.next_to_sign() {
            let event = DecryptedEvent { draft: Some(draft.id), ..signed(draft.author, draft.plaintext().text) };
            self.receive(&[event]);
        }
        self.events[before..].to_vec()
    }

    fn post(&mut self, action: PlayerAction, now: u64) -> Vec<DecryptedEvent> {
        self.session.post(action, now);
        self.sign_drafts()
    }

    fn room(&self) -> Rc<Room> {
        self.session.room().unwrap().clone()
    }

    fn history(&self) -> History<Position> {
        self.room().game.row().unwrap().game.history.clone()
    }

    fn line(&self) -> String {
        let history = self.history();
        history.moves_to(history.shown()).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// All that two devices must agree on.
    fn view(&self) -> String {
        let room = self.room();
        let Room { players, names, wins, ending, game_id, head, offers, gesture, .. } = &*room;
        let game = match &room.game {
            LiveGame::Row(row) => {
                let history = &row.game.history;
                let lines: Vec<_> = history.preorder().into_iter().map(|id| history.moves_to(id)).collect();
                format!("{lines:?} {:?} {:?}", history.shown(), row.clock)
            }
            LiveGame::Race(race) => format!("{:?} {:?}", race.layout, race.progress),
        };
        format!("{players:?} {names:?} {wins:?} {ending:?} {game_id} {head} {offers:?} {gesture:?} {game}")
    }
}

/// A host and a guest whose every entry arrives at once.
struct Pair {
    host: Device,
    guest: Device,
    now: u64,
}

impl Pair {
    fn new(terms: Terms) -> Self {
        let mut pair = Self { host: Device::new(HOST), guest: Device::new(GUEST), now: 1000 };
        pair.action(HOST, PlayerAction::Start(terms));
        pair.action(GUEST, PlayerAction::Join("Guest".into()));
        pair.action(HOST, PlayerAction::Welcome("Host".into()));
        pair
    }

    fn playing(options: RowOptions, moves: &str) -> Self {
        let mut pair = Self::new(row_terms(options));
        pair.play(moves);
        pair
    }

    fn gomoku(moves: &str) -> Self {
        Self::playing(RowOptions::new(Rules::GOMOKU), moves)
    }

    fn action(&mut self, who: Author, action: PlayerAction) {
        self.now += 1000;
        let (actor, other) =
            if who == HOST { (&mut self.host, &mut self.guest) } else { (&mut self.guest, &mut self.host) };
        other.receive(&actor.post(action, self.now));
    }

    fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            let room = self.host.room();
            self.action(room.players[room.seat_to_act().unwrap()].unwrap(), play(played));
        }
    }

    /// Each acts before hearing of the other.
    fn cross(&mut self, hosts: PlayerAction, guests: PlayerAction) {
        let (from_host, from_guest) = (self.host.post(hosts, self.now + 1), self.guest.post(guests, self.now + 2));
        self.host.receive(&from_guest);
        self.guest.receive(&from_host);
        assert_eq!(self.host.view(), self.guest.view());
    }
}

#[test]
fn nothing_but_a_legal_move_in_turn_changes_the_game() {
    let mut pair = Pair::gomoku("h8 i9");
    let (head, before) = (pair.host.room().head, pair.host.view());
    let from = |author, action| forged(author, head, 0, action);
    pair.host.receive(&[
        from(GUEST, play("a1")),
        from(HOST, play("h8")),
        from(HOST, play("z26")),
        from(HOST, play("white")),
        from(WATCHER, play("a1")),
        from(WATCHER, PlayerAction::Resign),
        from(WATCHER, PlayerAction::Join(String::new())),
        from(WATCHER, PlayerAction::Offer(Offer::Draw)),
        from(GUEST, PlayerAction::Accept),
        from(GUEST, PlayerAction::Cleared),
        from(GUEST, PlayerAction::OutOfTime),
        from(GUEST, PlayerAction::Claim),
        from(WATCHER, PlayerAction::Say(Phrase::Oops)),
        from(GUEST, PlayerAction::Offer(Offer::Rematch)),
        forged(WATCHER, Token(0), 0, PlayerAction::Start(row_terms(RowOptions::new(Rules::TIC_TAC_TOE)))),
        signed(HOST, "{\"after\": 3".into()),
    ]);
    assert_eq!(pair.host.view(), before);
}

#[test]
fn a_backdated_entry_takes_neither_a_seat_nor_an_answered_move() {
    let mut pair = Pair::gomoku("");
    let (start, joined) = (pair.host.events[0].id, pair.host.room().head);
    pair.play("h8 i9");
    let before = pair.guest.view();
    pair.guest
        .receive(&[forged(WATCHER, start, 0, PlayerAction::Join("Thief".into())), forged(HOST, joined, 0, play("a1"))]);
    assert_eq!(pair.guest.view(), before);
}

#[test]
fn of_two_moves_for_one_turn_the_earlier_stands_in_either_order() {
    let pair = Pair::gomoku("h8");
    let head = pair.host.room().head;
    let (early, late) = (forged(GUEST, head, 9000, play("i9")), forged(GUEST, head, 9001, play("g7")));
    for events in [[early.clone(), late.clone()], [late, early]] {
        let mut watcher = Device::new(WATCHER);
        watcher.receive(&pair.host.events);
        events.into_iter().for_each(|event| watcher.receive(&[event]));
        assert_eq!(watcher.line(), "h8 i9");
    }
}

#[test]
fn a_takeback_needs_the_other_players_consent_and_keeps_the_old_line() {
    let mut pair = Pair::gomoku("h8 i9");
    pair.action(HOST, PlayerAction::Offer(Offer::Takeback));
    let offer = pair.host.room().offers.one.unwrap().id;
    pair.guest
        .receive(&[forged(HOST, offer, 0, PlayerAction::Accept), forged(WATCHER, offer, 0, PlayerAction::Accept)]);
    pair.action(GUEST, PlayerAction::Decline);
    assert_eq!((pair.guest.line(), pair.host.room().open_offer(Seat::One)), ("h8 i9".into(), None));

    pair.action(HOST, PlayerAction::Offer(Offer::Takeback));
    pair.action(GUEST, PlayerAction::Accept);
    pair.play("g7");
    assert_eq!((pair.guest.line(), pair.guest.history().move_count()), ("g7".into(), 3));
}

#[test]
fn a_move_that_crosses_an_offer_lapses_it_and_one_that_crosses_a_resignation_does_not_count() {
    let mut pair = Pair::gomoku("h8 i9");
    pair.cross(play("g7"), PlayerAction::Offer(Offer::Takeback));
    assert_eq!((pair.host.line(), pair.host.room().offers), ("h8 i9 g7".into(), BySeat::default()));
    pair.cross(PlayerAction::Resign, play("f6"));
    let ending = LiveEnding { winner: Some(Seat::Two), cause: Some(Termination::Resignation) };
    assert_eq!((pair.guest.line(), pair.guest.room().ending), ("h8 i9 g7".into(), Some(ending)));
}

#[test]
fn a_rematch_is_another_game_with_the_sides_swapped() {
    let mut pair = Pair::playing(RowOptions::new(Rules::TIC_TAC_TOE), "a1 b1 a2 b2 a3");
    let first = pair.host.room();
    pair.action(GUEST, PlayerAction::Offer(Offer::Rematch));
    pair.action(HOST, PlayerAction::Accept);
    let second = pair.guest.room();
    assert_eq!((second.wins, second.ending, second.seat_to_act()), (BySeat { one: 1, two: 0 }, None, Some(Seat::Two)));
    assert_ne!(first.game_id, second.game_id);
}

#[test]
fn the_winner_after_a_swap_is_the_seat_that_took_the_side() {
    let options = RowOptions { opening: OpeningRule::Swap, ..RowOptions::new(Rules::GOMOKU) };
    let pair = Pair::playing(options, "h8 a1 i8 black a3 j8 a5 k8 a7 l8");
    assert_eq!(pair.host.room().ending, Some(LiveEnding { winner: Some(Seat::Two), cause: None }));
}

#[test]
fn a_move_costs_its_time_and_one_that_is_too_late_does_not_count() {
    let options = RowOptions { clock: Some(TimeControl::new(1, 2)), ..RowOptions::new(Rules::GOMOKU) };
    let mut pair = Pair::playing(options, "h8");
    pair.now += 9000;
    let timed = |played: &str, spent| PlayerAction::Play { played: played.parse().unwrap(), spent };
    pair.action(GUEST, timed("i9", 10_000));
    assert_eq!(pair.host.room().clock(None).unwrap().banked(), BySeat { one: 62_000, two: 52_000 });
    pair.now += 61_000;
    pair.action(HOST, timed("g7", 62_000));
    pair.action(GUEST, PlayerAction::OutOfTime);
    let ending = LiveEnding { winner: Some(Seat::Two), cause: Some(Termination::Time) };
    assert_eq!((pair.host.line(), pair.host.room().ending), ("h8 i9".into(), Some(ending)));
}

#[test]
fn entries_keep_their_documented_keys_and_events_saved_by_the_last_release_are_read() {
    let entry = forged(HOST, Token(1), 5, play("h8")).text;
    assert_eq!(entry, format!(r#"{{"after":"{}","at":5,"act":{{"play":{{"played":"h8","spent":0}}}}}}"#, Token(1)));
    let saved = SavedEvent { json: "{}".into(), is_unsent: false };
    assert_eq!(serde_json::from_str(r#"{"heard_at":7,"json":"{}"}"#).ok(), Some(saved));
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(clean_name(" <b>An\n\u{202e}na</b> "), "<b>Anna</b>");
    assert_eq!(clean_name(&"é".repeat(5000)).chars().count(), 24);
}

#[test]
fn an_entry_that_comes_before_the_one_it_follows_is_noticed() {
    let pair = Pair::gomoku("h8 i9");
    let (earlier, [missing, last]) = pair.host.events.split_last_chunk().unwrap();
    let mut session = Session::new(HOST, WATCHER);
    assert!(!session.receive(earlier));
    assert!(session.receive(std::slice::from_ref(last)));
    assert!(!session.receive(std::slice::from_ref(missing)));
}

/// Something that an honest player might do next.
fn next_act(device: &Device, rng: &mut Rng) -> Option<PlayerAction> {
    let room = device.session.room()?;
    let Some(seat) = device.session.seat() else { return (!room.is_full()).then(|| PlayerAction::Join(String::new())) };
    let is_host = seat == room.terms.host();
    let offer = rng.choice([Offer::Takeback, Offer::Draw, Offer::Rematch])?;
    Some(match (&room.game, rng.u8(..40)) {
        _ if is_host && room.is_full() && !room.is_guest_confirmed => PlayerAction::Welcome(String::new()),
        (_, 0..16) if room.open_offer(!seat).is_some() => rng.choice([PlayerAction::Accept, PlayerAction::Decline])?,
        (_, roll) if room.may_offer(seat, offer) && (roll < 4 || offer == Offer::Rematch) => PlayerAction::Offer(offer),
        (LiveGame::Race(Race { field, layout: None, .. }), _) if is_host && room.is_full() => {
            PlayerAction::Deal(deal(*field, field.size().centre(), rng.u64(..)).ok()?)
        }
        _ if !room.is_under_way() => return None,
        (_, 39) => PlayerAction::Resign,
        (LiveGame::Race(_), 30..) => rng.choice([PlayerAction::Cleared, PlayerAction::Exploded])?,
        (LiveGame::Race(_), _) => PlayerAction::Progress(rng.u8(..100)),
        (LiveGame::Row(row), _) if room.seat_to_act() == Some(seat) => {
            let played: Move = rng.choice(row.game.position().allowed_moves())?;
            PlayerAction::Play { played, spent: rng.u32(..2000) }
        }
        _ => return None,
    })
}

#[test]
fn every_device_reaches_the_same_game_when_events_are_dropped_repeated_and_reordered() {
    let renju = RowOptions { clock: Some(TimeControl::new(5, 1)), ..RowOptions::new(Rules::tournament(Rule::Renju)) };
    let all_terms = [
        row_terms(RowOptions::new(Rules::TIC_TAC_TOE)),
        row_terms(RowOptions { opening: OpeningRule::Swap2, ..RowOptions::new(Rules::FIVE_IN_A_ROW) }),
        row_terms(RowOptions { opening: OpeningRule::Rif, ..renju }),
        Terms::race(Field::BEGINNER),
    ];
    let (mut games_won, mut forks) = (0, 0);
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        // The host has two tabs, and two people race for the other seat.
        let mut devices = [HOST, HOST, GUEST, WATCHER].map(Device::new);
        let mut in_flight: Vec<(usize, DecryptedEvent)> = Vec::new();
        devices[0].post(PlayerAction::Start(all_terms[seed as usize % all_terms.len()]), 0);
        for tick in 0..240 {
            let at = rng.usize(..devices.len());
            if let Some(action) = next_act(&devices[at], &mut rng) {
                // Their clocks disagree.
                devices[at].session.post(action, 100 * tick + 3000 * at as u64);
            }
            // Now and then a device refills the relay, which makes up for what was dropped.
            let sent = match rng.u8(..10) {
                0 => [devices[at].sign_drafts(), devices[at].events.clone()].concat(),
                1 => Vec::new(),
                _ => devices[at].sign_drafts(),
            };
            for (event, to) in sent.iter().flat_map(|event| (0..devices.len()).map(move |to| (event, to))) {
                let is_known = devices[to].events.iter().any(|copy| copy.id == event.id);
                let times =
                    if is_known { usize::from(rng.u8(..30) == 0) } else { rng.choice([0, 1, 1, 1, 2]).unwrap() };
                in_flight.extend(std::iter::repeat_n((to, event.clone()), times));
            }
            rng.shuffle(&mut in_flight);
            for (to, event) in in_flight.split_off(in_flight.len() / 2) {
                devices[to].receive(&[event]);
            }
        }
        let mut everything: Vec<DecryptedEvent> = Vec::new();
        for device in &mut devices {
            device.sign_drafts();
            everything.extend_from_slice(&device.events);
        }
        for device in &mut devices {
            rng.shuffle(&mut everything);
            device.receive(&everything);
        }
        let mut newcomer = Device::new(Token(104));
        newcomer.receive(&everything);
        for device in &devices {
            assert_eq!(device.view(), newcomer.view(), "seed {seed}");
        }

        let room = newcomer.room();
        games_won +=
            room.wins.one + room.wins.two + u32::from(room.ending.is_some_and(|ending| ending.winner.is_some()));
        let moves = everything
            .iter()
            .filter_map(LogEntry::read)
            .filter(|entry| matches!(entry.action(), PlayerAction::Play { .. }));
        let mut turns: Vec<_> = moves.map(|entry| (entry.payload.after, entry.id)).collect();
        turns.sort_unstable();
        turns.dedup();
        forks += turns.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    }
    assert!(games_won >= 24 && forks >= 24, "too little happened to show much: {games_won} wins, {forks} forks");
}
