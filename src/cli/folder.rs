//! Writing a set of files: all of them or none, and never over an existing one.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Files that wait in memory until [`Folder::commit`].
pub struct Folder {
    root: PathBuf,
    files: Vec<(PathBuf, String)>,
}

impl Folder {
    pub fn stage(root: &Path) -> Result<Self> {
        let is_usable = root.is_dir() || !root.exists();
        ensure!(is_usable, "{} is a file; name a folder", root.display());
        Ok(Self { root: root.into(), files: Vec::new() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn add(&mut self, name: impl AsRef<Path>, text: impl Display) -> Result<()> {
        let path = self.root.join(name);
        let is_free = fs::symlink_metadata(&path).is_err();
        ensure!(is_free, "{} already exists; remove it or write somewhere else", path.display());
        self.files.push((path, text.to_string()));
        Ok(())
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

    /// Writes every file, or takes back the ones written.
    pub fn commit(self) -> Result<()> {
        let mut created = Vec::new();
        let outcome = self.files.iter().try_for_each(|(path, text)| {
            create(path, text, &mut created)
                .with_context(|| format!("cannot write {}", path.display()))
        });
        if outcome.is_err() {
            for path in created.iter().rev() {
                // The first error is the one worth reporting.
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
        }
        outcome
    }
}

/// Makes a new file and any folders above it, and lists each in `created`.
fn create(path: &Path, text: &str, created: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let folders: Vec<_> =
        path.ancestors().skip(1).filter(|folder| *folder != Path::new("")).collect();
    for folder in folders.into_iter().rev() {
        if !folder.exists() {
            fs::create_dir(folder)?;
            created.push(folder.into());
        }
    }
    let mut file = fs::File::create_new(path)?;
    created.push(path.into());
    std::io::Write::write_all(&mut file, text.as_bytes())
}
