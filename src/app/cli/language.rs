//! Which language the user reads.

use std::sync::OnceLock;

use clap::builder::PossibleValue;

use crate::app::message::{Language, Message};

static CHOSEN: OnceLock<Option<Language>> = OnceLock::new();

impl clap::ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::English, Self::Korean]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

pub fn choose(language: Option<Language>) {
    CHOSEN.get_or_init(|| language);
}

pub fn for_people() -> Language {
    let is_korean = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ko"));
    chosen().unwrap_or_else(|| if is_korean() { Language::Korean } else { Language::English })
}

pub fn say(message: &Message) -> String {
    for_people().say(message)
}

/// An error and its causes, of which one may be from the catalogue.
pub fn of_error(error: &anyhow::Error, language: Language) -> String {
    let english = format!("{error:#}");
    match error.downcast_ref::<Message>() {
        Some(message) => english.replacen(&message.to_string(), &language.say(message), 1),
        None => english,
    }
}

/// A script must get the same text on every machine.
pub fn for_json() -> Language {
    chosen().unwrap_or_default()
}

pub fn chosen() -> Option<Language> {
    *CHOSEN.get()?
}
