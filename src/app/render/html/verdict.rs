//! A judge's report, as parts of a page.

use maud::{Markup, html};

use crate::app::message::{Locale, message};
use crate::app::puzzle::Panel;
use crate::app::render::verdict::{Part, ReportView};

pub fn verdict(view: &ReportView, locale: Locale) -> Markup {
    html! {
        p #verdict { strong class=(view.verdict.name()) { (view.title) } " " (view.headline) }
        @if let Some(hint) = &view.hint {
            p #hint { strong { (locale.say(&message!("label-hint"))) " " } (prose(hint)) }
        }
        @if !view.findings.is_empty() {
            ul #findings { @for finding in &view.findings { li { (prose(finding)) } } }
        }
        @if !view.panels.is_empty() {
            div #panels { @for one in &view.panels { (panel(one, locale)) } }
        }
    }
}

fn panel(Panel { label, rows }: &Panel, locale: Locale) -> Markup {
    html! {
        figure {
            figcaption { (locale.say(label)) }
            pre {
                @for row in rows {
                    @for &(letter, is_marked) in row {
                        @if is_marked { mark title=(locale.say(&message!("differs"))) { (letter) } } @else { (letter) }
                    }
                    "\n"
                }
            }
        }
    }
}

/// What stands between backticks is code.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

pub fn evidence(view: &ReportView, locale: Locale) -> Markup {
    let say = |message| locale.say(&message);
    html! {
        section #evidence {
            @for section in &view.sections {
                @let is_board = section.part == Part::Board;
                h2 {
                    (section.label)
                    @if is_board {
                        button #copy aria-live="polite" data-copied=(say(message!("copied"))) data-selected=(say(message!("selected"))) { (say(message!("copy"))) }
                    }
                }
                // A browser drops one newline after the tag, which must not be the text's own.
                pre id=[is_board.then_some("board")] tabindex="0" { "\n" (section.text) }
            }
        }
    }
}
