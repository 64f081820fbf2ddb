//! Self-contained pages: a replay or a verdict. A page only plays frames: it holds no
//! rules. `maud` escapes everything but our own style sheets and script.

pub(crate) mod drawing;
mod player;
mod verdict;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use self::drawing::{drawing, icon};
pub use self::player::{PlayedFrame, played, player};
use self::verdict::{evidence, verdict};
use super::verdict::ReportView;
use crate::app::message::Locale;
use crate::app::puzzle::Replay;

/// Even if some text did get through as markup, it could not reach the network.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const SCRIPT: &str = concat!(
    include_str!("player.js"),
    "if (document.getElementById('player')) setUpPlayer(document.body);\nsetUpCopy(document.body);"
);

pub fn page(
    title: &str,
    view: Option<&ReportView>,
    replay: Option<&Replay>,
    locale: Locale,
) -> String {
    let body = html! {
        main {
            h1 { (title) }
            (report(view, replay, locale))
        }
        script type="module" { (PreEscaped(SCRIPT)) }
    };
    document(title, include_str!("shared.css"), &body, locale)
}

/// A verdict, a replay or both, as a part of any page that has `shared.css`.
pub fn report(view: Option<&ReportView>, replay: Option<&Replay>, locale: Locale) -> Markup {
    html! {
        @if let Some(view) = view { (verdict(view, locale)) }
        div .panes {
            @if let Some(replay) = replay { (player(replay, locale)) }
            @if let Some(view) = view { (evidence(view, locale)) }
        }
    }
}

pub(crate) fn document(title: &str, style: &str, body: &Markup, locale: Locale) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) " · tiltpop" }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}
