//! A Nostr relay for live games, from `nostr-sdk`. It keeps its events in memory: the players refill it after a restart.

#[cfg(not(target_arch = "wasm32"))]
#[tokio::main]
async fn main() -> std::process::ExitCode {
    use clap::Parser;
    use nostr_sdk::local_relay::{LocalRelay, RateLimit};
    use std::net::IpAddr;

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
    }

    let Arguments { address, port } = Arguments::parse();
    // For each connection. A player may have a whole game to put back at once.
    let limit = RateLimit { max_reqs: 8, notes_per_minute: 2000 };
    let builder = LocalRelay::builder().addr(address).rate_limit(limit);
    let relay = if port == 0 { builder } else { builder.port(port) }.build();
    if let Err(error) = relay.run().await {
        eprintln!("takeback-relay: cannot listen on {address}, port {port}: {error}");
        return std::process::ExitCode::FAILURE;
    }
    println!("The relay is listening at {}", relay.url().await);
    std::future::pending().await
}

/// A browser cannot listen on a port.
#[cfg(target_arch = "wasm32")]
fn main() {}
