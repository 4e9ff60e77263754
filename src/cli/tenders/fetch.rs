//! Carries a walk's requests over HTTP.

use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use ureq::Agent;

use crate::pncp::{Job, MAX_REPLY_BYTES, Reply, Step, Tender, Walk};

/// Runs the walk to its end. What it could not read is then in its `gaps`.
pub fn fetch(walk: &mut Walk, address: &str, timeout: Duration) -> Result<Vec<Tender>> {
    // It fails only if one is installed already.
    #[allow(deprecated, reason = "it lacks post-quantum keys, and all that is sent here is public")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let config = Agent::config_builder()
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        .user_agent(concat!("crivo/", env!("CARGO_PKG_VERSION")));
    let agent = config.build().new_agent();
    let style = ProgressStyle::with_template(
        "{spinner} {bar:30} {human_pos}/{human_len} tenders {wide_msg}",
    )?;
    let bar = ProgressBar::new(0).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));

    let (sender, replies) = mpsc::channel();
    let began = Instant::now();
    let now = || began.elapsed().as_millis() as u64;
    let mut tenders = Vec::new();
    loop {
        let millis = match walk.step(now()) {
            Step::Done => break,
            Step::Wait { millis } => millis,
            Step::Ask { id, path } => {
                let (agent, sender, url) =
                    (agent.clone(), sender.clone(), format!("{address}{path}"));
                thread::spawn(move || sender.send((id, get(&agent, &url))));
                continue;
            }
        };
        let Ok((id, outcome)) = replies.recv_timeout(millis.map_or(timeout, Duration::from_millis))
        else {
            continue;
        };
        let reply = match &outcome {
            Ok((status, body)) => Reply::Answered { status: *status, body },
            Err(ureq::Error::Timeout(_)) => Reply::TimedOut,
            Err(_) => Reply::Unreachable,
        };
        tenders.extend(walk.take(id, reply, now()));
        let progress = walk.progress();
        bar.set_length(progress.total as u64);
        bar.set_position(progress.read as u64);
        bar.set_message(match progress.failure {
            Some(failure) => format!("({failure}; trying again)"),
            None if progress.is_slow => "(the search is down; using the slow service)".to_owned(),
            None => String::new(),
        });
    }
    bar.finish_and_clear();
    Ok(tenders)
}

fn get(agent: &Agent, url: &str) -> Result<(u16, Vec<u8>), ureq::Error> {
    let response = agent.get(url).call()?;
    let (status, mut body) = (response.status().as_u16(), Vec::new());
    // Counted after decompression. A reply that is cut here is no JSON, and is reported so.
    response.into_body().into_reader().take(MAX_REPLY_BYTES).read_to_end(&mut body)?;
    Ok((status, body))
}
