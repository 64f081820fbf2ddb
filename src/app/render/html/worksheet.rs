//! Boards to print and work out on paper, and their key.

use maud::html;

use super::document;
use super::drawing::drawing_from;
use crate::app::message::{Locale, message};
use crate::app::practice;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

pub(crate) fn worksheet<P: Puzzle>(
    problem: Problem,
    boards: &[P],
    seed: u64,
    locale: Locale,
) -> String {
    let say = |message| locale.say(&message);
    let title = say(message!("title-" + problem.puzzle()));
    let replays: Vec<_> = boards.iter().map(|board| board.replay(problem, locale)).collect();
    let body = html! {
        section #questions {
            header { h1 { (title) } p.blank { (say(message!("your-name"))) } }
            p { (locale.say(&practice::rules(problem))) }
            p { strong { (locale.say(&practice::question(problem))) } }
            ol class=(problem.puzzle()) {
                @for replay in &replays {
                    li { (drawing_from(0, replay, locale)) p.blank { (say(message!("your-answer"))) } }
                }
            }
        }
        section #key {
            header { h1 { (title) ": " (say(message!("key"))) } p { "tiltpop " (problem.name()) ", seed " (seed) } }
            ol { @for replay in &replays { li { (replay.summary) } } }
        }
    };
    document(&title, include_str!("worksheet.css"), &body, locale)
}
