//! The page's files, as built into the binary, with a model added.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};

use super::model::ModelArg;
use super::pncp_address::Address;
use crate::BundleError;
use crate::pncp::ORIGIN;

/// Written by `npm run build`.
static BUILT: Dir = include_dir!("$CARGO_MANIFEST_DIR/dist/site");

/// The single-file page, with `{{name}}` wherever a file goes. It is no part of the site.
const TEMPLATE: &str = "single-file.html";
const PAGE: &str = "index.html";
const MODEL: &str = "model.crivo";

/// Every file of the page, in memory.
pub struct SiteFiles {
    model: Vec<u8>,
    page: String,
    pncp: Address,
}

impl SiteFiles {
    /// Fails here, and not later in a browser, if the model does not load.
    pub fn new(model: &ModelArg, pncp: &Address) -> Result<Self> {
        let (bundle, classifier) = model.load()?;
        let algorithm = classifier.model.algorithm;
        if !algorithm.is_network() {
            return Err(BundleError::Unsupported { algorithm: algorithm.name() })
                .context("the page cannot load this model");
        }
        Ok(Self { model: bundle.into_owned(), page: built_page(PAGE, pncp)?, pncp: pncp.clone() })
    }

    /// The page's Content Security Policy.
    pub fn policy(&self) -> &str {
        policy_of(&self.page)
    }

    /// Each file's name and bytes.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        BUILT
            .files()
            .filter_map(|file| Some((file.path().to_str()?, file.contents())))
            .filter(|&(name, _)| name != TEMPLATE && name != PAGE)
            .chain([(PAGE, self.page.as_bytes()), (MODEL, self.model.as_slice())])
    }

    /// The whole page as one HTML document.
    pub fn single_file(&self) -> Result<String> {
        Ok(self.iter().fold(built_page(TEMPLATE, &self.pncp)?, |page, (name, bytes)| {
            page.replacen(&format!("{{{{{name}}}}}"), &BASE64_STANDARD.encode(bytes), 1)
        }))
    }
}

/// One of the two pages, set to ask this address and allowed to reach no other.
fn built_page(name: &str, pncp: &Address) -> Result<String> {
    let page = BUILT
        .get_file(name)
        .and_then(|file| file.contents_utf8())
        .context("this binary was built without the page; run `npm run build` first")?;
    let policy = policy_of(page);
    let setting = |address: &str| format!(r#"<meta name="pncp" content="{address}">"#);
    let page = page.replacen(policy, &policy.replace(ORIGIN, &pncp.origin), 1);
    Ok(page.replacen(&setting(ORIGIN), &setting(&pncp.url), 1))
}

/// pkg-config/site.mjs defines it, and writes it into the page.
fn policy_of(page: &str) -> &str {
    let (_, rest) = page.split_once(r#""Content-Security-Policy" content=""#).unwrap_or_default();
    rest.split('"').next().unwrap_or_default()
}
