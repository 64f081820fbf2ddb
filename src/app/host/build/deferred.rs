//! A build that only a failing program needs, so it is made when it is first asked for.

use std::sync::{Arc, LazyLock};

use anyhow::Result;

use super::{Builder, Launch};

/// `None` if it does not build.
pub(super) type Deferred =
    Arc<LazyLock<Option<Launch>, Box<dyn FnOnce() -> Option<Launch> + Send>>>;

impl Builder<'_> {
    pub(super) fn later(
        self,
        build: impl FnOnce(Builder) -> Result<Launch> + Send + 'static,
    ) -> Deferred {
        let Self { language, megabytes, .. } = self;
        let (tool, folder) = (self.tool.to_owned(), self.folder.to_owned());
        let (text, helpers) = (self.text.to_owned(), self.helpers.to_vec());
        let confinement = self.confinement.cloned();
        Arc::new(LazyLock::new(Box::new(move || {
            let (tool, folder, text, helpers) = (&tool, &folder, &text, &helpers);
            let confinement = confinement.as_ref();
            build(Builder { language, tool, folder, text, helpers, megabytes, confinement }).ok()
        })))
    }
}
