//! The `console` examples in the README and the Korean quick start print what they show.

use std::path::Path;

use super::{finish, is_installed};

#[test]
fn examples_print_what_they_show() {
    let bin = Path::new(env!("CARGO_BIN_EXE_tiltpop")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    for page in ["README.md", "docs/quick-start.ko.md"] {
        let text = std::fs::read_to_string(page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(examples.len() >= 2, "{page}");
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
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
