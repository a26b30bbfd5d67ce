//! The data of released formats.
//!
//! Each folder of `fixtures` holds a database and a backup that a released version wrote, and in
//! `answers.json` what that version answered to Ana, and how each account signs in. Format 8
//! changed only what a browser keeps, which the page's tests open.

use std::path::Path;

use serde_json::{Value, json};

use crate::accounts::credentials;
use crate::backups::{contents, restore};
use crate::client::{Client, at};
use crate::openings::{games, games_under};
use crate::site::{Database, Site, failure, wait_until};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A site on a copy of the fixture's database, and one on its restored backup.
fn sites(fixture: &Path) -> [Site; 2] {
    let (copied, restored) = (Database::sqlite(), Database::new());
    std::fs::copy(fixture.join("ninefold.db"), &copied.url).unwrap();
    assert!(restore(&fixture.join("ninefold.backup"), &restored).status.success());

    [Site::on(&copied), Site::on(&restored)]
}

fn expected_of(fixture: &Path) -> Value {
    let json = std::fs::read(fixture.join("answers.json")).unwrap();
    let mut expected: Value = serde_json::from_slice(&json).unwrap();

    // Some answers of release 1 were wrong: players were still connected once their server had
    // stopped or their game was over, and one game was enough for the leaderboard.
    let answers = &mut expected["answers"];
    if fixture.ends_with("format-1-twins") {
        for mark in ["x", "o"] {
            answers["/api/games"]["games"][2]["players"][mark]["connected"] = false.into();
        }
    }
    if fixture.ends_with("format-1") {
        answers["/api/games"]["games"][6]["players"]["x"]["connected"] = false.into();
        answers["/api/leaderboard"]["players"] = json!([]);
    }
    expected
}

#[test]
fn what_released_versions_stored_opens_whole() {
    let folders = std::fs::read_dir(FIXTURES).unwrap().map(|it| it.unwrap().path());
    let fixtures: Vec<_> = folders.filter(|it| !it.ends_with("format-8")).collect();
    assert!(!fixtures.is_empty());

    for fixture in fixtures {
        let expected = expected_of(&fixture);
        let only_ana = vec![credentials("Ana", "open sesame")];
        let accounts = expected["accounts"].as_array().unwrap_or(&only_ana);

        for site in sites(&fixture) {
            let ana = Client::new(&site.url, expected["token"].as_str().map(Into::into));
            for (path, answer) in expected["answers"].as_object().unwrap() {
                assert_holds(&ana.get(path).ok(), answer, path);
            }
            for account in accounts {
                let session = site.visitor().post("/api/session", account.clone()).ok();
                assert_eq!(session["player"]["name"], account["name"]);
            }
        }
    }
}

/// A device that has gone on differently uploads the whole of its line, whoever began it.
#[test]
fn the_games_of_released_versions_can_go_to_a_device_and_back() {
    for fixture in (1..=7).map(|format| Path::new(FIXTURES).join(format!("format-{format}"))) {
        let [site, _] = sites(&fixture);
        let ana = Client::new(&site.url, expected_of(&fixture)["token"].as_str().map(Into::into));
        let listed = ana.get("/api/games").ok();
        let games = listed["games"].as_array().unwrap().iter();
        let own: Vec<_> = games.filter(|game| game["opponent"] != "friend").collect();
        assert!(!own.is_empty(), "{fixture:?}");

        for (number, game) in own.into_iter().enumerate() {
            let mut log = ana.get(&at(game, "/events")).ok();
            log["after"] = 0.into();
            let copy = json!({"id": format!("copy{number:08}")});
            ana.post(&at(&copy, "/events"), log).ok();

            for field in ["moves", "players", "tally", "result", "clock", "created_at"] {
                assert_eq!(ana.look(&copy)[field], game[field], "{field} in {fixture:?}");
            }
        }
    }
}

#[test]
fn twins_of_format_1_get_no_third_and_its_unjoined_games_lose_a_deleted_name() {
    for site in sites(&Path::new(FIXTURES).join("format-1-twins")) {
        for name in ["JOSÉ", "strasse", "Marta", "Paula"] {
            let third = credentials(name, "open sesame");
            site.visitor().post("/api/account", third).refused(409, "name_taken");
        }

        // One twin's password is enough to tell them apart, however the name is typed.
        let twin = site.visitor().post("/api/session", credentials("Jos\u{e9}", "second sesame"));
        assert_eq!(twin.ok()["player"]["name"], "Jose\u{301}");

        let stayer = site.visitor().session("/api/session", credentials("Stayer", "open sesame"));
        stayer.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
        let stored = contents(&site.database);
        assert!(
            stored.contains("Marta") && !stored.contains("Leaver") && !stored.contains("Stayer")
        );
    }
}

#[test]
fn the_openings_of_games_from_before_the_book_are_counted() {
    for site in sites(&Path::new(FIXTURES).join("format-1")) {
        // Its game from pairing began 3-8 8-9 9-9, which this mirrors, and one by link 2-9.
        wait_until(|| games(&site, "1-8,8-7", "7-7") == 1);
        wait_until(|| games_under("most-boards", &site, "", "2-9") == 1);
        assert_eq!(games(&site, "", "5-5"), 0);
    }
}

/// Later versions may add fields.
fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| assert_holds(&actual[key], value, &format!("{place}.{key}"))),
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{place}");
            items
                .iter()
                .enumerate()
                .for_each(|(n, item)| assert_holds(&actual[n], item, &format!("{place}[{n}]")));
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

#[test]
fn a_database_from_a_newer_version_is_refused_by_name() {
    let database = Database::new();
    drop(Site::on(&database));
    database.execute(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 999, '', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    );
    let error = failure(database.run(&["serve", "--listen", "127.0.0.1:0"]));
    assert!(error.contains("newer version of Ninefold (format 999)"), "{error}");
}
