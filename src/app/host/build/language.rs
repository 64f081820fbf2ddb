//! The languages that the judge can build, and what each is allowed.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::app::host::{Solution, Sources};
use crate::app::message::message;
use crate::app::problem::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    PyPy,
    Java,
    JavaScript,
    /// A command that is none of the interpreters.
    Unknown,
}

impl Language {
    pub fn of(solution: &Solution) -> Result<Self> {
        match solution {
            Solution::Command(words) => {
                Ok(words.first().map_or(Self::Unknown, |name| Self::of_command(name.as_ref())))
            }
            Solution::Source(Sources { main, .. }) => {
                Self::of_source(main).with_context(|| message!("unknown-ending", path = &**main))
            }
        }
    }

    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    fn of_command(program: &Path) -> Self {
        let name = program.file_stem().unwrap_or_default().to_string_lossy();
        match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "python" | "py" => Self::Python,
            "pypy" => Self::PyPy,
            "java" => Self::Java,
            "node" | "nodejs" => Self::JavaScript,
            _ => Self::Unknown,
        }
    }

    /// The problem's time limit, stretched for a slower language.
    pub fn time_allowed(self, problem: Problem) -> Duration {
        match self {
            Self::Python | Self::PyPy | Self::JavaScript => problem.script_time_limit(),
            Self::Java => 2 * problem.time_limit() + Duration::from_secs(1),
            _ => problem.time_limit(),
        }
    }

    /// The problem's memory limit as the original judge stretched it, less the runtime's share.
    pub fn megabytes_allowed(self, problem: Problem) -> u64 {
        let limit = problem.megabytes();
        let in_all = match self {
            Self::Java => 2 * limit + 16,
            Self::Python => problem.python_megabytes(),
            Self::PyPy => 2 * limit + 128,
            Self::JavaScript => 2 * limit,
            _ => limit,
        };
        in_all - self.runtime_megabytes()
    }

    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::PyPy | Self::JavaScript)
    }

    /// Megabytes that the runtime itself may use on top of any memory limit.
    pub fn runtime_megabytes(self) -> u64 {
        match self {
            Self::Python => 32,
            Self::PyPy | Self::Java | Self::JavaScript => 128,
            _ => 0,
        }
    }

    /// Flags that tell a runtime its memory limit, for the heap and the stack. Without them it
    /// sizes its heap by the machine, and may hold more garbage than the limit allows.
    pub fn runtime_flags(self, megabytes: u64) -> Vec<String> {
        let megabytes = megabytes.max(8);
        let flags = match self {
            Self::Java => format!(
                "-Xmx{megabytes}m -Xss{}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1",
                megabytes.min(1024),
            ),
            // Node must stop short of the real stack, which only Linux lets us make this large.
            Self::JavaScript => {
                let most = match std::env::consts::OS {
                    "linux" => megabytes,
                    "macos" => 60,
                    _ => 8,
                };
                format!(
                    "--max-old-space-size={megabytes} --stack-size={}",
                    megabytes.min(most) * 900
                )
            }
            _ => String::new(),
        };
        flags.split_whitespace().map(String::from).collect()
    }

    pub fn smallest_program(self) -> &'static str {
        match self {
            Self::C | Self::Unknown => "#include <stdio.h>\nint main(void) { return 0; }",
            Self::Cpp => "#include <cstdio>\nint main() {}",
            Self::Rust => "fn main() {}",
            Self::Java => "class Main {}",
            Self::Python | Self::PyPy | Self::JavaScript => "",
        }
    }

    /// The compilers or interpreters that would do, best first, and what to install to get one.
    pub(super) fn toolchain(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::C => (
                &["gcc", "clang", "cc"],
                "GCC (Debian: gcc; Windows: MinGW-w64; macOS: xcode-select --install)",
            ),
            Self::Cpp => (
                &["g++", "clang++", "c++"],
                "GCC (Debian: g++; Windows: MinGW-w64; macOS: xcode-select --install)",
            ),
            Self::Rust => (&["rustc"], "Rust (rustup)"),
            Self::Python | Self::PyPy => (&["python3", "python", "py", "pypy3"], "Python 3"),
            Self::Java => (&["javac"], "JDK (Debian: default-jdk)"),
            Self::JavaScript | Self::Unknown => (&["node", "nodejs"], "Node.js"),
        }
    }

    /// Those of them that are on `PATH`. There is at least one.
    pub fn tools(self) -> Result<Vec<PathBuf>> {
        let (names, tool) = self.toolchain();
        let found: Vec<_> = names.iter().filter_map(|name| which::which(name).ok()).collect();
        Some(found)
            .filter(|found| !found.is_empty())
            .with_context(|| message!("no-tool", name = names[0], tool))
    }
}
