//! Bad input, and limits.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;

use crate::client::{at, ply};
use crate::site::{Database, Site, failure, ninefold, wait_until};

#[test]
fn every_failure_is_a_problem() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "local"}));
    let post = |body: &[u8]| me.send("POST", "/api/games", &[], body);
    for body in [&b"{"[..], b"[]", b"null", b"\xff", b"{\"opponent\": \"local\"} more"] {
        post(body).refused(400, "bad_json");
    }
    assert!(
        post(br#"{"opponent": "local", "rules": "gomoku"}"#)
            .refused(422, "bad_request")
            .contains("gomoku")
    );
    assert!(post(b"{}").refused(422, "bad_request").contains("opponent"));
    post(br#"{"opponent": "computer", "level": 8.5}"#).refused(422, "bad_request");
    assert_eq!(
        post(br#"{"opponent": "local", "clock": {"seconds": 8.0}}"#).ok()["clock"]["seconds"],
        8
    );
    post(&vec![b' '; 1 << 20]).refused(413, "too_large");
    me.send("POST", &at(&game, "/forfeit"), &[], b"{").refused(400, "bad_json");
    for path in [
        "/api/nothing",
        "/api",
        "/api/games/nothing",
        "/api/games/%00",
        "/api/games/%ff",
        "/assets/nothing.js",
    ] {
        me.get(path).refused(404, "not_found");
    }
    me.get("/api/games?before=%00").refused(422, "bad_request");
    me.get(&at(&game, "?after=soon")).refused(422, "bad_request");
    me.get(&at(&game, "/moves")).refused(405, "bad_method");
    me.get(&at(&game, "/ws")).refused(426, "not_a_websocket");
    assert_eq!(me.look(&game), game);
}

#[test]
fn only_our_own_page_may_use_the_cookie() {
    let site = Site::new();
    let set = site.visitor().post("/api/guests", json!({})).headers["set-cookie"]
        .to_str()
        .unwrap()
        .to_owned();
    assert!(
        set.contains("HttpOnly") && set.contains("SameSite=Lax") && !set.contains("Secure"),
        "{set}"
    );
    let cookie = set.split(';').next().unwrap();
    let create = |origin| {
        site.visitor().send(
            "POST",
            "/api/games",
            &[("cookie", cookie), ("origin", origin)],
            br#"{"opponent": "local"}"#,
        )
    };
    let game = create(&site.url).ok();
    for origin in ["http://elsewhere.test", "null", &format!("{}0", site.url)] {
        create(origin).refused(403, "bad_origin");
        assert!(site.visitor().try_watch(&game, Some(origin)).unwrap_err().contains("403"));
    }
    site.visitor().try_watch(&game, Some(&site.url)).unwrap();
}

#[test]
fn every_screen_is_the_page_under_a_strict_policy() {
    let site = Site::new();
    let page = site.visitor().get("/game/anything");
    assert!(
        page.headers["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("default-src 'self';")
    );
    let script = page.text.split('"').find(|part| part.ends_with(".js")).unwrap();
    let script = site.visitor().send("GET", script, &[("accept-encoding", "gzip")], b"");
    assert_eq!(
        (script.status, script.headers["content-encoding"].to_str().unwrap()),
        (200, "gzip")
    );
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let database = Database::sqlite();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let error =
        failure(database.run(&["serve", "--listen", &busy.local_addr().unwrap().to_string()]));
    assert!(error.contains("cannot listen") && error.contains("in use"), "{error}");

    let file = database.folder.path().join("notes.txt");
    std::fs::write(&file, "These are my notes, and not a database of any kind at all.").unwrap();
    let places = [file.join("under-a-file.db"), database.folder.path().into(), file.clone()];
    let places = places.map(|place| place.display().to_string());
    for place in places
        .iter()
        .map(String::as_str)
        .chain(["postgres://me:hush@127.0.0.1:1/none", "mysql://me:hush@localhost/none"])
    {
        let error = failure(
            ninefold()
                .env("NINEFOLD_LISTEN", "127.0.0.1:0")
                .env("NINEFOLD_DATABASE", place)
                .output()
                .unwrap(),
        );
        assert!(error.contains("database") && !error.contains("hush"), "{error}");
    }
    assert!(std::fs::read_to_string(file).unwrap().starts_with("These are my notes"));
}

#[test]
fn lan_prints_an_address_and_a_qr_code() {
    let mut site = Site::with(&Database::sqlite(), &["--lan"]);
    site.guest();
    site.kill();
    let output = site.output();
    assert!(output.contains(&format!("open {}", site.url)) && output.contains('█'), "{output}");
}

#[test]
fn a_classroom_fits_within_the_limits_and_a_flood_does_not() {
    let site = Site::with(&Database::new(), &[]);
    for _ in 0..60 {
        site.guest().start(json!({"opponent": "local"}));
    }
    // A forwarded address from anyone but a proxy is not believed.
    let flood = site.visitor();
    let guest = |n: u32| {
        flood.send(
            "POST",
            "/api/guests",
            &[("x-forwarded-for", &format!("192.0.2.{}", n % 200))],
            b"{}",
        )
    };
    let refusal = (0..2_000).map(guest).find(|reply| reply.status != 201).unwrap();
    refusal.refused(429, "too_many_requests");
    assert!(refusal.headers.contains_key("retry-after"));
}

#[test]
fn behind_a_named_proxy_each_visitor_has_their_own_limits() {
    let site = Site::with(&Database::new(), &["--trusted-proxy", "127.0.0.1"]);
    let proxy = site.visitor();
    let guest = |hops: &str| {
        proxy.send(
            "POST",
            "/api/guests",
            &[("x-forwarded-for", hops), ("x-forwarded-proto", "https")],
            b"{}",
        )
    };
    let claims = (0..2_000).map(|n| guest(&format!("198.51.100.{}, 192.0.2.1", n % 200)));
    claims.into_iter().find(|reply| reply.status != 201).unwrap().refused(429, "too_many_requests");
    assert!(guest("192.0.2.2").headers["set-cookie"].to_str().unwrap().contains("Secure"));
}

#[test]
fn one_player_has_a_limit_of_open_games() {
    let site = Site::with(&Database::new(), &[]);
    let me = site.guest();
    let games: Vec<_> = (0..100).map(|_| me.start(json!({"opponent": "local"}))).collect();
    me.post("/api/games", json!({"opponent": "local"})).refused(429, "too_many_games");
    me.act(&games[0], "forfeit").ok();
    me.start(json!({"opponent": "local"}));
}

#[test]
fn past_the_limit_of_connections_comes_a_503() {
    let site = Site::with(&Database::new(), &["--max-connections", "4"]);
    let me = site.guest();
    let game = me.start(json!({"opponent": "local"}));
    let sockets: Vec<_> = (0..3).map(|_| me.watch(&game)).collect();
    site.visitor().get("/healthz").refused(503, "busy");
    drop(sockets);
    wait_until(|| site.visitor().get("/healthz").status == 200);
}

#[test]
fn clients_that_stall_or_never_read_are_dropped_and_delay_no_one() {
    let site = Site::new();
    let me = site.guest();
    let game = me.start(json!({"opponent": "local"}));
    let _deaf: Vec<_> = (0..10).map(|_| site.visitor().watch(&game)).collect();
    let mut stalled = TcpStream::connect(site.address()).unwrap();
    stalled
        .write_all(b"POST /api/guests HTTP/1.1\r\nHost: here\r\nContent-Length: 10\r\n\r\n{")
        .unwrap();

    // Far more is pushed than the deaf clients' buffers hold.
    let mut listener = me.watch(&game);
    for _ in 0..100 {
        me.play(&game, 0, "5-5").ok();
        listener.until(|game| ply(game) == 1);
        me.act(&game, "takeback").ok();
    }
    drop(listener);
    let mut answer = String::new();
    stalled.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
    wait_until(|| me.get("/metrics").text.contains("\nninefold_connections 1\n"));
}
