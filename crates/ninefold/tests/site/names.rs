//! When two names, or two passwords, are one.

use serde_json::json;

use crate::accounts::credentials;
use crate::client::{Reply, race};
use crate::site::Site;

fn sign_up(site: &Site, name: &str) -> Reply {
    site.visitor().post("/api/account", credentials(name, "open sesame"))
}

#[test]
fn a_name_is_the_same_in_any_case_and_form() {
    let site = Site::new();

    for (name, other_spelling) in [
        ("Jos\u{e9}", "Jose\u{301}"),
        ("Straße", "STRASSE"),
        ("Marta", "Mar\u{200d}ta"),
        ("Ana Lu", "Ana\u{a0} Lu"),
        ("Kenji", "Ｋｅｎｊｉ"),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("민준", "\u{1106}\u{1175}\u{11ab}\u{110c}\u{116e}\u{11ab}"),
    ] {
        sign_up(&site, name).ok();
        sign_up(&site, other_spelling).refused(409, "name_taken");

        let sign_in =
            site.visitor().post("/api/session", credentials(other_spelling, "open sesame"));
        assert_eq!(sign_in.ok()["player"]["name"], name);
    }
}

#[test]
fn a_name_that_looks_like_another_or_like_none_is_refused() {
    let site = Site::new();
    let paula = site.account("Paula");

    // With a Cyrillic а, a capital I, and a digit.
    for look_alike in ["P\u{430}ula", "PauIa", "Pau1a", "Former player", "f\u{43e}rmer  PLAYER"] {
        sign_up(&site, look_alike).refused(409, "name_taken");
        paula.post("/api/tokens", json!({"name": look_alike})).refused(409, "name_taken");
    }
    for blank in ["\u{3164}\u{3164}", "\u{2800}\u{2800}", "A\u{fe0f}", "\u{200d}\u{200d}"] {
        sign_up(&site, blank).refused(422, "bad_name");
    }
    site.visitor().get("/api/players/PauIa").refused(404, "not_found");
}

#[test]
fn of_two_who_want_names_that_look_alike_one_gets_theirs() {
    let site = Site::new();
    let (a, b) = race(|| sign_up(&site, "Clara").status, || sign_up(&site, "CIara").status);
    assert_eq!((a.min(b), a.max(b)), (201, 409));
}

#[test]
fn ordinary_names_in_any_script_are_accepted() {
    let site = Site::new();
    let names = [
        "José",
        "Jose",
        "Ian",
        "Lan",
        "O’Brien",
        "Anne-Marie",
        "Nguyễn Văn An",
        "İpek",
        "Łukasz",
        "Мария",
        "محمد",
        "علی\u{200c}رضا",
        "שרה",
        "प्रिया",
        "ශ්\u{200d}රී",
        "สมชาย",
        "李明",
        "さくら",
        "Ken 健",
        "ተስፋዬ",
        "Zoë 👩\u{200d}🚀",
    ];

    for name in names {
        assert_eq!(sign_up(&site, name).ok()["player"]["name"], name);
    }
}

#[test]
fn a_password_is_the_same_in_either_form_and_not_one_of_the_first_guesses() {
    let site = Site::new();
    let (composed, decomposed) = ("cr\u{e8}me du jardin", "cre\u{300}me du jardin");
    let post = |path, name, password| site.visitor().post(path, credentials(name, password));

    for (name, chosen, typed) in [("Ana", composed, decomposed), ("Ben", decomposed, composed)] {
        post("/api/account", name, chosen).ok();
        post("/api/session", name, typed).ok();
    }
    for guessable in ["password", "12345678", "aaaaaaaa", "Kowalczyk7", "ninefold"] {
        post("/api/account", "Kowalczyk7", guessable).refused(422, "bad_password");
    }
}
