//! Boards to print and work out on paper, and their key.

use maud::{Markup, html};

use super::practice::question;
use crate::app::message::{Locale, message};
use crate::app::practice;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::render::html::document;
use crate::app::render::html::drawing::drawing_from;

pub fn worksheet<P: Puzzle>(problem: Problem, boards: &[P], seed: u64, locale: Locale) -> String {
    let say = |message| locale.say(&message);
    let title = say(message!("title-" + problem.puzzle()));
    let replays: Vec<_> = boards.iter().map(|board| board.replay(problem, locale)).collect();
    let body = html! {
        section #questions {
            header { h1 { (title) } p.blank { (say(message!("your-name"))) } }
            p { (locale.say(&practice::rules(problem))) }
            p { strong { (locale.say(&question(problem))) } }
            ol class=(problem.puzzle()) {
                @for replay in &replays {
                    li { (drawing_from(0, replay, shape, locale)) p.blank { (say(message!("your-answer"))) } }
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

fn shape(letter: char) -> Markup {
    html! {
        path d=(outline(letter)) {}
        text y="4" transform="scale(0.04)" { (letter) }
    }
}

/// Paper may have no colour, so each has a shape.
fn outline(letter: char) -> &'static str {
    match letter {
        'R' => "M-.42 0a.42.42 0 1 0 .84 0a.42.42 0 1 0-.84 0",
        'B' => "M-.42-.17l.25-.25h.34l.25.25v.34l-.25.25h-.34l-.25-.25z",
        'G' => "M-.38-.38h.76v.76h-.76z",
        'P' => "M0-.46.46 0 0 .46-.46 0z",
        _ => "M0-.45.44-.12.28.4h-.56l-.16-.52z",
    }
}
