//! The worker's entry point: gives the [`Courier`] its sockets, its timers and the page's orders.

use super::{Command, Courier, Envelope, SocketCommand, SocketEvent};
use crate::{
    nostr::{Connection, Invite, News, NoRelay, Order, QrCode},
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
    Order(Order),
    Socket(usize, SocketEvent),
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

fn tell(news: &News) {
    // If the page is gone there is no one to tell.
    scope().post_message(&Uint8Array::from(&encode(news)[..])).ok();
}

pub fn start() {
    let (sender, inputs) = unbounded();
    let orders = sender.clone();
    EventListener::new(&scope(), "message", move |event| {
        if let Some(order) = decode(&Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec()) {
            orders.unbounded_send(Input::Order(order)).ok();
        }
    })
    .forget();
    spawn_local(async move { tell(&run(inputs, sender).await.map_or(News::Failed, News::NoRelay)) });
    // Orders that were sent before this would have been lost.
    scope().post_message(&JsValue::TRUE).ok();
}

/// Ends only if there is no relay, or with `None` if something has failed.
async fn run(mut inputs: UnboundedReceiver<Input>, sender: UnboundedSender<Input>) -> Option<NoRelay> {
    let (page, keys, host, copies) = loop {
        if let Input::Order(Order::Open { page, keys, host, copies }) = inputs.next().await? {
            break (page, keys, host, copies);
        }
    };
    let addresses = match relays_of(&page).await {
        Ok(addresses) => addresses,
        Err(why) => return Some(why),
    };
    let envelope = Envelope::new(keys)?;
    let invite = Invite { host: host.unwrap_or(envelope.me()), secret: keys.secret };
    let code = qr_code(&format!("{page}{invite}"));
    tell(&News::Ready { me: envelope.me(), invite, code });

    let mut courier = Courier::new(envelope, copies, addresses.len());
    let line = |(relay, address)| Line { relay, address, sender: sender.clone(), socket: None, alarm: None };
    let mut lines: Vec<Line> = addresses.into_iter().enumerate().map(line).collect();
    let mut commands = courier.refresh(now());
    loop {
        for command in commands.drain(..) {
            match command {
                Command::Socket(relay, command) => lines[relay].obey(command),
                Command::Tell(news) => tell(&news),
            }
        }
        match inputs.next().await? {
            Input::Socket(relay, event) => commands = courier.handle(relay, event, now()),
            Input::Order(Order::Post { draft, text }) => {
                let mut nonce = [0; 32];
                getrandom::fill(&mut nonce).ok()?;
                commands = courier.post(draft, text, nonce, now());
            }
            Input::Order(Order::Refresh) => commands = courier.refresh(now()),
            Input::Order(Order::Seated(players)) => courier.seat(players),
            Input::Order(Order::Open { .. }) => {}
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

/// The addresses in `relays.json`. It waits for as long as the site is out of reach.
async fn relays_of(page: &str) -> Result<Vec<String>, NoRelay> {
    let text = loop {
        if let Ok(text) = fetch_list(page).await {
            break text.ok_or(NoRelay::NoneListed)?;
        }
        tell(&News::Connection(Connection::Lost));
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

/// One relay's socket and alarm.
struct Line {
    relay: usize,
    address: String,
    sender: UnboundedSender<Input>,
    socket: Option<Socket>,
    alarm: Option<Timeout>,
}

/// It closes when it is dropped, and is heard no more.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

impl Line {
    fn reporter(&self) -> impl Fn(SocketEvent) + use<> {
        let (relay, sender) = (self.relay, self.sender.clone());
        move |event| drop(sender.unbounded_send(Input::Socket(relay, event)))
    }

    fn obey(&mut self, command: SocketCommand) {
        match command {
            // If the browser forbids the address, the alarm will find that no connection has come.
            SocketCommand::Connect => self.socket = self.connect(),
            SocketCommand::Disconnect => self.socket = None,
            SocketCommand::Send(text) => {
                if let Some(Socket { socket, .. }) = &self.socket {
                    socket.send_with_str(&text).ok();
                }
            }
            SocketCommand::Alarm(milliseconds) => {
                let report = self.reporter();
                self.alarm = milliseconds.map(|wait| Timeout::new(wait, move || report(SocketEvent::Alarm)));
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
