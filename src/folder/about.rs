//! What a folder's `metadata.yaml` says that a person wants to know.

use std::path::Path;

use serde::Deserialize;

use super::contents::yaml;
use crate::Result;

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct About {
    pub title: Option<String>,
    pub external_link: Option<String>,
    pub time_limit_ms: Option<f64>,
    pub memory_limit_mb: Option<f64>,
}

impl About {
    pub fn read(folder: &Path) -> Result<About> {
        yaml::read(&folder.join("metadata.yaml"))
    }
}
