//! The rows so far, kept on disk as they come, so that neither Ctrl-C nor a kill loses any.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::row::Row;
use super::sheet;
use crate::app::cli::{folder, locale, output};
use crate::app::message::message;

pub struct Marks {
    /// By their place in the class.
    rows: BTreeMap<usize, Row>,
    file: Option<PathBuf>,
    overwrite: bool,
}

impl Marks {
    pub fn new(file: Option<&Path>, overwrite: bool) -> Result<Self> {
        let mut both =
            file.into_iter().flat_map(|file| [Some(file.into()), partial(file)]).flatten();
        both.try_for_each(|path| folder::check_free(&path, overwrite))?;
        Ok(Self { rows: BTreeMap::new(), file: file.map(PathBuf::from), overwrite })
    }

    pub fn rows(&self) -> Vec<Row> {
        self.rows.values().cloned().collect()
    }

    pub fn add(&mut self, index: usize, row: Row) -> Result<()> {
        self.rows.insert(index, row);
        let Some(partial) = self.file.as_deref().and_then(partial) else { return Ok(()) };
        folder::write_file(&partial, true, &sheet::csv(&self.rows())?)
    }

    pub fn close(self, is_whole: bool) -> Result<()> {
        let Some(file) = self.file.as_deref().filter(|_| !self.rows.is_empty()) else {
            return Ok(());
        };
        let written =
            is_whole.then(|| folder::write_file(file, self.overwrite, &sheet::csv(&self.rows())?));
        let partial = partial(file).filter(|partial| partial.exists());
        if let Some(Ok(())) = written {
            folder::note_written(file);
            return Ok(partial.map_or(Ok(()), std::fs::remove_file)?);
        }
        partial
            .iter()
            .for_each(|path| output::note(locale::say(&message!("marks-so-far", path = &**path))));
        written.unwrap_or(Ok(()))
    }
}

/// A device, such as `/dev/stdout`, has none.
pub fn partial(file: &Path) -> Option<PathBuf> {
    (file.is_file() || !file.exists()).then(|| file.with_extension("partial.csv"))
}
