//! Keeps someone else's program, and its compiler, from the user's files, network and processes.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod linux;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::run::Quota;
use crate::app::judge::MEGABYTE;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It may start threads, but no process.
    Program,
    /// It forks for each board.
    Harness,
    Compiler,
}

impl Role {
    /// A program's is just over the limit on standard error, so that a flood is called that.
    fn largest_file(self) -> u64 {
        MEGABYTE * if self == Self::Compiler { 512 } else { 65 }
    }

    pub fn quota(self) -> Quota {
        Quota { processes: 16, threads: 256, written_bytes: 2 * self.largest_file() }
    }
}

/// Whether a program's standard error tells of the two errors with which it is refused things.
pub fn shows_in(errors: &str) -> bool {
    ["Permission denied", "EACCES", "Function not implemented", "ENOSYS"]
        .iter()
        .any(|sign| errors.contains(sign))
}

/// Only [`Confinement::tried`] makes one, so holding one shows that it works here.
#[derive(Clone)]
pub struct Confinement {
    readable: Vec<PathBuf>,
}

#[cfg(target_os = "linux")]
impl Confinement {
    /// `None` unless it kept a thread of our own from each thing that it should.
    pub fn tried(scratch: &Path) -> Option<Self> {
        let readable = files::of_the_system();
        linux::holds(&readable, scratch).then_some(Self { readable })
    }

    /// With the files of the compiler or interpreter at this path, wherever that is installed.
    pub fn with_tool(mut self, tool: &Path) -> Self {
        let new = Vec::from_iter(files::of_tool(tool).filter(|path| !self.readable.contains(path)));
        self.readable.extend(new);
        self
    }

    pub fn apply(&self, command: &mut Command, role: Role, writable: &Path) -> Result<()> {
        linux::confine(command, role, &self.readable, writable)
    }
}

#[cfg(not(target_os = "linux"))]
impl Confinement {
    pub fn tried(_scratch: &Path) -> Option<Self> {
        None
    }

    pub fn with_tool(self, _tool: &Path) -> Self {
        self
    }

    pub fn apply(&self, _: &mut Command, _: Role, _writable: &Path) -> Result<()> {
        anyhow::bail!("there is no confinement on this system")
    }
}

impl Confinement {
    pub fn with_folder(mut self, readable: &Path) -> Self {
        self.readable.push(readable.into());
        self
    }
}
