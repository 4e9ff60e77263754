//! The `--pncp` flag.

use ureq::http::Uri;

use crate::pncp::ORIGIN;

#[derive(clap::Args)]
pub struct PncpArg {
    /// Ask this mirror or test server in place of PNCP; links still lead to PNCP
    #[arg(long = "pncp", value_name = "URL", default_value = ORIGIN, value_parser = parse)]
    pub address: Address,
}

/// What requests' paths are appended to. It holds nothing that HTML or a policy would misread.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    /// With no final slash.
    pub url: String,
    pub origin: String,
}

fn parse(text: &str) -> Result<Address, &'static str> {
    const EXPECTED: &str = "give an address such as https://pncp.gov.br or http://127.0.0.1:9000";
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%[]".contains(c);
    let uri: Uri = Some(text.trim())
        .filter(|text| text.chars().all(is_plain))
        .and_then(|text| text.parse().ok())
        .ok_or(EXPECTED)?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority())
    else {
        return Err(EXPECTED);
    };
    let origin = format!("{scheme}://{host}");
    Ok(Address { url: format!("{origin}{}", uri.path().trim_end_matches('/')), origin })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_a_web_address_and_nothing_else() {
        let Address { url, origin } = parse("http://127.0.0.1:9000/mirror/").unwrap();
        assert_eq!([url, origin], ["http://127.0.0.1:9000/mirror", "http://127.0.0.1:9000"]);
        for text in
            ["", "pncp.gov.br", "ftp://a", "https://a; script-src *", "https://a/\"", "https://a?b"]
        {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
