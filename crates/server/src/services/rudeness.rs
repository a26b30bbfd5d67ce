//! Names that others are not to be shown.
//!
//! By itself, rustrict refuses about one real name in a hundred: Debra, Hoffmann, Yamashita. So what
//! it finds counts only where that is a whole word, or one of a few that hide in no name.

use ninefold_api::Refusal;
use ninefold_table::{Kind, Person};
use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;

use super::error::Result;

/// Names that it takes for another spelling of a rude word.
const ORDINARY: &str =
    "arreola bich bonner cumming dijk dong fanny gay gaylord hornig kiaan kilian kiss kok
    kumer kummer marry osama ossama phuc xxx";
const RUDE_ANYWHERE: &str = "asshole bitch cocksuck cunt faggot fuck nigger penis shitt";
/// No name holds it.
const STRUCK_OUT: char = '\0';

pub fn check(name: &str) -> Result<()> {
    if is_rude(name) { Err(Refusal::NameIsRude.into()) } else { Ok(()) }
}

/// Checks the name under which a guest meets others. An account's was checked as it was made.
pub fn check_guest(person: Person) -> Result<Person> {
    if person.kind == Kind::Guest {
        check(&person.name)?;
    }
    Ok(person)
}

fn is_rude(name: &str) -> bool {
    let text = doubtful_words(name);
    // rustrict's tables take 20 MB from their first use, which a nameless guest need not cause.
    if text.is_empty() || text == "guest" {
        return false;
    }

    let (censored, found) = Censor::from_str(&text)
        .with_censor_first_character_threshold(Type::ANY)
        .with_ignore_self_censoring(true)
        .with_censor_replacement(STRUCK_OUT)
        .censor_and_analyze();

    let mut words = censored.split(|symbol: char| !symbol.is_alphabetic() && symbol != STRUCK_OUT);
    let has_a_rude_word =
        words.any(|word| word.len() > 2 && word.chars().all(|it| it == STRUCK_OUT));
    let hides_one = RUDE_ANYWHERE.split(' ').any(|rude| text.contains(rude));

    has_a_rude_word || (hides_one && found.is(Type::INAPPROPRIATE))
}

/// In lower case, with "BigCat_7" as "big cat". Numbers, other scripts and the punctuation around
/// a word are left out, since rustrict reads them as look-alikes of Latin letters.
fn doubtful_words(name: &str) -> String {
    let mut spaced = String::new();
    for symbol in name.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }

    let lower = spaced.to_lowercase();
    let is_doubtful = |word: &&str| {
        let is_latin = word.nfkd().any(|symbol| symbol.is_ascii_alphabetic());
        is_latin && !ORDINARY.split_whitespace().any(|ordinary| ordinary == *word)
    };
    let is_punctuation = |symbol: char| !symbol.is_alphanumeric() && !"$@".contains(symbol);
    let words = lower.split([' ', '_']).map(|word| word.trim_matches(is_punctuation));
    words.filter(is_doubtful).collect::<Vec<_>>().join(" ")
}

#[test]
fn rude_names_are_refused_however_they_are_spelt() {
    let rude = "fuck|FuckYou|fUcK|f u c k|f.u.c.k|ＦＵＣＫ|xxfuckxx|sh1thead|A55hole|big dick|BigCock69|bigpenis|Hitler|wanker|piss off";
    for name in rude.split('|') {
        assert!(is_rude(name), "{name}");
    }
}

#[test]
fn ordinary_names_are_not() {
    let ordinary = "Scunthorpe|Essex juniors|Cassandra|Debra|Annalisa|Anaïs|Hancock|Dickinson|Hoffmann|van Dijk|Kilian|Kumar|\
        Yamashita|Ishita|Fukuda|Hoàng|Pornchanok|Nasser|Adolfo|Sexton|李东|අජිත්|فاطمة|Class 3S|Killer Whale|Ana!|Phuc|xX_Sam_Xx";
    for name in ordinary.split('|') {
        assert!(!is_rude(name), "{name}");
    }
}

#[test]
fn nor_are_those_that_we_make_up_in_any_language() {
    use ninefold_api::{Language, made_up_names, names};

    let mut lots = fastrand::Rng::with_seed(1);
    for language in Language::all() {
        let guests = (100..1000).map(|number| made_up_names::guest(number, language));
        let made_up =
            (0..3_000).map(|_| made_up_names::unlike(&[], language, |below| lots.usize(..below)));

        for name in guests.chain(made_up) {
            assert!(!is_rude(&name), "{name}");
            assert_eq!(names::unique(&name).unwrap(), name);
        }
    }
}
