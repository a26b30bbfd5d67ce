//! The languages, and the choice of one.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use crate::message;

/// All the English messages that the Rust reads.
pub const ENGLISH_TEXT: &str = include!(concat!(env!("OUT_DIR"), "/english.rs"));
/// A program holds these only if it calls [`Language::all`]. A device does not: its page hands it
/// the one that it needs.
const TRANSLATED_TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::new("en", ENGLISH_TEXT.into()));
static TRANSLATIONS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    TRANSLATED_TEXTS.iter().map(|&(tag, text)| Catalog::new(tag, text.into())).collect()
});

/// The default is English. It holds nothing, so that a program which says nothing needs no text.
#[derive(Clone, Copy, Default)]
pub struct Language {
    translation: Option<&'static Catalog>,
}

struct Catalog {
    tag: String,
    id: LanguageIdentifier,
    text: Cow<'static, str>,
    /// Parsed on first use, so that choosing a language costs nothing.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalog {
    fn new(tag: &str, text: Cow<'static, str>) -> Self {
        Self { tag: tag.into(), id: tag.parse().unwrap_or_default(), text, bundle: OnceLock::new() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            // CI refuses a malformed message. Should one get through, the English stands in for it.
            let text = String::from(self.text.as_ref());
            let resource = FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest);

            let mut bundle = FluentBundle::new_concurrent(vec![self.id.clone()]);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

impl Language {
    /// From the text of its files. It is never freed, so read each once.
    pub fn read(tag: &str, text: &str) -> Self {
        let catalog = Catalog::new(tag, text.to_owned().into());
        Self { translation: Some(Box::leak(Box::new(catalog))) }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let translations = TRANSLATIONS.iter().map(|catalog| Self { translation: Some(catalog) });
        [Self::default()].into_iter().chain(translations)
    }

    /// The most wanted that we have of those in an `Accept-Language` header, or of one tag.
    pub fn preferred(wishes: &str) -> Self {
        let wishes = wishes.replace([' ', '\t'], "").to_ascii_lowercase();
        let weighted = wishes.split(',').filter_map(|wish| {
            let (tag, weight) = wish.split_once(";q=").unwrap_or((wish, "1"));
            let weight = weight.parse::<f32>().ok().filter(|&weight| weight > 0.0)?;
            Some((Self::nearest(tag)?, weight))
        });

        // Of equals, this takes the first.
        let best = weighted.min_by(|(_, one), (_, other)| other.total_cmp(one));
        best.map(|(language, _)| language).unwrap_or_default()
    }

    /// The language of that tag, or else another variety of it.
    fn nearest(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        let is_same = |ours: &Self| ours.catalog().id == wanted;
        let is_variety = |ours: &Self| ours.catalog().id.language == wanted.language;

        Self::all().find(is_same).or_else(|| Self::all().find(is_variety))
    }

    pub fn tag(self) -> &'static str {
        &self.catalog().tag
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.catalog().bundle()
    }

    fn catalog(self) -> &'static Catalog {
        self.translation.unwrap_or_else(|| &ENGLISH)
    }

    /// Whole sentences, one after another.
    pub fn paragraph(self, sentences: impl IntoIterator<Item = Option<String>>) -> String {
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        sentences.join(&message("language-gap").say(self))
    }
}

#[test]
fn a_translation_is_parsed_only_when_something_is_said_in_it() {
    let parsed = || -> Vec<&str> {
        let parsed = TRANSLATIONS.iter().filter(|catalog| catalog.bundle.get().is_some());
        parsed.map(|catalog| catalog.tag.as_str()).collect()
    };

    let language = Language::preferred("fi, de-CH;q=0.9, fr;q=0.8");
    assert!(parsed().is_empty());

    message("no-such-game").say(language);
    assert_eq!(parsed(), ["de"]);
}
