//! Devices with clocks of their own and a relay between them, in simulated time.

use super::{GUEST, HOST, WATCHER, signed};
use crate::{
    modes::live::protocol::*,
    nostr::{Author, ClientReport, Connection, DecryptedEvent, Plaintext, TICK_MILLISECONDS},
};
use fastrand::Rng;
use std::collections::VecDeque;
use takeback_records::{game::Instant, settings::BySeat};

const STEP: u64 = 100;
/// How long the Nostr worker takes to find that a connection is dead.
const DETECTION: u64 = 11_000;
pub const HOUR: i64 = 3_600_000;

struct Page {
    peer: Peer,
    /// The true time at which the steady clock read zero.
    origin: u64,
    is_connected: bool,
    inbox: VecDeque<(u64, ClientReport)>,
    heartbeat: Option<Plaintext>,
    refreshes: u32,
}

pub struct Device {
    me: Author,
    page: Option<Page>,
    /// How far the device's date is from the truth.
    pub date_error: i64,
    /// Since when nothing gets through.
    dead_since: Option<u64>,
    is_asleep: bool,
    saved_events: Vec<DecryptedEvent>,
    saved_skew: i64,
}

/// Device 0 is the host's, 1 the guest's and 2 a watcher's.
pub struct Network {
    pub devices: [Device; 3],
    pub now: u64,
    pub has_site_date: bool,
    /// Some relays take no ephemeral events.
    pub carries_heartbeats: bool,
    stored: Vec<DecryptedEvent>,
    rng: Rng,
}

impl Network {
    /// A game that the guest has joined.
    pub fn new(terms: Terms, date_errors: [i64; 3], has_site_date: bool, seed: u64) -> Self {
        let devices = std::array::from_fn(|index| Device {
            me: [HOST, GUEST, WATCHER][index],
            page: None,
            date_error: date_errors[index],
            dead_since: None,
            is_asleep: false,
            saved_events: Vec::new(),
            saved_skew: 0,
        });
        let (now, rng) = (1_800_000_000_000, Rng::with_seed(seed));
        let mut network = Self { devices, now, has_site_date, carries_heartbeats: true, stored: Vec::new(), rng };
        let first_actions = [PlayerAction::Start(terms), PlayerAction::Join(String::new())];
        for (who, action) in
            [0, 1, 0].into_iter().zip(first_actions.into_iter().chain([PlayerAction::Welcome(String::new())]))
        {
            network.open(who);
            network.wait(1000);
            network.act(who, |peer| peer.post(action));
            network.wait(1000);
        }
        network
    }

    /// `None` if the page is closed or asleep.
    pub fn page(&self, who: usize) -> Option<&Peer> {
        let device = &self.devices[who];
        device.page.as_ref().filter(|_| !device.is_asleep).map(|page| &page.peer)
    }

    pub fn peer(&self, who: usize) -> &Peer {
        self.page(who).unwrap()
    }

    /// The clocks as the page shows them.
    pub fn times(&self, who: usize) -> BySeat<u32> {
        let page = self.devices[who].page.as_ref().unwrap();
        page.peer.game_clock().unwrap().left(page.peer.clock.at(Instant(self.now - page.origin)))
    }

    fn site_date(&self) -> Option<u64> {
        self.has_site_date.then_some(self.now / 1000 * 1000 + 500)
    }

    pub fn open(&mut self, who: usize) {
        let site_date = self.site_date();
        let device = &mut self.devices[who];
        if device.page.is_some() {
            return;
        }
        let mut clock =
            SharedClock::new(self.now.saturating_add_signed(device.date_error), Instant(0), device.saved_skew);
        site_date.into_iter().for_each(|date| clock.on_site_date(date));
        let peer = Peer::new(Session::new(HOST, device.me), clock);
        let inbox = [(self.now, ClientReport::Received(device.saved_events.clone()))].into();
        device.page = Some(Page { peer, origin: self.now, is_connected: false, inbox, heartbeat: None, refreshes: 0 });
    }

    pub fn close(&mut self, who: usize) {
        (self.devices[who].page, self.devices[who].is_asleep) = (None, false);
    }

    /// The connection dies with no sign, and no new one can be made.
    pub fn cut(&mut self, who: usize) {
        self.devices[who].dead_since.get_or_insert(self.now);
    }

    /// What a cut device has sent reaches the relay after all, and the device hears no answer.
    pub fn unblock_upload(&mut self, who: usize) {
        let unsent = self.devices[who].saved_events.iter().filter(|event| event.is_unsent);
        let events: Vec<_> = unsent.map(|event| DecryptedEvent { is_unsent: false, ..event.clone() }).collect();
        self.broadcast(&ClientReport::Received(events.clone()));
        self.stored.extend(events);
    }

    /// The steady clock stops, as a phone's does.
    pub fn sleep(&mut self, who: usize) {
        self.cut(who);
        self.devices[who].is_asleep = self.devices[who].page.is_some();
    }

    /// Opens or wakes the page, with a working network.
    pub fn restore(&mut self, who: usize) {
        let was_asleep = std::mem::take(&mut self.devices[who].is_asleep);
        if self.devices[who].dead_since.take().is_some() {
            self.disconnect(who, !was_asleep);
        }
        self.open(who);
    }

