//! The `--model` flag, and the shipped model behind it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{BundleError, Classifier};

const SHIPPED: &[u8] = include_bytes!("../../models/editais.crivo");

#[derive(clap::Args)]
pub struct ModelArg {
    /// A bundle written by `crivo train` [default: the shipped model]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl ModelArg {
    /// The bundle's bytes, and the classifier that they load as.
    pub fn load(&self) -> Result<(Cow<'static, [u8]>, Classifier)> {
        match &self.model {
            Some(path) => load(path).map(|(bytes, classifier)| (bytes.into(), classifier)),
            None => Ok((SHIPPED.into(), shipped()?)),
        }
    }

    pub fn classifier(&self) -> Result<Classifier> {
        Ok(self.load()?.1)
    }
}

pub fn shipped() -> Result<Classifier> {
    Ok(Classifier::from_bytes(SHIPPED)?)
}

pub fn load(path: &Path) -> Result<(Vec<u8>, Classifier)> {
    let read = || {
        // The opening tells a foreign file, however large, before it is read whole.
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        file.by_ref().take(512).read_to_end(&mut bytes)?;
        if !matches!(Classifier::from_bytes(&bytes), Err(BundleError::Foreign | BundleError::Html))
        {
            file.read_to_end(&mut bytes)?;
        }
        let classifier = Classifier::from_bytes(&bytes)?;
        anyhow::Ok((bytes, classifier))
    };
    read().with_context(|| path.display().to_string())
}
