//! The languages, and the choice of one.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use crate::message;

/// All the English messages that the Rust reads.
pub const ENGLISH_TEXT: &str = include!(concat!(env!("OUT_DIR"), "/english.rs"));
/// A program holds these only if it calls [`Language::all`]. A device does not: its page hands it
/// the one that it needs.
const TRANSLATED_TEXTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Catalog::read("en", ENGLISH_TEXT));
static TRANSLATIONS: LazyLock<Vec<Language>> = LazyLock::new(|| {
    TRANSLATED_TEXTS.iter().map(|(tag, text)| Language::read(tag, text)).collect()
});

/// The default is English. It holds nothing, so that a program which says nothing needs no text.
#[derive(Clone, Copy, Default)]
pub struct Language {
    translation: Option<&'static Catalog>,
}

struct Catalog {
    tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalog {
    fn read(tag: &str, text: &str) -> Self {
        // CI refuses a malformed message. Should one get through, the English stands in for it.
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.add_resource_overriding(resource);

        Self { tag: tag.into(), bundle }
    }
}

impl Language {
    /// From the text of its files. It is never freed, so read each once.
    pub fn read(tag: &str, text: &str) -> Self {
        Self { translation: Some(Box::leak(Box::new(Catalog::read(tag, text)))) }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::default()].into_iter().chain(TRANSLATIONS.iter().copied())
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
        let is_same = |ours: &Self| ours.bundle().locales[0] == wanted;
        let is_variety = |ours: &Self| ours.bundle().locales[0].language == wanted.language;

        Self::all().find(is_same).or_else(|| Self::all().find(is_variety))
    }

    pub fn tag(self) -> &'static str {
        &self.catalog().tag
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        &self.catalog().bundle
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
