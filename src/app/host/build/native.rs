//! Builds C, C++ and Rust as the original judge would, or else under another standard.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::habits::Helped;
use super::{Builder, CompileError, Language, Launch, Program};
use crate::app::host::{recorder, warm};
use crate::app::judge::{Kind, MEGABYTE, Observation};
use crate::app::message::message;

const FLAGS: &str = "-DONLINE_JUDGE -DBOJ -idirafter include";
/// With the few warnings that mean a bug.
const OPTIMIZED: &str =
    "-O2 -Wuninitialized -Wmaybe-uninitialized -Wreturn-type -Wmain -Wno-unused-result";
/// With the assertions of GCC's library, and those of Clang's.
const CHECKED: &str = "-g1 -w -pthread -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
const WATCH: &str = include_str!("watch.c");
/// Only newer compilers have it.
const FILLS_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
/// What older compilers only warned of.
const OLD_C: &str = "-Wno-return-mismatch -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types";
/// Old code breaks on a new standard's names, and new code needs them. The first is the usual one.
const C_STANDARDS: [&str; 2] = ["gnu11", "gnu2x"];
const CPP_STANDARDS: [&str; 6] = ["gnu++17", "gnu++14", "gnu++11", "gnu++20", "gnu++2b", "gnu++98"];
const RUST_EDITIONS: [&str; 3] = ["2021", "2024", "2018"];

/// One way to compile the source.
#[derive(Clone)]
struct Recipe {
    compiler: PathBuf,
    standard: &'static str,
}

impl Recipe {
    fn is_cpp(&self) -> bool {
        self.standard.contains('+')
    }

    /// Older compilers know the standards of 2023 only by their drafts' names.
    fn name(&self) -> String {
        self.standard.replace("gnu", "C").replace("2b", "23").replace("2x", "23")
    }
}

struct Built<'a> {
    recipe: &'a Recipe,
    helped: Helped,
    executable: Launch,
    warnings: String,
}

/// What the first of these ways gives that works, or else the first one's error.
fn first_that_builds<'a, W: Sync, T: Send>(
    usual: Result<T>,
    others: &'a [W],
    build: impl Fn(&'a W) -> Result<T> + Sync,
) -> Result<T> {
    let others = others.par_iter().with_max_len(1);
    usual.or_else(|error| others.find_map_first(|way| build(way).ok()).ok_or(error))
}

fn other_standard(usual: String, standard: String) -> Option<Observation> {
    (usual != standard).then(|| Kind::Source.says(message!("forgave-standard", usual, standard)))
}

