//! Text for learners, as values that can be said in any language of the catalogue.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

const CATALOGUES: [(&str, &str); 2] = [
    (
        "en",
        concat!(
            include_str!("en.ftl"),
            include_str!("page.en.ftl"),
            include_str!("command.en.ftl")
        ),
    ),
    (
        "ko",
        concat!(
            include_str!("ko.ftl"),
            include_str!("page.ko.ftl"),
            include_str!("command.ko.ftl"),
            include_str!("library.ko.ftl"),
        ),
    ),
];

/// An entry of the catalogue, and the values for its variables. As an error it shows its English.
#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
#[error("{}", Locale::English.say(self))]
pub struct Message {
    pub id: String,
    pub values: Vec<(&'static str, Value)>,
    /// The library's own text, where the catalogue only translates that.
    pub english: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Text(String),
    Message(Message),
}

/// `message!("id", count = 3)`, or `message!("id", count)` for a variable of that name.
///
/// So that a test can find every id, one is written out, or is `"prefix-" + name`. In its place
/// may stand a message, which then gets the values.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(+ $name:expr)? $(, $($values:tt)*)?) => {
        message!($crate::app::message::Message { id: String::from($id) $(+ &*$name)?, ..Default::default() } $(, $($values)*)?)
    };
    ($entry:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::app::message::Message {
            values: vec![$((stringify!($name), message!(@value $name $($value)?).into())),*],
            ..$entry
        }
    };
}
pub(crate) use message;

macro_rules! values_from {
    ($($type:ty => $make:expr,)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}
values_from! {
    usize => |number| Self::Number(number as i64),
    i32 => |number| Self::Number(i64::from(number)),
    String => Self::Text,
    &str => |text| Self::Text(String::from(text)),
    &std::path::Path => |path: &std::path::Path| Self::Text(path.display().to_string()),
    Message => Self::Message,
    std::time::Duration => |time: std::time::Duration| Self::Text((time.as_millis() as f64 / 1000.0).to_string()),
}

impl Locale {
    pub fn code(self) -> &'static str {
        CATALOGUES[self as usize].0
    }

    pub fn say(self, message: &Message) -> String {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| bundle(Locale::English)), LazyLock::new(|| bundle(Locale::Korean))];
        if let (Self::English, Some(text)) = (self, &message.english) {
            return text.clone();
        }
        let bundle = &BUNDLES[self as usize];
        let value = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(number),
            Value::Text(text) => text.clone().into(),
            Value::Message(part) => self.say(part).into(),
        };
        let values: FluentArgs = message.values.iter().map(|(name, v)| (*name, value(v))).collect();
        let mut faults = Vec::new();
        let pattern = bundle.get_message(&message.id).and_then(|entry| entry.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut faults));
        debug_assert!(text.is_some() && faults.is_empty(), "{message:?}: {faults:?}");
        // The catalogue's own lines are broken only to fit its file.
        text.map_or_else(|| message.id.clone(), |text| text.replace('\n', " ").trim_end().into())
    }
}

fn bundle(locale: Locale) -> FluentBundle<FluentResource> {
    let (code, text) = CATALOGUES[locale as usize];
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language's code")]);
    // Terminals show the marks that would set a value apart in right-to-left text.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text.into()).expect("the catalogue is well formed");
    bundle.add_resource(resource).expect("no message stands twice");
    bundle
}
