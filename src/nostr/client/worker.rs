//! The worker's entry point: gives the [`Client`] its sockets, its timers and the page's requests.

use super::{Client, Command, EventCodec, SocketCommand, SocketEvent};
use crate::{
    nostr::{ClientReport, ClientRequest, Connection, Invite, NoRelay, QrCode},
    worker::{decode, encode},
};
use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded},
};
use gloo::{
    events::EventListener,
    timers::{callback::Timeout, future::TimeoutFuture},
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, RequestCache, RequestInit, Response, Url, WebSocket};

const MAX_RELAYS: usize = 8;
const MILLISECONDS_BETWEEN_FETCHES: u32 = 4000;

enum Input {
    Request(ClientRequest),
    Socket(usize, SocketEvent),
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> u64 {
    js_sys::Date::now() as u64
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
    let (page, keys, host, saved_events) = loop {
        if let Input::Request(ClientRequest::Open { page, keys, host, saved_events }) = inputs.next().await? {
            break (page, keys, host, saved_events);
        }
    };
    let addresses = match relays_of(&page).await {
        Ok(addresses) => addresses,
        Err(why) => return Some(why),
    };
    let codec = EventCodec::new(keys)?;
    let invite = Invite { host: host.unwrap_or(codec.me()), secret: keys.secret };
    let qr_code = qr_code(&format!("{page}{invite}"));
    send_report(&ClientReport::Ready { me: codec.me(), invite, qr_code });

    let mut client = Client::new(codec, saved_events, addresses.len());
    let relay_socket =
        |(relay, address)| RelaySocket { relay, address, sender: sender.clone(), socket: None, timer: None };
    let mut relay_sockets: Vec<RelaySocket> = addresses.into_iter().enumerate().map(relay_socket).collect();
    let mut commands = client.refresh(now());
    loop {
        for command in commands.drain(..) {
            match command {
                Command::Socket(relay, command) => relay_sockets[relay].execute(command),
                Command::Report(report) => send_report(&report),
            }
        }
        match inputs.next().await? {
            Input::Socket(relay, event) => commands = client.handle(relay, event, now()),
            Input::Request(ClientRequest::Post { draft, text }) => {
                let mut nonce = [0; 32];
                getrandom::fill(&mut nonce).ok()?;
                commands = client.post(draft, text, nonce, now());
            }
            Input::Request(ClientRequest::Refresh) => commands = client.refresh(now()),
            Input::Request(ClientRequest::SetPlayers(players)) => client.set_players(players),
            Input::Request(ClientRequest::Open { .. }) => {}
        }
    }
}

/// An address too long for a code gives an empty one.
fn qr_code(address: &str) -> QrCode {
    let Ok(code) = qrcode::QrCode::with_error_correction_level(address, qrcode::EcLevel::L) else {
        return QrCode::default();
    };
    QrCode {
        width: code.width(),
        is_dark: code.to_colors().into_iter().map(|color| color == qrcode::Color::Dark).collect(),
    }
}

/// The addresses in `relays.json`. Retries for as long as the site is out of reach.
async fn relays_of(page: &str) -> Result<Vec<String>, NoRelay> {
    let text = loop {
        if let Ok(text) = fetch_list(page).await {
            break text.ok_or(NoRelay::NoneListed)?;
        }
        send_report(&ClientReport::Connection(Connection::Lost));
        TimeoutFuture::new(MILLISECONDS_BETWEEN_FETCHES).await;
    };
    let listed: Vec<String> = serde_json::from_str(&text).map_err(|_| NoRelay::ListUnreadable)?;
    let addresses: Vec<String> =
        listed.iter().filter_map(|address| socket_address(address, page)).take(MAX_RELAYS).collect();
    match (listed.is_empty(), addresses.is_empty()) {
        (true, _) => Err(NoRelay::NoneListed),
        (false, true) => Err(NoRelay::ListUnreadable),
        (false, false) => Ok(addresses),
    }
}

/// `None` if the site has no such file.
async fn fetch_list(page: &str) -> Result<Option<String>, JsValue> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let address = Url::new_with_base("relays.json", page)?.href();
    let response: Response = JsFuture::from(scope().fetch_with_str_and_init(&address, &options)).await?.dyn_into()?;
    match response.status() {
        200..300 => Ok(JsFuture::from(response.text()?).await?.as_string()),
        400..500 => Ok(None),
        _ => Err(response.into()),
    }
}

fn socket_address(address: &str, page: &str) -> Option<String> {
    let address = Url::new_with_base(address.trim(), page).ok()?.href();
    let address = address.strip_prefix("http").map_or(address.clone(), |rest| format!("ws{rest}"));
    (address.starts_with("ws://") || address.starts_with("wss://")).then_some(address)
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
                self.timer = milliseconds.map(|wait| Timeout::new(wait, move || report(SocketEvent::Timer)));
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
