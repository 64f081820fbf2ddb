//! Writing a set of files: all of them or none, and never over an existing one.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};

use super::{locale, output};
use crate::app::message::message;

/// What is added is taken back, unless [`Folder::keep`] is called.
pub struct Folder {
    pub root: PathBuf,
    /// Files and folders, in the order made.
    created: Arc<Mutex<Vec<PathBuf>>>,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self> {
        let is_usable = root.is_dir() || !root.exists();
        ensure!(is_usable, "{} is a file; name a folder", root.display());
        Ok(Self { root: root.into(), created: Arc::default() })
    }

    /// Ctrl-C then takes the files back and ends the program, even in the midst of a long search.
    pub fn open_until_interrupted(root: &Path) -> Result<Self> {
        let folder = Self::open(root)?;
        let created = Arc::clone(&folder.created);
        let stop = move || {
            // The lock is held to the end, so that nothing more is added.
            let mut created = created.lock().unwrap();
            take_back(&mut created);
            std::process::exit(super::INTERRUPTED.into());
        };
        ctrlc::set_handler(stop).context("cannot catch Ctrl-C")?;
        Ok(folder)
    }

    pub fn add(&mut self, name: impl AsRef<Path>, text: impl Display) -> Result<()> {
        let path = self.root.join(name);
        let is_free = fs::symlink_metadata(&path).is_err();
        ensure!(is_free, "{} already exists; remove it or write somewhere else", path.display());
        create(&path, &text.to_string(), &mut self.created.lock().unwrap())
            .with_context(|| cannot_write(&path))
    }

    pub fn add_case(
        &mut self,
        name: &str,
        input: impl Display,
        answer: impl Display,
    ) -> Result<()> {
        self.add(format!("{name}.in"), input)?;
        self.add(format!("{name}.out"), answer)
    }

    pub fn keep(self) {
        self.created.lock().unwrap().clear();
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        take_back(&mut self.created.lock().unwrap());
    }
}

fn take_back(created: &mut Vec<PathBuf>) {
    for path in created.drain(..).rev() {
        // The error that led here is the one worth reporting.
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir(&path));
    }
}

/// Makes a new file and any folders above it, and lists each in `created`.
fn create(path: &Path, text: &str, created: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let is_missing = |folder: &&Path| *folder != Path::new("") && !folder.exists();
    let folders: Vec<_> = path.ancestors().skip(1).take_while(is_missing).collect();
    for folder in folders.into_iter().rev() {
        if !folder.exists() {
            fs::create_dir(folder)?;
            created.push(folder.into());
        }
    }
    let mut file = fs::File::create_new(path)?;
    created.push(path.into());
    file.write_all(text.as_bytes())
}

/// Fails before the work is done, if the file could not be written after it.
pub fn check_free(path: &Path, overwrite: bool) -> Result<()> {
    ensure!(overwrite || !path.exists(), message!("already-exists", path));
    let trial = || {
        if path.is_file() || path.is_dir() {
            fs::File::options().append(true).open(path)?;
        } else if path.exists() {
            return Ok(());
        }
        let above = path::absolute(path)?
            .ancestors()
            .skip(1)
            .find(|folder| folder.exists())
            .map(PathBuf::from);
        tempfile::tempfile_in(above.unwrap_or_default())?.write_all(b".")
    };
    trial().with_context(|| cannot_write(path))
}

/// The file is whole or as it was, even on a full disk.
pub fn write_file(path: &Path, overwrite: bool, text: &str) -> Result<()> {
    if !(overwrite && path.exists()) {
        let mut folder = Folder::open(Path::new(""))?;
        return folder.add(path, text).map(|()| folder.keep());
    }
    let replace = || {
        if !path.is_file() {
            return fs::write(path, text);
        }
        let path = fs::canonicalize(path)?;
        let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        new.write_all(text.as_bytes())?;
        new.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
        new.as_file().sync_all()?;
        Ok(new.persist(path).map(drop)?)
    };
    replace().with_context(|| cannot_write(path))
}

pub fn note_written(path: &Path) {
    output::note(locale::say(&message!("wrote", path)));
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
