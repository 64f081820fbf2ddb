//! Builds Java, and copies of it for the warm harness and the recorder.

use std::ffi::OsStr;
use std::fs;

use anyhow::{Context, Result};
use regex_lite::Captures;

use super::java_source::{Names, names, with_sites};
use super::{Builder, CompileError, Launch, Program, line_at};
use crate::app::host::{recorder, warm};
use crate::app::judge::trace::pattern;
use crate::app::judge::{Kind, Observation, Run};
use crate::app::message::message;

/// Joining strings through `invokedynamic` costs milliseconds in every new class loader.
const COMPILER_FLAGS: [&str; 8] = [
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-XDstringConcat=inline",
    "-nowarn",
    "-encoding",
    "UTF-8",
];
/// Compiling the JVM's own start-up code is a quarter of a short run. A hot loop is not held back.
const FRESH_FLAGS: [&str; 2] =
    ["-XX:Tier3InvocationThreshold=2000", "-XX:Tier3MinInvocationThreshold=2000"];
/// Code lives for one run, so the slower compiler never pays; and classes pile up quickly.
const WARM_FLAGS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:MetaspaceSize=32m"];

impl Builder<'_> {
    /// IDEs add imports that nothing uses, of other files or of what only Java 8 had.
    pub(super) fn java(self) -> Result<Program> {
        self.java_as_written().or_else(|error| {
            let Some(CompileError(errors, _)) = error.downcast_ref() else { return Err(error) };
            let (text, forgiven) = without_imports_quoted_in(errors, self.text);
            let program =
                (!forgiven.is_empty()).then(|| Builder { text: &text, ..self }.java_as_written());
            Ok(Program { forgiven, ..program.and_then(Result::ok).ok_or(error)? })
        })
    }

    fn java_as_written(self) -> Result<Program> {
        let Names { file_stem, main_class } = names(self.text);
        let name = format!("{file_stem}.java");
        let warm_name = format!("warm/{name}");
        self.write(&name, self.text)?;
        self.write(&warm_name, &self.text.replace("System.exit(", "tiltpop.Harness.exit("))?;
        self.write("harness/Harness.java", warm::JAVA)?;
        self.write("harness/Watch.java", include_str!("Watch.java"))?;
        let (fresh, warm) = rayon::join(
            || self.javac("classes", &[&name]),
            || self.javac("warm", &[&warm_name, "harness/Harness.java", "harness/Watch.java"]),
        );
        fresh?;

        // The runtime beside the compiler is sure to be new enough for its output.
        let beside = dunce::canonicalize(self.tool)?.with_file_name("java");
        let runtime = which::which(beside).or_else(|_| which::which("java"));
        let runtime = runtime.ok().context(message!("no-tool", name = "java", tool = "JDK"))?;
        let flags = self.language.runtime_flags(self.megabytes);
        self.run(&runtime, flags.iter().map(String::as_str).chain(["-version"]))?;
        let (java, main_class) = (Launch::new(runtime, flags), OsStr::new(&main_class));
        let [classes, warm_classes, harness] =
            ["classes", "warm", "harness"].map(|name| self.folder.join(name).into_os_string());
        // The solution's classes must be out of the harness's own class path.
        let warm = warm.and_then(|_| {
            Ok(fs::rename(self.folder.join("warm/tiltpop"), self.folder.join("harness/tiltpop"))?)
        });
        // A board may be read as a resource, from the working folder.
        let path = |folders: &[&OsStr]| std::env::join_paths([folders, &[".".as_ref()]].concat());
        let copy = path(&[self.folder.join("recorded").as_ref(), &harness])?;
        let (both, classes, harness) =
            (path(&[&classes, &harness])?, path(&[&classes])?, path(&[&harness])?);
        let arguments =
            ["-cp".as_ref(), &*harness, "tiltpop.Harness".as_ref(), &warm_classes, main_class];
        let watched = java.with(["-cp".as_ref(), &*both, "tiltpop.Watch".as_ref(), main_class]);
        let recorded = java.with(["-cp".as_ref(), &*copy, "tiltpop.Recorder".as_ref(), main_class]);
        let recorded = self.later(move |builder| {
            let name = format!("recorded/{name}");
            builder.write(&name, &with_sites(builder.text))?;
            builder.write("harness/Recorder.java", recorder::JAVA)?;
            builder.javac("recorded", &[&name, "harness/Recorder.java"]).map(|_| recorded)
        });
        Ok(Program {
            recorded: Some(recorded),
            watched: warm.is_ok().then_some(watched),
            warm: warm.ok().map(|()| java.with(WARM_FLAGS).with(arguments)),
            ..Program::new(java.with(FRESH_FLAGS).with(["-cp".as_ref(), &*classes, main_class]))
        })
    }

    fn javac(self, into: &str, files: &[&str]) -> Result<Run> {
        fs::create_dir_all(self.folder.join(into))?;
        let words = [&COMPILER_FLAGS[..], &["-cp", "harness", "-d", into], files].concat();
        self.run(self.tool, words.into_iter().map(String::from).chain(self.helpers_in(&[".java"])))
    }
}

/// Every other line keeps its number.
fn without_imports_quoted_in(errors: &str, text: &str) -> (String, Vec<Observation>) {
    let import = pattern(r"(?m)^[ \t]*import[ \t]+([^;\n]+);");
    let mut forgiven = Vec::new();
    let rest = import.replace_all(text, |found: &Captures| {
        if !errors.contains(&found[0]) {
            return found[0].to_owned();
        }
        let line = line_at(text, found.get(0).map_or(0, |whole| whole.start()));
        forgiven.push(Kind::Source.says(message!("forgave-import", name = &found[1])).at(line));
        String::new()
    });
    (rest.into(), forgiven)
}
