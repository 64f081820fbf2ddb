//! What a terminal shows while the judge works.

use std::cell::RefCell;

use indicatif::ProgressBar;

use crate::app::cli::{locale, output};
use crate::app::judge::{Conclusion, Failure, News, Report};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::render::verdict::{self, Part};

pub struct Waiting<P> {
    problem: Problem,
    pub bar: ProgressBar,
    known: RefCell<Option<Report<P>>>,
}

impl<P: Puzzle> Waiting<P> {
    pub fn new(problem: Problem) -> Self {
        Self { problem, bar: output::progress(0, "runs"), known: None.into() }
    }

    pub fn hear(&self, news: News<P>) {
        match news {
            News::Begins(stage, runs) => {
                output::restart(&self.bar, runs.map(|runs| runs as u64), "runs");
                self.bar.set_message(locale::say(&message!("stage", n = stage as usize)));
            }
            News::Fails(failure) => self.show(failure),
        }
    }

    /// All that is sure so far.
    pub fn into_report(self) -> Option<Report<P>> {
        self.known.into_inner().map(|known| Report { is_complete: false, ..known })
    }

    /// The verdict and the board, for while the rest is being found out.
    fn show(&self, failure: &Failure<P>) {
        let known = Report::of(Conclusion::Failed(Box::new(failure.clone())));
        if !self.bar.is_hidden() {
            let view = verdict::view(self.problem, &known, locale::for_people());
            let shown =
                view.sections.iter().filter(|it| matches!(it.part, Part::Board | Part::Expected));
            let shown = String::from_iter(shown.map(|it| format!("{}:\n{}", it.label, it.text)));
            let working = locale::say(&message!("still-working"));
            self.bar.set_prefix(format!("{}: {}\n{shown}{working}\n", view.title, view.headline));
        }
        self.known.replace(Some(known));
    }
}
