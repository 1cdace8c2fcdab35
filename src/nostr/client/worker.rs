//! The worker's entry point: gives the [`Client`] its sockets, its timers and the page's requests.

use super::{Client, Command, EventCodec, SocketCommand, SocketEvent};
use crate::{
    nostr::{ClientReport, ClientRequest, Connection, Invite, NoRelay, RelayUrl, TICK_MILLISECONDS, site},
    qr_code::QrCode,
    worker::{decode, encode},
};
use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
};
use gloo::{
    events::EventListener,
    timers::{
        callback::{Interval, Timeout},
        future::TimeoutFuture,
    },
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, WebSocket};

const MILLISECONDS_BETWEEN_FETCHES: u32 = 4000;

enum Input {
    Request(ClientRequest),
    Socket(usize, SocketEvent),
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> u64 {
    scope().performance().map_or(0.0, |performance| performance.now()) as u64
}

fn nonce() -> Option<[u8; 32]> {
    let mut nonce = [0; 32];
    getrandom::fill(&mut nonce).ok().map(|()| nonce)
}

fn send_report(report: &ClientReport) {
    // If the page is gone there is no one to tell.
    scope().post_message(&Uint8Array::from(&encode(report)[..])).ok();
}

pub fn start() {
    let (sender, inputs) = unbounded();
    let requests = sender.clone();
    EventListener::new(&scope(), "message", move |event| {
        if let Some(request) = decode(&Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec()) {
            requests.unbounded_send(Input::Request(request)).ok();
        }
    })
    .forget();
    spawn_local(
        async move { send_report(&run(inputs, sender).await.map_or(ClientReport::Failed, ClientReport::NoRelay)) },
    );
    // Tells the page that the worker listens. Requests that were sent before this would have been lost.
    scope().post_message(&JsValue::TRUE).ok();
}

/// Ends only if there is no relay, or with `None` if something has failed.
async fn run(mut inputs: UnboundedReceiver<Input>, sender: UnboundedSender<Input>) -> Option<NoRelay> {
    let (page, keys, host, relay, saved_events) = loop {
        if let Input::Request(ClientRequest::Open { page, keys, host, relay, saved_events }) = inputs.next().await? {
            break (page, keys, host, relay, saved_events);
        }
    };
    let addresses = match relays_of(&page, relay.as_ref()).await {
        Ok(addresses) => addresses,
        Err(why) => return Some(why),
    };
    let site_date = site::date(&page).await;
    let codec = EventCodec::new(keys)?;
    let invite = Invite { host: host.unwrap_or(codec.me()), secret: keys.secret, relay };
    let qr_code = QrCode::of(&format!("{page}{}", invite.link()));
    send_report(&ClientReport::Ready { me: codec.me(), invite, qr_code, site_date });
    let _ticks = Interval::new(TICK_MILLISECONDS, || send_report(&ClientReport::Tick));

    let date = site_date.unwrap_or_else(|| js_sys::Date::now() as u64);
    let mut client = Client::new(codec, saved_events, addresses.len(), date);
    let relay_socket =
        |(relay, address)| RelaySocket { relay, address, sender: sender.clone(), socket: None, timer: None };
    let mut relay_sockets: Vec<RelaySocket> = addresses.into_iter().enumerate().map(relay_socket).collect();
    let mut commands = client.refresh();
    loop {
        for command in commands.drain(..) {
            match command {
                Command::Socket(relay, command) => relay_sockets[relay].execute(command),
                Command::Report(report) => send_report(&report),
            }
        }
        match inputs.next().await? {
            Input::Socket(relay, event) => commands = client.handle(relay, event, now()),
            Input::Request(ClientRequest::Post { draft, entry }) => commands = client.post(draft, entry, nonce()?),
            Input::Request(ClientRequest::Heartbeat(heartbeat)) => {
                commands = client.send_heartbeat(&heartbeat, nonce()?, now());
            }
            Input::Request(ClientRequest::Refresh) => {
                spawn_local(report_site_date(page.clone()));
                commands = client.refresh();
            }
            Input::Request(ClientRequest::SetPlayers(players)) => client.set_players(players),
            Input::Request(ClientRequest::Open { .. }) => {}
        }
    }
}

async fn report_site_date(page: String) {
    if let Some(date) = site::date(&page).await {
        send_report(&ClientReport::SiteDate(date));
    }
}

/// The relay that was named, or else the site's. Retries for as long as the site is out of reach.
async fn relays_of(page: &str, named: Option<&RelayUrl>) -> Result<Vec<String>, NoRelay> {
    if let Some(relay) = named {
        return Ok(vec![relay.to_string()]);
    }
    loop {
        if let Some(relays) = site::relays(page).await {
            return relays;
        }
        send_report(&ClientReport::Connection(Connection::Lost));
        TimeoutFuture::new(MILLISECONDS_BETWEEN_FETCHES).await;
    }
}

/// One relay's socket and timer.
struct RelaySocket {
    relay: usize,
    address: String,
    sender: UnboundedSender<Input>,
    socket: Option<Socket>,
    timer: Option<Timeout>,
}

/// A socket that closes and stops reporting when it is dropped.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

impl RelaySocket {
    fn reporter(&self) -> impl Fn(SocketEvent) + use<> {
        let (relay, sender) = (self.relay, self.sender.clone());
        move |event| drop(sender.unbounded_send(Input::Socket(relay, event)))
    }

    fn execute(&mut self, command: SocketCommand) {
        match command {
            // If the browser forbids the address, the timer will find that no connection has come.
            SocketCommand::Connect => self.socket = self.connect(),
            SocketCommand::Disconnect => self.socket = None,
            SocketCommand::Send(text) => {
                if let Some(Socket { socket, .. }) = &self.socket {
                    socket.send_with_str(&text).ok();
                }
            }
            SocketCommand::Timer(milliseconds) => {
                let report = self.reporter();
                self.timer = Some(Timeout::new(milliseconds, move || report(SocketEvent::Timer)));
            }
        }
    }

    fn connect(&self) -> Option<Socket> {
        let socket = WebSocket::new(&self.address).ok()?;
        let on = |kind, read: fn(&MessageEvent) -> SocketEvent| {
            let report = self.reporter();
            EventListener::new(&socket, kind, move |event| report(read(event.unchecked_ref())))
        };
        let listeners = [
            on("open", |_| SocketEvent::Opened),
            on("close", |_| SocketEvent::Closed),
            on("message", |message| SocketEvent::Text(message.data().as_string().unwrap_or_default())),
        ];
        Some(Socket { socket, _listeners: listeners })
    }
}
