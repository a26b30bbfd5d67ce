//! Bots, and the two programs that seat them.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::client::{Client, at, ply};
use crate::site::{Site, failure, ninefold, wait_until};

fn challenge(me: &Client, mut setup: Value) -> Value {
    wait_until(|| me.get("/api/bots").ok()["players"][0]["name"] == "Robin");
    (setup["opponent"], setup["bot"]) = ("friend".into(), "robin".into());
    me.start(setup)
}

/// Plays the first legal move each time, and returns the finished game.
fn play_out(me: &Client, game: &Value) -> Value {
    loop {
        let game =
            me.until(game, |game| game["turn"] == game["you"][0] || game["status"] == "over");
        let Some(mv) = game["legal"][0].as_str() else { return game };
        me.play(&game, ply(&game), mv).ok();
    }
}

fn seat_an_engine(site: &Site, bot: &Client, engine: &[&str]) -> Command {
    let mut command = ninefold();
    command
        .args([
            "bot",
            "--server",
            &site.url,
            "--token",
            bot.token.as_ref().unwrap(),
            "--movetime",
            "10",
            "--",
        ])
        .args(engine);
    command
}

const ENGINE: [&str; 2] = [env!("CARGO_BIN_EXE_ninefold"), "engine"];

#[test]
fn an_engine_takes_challenges_until_its_token_is_revoked() {
    let site = Site::new();
    let ana = site.account("Ana");
    let bot = ana.session("/api/tokens", json!({"name": "Robin"}));
    ana.post("/api/games", json!({"opponent": "friend", "bot": "Robin"}))
        .refused(409, "bot_offline");
    let seated = seat_an_engine(&site, &bot, &ENGINE).stderr(Stdio::piped()).spawn().unwrap();

    let ben = site.account("Ben");
    let game = play_out(
        &ben,
        &challenge(&ben, json!({"first": "o", "rules": "most-boards", "clock": {"seconds": 600}})),
    );
    assert_eq!(
        json!([game["result"], game["players"]["o"]["bot"], game["players"]["o"]["rating_change"]]),
        json!(["o", true, 242])
    );
    assert_ne!(game["reason"], "forfeit");
    let next = ben.act(&game, "rematch").ok();
    assert_eq!(play_out(&ben, &next)["tally"]["x"], 2);

    ana.delete("/api/tokens/robin").ok();
    assert_eq!(ana.get("/api/bots").ok()["players"], json!([]));
    let output = seated.wait_with_output().unwrap();
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("revoked")
    );
}

#[test]
fn the_python_example_plays_a_whole_game() {
    let site = Site::new();
    let ana = site.account("Ana");
    let bot = ana.session("/api/tokens", json!({"name": "Robin"}));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
    let mut python = Command::new("python3")
        .args([script, &site.url, bot.token.as_ref().unwrap()])
        .spawn()
        .unwrap();
    let guest = site.guest();
    let game = play_out(&guest, &challenge(&guest, json!({})));
    assert!(game["result"].is_string() && ply(&game) >= 17, "{game}");
    ana.delete("/api/tokens/Robin").ok();
    assert_eq!(python.wait().unwrap().code(), Some(1));
}

#[test]
fn a_token_is_a_bot_and_never_a_person() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let name = json!({"name": "Robin"});
    site.guest().post("/api/tokens", name.clone()).refused(403, "no_account");
    let old = ana.session("/api/tokens", name.clone());
    let bot = ana.session("/api/tokens", name.clone());
    old.get("/api/me").refused(401, "bad_token");
    ben.post("/api/tokens", name.clone()).refused(409, "name_taken");
    ben.delete("/api/tokens/Robin").refused(404, "not_found");
    assert_eq!(ana.get("/api/tokens").ok()["tokens"].as_array().unwrap().len(), 1);

    bot.post("/api/pairing", json!({})).refused(403, "people_only");
    bot.post("/api/tokens", json!({"name": "Other"})).refused(403, "no_account");
    let joined = bot
        .post(&at(&ben.start(json!({"opponent": "friend"})), "/join"), json!({"name": "A person"}))
        .ok();
    assert_eq!(
        json!([joined["players"]["o"]["name"], joined["players"]["o"]["bot"]]),
        json!(["Robin", true])
    );
    assert!(
        failure(seat_an_engine(&site, &ana, &ENGINE).output().unwrap()).contains("bot's token")
    );
    assert!(
        failure(seat_an_engine(&site, &bot, &["true"]).output().unwrap())
            .contains("does not speak UGI")
    );
    assert!(
        failure(seat_an_engine(&site, &bot, &["no-such-engine"]).output().unwrap())
            .contains("no-such-engine")
    );
}

#[test]
#[cfg(unix)]
fn an_engine_may_be_slower_to_start_than_in_a_match() {
    let site = Site::new();
    let slow_engine = ["sh", "-c", "sleep 6; exec \"$0\" engine", ENGINE[0]];

    // The token is tried only once the engine has answered.
    let refusal =
        failure(seat_an_engine(&site, &site.account("Ana"), &slow_engine).output().unwrap());
    assert!(refusal.contains("bot's token"), "{refusal}");
}
