//! A sentence, before and after it is put into words.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::Language;

/// The marks that Fluent puts around an argument, so that its direction stays its own.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A whole sentence that is yet to be put into words: its id, and its arguments.
#[derive(Debug)]
pub struct Message {
    id: Cow<'static, str>,
    attribute: Option<&'static str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug)]
pub enum Argument {
    Value(FluentValue<'static>),
    /// It is said in the language of the one that holds it.
    Message(Message),
}

impl<T: Into<FluentValue<'static>>> From<T> for Argument {
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// The message with this id. A test finds each call, so write the id as a literal, unless a test of
/// its own goes through a whole family of ids.
pub fn message(id: impl Into<Cow<'static, str>>) -> Message {
    Message { id: id.into(), attribute: None, arguments: Vec::new() }
}

impl Message {
    /// One of a message's attributes, such as its `.headline`.
    pub fn part(self, attribute: &'static str) -> Self {
        Self { attribute: Some(attribute), ..self }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn say(&self, language: Language) -> String {
        let sentence = self.format(language).or_else(|| self.format(Language::default()));
        let sentence = sentence.expect("the tests find every id");

        // Programs and terminals would show the isolates, so they stay only where they do something.
        if sentence.contains(runs_leftwards) { sentence } else { sentence.replace(ISOLATES, "") }
    }

    fn format(&self, language: Language) -> Option<String> {
        let message = language.bundle().get_message(&self.id)?;
        let pattern = match self.attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };

        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Value(value) => arguments.set(*name, value.clone()),
                Argument::Message(inner) => arguments.set(*name, inner.say(language)),
            }
        }

        let mut errors = Vec::new();
        let sentence = language.bundle().format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{} in {}: {errors:?}", self.id, language.tag());
        Some(sentence.into())
    }
}

/// The blocks that Unicode keeps for scripts that are written from right to left.
fn runs_leftwards(symbol: char) -> bool {
    matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(symbol, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
