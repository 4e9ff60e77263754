//! `crivo serve`, as an HTTP client meets it.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use common::Scratch;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(scratch: &Scratch) -> Self {
        let mut command = scratch.command(&["serve", "--port", "0"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    /// Sends `request`, and reads until the server hangs up.
    fn exchange(&self, request: &str) -> Vec<u8> {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        response
    }

    /// The head and the body of the answer to a request for the model.
    fn get(&self, header: &str) -> (String, Vec<u8>) {
        let mut head = self.exchange(&format!("GET /model.crivo HTTP/1.1\r\n{header}\r\n\r\n"));
        let body = head.split_off(head.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(head).unwrap(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn a_file_is_sent_compressed_and_only_once() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch);
    let (head, plain) = server.get("If-None-Match: W/\"older\"");
    assert_eq!(plain, include_bytes!("../models/editais.crivo"));

    let (_, gzipped) = server.get("Accept-Encoding: br, gzip");
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&gzipped[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain && gzipped.len() < plain.len());

    let etag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let (head, body) = server.get(&format!("If-None-Match: {etag}"));
    assert!(head.starts_with("HTTP/1.1 304") && body.is_empty(), "{head}");
}

#[test]
fn a_stalled_connection_is_closed() {
    let scratch = Scratch::new();
    let response = Server::start(&scratch).exchange("GET / HTTP/1.1\r\nHo");
    assert!(!response.starts_with(b"HTTP/1.1 200"));
}

#[test]
fn a_busy_port_is_not_swapped_for_one_without_the_users_data() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Scratch::new().run(&["serve", "--port", &port]).fails_with("only on the port where you saved");
}
