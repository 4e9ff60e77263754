//! The target that reads PNCP's replies.

use std::collections::HashSet;

use super::BREAK;
use crate::files::is_web_address;
use crate::pncp::details::DetailsJob;
use crate::pncp::{Job, Reply, Step, Walk};
use crate::values::{DateTime, State};

/// A job that asks for more, of one state or one tender, is going round in circles.
const MOST_STEPS: usize = 20_000;

/// The input is a series of replies, each a body or else a status. After the last, PNCP is down.
pub fn replies(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (state, today) = (State::from_code("RS").unwrap(), DateTime::new(2026, 11, 17).unwrap());
    let mut ids = HashSet::new();
    for tender in answer(&mut Walk::new(&[state], today, 1), &text).into_iter().flatten() {
        assert!(tender.url.iter().chain(&tender.platform).all(|link| is_web_address(link)));
        assert!(ids.insert(tender.id));
    }
    let mut job = DetailsJob::new("10000000000001-1-000001/2026").unwrap();
    answer(&mut job, &text);
    assert!(job.details.files.iter().all(|file| is_web_address(&file.url)));
}

fn answer<J: Job>(job: &mut J, replies: &str) -> Vec<J::Found> {
    let mut replies = replies.split(BREAK).map(|reply| match reply.trim().parse() {
        Ok(status) => Reply::Answered { status, body: b"" },
        Err(_) => Reply::Answered { status: 200, body: reply.as_bytes() },
    });
    let (mut now, mut found) = (0, Vec::new());
    for _ in 0..MOST_STEPS {
        match job.step(now) {
            Step::Ask { id, .. } => {
                found.push(job.take(id, replies.next().unwrap_or(Reply::Unreachable), now));
            }
            Step::Wait { millis } => now += millis.expect("no request is under way"),
            Step::Done => return found,
        }
    }
    panic!("the job never ends");
}
