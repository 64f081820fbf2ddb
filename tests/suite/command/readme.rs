//! The `console` examples in the README and the manual print what they show.

use std::path::Path;

use super::{finish, is_installed};

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fence = format!("```{language}");
    page.split(&*fence).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

/// Each command, and what it is shown to print.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let each = blocks(page, "console").into_iter().flat_map(|block| block.split("\n$ ").skip(1));
    each.map(|example| example.split_once('\n').unwrap())
}

#[test]
fn examples_print_what_they_show() {
    let bin = Path::new(env!("CARGO_BIN_EXE_tiltpop")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    for page in [
        "README.md",
        "docs/quick-start.ko.md",
        "docs/check-my-solution.md",
        "docs/practise.md",
        "docs/commands.md",
    ] {
        let text = std::fs::read_to_string(page).unwrap();
        let examples = Vec::from_iter(examples(&text));
        assert!(!examples.is_empty(), "{page}");
        for (command, shown) in examples {
            if command.contains(".py") && !is_installed("python3", "the README's Python example") {
                continue;
            }
            let run = finish(
                assert_cmd::Command::new("sh")
                    .args(["-c", command])
                    .env("PATH", &path)
                    .env("LC_ALL", "C")
                    .env_remove("LANGUAGE")
                    .env_remove("COLUMNS"),
            );
            assert_eq!(run.out.trim_end(), shown.trim_end(), "{page}: {command}\n{}", run.err);
        }
    }
}

#[test]
fn the_manual_shows_what_the_examples_print() {
    let pages =
        ["README.md", "docs/fuzz-my-solver.md"].map(|page| std::fs::read_to_string(page).unwrap());
    for (name, page) in ["own_marble", "own_puyo"].into_iter().zip(pages) {
        let shown = page.split(&format!("$ cargo run --example {name}\n")).nth(1).unwrap();
        let printed = finish(&mut assert_cmd::Command::new(super::example(name))).success();
        // The rest has this machine's paths.
        let report = printed.split("\nIt was found with the saved file").next().unwrap();
        assert_eq!(report, shown.split("```").next().unwrap());
    }
}

const GUIDE: &str = include_str!("../../../docs/differential-testing.md");

/// The test and the fuzz target need a crate of their own, and `tests/clients/` builds those.
#[test]
fn the_guides_listings_are_the_example() {
    let listings = blocks(GUIDE, "rust").into_iter().filter(|code| !code.starts_with("\n#"));
    let example = include_str!("../../../examples/own_problem.rs");
    assert_eq!(String::from_iter(listings), example[example.find("\nuse ").unwrap()..]);
}

#[test]
#[cfg(unix)]
fn the_guide_shows_what_its_program_prints_and_a_saved_move_is_tried_first() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path().canonicalize().unwrap();
    let run = |step| {
        let mut program = assert_cmd::Command::new(super::example("own_problem"));
        finish(program.arg(step).current_dir(&project)).success()
    };
    assert_eq!(examples(GUIDE).count(), 3);
    for (command, shown) in examples(GUIDE) {
        let step = command.strip_prefix("cargo run --example own_problem -- ").unwrap();
        assert_eq!(run(step).replace(project.to_str().unwrap(), "/home/me/game"), shown);
    }
    let report = run("guided");
    finish(assert_cmd::Command::new("sh").args(["-c", report.lines().last().unwrap()])).success();
    assert!(run("guided").contains("It was found with the saved file corpus/move/"));
}
