//! A build that only a failing program needs, so it is made when it is first asked for.

use std::path::PathBuf;
use std::sync::OnceLock;

use super::{Builder, Launch, allow_running};
use crate::app::host::confine::Confinement;

#[derive(Clone)]
pub(super) struct Deferred {
    folder: PathBuf,
    confinement: Option<Confinement>,
    tools: Vec<Launch>,
    launch: Launch,
    is_built: OnceLock<bool>,
}

impl Deferred {
    pub fn launch(&self) -> Option<&Launch> {
        let Self { folder, confinement, tools, launch, is_built } = self;
        let build = || {
            let is_linked_here = launch.executable.starts_with(folder);
            tools.iter().all(|tool| tool.run_tool(folder, confinement.as_ref()).is_ok())
                && (!is_linked_here || allow_running(&launch.executable).is_ok())
        };
        is_built.get_or_init(build).then_some(launch)
    }
}

impl Builder<'_> {
    /// What `launch` starts once these tools have run in the builder's folder.
    pub(super) fn after(self, tools: Vec<Launch>, launch: Launch) -> Deferred {
        let (folder, confinement) = (self.folder.into(), self.confinement.cloned());
        Deferred { folder, confinement, tools, launch, is_built: OnceLock::new() }
    }
}
