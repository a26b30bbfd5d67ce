//! `ninefold bot` and `examples/bot.py`, when their server is away or behind HTTPS.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::client::{Client, ply};
use crate::hosting::nginx::Nginx;
use crate::site::{Database, Site, eventually, failure, ninefold, wait_until};

/// A bot's process, which a failed test does not leave behind.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An account, and the token of its bot.
fn owner(site: &Site) -> (Client, String) {
    let ana = site.account("Ana");
    let token = ana.session("/api/tokens", json!({"name": "Robin"})).token.unwrap();
    (ana, token)
}

fn engine_bot(url: &str, token: &str) -> Command {
    let mut command = ninefold();
    command.args(["bot", "--server", url, "--token", token, "--movetime", "10"]);
    command.args(["--", env!("CARGO_BIN_EXE_ninefold"), "engine"]);
    command
}

fn python_bot(url: &str, token: &str) -> Running {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
    Running(
        Command::new("python3").args([script, url, token]).stderr(Stdio::piped()).spawn().unwrap(),
    )
}

/// A game in which the bot has answered a first move.
fn begin(me: &Client) -> Value {
    wait_until(|| me.get("/api/bots").ok()["players"][0]["name"] == "Robin");
    play_and_be_answered(me, &me.start(json!({"opponent": "friend", "bot": "Robin"})))
}

fn play_and_be_answered(me: &Client, game: &Value) -> Value {
    me.play(game, ply(game), game["legal"][0].as_str().unwrap()).ok();
    me.until(game, |now| ply(now) == ply(game) + 2)
}

fn offer_a_draw_and_be_declined(me: &Client, game: &Value) {
    me.act(game, "draw").ok();
    assert_eq!(me.until(game, |game| game["offer"].is_null())["status"], "playing");
}

#[test]
fn an_engine_stays_in_its_game_through_a_poll_without_news_and_a_restart() {
    let mut site = Site::new();
    let (ana, token) = owner(&site);
    let _bot = Running(engine_bot(&site.url, &token).spawn().unwrap());
    let game = begin(&ana);

    // A server that stops answers each long poll with the game as it was, as after 20 quiet seconds.
    Command::new("kill").arg(site.process.id().to_string()).status().unwrap();
    site.process.wait().unwrap();
    site.restart();
    let ana = ana.via(&site.url);
    offer_a_draw_and_be_declined(&ana, &game);
    let game = play_and_be_answered(&ana, &game);

    site.restart();
    let ana = ana.via(&site.url);
    ana.until(&game, |game| game["players"]["o"]["connected"] == true);
    offer_a_draw_and_be_declined(&ana, &game);
    play_and_be_answered(&ana, &game);
}

#[test]
#[ignore = "needs nginx: run scripts/check"]
fn an_engine_plays_through_the_documented_nginx_once_it_trusts_the_authority() {
    let site = Site::with(&Database::new(), &["--trusted-proxy", "127.0.0.1"]);
    let nginx = Nginx::before(&site);
    let (ana, token) = owner(&site);

    let error = failure(engine_bot(&nginx.url, &token).output().unwrap());
    assert!(error.contains("certificate"), "{error}");

    let mut bot = engine_bot(&nginx.url, &token);
    let _bot = Running(bot.env("SSL_CERT_FILE", &nginx.certificates.authority).spawn().unwrap());
    begin(&ana);
}

#[test]
fn the_python_example_waits_out_a_restart_and_a_full_server() {
    let mut site = Site::new();
    let (ana, token) = owner(&site);
    let mut bot = python_bot(&site.url, &token);
    let mut complaints = BufReader::new(bot.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let game = begin(&ana);

    site.kill();
    assert!(complaints.next().unwrap().starts_with("Trying again"));

    site.flags = ["--max-connections", "1"].map(String::from).into();
    site.restart();
    let only_connection = eventually(|| site.visitor().try_watch(&game, None).ok());
    assert!(complaints.any(|line| line.contains("503")));
    drop(only_connection);

    site.flags.clear();
    site.restart();
    let ana = ana.via(&site.url);
    play_and_be_answered(&ana, &game);

    ana.delete("/api/tokens/Robin").ok();
    assert!(complaints.last().unwrap().contains("revoked"));
    assert_eq!(bot.0.wait().unwrap().code(), Some(1));
}
