//! Text for people. It stands in the Fluent files beside this one, a folder for each language,
//! which the page reads too.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The files that the Rust reads. The last is the page's too, as are all others.
pub const ENGLISH_FILES: [&str; 8] = [
    include_str!("en/refusals.ftl"),
    include_str!("en/notation.ftl"),
    include_str!("en/explanations.ftl"),
    include_str!("en/lessons.ftl"),
    include_str!("en/opening-names.ftl"),
    include_str!("en/previews.ftl"),
    include_str!("en/gatherings.ftl"),
    include_str!("en/terms.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // Programs and terminals would show the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);

    for file in ENGLISH_FILES {
        let resource = FluentResource::try_new(file.into()).expect("the tests read every file");
        bundle.add_resource(resource).expect("no id stands twice");
    }
    bundle
});

/// A whole sentence that is yet to be put into words: its id, and its arguments.
#[derive(Debug)]
pub struct Message {
    id: Cow<'static, str>,
    attribute: Option<&'static str>,
    arguments: FluentArgs<'static>,
}

/// The message with this id. A test finds each call, so write the id as a literal, unless a test of
/// its own goes through a whole family of ids.
pub fn message(id: impl Into<Cow<'static, str>>) -> Message {
    Message { id: id.into(), attribute: None, arguments: FluentArgs::new() }
}

impl Message {
    /// One of a message's attributes, such as its `.headline`.
    pub fn part(self, attribute: &'static str) -> Self {
        Self { attribute: Some(attribute), ..self }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<FluentValue<'static>>) -> Self {
        self.arguments.set(name, value);
        self
    }
}

/// The sentence in English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pattern = ENGLISH.get_message(&self.id).and_then(|message| match self.attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        let pattern = pattern.expect("the tests find every id");

        let mut errors = Vec::new();
        let sentence = ENGLISH.format_pattern(pattern, Some(&self.arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        f.write_str(&sentence)
    }
}