impl Builder<'_> {
    pub(super) fn rust(self) -> Result<Program> {
        let name = self.file_name("rs");
        self.write(&name, self.text)?;
        self.write("harness.c", warm::C)?;
        let is_msvc = cfg!(windows) && self.run(self.tool, ["-vV"])?.output.contains("msvc");
        let stack = self.stack_flag(is_msvc).map(|flag| format!("-Clink-arg={flag}"));
        let build = |edition: &&str| {
            let compile = |stem, more| {
                let executable = format!("{stem}-{edition}{EXE_SUFFIX}");
                let flags = format!(
                    "{name} --crate-name solution -O --edition {edition} -Awarnings -o {executable} {more}"
                );
                self.run(self.tool, flags.split_whitespace().chain(stack.as_deref()))?;
                self.executable(&executable)
            };
            // Its linker is a C compiler.
            let with_harness = || cfg!(unix).then(|| compile("warm", "-Clink-arg=harness.c").ok());
            let (fresh, warm) = rayon::join(|| compile("solution", ""), with_harness);
            let [usual, used] = [RUST_EDITIONS[0], edition].map(|year| format!("Rust {year}"));
            let forgiven = Vec::from_iter(other_standard(usual, used));
            Ok(Program { forgiven, warm: warm.flatten(), ..Program::new(fresh?) })
        };
        first_that_builds(build(&RUST_EDITIONS[0]), &RUST_EDITIONS[1..], build)
    }

    pub(super) fn c_or_cpp(self) -> Result<Program> {
        let with = |compiler: &Path, standards: &[&'static str]| {
            Vec::from_iter(
                standards.iter().map(|standard| Recipe { compiler: compiler.into(), standard }),
            )
        };
        let is_c = self.language == Language::C;
        let mut recipes = if is_c { with(self.tool, &C_STANDARDS) } else { Vec::new() };
        recipes
            .extend(Language::Cpp.tools().iter().flat_map(|tools| with(&tools[0], &CPP_STANDARDS)));
        let (usual, as_written) =
            (&recipes[0], Helped { text: self.text.into(), ..Helped::default() });
        let build = |recipe| self.optimized(recipe, as_written.clone());
        let (built, checked) = rayon::join(|| build(usual), || self.checked(usual, &as_written));
        let Built { recipe, helped, executable, warnings } =
            first_that_builds(built, &recipes[1..], build)?;

        let mut forgiven = helped.notes.clone();
        forgiven.extend(if is_c && recipe.is_cpp() {
            Some(Kind::Source.says(message!("forgave-cpp-in-c")))
        } else {
            let [usual, used] = [usual, recipe].map(Recipe::name);
            other_standard(usual, used)
        });
        let checked = if forgiven.is_empty() { checked } else { self.checked(recipe, &helped) };
        let mut watched = checked.clone();
        watched
            .iter_mut()
            .for_each(|launch| launch.more_variables.push(("TILTPOP_WATCH", "1".into())));
        let warm =
            Builder { folder: &self.folder.join(recipe.standard), ..self }.link_harness(recipe);
        let later = |build: fn(Builder, &Recipe, &Helped) -> Result<Launch>| {
            let (recipe, helped) = (recipe.clone(), helped.clone());
            Some(self.later(move |builder| build(builder, &recipe, &helped)))
        };
        Ok(Program {
            forgiven,
            warm: warm.ok(),
            watched,
            recorded: later(|it, recipe, helped| it.recorded(recipe, helped)),
            traced: later(|it, recipe, helped| it.traced(recipe, helped)),
            checked,
            warnings,
            ..Program::new(executable)
        })
    }

    /// Builds again for as long as the compiler's words call for more help.
    fn optimized(self, recipe: &Recipe, helped: Helped) -> Result<Built<'_>> {
        let builder = Builder { folder: &self.folder.join(recipe.standard), ..self };
        let built = builder
            .compile(recipe, &helped, &format!("{OPTIMIZED} -c -o solution.o"))
            .and_then(|warnings| Ok((builder.link(recipe, "solution", "")?, warnings)));
        let said = match &built {
            Ok((_, warnings)) => warnings,
            Err(error) => error.downcast_ref().map_or("", |CompileError(errors, _)| errors),
        };
        match helped.after(said, built.is_err()) {
            Some(helped) => self.optimized(recipe, helped),
            None => {
                built.map(|(executable, warnings)| Built { recipe, helped, executable, warnings })
            }
        }
    }

    fn checked(self, recipe: &Recipe, helped: &Helped) -> Option<Launch> {
        let builder = Builder { folder: &self.folder.join("checked"), ..self };
        let executable = format!("checked{EXE_SUFFIX}");
        builder.write("watch.c", WATCH).ok()?;
        let with = |more| {
            builder.compile(
                recipe,
                helped,
                &format!("watch.c {CHECKED} {more} -lm -o {executable}"),
            )
        };
        let is_too_old = |error: &anyhow::Error| error.to_string().contains(FILLS_VARIABLES);
        with(FILLS_VARIABLES)
            .or_else(|error| if is_too_old(&error) { with("") } else { Err(error) })
            .ok()?;
        let more_variables = vec![("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into())];
        Some(Launch { more_variables, is_sanitized: true, ..builder.executable(&executable).ok()? })
    }

    /// The sanitizer is only linked in, for its report of a signal: it checks nothing.
    fn traced(self, recipe: &Recipe, helped: &Helped) -> Result<Launch> {
        let builder = Builder { folder: &self.folder.join("traced"), ..self };
        builder.write("watch.c", WATCH)?;
        let link =
            "traced.o -x c watch.c -fsanitize=address -pthread -lm -o traced".split_whitespace();
        builder.compile(recipe, helped, "-O2 -g1 -w -c -o traced.o")?;
        builder.run(&recipe.compiler, link)?;
        let options =
            "detect_leaks=0:handle_abort=1:handle_sigill=1:replace_intrin=0:replace_str=0";
        let more_variables = vec![("ASAN_OPTIONS", options.into())];
        Ok(Launch { more_variables, is_sanitized: true, ..builder.executable("traced")? })
    }

    /// Unoptimized, so that a variable in memory is always up to date.
    fn recorded(self, recipe: &Recipe, helped: &Helped) -> Result<Launch> {
        ensure!(cfg!(target_os = "linux"), "only its linkers say where the globals are");
        let builder = Builder { folder: &self.folder.join("recorded"), ..self };
        builder.write("recorder.c", recorder::C)?;
        builder.run(&recipe.compiler, ["-x", "c", "-c", "recorder.c"])?;
        let how = "-w -fsanitize-coverage=trace-pc -x none recorder.o -pthread -lm -o recorded";
        builder.compile(recipe, helped, how)?;
        builder.executable("recorded")
    }

    /// Gives the warnings.
    fn compile(self, recipe: &Recipe, helped: &Helped, how: &str) -> Result<String> {
        let name = self.file_name(if self.language == Language::C { "c" } else { "cpp" });
        self.write_helpers()?;
        self.write(&name, &helped.text)?;
        self.write("include/bits/stdc++.h", include_str!("stdc++.h"))?;
        self.write("include/visual_studio.h", include_str!("visual_studio.h"))?;
        for header in &helped.headers {
            self.write(&format!("include/{header}"), include_str!("windows.h"))?;
        }
        let language = if recipe.is_cpp() { "-x c++".into() } else { format!("-x c {OLD_C}") };
        let (help, standard) = (helped.flags.join(" "), recipe.standard);
        let flags = format!("{FLAGS} {help} -std={standard} {language} {name} {how}");
        let flags = flags.split_whitespace().map(String::from).chain(self.header_flags());
        Ok(self.run(&recipe.compiler, flags)?.errors)
    }

    /// A project's settings may name any folder that has a header.
    fn header_flags(self) -> Vec<String> {
        let headers = self.helpers_in(&[".h", ".hpp"]);
        let folders = headers.iter().filter_map(|header| Path::new(header).parent());
        folders.map(|folder| format!("-idirafter{}", folder.display())).collect()
    }

    fn link_harness(self, recipe: &Recipe) -> Result<Launch> {
        ensure!(cfg!(unix), "the harness needs fork");
        self.write("harness.c", warm::C)?;
        self.run(&recipe.compiler, ["-x", "c", "-c", "harness.c"])?;
        self.link(recipe, "warm", "harness.o")
    }

    /// A static program starts in half the time, and needs no DLL that `PATH` may have an older one
    /// of. But not every system can link one.
    fn link(
        self,
        Recipe { compiler, standard }: &Recipe,
        name: &str,
        more: &str,
    ) -> Result<Launch> {
        let executable = format!("{name}{EXE_SUFFIX}");
        let stack = self.stack_flag(false).unwrap_or_default();
        let is_linked = |other: &String| !self.text.contains(&format!("\"{}\"", &other[2..]));
        let others = self.helpers_in(&[".c", ".cpp", ".cc", ".cxx"]).into_iter().filter(is_linked);
        let others = others.flat_map(|other| {
            ["-x".into(), if other.ends_with(".c") { "c" } else { "c++" }.into(), other]
        });
        let others = Vec::from_iter(self.header_flags().into_iter().chain(others));
        let link = |how| {
            let flags = format!(
                "{FLAGS} -O2 -std={standard} {more} solution.o -o {executable} -pthread {stack} {how}"
            );
            let files = others.iter().map(String::as_str);
            self.run(compiler, flags.split_whitespace().chain(files).chain(["-lm"]))
        };
        link("-static").or_else(|_| link(""))?;
        self.executable(&executable)
    }

    /// For the linker, where a child cannot inherit a large stack. Apple's allows 512 MB on ARM.
    fn stack_flag(self, is_msvc: bool) -> Option<String> {
        let bytes = self.megabytes * MEGABYTE;
        match std::env::consts::OS {
            "windows" if is_msvc => Some(format!("/STACK:{bytes}")),
            "windows" => Some(format!("-Wl,--stack,{bytes}")),
            "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 * MEGABYTE))),
            _ => None,
        }
    }
}