    fn disconnect(&mut self, who: usize, was_visible: bool) {
        let device = &mut self.devices[who];
        let Some(page) = &mut device.page else { return };
        page.peer.advance(
            self.now.saturating_add_signed(device.date_error),
            Instant(self.now - page.origin),
            was_visible,
        );
        page.is_connected = false;
        page.inbox.push_back((self.now, ClientReport::Connection(Connection::Lost)));
    }

    pub fn play(&mut self, who: usize, played: &str) {
        self.act(who, |peer| peer.play(played.parse().unwrap()));
    }

    /// Changes a page, and does what its effects and its worker would.
    pub fn act(&mut self, who: usize, change: impl FnOnce(&mut Peer)) {
        let device = &mut self.devices[who];
        let Some(page) = device.page.as_mut().filter(|_| !device.is_asleep) else { return };
        page.peer.advance(self.now.saturating_add_signed(device.date_error), Instant(self.now - page.origin), true);
        change(&mut page.peer);
        while let Some(draft) = page.peer.session.next_to_sign() {
            let event = DecryptedEvent { is_unsent: true, ..signed(draft.author, draft.plaintext().text) };
            device.saved_events.push(event.clone());
            page.peer.on_report(ClientReport::Received(vec![DecryptedEvent { draft: Some(draft.id), ..event }]));
        }
        device.saved_skew = page.peer.clock.skew();
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP {
            self.now += STEP;
            (0..self.devices.len()).for_each(|who| self.step(who));
        }
    }

    fn step(&mut self, who: usize) {
        let device = &mut self.devices[who];
        let Some(page) = &mut device.page else { return };
        if device.is_asleep {
            page.origin += STEP;
            return;
        }
        let is_tick = (self.now - page.origin).is_multiple_of(TICK_MILLISECONDS.into());
        match device.dead_since {
            None => self.exchange(who),
            Some(since) if page.is_connected && self.now >= since + DETECTION => self.disconnect(who, true),
            Some(_) => {}
        }
        while let Some(report) = self.next_report(who) {
            self.act(who, |peer| peer.on_report(report));
        }
        self.act(who, |peer| if is_tick { peer.on_report(ClientReport::Tick) } else { peer.check_time() });
    }

    /// Takes a report that has arrived, and saves what the page would of it.
    fn next_report(&mut self, who: usize) -> Option<ClientReport> {
        let Device { page, saved_events, .. } = &mut self.devices[who];
        let inbox = &mut page.as_mut()?.inbox;
        inbox.front().filter(|&&(due, _)| due <= self.now)?;
        let (_, report) = inbox.pop_front()?;
        match &report {
            ClientReport::Received(events) => {
                let is_new = |event: &&DecryptedEvent| saved_events.iter().all(|saved| saved.id != event.id);
                saved_events.extend(events.iter().filter(is_new).cloned().collect::<Vec<_>>());
            }
            ClientReport::Delivered { id, .. } => {
                saved_events.iter_mut().filter(|saved| saved.id == *id).for_each(|saved| saved.is_unsent = false);
            }
            _ => {}
        }
        Some(report)
    }

    fn send(&mut self, to: usize, report: ClientReport) {
        let device = &mut self.devices[to];
        if let Some(page) = device.page.as_mut().filter(|page| page.is_connected && device.dead_since.is_none()) {
            page.inbox.push_back((self.now + self.rng.u64(0..=200), report));
        }
    }

    fn broadcast(&mut self, report: &ClientReport) {
        (0..self.devices.len()).for_each(|to| self.send(to, report.clone()));
    }

    /// What passes between a page's worker and the relay, over a connection that works.
    fn exchange(&mut self, who: usize) {
        let Device { page: Some(page), saved_events, me, .. } = &mut self.devices[who] else { return };
        let (author, unsent) = (*me, saved_events.iter().filter(|event| event.is_unsent).cloned().collect::<Vec<_>>());
        let is_new_connection = !std::mem::replace(&mut page.is_connected, true);
        let is_refresh = std::mem::replace(&mut page.refreshes, page.peer.refreshes) != page.peer.refreshes;
        let heartbeat = page.peer.heartbeat.clone().filter(|_| page.heartbeat != page.peer.heartbeat);
        page.heartbeat.clone_from(&page.peer.heartbeat);

        if is_new_connection || is_refresh {
            self.send(who, ClientReport::Received(self.stored.clone()));
            let connected = is_new_connection.then_some(ClientReport::Connection(Connection::Connected));
            let date = self.site_date().filter(|_| is_refresh).map(ClientReport::SiteDate);
            connected.into_iter().chain(date).chain([ClientReport::UpToDate]).for_each(|report| self.send(who, report));
        }
        for event in unsent {
            let is_new = self.stored.iter().all(|stored| stored.id != event.id);
            if is_new || is_new_connection {
                self.send(who, ClientReport::Delivered { id: event.id, is_new });
            }
            if is_new {
                let event = DecryptedEvent { is_unsent: false, ..event };
                self.broadcast(&ClientReport::Received(vec![event.clone()]));
                self.stored.push(event);
            }
        }
        // A worker sends no heartbeat while it has no connection.
        if let Some(Plaintext { text, .. }) = heartbeat.filter(|_| self.carries_heartbeats && !is_new_connection) {
            self.broadcast(&ClientReport::Heartbeat { author, text });
        }
    }
}
