//! Which language the user reads.

use std::sync::OnceLock;

use clap::builder::PossibleValue;

use crate::app::message::{Locale, Message};

static CHOSEN: OnceLock<Option<Locale>> = OnceLock::new();

impl clap::ValueEnum for Locale {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Korean]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

pub fn choose(locale: Option<Locale>) {
    CHOSEN.get_or_init(|| locale);
}

pub fn for_people() -> Locale {
    let is_korean = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko"));
    chosen().unwrap_or_else(|| if is_korean() { Locale::Korean } else { Locale::English })
}

pub fn say(message: &Message) -> String {
    for_people().say(message)
}

/// An error and its causes, of which one may be from the catalogue.
pub fn of_error(error: &anyhow::Error, locale: Locale) -> String {
    let english = format!("{error:#}");
    match error.downcast_ref::<Message>() {
        Some(message) => english.replacen(&message.to_string(), &locale.say(message), 1),
        None => english,
    }
}

/// A script must get the same text on every machine.
pub fn for_json() -> Locale {
    chosen().unwrap_or_default()
}

pub fn chosen() -> Option<Locale> {
    *CHOSEN.get()?
}
