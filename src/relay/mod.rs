//! `takeback-relay`: a Nostr relay for live games, which can serve the site on the same port.

mod connection;
mod hub;

use axum::{
    Router,
    extract::{Request, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use clap::Parser;
use hub::SharedHub;
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::{
    io,
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
    process::ExitCode,
};
use tokio::net::TcpListener;
use tower_http::{compression::CompressionLayer, services::ServeDir, set_header::SetResponseHeaderLayer};

/// A Nostr relay for Takeback's live games.
#[derive(Parser)]
#[command(name = "takeback-relay", version)]
struct Arguments {
    /// The address to listen on. 0.0.0.0 lets in every device that can reach this one
    #[arg(long, default_value = "127.0.0.1")]
    address: IpAddr,
    /// With 0, any free port
    #[arg(long, default_value_t = 7447)]
    port: u16,
    /// Also serve the built site in this folder, with live play through this relay
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
enum ServeError {
    #[error("{} has no index.html. It must be a built site, such as the dist that `trunk build --release` makes", .0.display())]
    NoSite(PathBuf),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
}

#[tokio::main]
pub async fn main() -> ExitCode {
    match serve(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("takeback-relay: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(Arguments { address, port, site }: Arguments) -> Result<(), ServeError> {
    if let Some(folder) = site.as_ref().filter(|folder| !folder.join("index.html").is_file()) {
        return Err(ServeError::NoSite(folder.clone()));
    }
    // Each game takes two sockets, and the usual limit is 1,024. If it cannot be raised, fewer games fit.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let wanted = SocketAddr::new(address, port);
    let failed = |error| ServeError::Listen(wanted, error);
    let listener = TcpListener::bind(wanted).await.map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    println!("The relay is listening at ws://{bound}");
    if site.is_some() {
        print_site_addresses(bound);
    }
    let router = site.as_deref().map_or_else(Router::new, site_router);
    let router = router.layer(middleware::from_fn_with_state(SharedHub::default(), upgrade));
    // A move is one small packet, which must not wait for the next.
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    axum::serve(listener, router).await.map_err(failed)
}

/// A WebSocket at any path is the relay's, so a proxy in front need not rewrite one.
async fn upgrade(
    State(hub): State<SharedHub>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
    next: Next,
) -> Response {
    match socket {
        Ok(socket) => connection::accept(socket, hub),
        Err(_) => next.run(request).await,
    }
}

fn site_router(folder: &Path) -> Router {
    let relays = async || ([(header::CONTENT_TYPE, "application/json")], r#"["./relay"]"#);
    Router::new()
        .route("/relays.json", get(relays))
        .fallback_service(ServeDir::new(folder))
        .layer(SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-cache")))
        .layer(CompressionLayer::new())
}

/// The addresses that other devices can reach this one by, the likeliest first.
fn reachable_addresses(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<IpAddr> = (interfaces.iter())
        .filter(|interface| !interface.is_link_local() && interface.ip().is_ipv4() == bound.is_ipv4())
        .map(if_addrs::Interface::ip)
        .collect();
    // Containers and virtual machines have their networks in 172.16.0.0/12.
    addresses.sort_by_key(|address| (address.is_loopback(), address.to_string().starts_with("172.")));
    addresses
}

fn print_site_addresses(bound: SocketAddr) {
    let addresses = reachable_addresses(bound.ip());
    let url = |address| format!("http://{}/", SocketAddr::new(address, bound.port()));
    for &address in &addresses {
        println!("Takeback is at {}", url(address));
    }
    let Some(&first) = addresses.first() else { return };
    if let Ok(code) = QrCode::new(url(first)) {
        // Most terminals draw light on dark, and a scanner wants dark on light.
        println!("{}", code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
    if bound.ip().is_loopback() {
        println!("Only this computer can reach it. To let in the others on its network, add --address 0.0.0.0");
    }
}
