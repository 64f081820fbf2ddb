//! Which of a student's programs is the solution, told by what each does on a few plain boards.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::contents::{Contents, can_start, listed, may_read_input};
use crate::app::host::{Allowed, Built, Solution, run};
use crate::app::judge::Settings;
use crate::app::judge::sight::{Sight, solves_another_than};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

struct Candidate<'a> {
    file: &'a Path,
    /// An error if it could not be tried, as when its compiler is missing.
    built: Result<Built>,
    /// `None` then, and if it does not compile.
    sight: Option<Sight>,
}

impl Candidate<'_> {
    fn solves(&self) -> bool {
        self.sight.as_ref().is_some_and(Sight::solves)
    }

    fn is_flawless(&self) -> bool {
        self.sight.as_ref().is_some_and(|sight| sight.wrong_answers == 0)
    }

    fn solves_another_than(&self, problem: Problem) -> Result<bool> {
        let Ok(built) = &self.built else { return Ok(false) };
        Ok(built.tried(|runner| solves_another_than(runner, problem))? == Some(true))
    }

    /// Such as a greeting, a module of helpers or `setup.py`.
    fn ignores_the_board(&self) -> bool {
        self.sight.as_ref().is_none_or(|sight| sight.behaviors == 1) && !may_read_input(self.file)
    }
}

/// The one program that solves the problem, or else the only file that could be meant to.
pub fn choose<P: Puzzle>(
    folder: &Path,
    contents: &Contents,
    settings: &Settings<P>,
    allowed: &Allowed,
) -> Result<(PathBuf, Built)> {
    let build = |file, left_out: &[&Path]| {
        Built::new(&Solution::Source(contents.sources(file, left_out)), settings, allowed)
    };
    if let ([only], [], []) = (&contents.programs[..], &contents.parts[..], &contents.unread[..]) {
        return Ok((only.clone(), build(only, &[])?));
    }
    let tried = |file, left_out: &[&Path]| {
        let built = build(file, left_out);
        let sight =
            built.as_ref().map_or(Ok(None), |built| built.tried(|it| Sight::of(it, settings)))?;
        run::check_interrupt().map(|()| Candidate { file, built, sight })
    };
    let all = contents.programs.iter().map(|file| tried(file, &[]));
    let mut candidates = all.collect::<Result<Vec<_>>>()?;

    prefer(&mut candidates, |it| Ok(it.solves() && !it.solves_another_than(settings.problem)?))?;
    prefer(&mut candidates, |it| {
        Ok(it.solves() || !it.ignores_the_board() && !it.solves_another_than(settings.problem)?)
    })?;
    let is_solved = candidates.iter().all(Candidate::solves);
    let mut open = Vec::new();
    if is_solved {
        prefer(&mut candidates, |it| Ok(it.is_flawless()))?;
        let files = Vec::from_iter(candidates.iter().map(|it| it.file));
        // A test or a launcher leaves the reading and the solving to another of them.
        prefer(&mut candidates, |it| {
            Ok(may_read_input(it.file) || tried(it.file, &files)?.solves())
        })?;
    } else {
        let has_no_attempt = candidates.iter().all(Candidate::ignores_the_board);
        let may_be_it = |part: &&PathBuf| can_start(part) || has_no_attempt && may_read_input(part);
        open.extend(contents.parts.iter().filter(may_be_it).cloned());
        open.extend(contents.unread.iter().cloned());
    }
    open.splice(..0, candidates.iter().map(|it| it.file.to_owned()));
    let names = listed(&open, folder);
    match (open.len(), is_solved) {
        (1, _) => Ok((open.remove(0), candidates.remove(0).built?)),
        (_, true) => bail!(message!("several-solve", names)),
        (_, false) => bail!(message!("none-solves", names)),
    }
}

/// Where there is still a choice, and some are better, it keeps only those.
fn prefer<T>(choices: &mut Vec<T>, is_better: impl Fn(&T) -> Result<bool>) -> Result<()> {
    if choices.len() > 1 {
        let marks = choices.iter().map(is_better).collect::<Result<Vec<_>>>()?;
        let (has_better, mut marks) = (marks.contains(&true), marks.into_iter());
        choices.retain(|_| marks.next() == Some(has_better));
    }
    Ok(())
}
