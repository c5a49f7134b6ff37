//! The table of toolchains, with the user's config file laid over it.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use serde::Deserialize;

use super::toolchain::Toolchain;
use super::{messages, template};
use crate::text::lang::closest;
use crate::text::{decode, display};
use crate::{Result, Text, file};

const BUILT_IN: &str = include_str!("toolchains.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile<T> {
    cache_mb: Option<u32>,
    assistant: Option<Assistant>,
    #[serde(default = "BTreeMap::new")]
    toolchains: BTreeMap<String, T>,
}

/// The user's own command that answers a prompt.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assistant {
    pub command: Vec<String>,
    /// For one reply.
    pub seconds: Option<NonZeroU32>,
    pub rounds: Option<NonZeroU32>,
}

#[derive(Clone)]
pub struct Config {
    pub assistant: Option<Assistant>,
    pub cache_folder: Option<PathBuf>,
    pub(super) cache_mb: u32,
    /// Those whose extensions the user has set come first, and so win.
    toolchains: Vec<Toolchain>,
}

impl Config {
    /// Reads `path`, or else the file in the usual place if there is one.
    pub fn load(path: Option<&Path>) -> Result<Config> {
        let usual = Xdg::new().ok().map(|xdg| xdg.config_dir().join("upsolve/config.toml"));
        let path = path.or(usual.as_deref().filter(|path| path.exists()));
        let text =
            path.map_or(Ok(Vec::new()), |path| file::read(path, file::MAX_SETTINGS_BYTES))?;
        Config::parse(&String::from_utf8_lossy(&decode::test_file(&text)))
            .map_err(|fault| messages::bad_config(path.unwrap_or(Path::new("")), fault))
    }

    pub fn parse(own: &str) -> std::result::Result<Config, Text> {
        let fault = |error: toml::de::Error| {
            Text::verbatim(display::visible_lines(error.to_string().as_bytes()))
        };
        // Read alone first, so that a fault is reported with its line.
        toml::from_str::<ConfigFile<Toolchain>>(own).map_err(fault)?;
        let own: ConfigFile<toml::Table> = toml::from_str(own).map_err(fault)?;
        let mut tables =
            toml::from_str::<ConfigFile<toml::Table>>(BUILT_IN).map_err(fault)?.toolchains;
        for (name, fields) in &own.toolchains {
            tables.entry(name.clone()).or_default().extend(fields.clone());
        }
        let mut toolchains = Vec::new();
        for (name, table) in &tables {
            let mut toolchain: Toolchain =
                with_inherited(name, table, &tables)?.try_into().map_err(fault)?;
            toolchain.name = name.clone();
            if let (Some(standard), false) = (&toolchain.standard, table.contains_key("compile")) {
                toolchain.compile.retain(|word| !word.starts_with("-std="));
                toolchain.compile.push(format!("-std={standard}"));
            }
            let name = &toolchain.name;
            if let Some(field) = toolchain.bad_field() {
                return Err(messages::bad_toolchain_field(field, name));
            }
            let mut words = toolchain.compile.iter().chain(&toolchain.run);
            if let Some(word) = words.find(|word| template::is_misspelt(word)) {
                return Err(messages::unknown_placeholder(name, word));
            }
            toolchains.push(toolchain);
        }
        let sets_extensions = |name: &str| {
            own.toolchains.get(name).is_some_and(|table| table.contains_key("extensions"))
        };
        toolchains.sort_by_key(|toolchain| {
            (!sets_extensions(&toolchain.name), toolchain.inherits.is_some())
        });
        let cache_folder = Xdg::new().ok().map(|xdg| xdg.cache_dir().join("upsolve"));
        Ok(Config {
            assistant: own.assistant,
            cache_folder,
            cache_mb: own.cache_mb.unwrap_or(1024),
            toolchains,
        })
    }

    pub fn toolchain(&self, name: &str) -> Result<&Toolchain> {
        self.toolchains.iter().find(|toolchain| toolchain.name == name).ok_or_else(|| {
            let names = self.toolchains.iter().map(|toolchain| toolchain.name.as_str());
            let choices = closest(name, names.clone())
                .map_or(names.collect::<Vec<_>>().join(", "), String::from);
            messages::unknown_toolchain(name, choices)
        })
    }

    /// The toolchain that a file's extension calls for.
    pub fn toolchain_for(&self, path: &Path) -> Option<&Toolchain> {
        let extension = path.extension()?.to_str()?;
        let is_wanted =
            |known: &String| known.trim_start_matches('.').eq_ignore_ascii_case(extension);
        self.toolchains.iter().find(|toolchain| toolchain.extensions.iter().any(is_wanted))
    }

    /// The toolchain that a source's `#!` line calls for.
    pub(super) fn toolchain_by_shebang(&self, text: &[u8]) -> Option<&Toolchain> {
        let line =
            String::from_utf8_lossy(text.strip_prefix(b"#!")?.split(|byte| *byte == b'\n').next()?);
        self.toolchains
            .iter()
            .find(|toolchain| toolchain.shebang.as_ref().is_some_and(|word| line.contains(word)))
    }

    pub(super) fn extensions(&self) -> String {
        let own = self.toolchains.iter().filter(|toolchain| toolchain.inherits.is_none());
        let usual = own.filter_map(|toolchain| toolchain.extensions.first());
        let dotted = Vec::from_iter(usual.map(|extension| format!(".{extension}")));
        display::visible(dotted.join(" ").as_bytes())
    }
}

/// A toolchain's own fields, laid over those of the one that it inherits from.
fn with_inherited(
    name: &str,
    own: &toml::Table,
    all: &BTreeMap<String, toml::Table>,
) -> std::result::Result<toml::Table, Text> {
    let Some(parent) = own.get("inherits").and_then(toml::Value::as_str) else {
        return Ok(own.clone());
    };
    let inherited = all.get(parent).filter(|table| !table.contains_key("inherits"));
    let inherited = inherited.ok_or_else(|| messages::unknown_parent(name, parent))?;
    Ok(inherited.clone().into_iter().chain(own.clone()).collect())
}
