//! The boards that a project keeps as tests, which every check tries first.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::{Checkable, Disagreement};
use crate::text::{Options, read_all};

/// Why a check did not pass.
#[non_exhaustive]
pub enum CheckError {
    /// The engine is wrong.
    Disagreement(Disagreement),
    /// A saved board could not be tried.
    #[non_exhaustive]
    Unreadable {
        /// The file, or its folder.
        path: PathBuf,
        /// What is wrong with it.
        cause: Box<dyn Error + Send + Sync>,
    },
}

impl From<Disagreement> for CheckError {
    fn from(found: Disagreement) -> Self {
        Self::Disagreement(found)
    }
}

impl Error for CheckError {}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disagreement(found) => found.fmt(f),
            Self::Unreadable { path, cause } => write!(f, "{}: {cause}", path.display()),
        }
    }
}

/// The same as `Display`, so that `unwrap` prints a readable board.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(super) fn folder<B: Checkable>(project: &Path) -> PathBuf {
    project.join("corpus").join(B::PUZZLE)
}

/// Those of each `NAME.in` in the folder, in order of name. There may be no such folder.
pub(super) fn boards<B: Checkable>(folder: &Path) -> Result<Vec<B>, CheckError> {
    let listing =
        fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> = match listing {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listing => listing.map_err(|error| unreadable(folder, error.into()))?,
    };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    let mut boards = Vec::new();
    for path in paths {
        let read = || Ok(read_all(B::read(&*fs::read(&path)?, Options::default()))?);
        boards.extend(read().map_err(|cause| unreadable(&path, cause))?);
    }
    Ok(boards)
}

fn unreadable(path: &Path, cause: Box<dyn Error + Send + Sync>) -> CheckError {
    CheckError::Unreadable { path: path.into(), cause }
}
