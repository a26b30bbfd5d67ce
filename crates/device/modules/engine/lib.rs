//! The large module: the computer and the coach. All that passes is JSON, apart from a body.

use std::cell::RefCell;

use ninefold_device::{Coach, Language, Languages, games, progress};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Unlike the time of day, it cannot be set.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static COACH: RefCell<Coach> = RefCell::new(Coach::new(|| now() as i64));
    static LANGUAGES: RefCell<Languages> = RefCell::default();
}

fn language() -> Language {
    LANGUAGES.with_borrow(|languages| languages.current)
}

/// For the answers from now on.
#[wasm_bindgen]
pub fn set_language(tag: &str, text: &str) {
    LANGUAGES.with_borrow_mut(|languages| languages.choose(tag, text));
}

#[wasm_bindgen]
pub fn answer(request: &str, body: &[u8]) -> String {
    COACH.with_borrow_mut(|coach| coach.answer(request, body, language()))
}

#[wasm_bindgen]
pub fn resume(job: u32) -> Option<String> {
    COACH.with_borrow_mut(|coach| coach.resume(job))
}

#[wasm_bindgen]
pub fn progress(facts: &str) -> String {
    progress::of(facts)
}

#[wasm_bindgen]
pub fn check_facts(facts: &str) -> Option<String> {
    progress::check(facts, language())
}

#[wasm_bindgen]
pub fn play(call: &str, body: &[u8]) -> Option<String> {
    games::answer(call, body, language())
}

#[wasm_bindgen]
pub fn check(id: &str, events: &str) -> Option<String> {
    games::check(id, events, language())
}

#[wasm_bindgen]
pub fn merge(ours: &str, theirs: &str) -> Option<usize> {
    games::merge(ours, theirs)
}

#[wasm_bindgen]
pub fn benchmark(study: &str, depth: u8) -> Option<f64> {
    COACH.with_borrow_mut(|coach| coach.benchmark(study, depth)).map(|nodes| nodes as f64)
}
