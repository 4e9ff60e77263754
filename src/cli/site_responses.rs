//! Answers a request for one of the page's files, from memory.

use std::collections::HashMap;
use std::io::{self, Read};

use flate2::Compression;
use flate2::read::GzEncoder;
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Method, Request, Response, StatusCode, header, http};

use super::site_files::SiteFiles;

struct Asset {
    content_type: &'static str,
    /// Weak, because it stands for both encodings.
    etag: String,
    plain: Bytes,
    gzipped: Bytes,
}

pub struct SiteResponses {
    /// By their path, so no request can name anything else.
    assets: HashMap<String, Asset>,
    /// The page's own. As a header it also binds the workers, which take none from the page.
    policy: String,
}

impl SiteResponses {
    pub fn new(files: &SiteFiles) -> io::Result<Self> {
        let assets = files.iter().map(|(name, bytes)| {
            let mut gzipped = Vec::new();
            GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut gzipped)?;
            let asset = Asset {
                content_type: content_type(name),
                etag: format!("W/\"{:x}-{:08x}\"", bytes.len(), crc32fast::hash(bytes)),
                plain: Bytes::copy_from_slice(bytes),
                gzipped: gzipped.into(),
            };
            Ok((format!("/{name}"), asset))
        });
        Ok(Self { assets: assets.collect::<io::Result<_>>()?, policy: files.policy().to_owned() })
    }

    pub fn answer<B>(&self, request: &Request<B>) -> http::Result<Response<Full<Bytes>>> {
        let path = if request.uri().path() == "/" { "/index.html" } else { request.uri().path() };
        let response = Response::builder();
        let Some(asset) = self.assets.get(path) else {
            return response.status(StatusCode::NOT_FOUND).body(Full::default());
        };
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let response = response.header(header::ALLOW, "GET,HEAD");
            return response.status(StatusCode::METHOD_NOT_ALLOWED).body(Full::default());
        }
        let response = response
            .header(header::CONTENT_TYPE, asset.content_type)
            .header(header::CACHE_CONTROL, "no-cache")
            .header(header::ETAG, &asset.etag)
            .header(header::VARY, "accept-encoding")
            .header(header::CONTENT_SECURITY_POLICY, &self.policy)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
        let lists = |name, member: &str| {
            let values = request.headers().get_all(name).into_iter().flat_map(|it| it.to_str());
            values.flat_map(|list| list.split(',')).any(|it| it.trim() == member)
        };
        if lists(header::IF_NONE_MATCH, &asset.etag) {
            response.status(StatusCode::NOT_MODIFIED).body(Full::default())
        } else if lists(header::ACCEPT_ENCODING, "gzip") {
            response.header(header::CONTENT_ENCODING, "gzip").body(asset.gzipped.clone().into())
        } else {
            response.body(asset.plain.clone().into())
        }
    }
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
