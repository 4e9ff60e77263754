//! The page's files, as built into the binary, with a model added.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};

use super::model::ModelArg;
use crate::BundleError;

/// Written by `npm run build`.
static BUILT: Dir = include_dir!("$CARGO_MANIFEST_DIR/dist/site");

/// The single-file page, with `{{name}}` wherever a file goes. It is no part of the site.
const TEMPLATE: &str = "single-file.html";
const MODEL: &str = "model.crivo";

/// Every file of the page, in memory.
pub struct SiteFiles {
    model: Vec<u8>,
}

impl SiteFiles {
    /// Fails here, and not later in a browser, if the model does not load.
    pub fn new(model: &ModelArg) -> Result<Self> {
        let (bundle, classifier) = model.load()?;
        let algorithm = classifier.model.algorithm;
        if !algorithm.is_network() {
            return Err(BundleError::Unsupported { algorithm: algorithm.name() })
                .context("the page cannot load this model");
        }
        Ok(Self { model: bundle.into_owned() })
    }

    /// Each file's name and bytes.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        BUILT
            .files()
            .filter_map(|file| Some((file.path().to_str()?, file.contents())))
            .filter(|&(name, _)| name != TEMPLATE)
            .chain([(MODEL, self.model.as_slice())])
    }

    /// The whole page as one HTML document.
    pub fn single_file(&self) -> Result<String> {
        let template = BUILT
            .get_file(TEMPLATE)
            .and_then(|file| file.contents_utf8())
            .context("this binary was built without the page; run `npm run build` first")?;
        Ok(self.iter().fold(template.to_owned(), |page, (name, bytes)| {
            page.replacen(&format!("{{{{{name}}}}}"), &BASE64_STANDARD.encode(bytes), 1)
        }))
    }
}
