//! The files of a folder, within limits that no real problem comes near.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::text::display;
use crate::text::error::{Error, Result};
use crate::tr;

const MOST_ENTRIES: usize = 50_000;
const MOST_DEPTH: usize = 16;

pub struct Listing {
    pub root: PathBuf,
    /// Relative to the root. Hidden files are left out.
    pub files: BTreeSet<PathBuf>,
    pub folders: BTreeSet<PathBuf>,
}

impl Listing {
    pub fn of(root: &Path) -> Result<Listing> {
        let mut listing =
            Listing { root: root.into(), files: BTreeSet::new(), folders: BTreeSet::new() };
        listing.add(Path::new(""), &mut Vec::new())?;
        Ok(listing)
    }

    /// Links are followed. `above` holds the real paths of the folders on the way here.
    fn add(&mut self, folder: &Path, above: &mut Vec<PathBuf>) -> Result<()> {
        let path = if above.is_empty() { self.root.clone() } else { self.root.join(folder) };
        let (shown, unreadable) = (display::path(&path), |error| Error::reading(&path, &error));
        let real = path.canonicalize().map_err(unreadable)?;
        if above.iter().any(|other| other.starts_with(&real)) {
            return Err(tr!(
                "{shown} is a link that loops back to a folder above it\nhint: remove the link",
                "{shown}: 상위 폴더로 되돌아가는 링크입니다\n도움말: 이 링크를 지워 주세요"
            )
            .into());
        } else if above.len() > MOST_DEPTH {
            return Err(tr!(
                "{shown} lies deeper than the limit of {MOST_DEPTH} folders",
                "{shown}: 폴더 깊이 제한({MOST_DEPTH}단계)을 넘습니다"
            )
            .into());
        }
        above.push(real);
        for entry in path.read_dir().map_err(unreadable)? {
            let name = entry.map_err(unreadable)?.file_name();
            if name.as_encoded_bytes().starts_with(b".")
                || name == "__MACOSX"
                || name == "__pycache__"
            {
                continue;
            } else if self.files.len() + self.folders.len() >= MOST_ENTRIES {
                let root = display::path(&self.root);
                return Err(tr!(
                    "{root} holds more than the limit of 50,000 files\nhint: name the folder of one problem",
                    "{root}: 파일이 제한(50,000개)보다 많습니다\n도움말: 문제 하나가 든 폴더를 적어 주세요"
                )
                .into());
            } else if path.join(&name).is_dir() {
                self.folders.insert(folder.join(&name));
                self.add(&folder.join(name), above)?;
            } else {
                // A broken link is listed too, and is reported if it turns out to matter.
                self.files.insert(folder.join(name));
            }
        }
        above.pop();
        Ok(())
    }

    pub fn has_file(&self, path: impl AsRef<Path>) -> bool {
        self.files.contains(path.as_ref())
    }

    pub fn has_folder(&self, path: impl AsRef<Path>) -> bool {
        self.folders.contains(path.as_ref())
    }

    /// The files and folders directly in `folder`, in lexicographic order.
    pub fn within(&self, folder: impl AsRef<Path>) -> Vec<&Path> {
        let folder = folder.as_ref();
        let below = [&self.files, &self.folders]
            .map(|set| set.range(folder.to_owned()..).take_while(|path| path.starts_with(folder)));
        let mut entries: Vec<_> = below
            .into_iter()
            .flatten()
            .filter(|path| path.parent() == Some(folder))
            .map(PathBuf::as_path)
            .collect();
        entries.sort();
        entries
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
