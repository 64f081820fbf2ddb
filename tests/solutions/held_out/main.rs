//! Faulty solvers written from the rules alone, to measure how the suite does on unseen faults.
//!
//! `held_out list` names the faults. `held_out PROBLEM NAME` solves the clean input on stdin
//! with that fault, or correctly when NAME is `none`.

mod marble;
mod puyo;

use std::fmt::Debug;
use std::{env, io, process};

/// A fault's variant name in kebab case.
fn name(fault: impl Debug) -> String {
    let mut name = String::new();
    for letter in format!("{fault:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn select<F: Copy + Debug>(faults: &[F], wanted: &str) -> Option<F> {
    let found = faults.iter().copied().find(|fault| name(fault) == wanted);
    if found.is_none() && wanted != "none" {
        usage();
    }
    found
}

fn usage() -> ! {
    eprintln!("usage: held_out list | held_out puyo|marble NAME|none");
    process::exit(2)
}

fn input() -> String {
    io::read_to_string(io::stdin()).expect("stdin is text")
}

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["list"] => {
            puyo::FAULTS.iter().for_each(|fault| println!("puyo {}", name(fault)));
            marble::FAULTS.iter().for_each(|fault| println!("marble {}", name(fault)));
        }
        ["puyo", wanted] => println!("{}", puyo::solve(select(&puyo::FAULTS, wanted), &input())),
        ["marble", wanted] => {
            println!("{}", marble::solve(select(&marble::FAULTS, wanted), &input()));
        }
        _ => usage(),
    }
}
