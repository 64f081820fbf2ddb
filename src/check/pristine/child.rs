//! The fork server's processes and protocol. A child is made by `fork` and killed on drop, and
//! exchanges length-prefixed strings with its parent over a Unix socket pair.

#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use crate::check::guard::exit_now;

/// It is ended when this is dropped.
pub(super) struct Child {
    id: libc::pid_t,
    pub socket: UnixStream,
}

impl Child {
    /// The child runs `life` with its end of the socket, prints nothing, and never returns.
    pub fn fork(longest_wait: Duration, life: impl FnOnce(UnixStream)) -> Option<Self> {
        let (socket, theirs) = (!cfg!(miri)).then(UnixStream::pair)?.ok()?;
        _ = socket.set_read_timeout(Some(longest_wait));
        // SAFETY: The C library keeps its allocator usable in the child. Any other lock that another
        // thread held stays locked there, and a trial that waits for one is given up.
        match unsafe { libc::fork() } {
            -1 => None,
            0 => {
                detach(&theirs);
                _ = catch_unwind(AssertUnwindSafe(|| life(theirs)));
                exit_now(0)
            }
            id => Some(Self { id, socket }),
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // SAFETY: These take no pointer but a null one, and the id is ours until it is waited for.
        unsafe {
            libc::kill(self.id, libc::SIGKILL);
            libc::waitpid(self.id, std::ptr::null_mut(), 0);
        }
    }
}

/// Lets go of all files but standard input, since a pipe or a lock that stayed open here would hold
/// up the parent's other threads. The child also ends with its parent, and on Ctrl-C.
fn detach(socket: &UnixStream) {
    let names = fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let open = Vec::from_iter(names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()));
    let Ok(nothing) = File::options().read(true).write(true).open("/dev/null") else { exit_now(0) };
    // SAFETY: These take no pointers. Each descriptor stays open, so its owner may still close it.
    unsafe {
        for file in open.into_iter().filter(|file| ![0, socket.as_raw_fd()].contains(file)) {
            libc::dup2(nothing.as_raw_fd(), file);
        }
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        libc::signal(libc::SIGINT, libc::SIG_DFL);
        libc::signal(libc::SIGTERM, libc::SIG_DFL);
    }
}

/// Their number, and then each after its length. If the other side is gone, no reply will come.
pub(super) fn send(mut socket: &UnixStream, texts: impl IntoIterator<Item = String>) {
    let texts = Vec::from_iter(texts);
    let mut bytes = texts.len().to_ne_bytes().to_vec();
    for text in texts {
        bytes.extend(text.len().to_ne_bytes().into_iter().chain(text.into_bytes()));
    }
    _ = socket.write_all(&bytes);
}

pub(super) fn receive(socket: &UnixStream) -> Option<Vec<String>> {
    let bytes = |count| {
        let (mut socket, mut bytes) = (socket, vec![0; count]);
        socket.read_exact(&mut bytes).ok().map(|()| bytes)
    };
    let number = || Some(usize::from_ne_bytes(bytes(size_of::<usize>())?.try_into().ok()?));
    (0..number()?).map(|_| String::from_utf8(bytes(number()?)?).ok()).collect()
}
