//! `crivo serve`: serve the page from memory.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use tokio::net::TcpListener;

use super::model::ModelArg;
use super::site_files::SiteFiles;
use super::terminal::{note, print};

const DEFAULT_PORT: u16 = 8080;

/// The page carries a policy of its own. This one also binds its workers, which take theirs
/// from a header alone.
const POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/// Serve the page on this computer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  crivo serve
  crivo serve --port 9000 --model mine.crivo")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 opens the page to the whole network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one [default: 8080, or a free one if that is taken]
    #[arg(short, long)]
    port: Option<u16>,
    #[command(flatten)]
    model: ModelArg,
}

pub fn run(args: Args) -> Result<()> {
    let router = router(&SiteFiles::new(&args.model)?);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = listen(&args.host, args.port).await?;
        let address = listener.local_addr()?;
        print(&format!("Crivo is at http://{}/", reachable(address)))?;
        if !address.ip().is_loopback() {
            note(&format!("Listening on {address}: other computers can open the page too."));
        }
        note("Press Ctrl+C to stop.");
        Ok(axum::serve(listener, router).await?)
    })
}

async fn listen(host: &str, port: Option<u16>) -> Result<TcpListener> {
    let wanted = port.unwrap_or(DEFAULT_PORT);
    match TcpListener::bind((host, wanted)).await {
        Err(error) if port.is_none() && error.kind() == io::ErrorKind::AddrInUse => {
            note(&format!("Port {wanted} is in use, so another is taken."));
            TcpListener::bind((host, 0)).await
        }
        result => result,
    }
    .with_context(|| format!("cannot listen on {host}, port {wanted}"))
}

/// Browsers do not open the address that means "every interface".
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

/// One route a file, so no request can name anything else.
fn router(files: &SiteFiles) -> Router {
    files.iter().fold(Router::new(), |mut router, (name, bytes)| {
        let headers = [
            (header::CONTENT_TYPE, content_type(name)),
            (header::CACHE_CONTROL, "no-cache"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let file = get((headers, Bytes::copy_from_slice(bytes)));
        if name == "index.html" {
            router = router.route("/", file.clone());
        }
        router.route(&format!("/{name}"), file)
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
