//! The languages that the page has handed over.

use ninefold_api::Language;

#[derive(Default)]
pub struct Languages {
    pub current: Language,
    known: Vec<Language>,
}

impl Languages {
    /// `text` is that of its Fluent files. English needs none.
    pub fn choose(&mut self, tag: &str, text: &str) {
        let mut known = self.known.iter().copied().chain([Language::default()]);

        self.current = known.find(|language| language.tag() == tag).unwrap_or_else(|| {
            let language = Language::read(tag, text);
            self.known.push(language);
            language
        });
    }
}
