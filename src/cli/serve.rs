//! `crivo serve`: serve the page from memory.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use super::model::ModelArg;
use super::pncp_address::PncpArg;
use super::site_files::SiteFiles;
use super::site_responses::SiteResponses;
use super::terminal::{note, print};

/// How long a client has to send its request, and to take the whole answer.
const REQUEST_TIME: Duration = Duration::from_secs(10);
const CONNECTION_TIME: Duration = Duration::from_secs(300);

/// Serve the page on this computer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  crivo serve
  crivo serve --port 9000 --model mine.crivo")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 opens the page to the whole network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one. Browsers keep the page's data apart for each port
    #[arg(short, long, default_value = "8080")]
    port: u16,
    #[command(flatten)]
    model: ModelArg,
    #[command(flatten)]
    pncp: PncpArg,
}

pub fn run(args: Args) -> Result<()> {
    let site = Arc::new(SiteResponses::new(&SiteFiles::new(&args.model, &args.pncp.address)?)?);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = listen(&args.host, args.port).await?;
        let address = listener.local_addr()?;
        print(&format!("Crivo is at http://{}/", reachable(address)))?;
        if !address.ip().is_loopback() {
            note(&format!("Listening on {address}: other computers can open the page too."));
        }
        note("Press Ctrl+C to stop.");
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(answer(stream, Arc::clone(&site)))),
                // Out of sockets, until some of the connections end.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

/// Never takes another port by itself: the page would open there without the user's data.
async fn listen(host: &str, port: u16) -> Result<TcpListener> {
    let cannot_listen = format!("cannot listen on {host}, port {port}");
    match TcpListener::bind((host, port)).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "{cannot_listen}: it is in use, perhaps by another `crivo serve`.\n\
             Stop that program, or choose a port with --port and keep to it: the browser shows \
             your profiles, corrections and model only on the port where you saved them."
        ),
        result => result.context(cannot_listen),
    }
}

/// One request a connection, so that the limit on its time cuts only a stalled one.
async fn answer(stream: TcpStream, site: Arc<SiteResponses>) {
    let service = service_fn(|request| std::future::ready(site.answer(&request)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIME)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    // A client that stalls or hangs up concerns nobody else.
    let _ = tokio::time::timeout(CONNECTION_TIME, connection).await;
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
