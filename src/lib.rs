#![doc = "Crivo sorts Brazilian procurement notices by business area."]

#[cfg(feature = "files")]
pub mod corpus;
#[cfg(target_arch = "wasm32")]
mod web;
