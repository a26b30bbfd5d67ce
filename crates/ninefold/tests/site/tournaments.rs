//! Tournaments. Their rules have tests of their own, in their crate.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};

use crate::accounts::beat;
use crate::backups::contents;
use crate::client::{Client, at, race, together};
use crate::evening::{Place, arena, each, list, swiss, with};
use crate::site::{Database, Site, eventually, postgres, wait_until};
use crate::timed_site::TimedSite;

fn guests<const COUNT: usize>(guest: impl Fn() -> Client) -> [Client; COUNT] {
    std::array::from_fn(|_| guest())
}

#[test]
fn a_swiss_runs_from_its_code_to_its_results() {
    let site = Site::new();
    let [host, ana, ben, cy] = guests(|| site.guest());
    let made = host.post("/api/tournaments", with(swiss(3), json!({"rules": "classic"})));
    let code = made.json()["code"].as_str().unwrap().to_lowercase();
    assert_eq!(
        (
            made.status,
            json!([made.json()["status"], made.json()["round"], made.json()["standings"]])
        ),
        (201, json!(["waiting", 0, []]))
    );

    let found =
        ana.post("/api/codes", json!({"code": format!(" {}-{} ", &code[..3], &code[3..])})).ok();
    let event = Place(format!("/api/tournaments/{}", found["id"].as_str().unwrap()));
    event.act(&host, "start").refused(409, "too_few_players");
    for (player, name) in [(&ana, "=1+1"), (&ben, "Sam, \"Jr\""), (&cy, "sam, \"jr\"")] {
        player.post(&event.at("/join"), json!({"name": name})).ok();
    }
    let mut wall = site.visitor().try_open(&event.at("/ws"), None).unwrap();
    assert_eq!(event.act(&host, "start").ok()["round"], 1);

    // Of any two, the later to join gives up.
    while event.look(&host)["status"] != "over" {
        let loser = [&cy, &ben].into_iter().find(|it| !event.look(it)["game"].is_null()).unwrap();
        let game = event.game_of(loser);
        assert_eq!(
            json!([game["rules"], game["tournament"], game["clock"]["seconds"]]),
            json!(["classic", event.id(), 600])
        );
        for action in ["abort", "takeback"] {
            loser.act(&game, action).refused(409, "tournament_game");
        }
        loser.act(&game, "forfeit").ok();
        loser.act(&game, "rematch").refused(409, "tournament_game");
    }

    let over = wall.until(|it| it["status"] == "over");
    assert_eq!(each(&over["standings"], "score"), json!([3.0, 2.0, 1.0]));
    assert_eq!(
        host.get(&event.at("/results")).text,
        "\u{feff}Rank,Name,Score,Sonneborn-Berger,Wins,Draws,Losses\n\
        1,'=1+1,3,3,2,0,0\n2,\"Sam, \"\"Jr\"\"\",2,1,1,0,1\n3,\"sam, \"\"jr\"\" 2\",1,0,0,0,2\n"
    );
    assert_eq!(each(&ben.get("/api/tournaments").ok()["tournaments"], "rank"), json!([2]));
    assert_eq!(each(&ben.get(&event.at("?top=1")).ok()["standings"], "rank"), json!([1, 2]));
    event.act(&site.guest(), "join").refused(409, "tournament_over");
    ana.post("/api/codes", json!({"code": code})).refused(404, "not_found");
}

#[test]
fn a_bad_tournament_is_refused_with_its_cause() {
    let site = Site::new();
    let host = site.guest();

    for (setup, code, cause) in [
        (with(arena(), json!({"minutes": 0})), "bad_request", "1 to 720 minutes"),
        (with(arena(), json!({"minutes": 721})), "bad_request", "1 to 720 minutes"),
        (with(arena(), json!({"rounds": 3})), "bad_request", "no rounds"),
        (swiss(21), "bad_request", "1 to 20 rounds"),
        (with(swiss(3), json!({"pause": 3601})), "bad_request", "3600 seconds"),
        (with(arena(), json!({"system": "knockout"})), "bad_request", "system"),
        (with(arena(), json!({"clock": {"seconds": 0}})), "bad_clock", "seconds"),
        (with(arena(), json!({"name": " \u{200b}"})), "bad_name", "give a name"),
        (with(arena(), json!({"name": "x".repeat(41)})), "bad_name", "40"),
    ] {
        let detail = host.post("/api/tournaments", setup).refused(422, code);
        assert!(detail.contains(cause), "{detail}");
    }
    host.post("/api/tournaments", with(arena(), json!({"club": "\0"}))).refused(404, "not_found");

    let events: Vec<_> = (0..20).map(|_| Place::tournament(&host, arena())).collect();
    host.post("/api/tournaments", arena()).refused(409, "too_many");
    host.post(&events[0].at("/extend"), json!({"rounds": 1})).refused(422, "bad_request");
    host.delete(&events[0].at("/players/first")).refused(404, "not_found");
    events[0].act(&host, "end").ok();
    host.post("/api/tournaments", arena()).ok();
}

#[test]
fn the_host_renames_and_removes_and_may_have_names_made_up() {
    let site = Site::new();
    let (host, players) = (site.guest(), [site.account("Ana"), site.guest()]);
    let event = Place::started(&host, with(arena(), json!({"made_up_names": true})), &players);

    let game = event.game_of(&players[0]);
    let shown = format!("{game}{}", event.look(&host));
    assert!(
        !shown.contains("Ana") && !shown.contains("Player") && !shown.contains(r#""account":true"#),
        "{shown}"
    );

    let own = event.own(&players[0]);
    let entry = event.at(&format!("/players/{}", own["number"]));
    host.ask("PATCH", &entry, json!({"name": event.own(&players[1])["name"]}))
        .refused(409, "name_taken");
    host.ask("PATCH", &entry, json!({"name": "Team\nRed"})).ok();
    assert_eq!(event.own(&players[0])["name"], "Team Red");
    assert_eq!(host.look(&game)["players"][game["you"][0].as_str().unwrap()]["name"], "Team Red");

    let after = host.delete(&entry).ok();
    assert_eq!(json!([after["players"], after["games"]]), json!([1, []]));
    event.act(&players[0], "join").refused(403, "removed");
    assert_eq!(event.look(&players[0])["removed"], true);
}

#[test]
fn bots_enter_where_the_host_allows_it_and_find_their_games_as_ever() {
    let site = Site::new();
    let (host, owner) = (site.guest(), site.account("Ana"));
    let bot = owner.session("/api/tokens", json!({"name": "Robo"}));
    Place::tournament(&host, arena()).act(&bot, "join").refused(403, "people_only");

    let event =
        Place::started(&host, with(arena(), json!({"bots": true})), &[site.guest(), bot.clone()]);
    assert_eq!(bot.get("/api/challenges").ok()["games"][0]["id"], event.game_of(&bot)["id"]);
    assert_eq!(json!([event.own(&bot)["name"], event.own(&bot)["bot"]]), json!(["Robo", true]));
    assert_eq!(host.get("/api/players/Robo/games").ok()["games"], json!([]));
}

#[test]
fn a_missed_first_move_loses_and_pauses_the_player_until_they_return() {
    let site = TimedSite::new();
    let [host, ana, ben] = guests(|| site.guest());
    let event = Place::started(&host, arena(), &[ana.clone(), ben.clone()]);
    let game = event.game_of(&ana);
    let (asleep, awake) = if game["you"] == json!(["x"]) { (&ana, &ben) } else { (&ben, &ana) };
    assert_eq!(asleep.inbox().until(|_| true)["games"][0]["tournament"], event.id());

    site.pass(30_000);
    let lost = ana.until(&game, |it| it["status"] == "over");
    assert_eq!(json!([lost["result"], lost["reason"]]), json!(["o", "left"]));
    assert_eq!(
        json!([event.own(asleep)["state"], event.own(awake)["score"], event.look(awake)["game"]]),
        json!(["absent", 2.0, null])
    );

    assert!(event.act(asleep, "join").ok()["game"].is_string());
}

#[test]
fn a_quick_agreed_draw_scores_nothing_and_a_game_that_outlasts_the_arena_does_not_count() {
    let site = TimedSite::new();
    let [host, ana, ben] = guests(|| site.guest());
    let event =
        Place::started(&host, with(arena(), json!({"minutes": 1})), &[ana.clone(), ben.clone()]);

    let game = event.game_of(&ana);
    ana.act(&game, "draw").ok();
    ben.act(&game, "draw").ok();
    assert_eq!(json!([event.own(&ana)["draws"], event.own(&ana)["score"]]), json!([1, 0.0]));

    site.pass(1_000);
    let game = event.game_of(&ana);
    let (x, o) = if game["you"] == json!(["x"]) { (&ana, &ben) } else { (&ben, &ana) };
    x.play_with(o, &game, "5-5 5-1");
    site.pass(59_001);
    assert_eq!(
        json!([event.look(&ana)["status"], event.look(&ana)["game"]]),
        json!(["over", game["id"]])
    );

    x.play(&game, 2, "1-1").ok();
    x.act(&game, "forfeit").ok();
    assert_eq!(json!([event.look(o)["game"], event.own(o)["score"]]), json!([null, 0.0]));
}

#[test]
fn an_arena_gets_back_the_time_of_a_sleep_a_restart_and_a_pause() {
    let site = TimedSite::new();
    let host = site.guest();
    let event = Place::started(&host, with(arena(), json!({"minutes": 5})), &[]);
    let left = |site: &TimedSite| {
        event.look(&host.via(&site.url))["ends_at"].as_i64().unwrap() - site.now()
    };
    site.pass(3_000);

    site.jump(3_600_000);
    assert_eq!(left(&site), 297_000);
    let site = site.crash_for(3_600_000);
    assert_eq!(left(&site), 297_000);

    let host = host.via(&site.url);
    event.act(&host, "pause").ok();
    site.jump(3_600_000);
    event.act(&host, "start").ok();
    host.post(&event.at("/extend"), json!({"minutes": 2})).ok();
    assert_eq!(left(&site), 417_000);
}

#[test]
fn one_whom_the_gate_turns_away_is_excused_and_the_others_play() {
    let site = Site::with(&Database::new(), &[]);
    let [host, busy, ana, ben] = guests(|| site.guest());
    for _ in 0..100 {
        busy.start(json!({"opponent": "local"}));
    }

    let event = Place::started(&host, swiss(3), &[busy.clone(), ana.clone(), ben.clone()]);
    assert_eq!(event.own(&busy)["state"], "absent");
    assert_eq!(event.game_of(&ana)["id"], event.game_of(&ben)["id"]);
}

#[test]
fn sixty_behind_one_address_join_at_once_and_a_guesser_is_stopped() {
    let site = Site::with(&Database::new(), &[]);
    let host = site.guest();
    let event = Place::tournament(&host, arena());
    let code = json!({"code": event.look(&host)["code"]});

    together(60, |_| {
        site.visitor().post("/api/codes", json!({"code": "BBBBBB"})).refused(404, "not_found");
        site.visitor().post("/api/codes", code.clone()).ok();
        site.guest().post(&event.at("/join"), json!({"name": "Sam"})).ok();
    });
    let names = each(&event.look(&host)["standings"], "name");
    assert_eq!(list(&names).iter().map(Value::to_string).collect::<BTreeSet<_>>().len(), 60);

    let guesses =
        (0..600).take_while(|_| host.post("/api/codes", json!({"code": "BBBBBB"})).status == 404);
    assert!(guesses.count() < 500);
    let is_refused = |path| (0..2).any(|_| host.post(path, code.clone()).status == 429);
    assert!(
        is_refused("/api/codes") && is_refused("/api/me/clubs"),
        "a right code tells a guesser nothing"
    );
}

#[test]
fn a_guest_takes_their_entry_to_an_account_and_a_deleted_account_leaves_no_name() {
    let site = Site::new();
    let [host, guest, other] = guests(|| site.guest());
    let event = Place::started(&host, swiss(3), &[guest.clone(), other.clone(), site.guest()]);
    site.account("Anastasia");

    let ana = guest.session(
        "/api/session",
        json!({"name": "Anastasia", "password": "open sesame", "bring_games": true}),
    );
    assert_eq!(event.own(&ana)["name"], "Player 0");
    assert_eq!(each(&ana.get("/api/me/data").ok()["tournaments"], "id"), json!([event.id()]));
    let hosted = Place::started(&ana, arena(), &[]);

    ana.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(
        list(&each(&event.look(&other)["standings"], "name")).contains(&json!("Former player 1"))
    );
    assert_eq!(hosted.look(&other)["status"], "over");
    let all = contents(&site.database);
    assert!(!all.contains("Anastasia") && !all.contains("Player 0"), "{all}");
}

/// Gives up each game as it comes, through any failure. Returns the games that it has seen.
fn play_through(event: &Place, me: &Client, finished: &AtomicUsize) -> BTreeSet<String> {
    let insist = |method, path: &str| {
        eventually(|| me.try_send(method, path, &[], b"").ok().filter(|it| it.status != 503))
    };
    let mut games = BTreeSet::new();

    eventually(|| {
        let seen = insist("GET", &event.0).ok();
        if let Some(id) = seen["game"].as_str() {
            games.insert(id.to_owned());
            let forfeit = insist("POST", &at(&json!({"id": id}), "/forfeit"));
            assert!(matches!(forfeit.status, 200 | 409), "{forfeit:?}");
            finished.fetch_add(1, Relaxed);
        }
        (seen["status"] == "over").then_some(())
    });
    games
}

#[track_caller]
fn assert_is_a_whole_round_robin(event: &Place, players: &[Client]) {
    let mut meetings = BTreeMap::new();

    for player in players {
        let games = player.get("/api/games").ok()["games"].clone();
        let wins = list(&games).iter().filter(|game| game["result"] == game["you"][0]).count();
        assert_eq!(
            (list(&games).len(), event.own(player)["score"].as_f64()),
            (players.len() - 1, Some(wins as f64))
        );

        for game in list(&games) {
            let names =
                BTreeSet::from(["x", "o"].map(|mark| game["players"][mark]["name"].to_string()));
            assert_eq!(meetings.entry(names).or_insert(game["id"].clone()), &game["id"]);
        }
    }
}

#[test]
fn killing_the_server_doubles_no_pairing_and_loses_no_score() {
    let mut site = Site::new();
    let players: [_; 12] = guests(|| site.guest());
    let event = Place::started(&site.guest(), swiss(11), &players);
    let (finished, mut chance) = (AtomicUsize::new(0), fastrand::Rng::with_seed(14));

    let kill = || {
        for kills in 0..12 {
            wait_until(|| finished.load(Relaxed) > kills * 5);
            std::thread::sleep(std::time::Duration::from_micros(chance.u64(..20_000)));
            site.restart();
        }
    };
    race(kill, || {
        together(players.len(), |number| play_through(&event, &players[number], &finished))
    });

    assert_is_a_whole_round_robin(&event, &players);
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/check"]
fn two_servers_give_each_pairing_one_game_and_show_each_others_results() {
    let database = Database::on(&postgres().unwrap());
    let sites = [Site::on(&database), Site::on(&database)];
    let players: Vec<_> = (0..8).map(|number| sites[number % 2].guest()).collect();
    let event = Place::started(&sites[0].guest(), swiss(7), &players);
    let mut walls =
        sites.each_ref().map(|site| site.visitor().try_open(&event.at("/ws"), None).unwrap());

    together(players.len(), |number| play_through(&event, &players[number], &AtomicUsize::new(0)));

    assert_is_a_whole_round_robin(&event, &players);
    let [one, other] = walls.each_mut().map(|wall| wall.until(|it| it["status"] == "over"));
    assert_eq!(one, other);
}

#[test]
fn a_host_who_signs_in_keeps_the_tournament_though_the_account_has_entered_it() {
    let site = Site::new();
    let (laptop, phone) = (site.guest(), site.account("Ana"));
    let event = Place::tournament(&laptop, arena());
    for player in [&phone, &laptop] {
        event.act(player, "join").ok();
    }

    laptop.session(
        "/api/session",
        json!({"name": "Ana", "password": "open sesame", "bring_games": true}),
    );
    assert_eq!(
        json!([event.look(&phone)["hosting"], event.own(&phone)["name"]]),
        json!([true, "Ana"])
    );
}

#[test]
fn renaming_leaves_a_rated_game_rated_and_a_made_up_name_hides_a_rating() {
    let site = Site::new();
    let players = [site.account("Ana"), site.account("Ben")];
    beat(&players[0], &players[1]);

    let event = Place::started(&players[0], arena(), &players);
    players[0].ask("PATCH", &event.at("/players/0"), json!({"name": "Anna"})).ok();
    assert_eq!(event.game_of(&players[0])["rated"], true);

    let event =
        Place::started(&players[0], with(arena(), json!({"made_up_names": true})), &players);
    players[0].act(&event.game_of(&players[0]), "forfeit").ok();
    assert_eq!(each(&event.look(&players[0])["standings"], "tiebreak"), json!([2000.0, 1000.0]));
}

#[test]
fn one_who_is_removed_forfeits_their_game() {
    let site = Site::new();
    let (host, players) = (site.guest(), guests::<4>(|| site.guest()));
    let event = Place::started(&host, swiss(2), &players);
    let game = event.game_of(&players[0]);
    let removed = event.at(&format!("/players/{}", event.own(&players[0])["number"]));

    players[1].delete(&removed).refused(403, "not_the_host");
    assert_eq!(host.look(&game)["status"], "playing");

    let after = host.delete(&removed).ok();
    assert_eq!(json!([after["games_in_play"], after["standings"][0]["score"]]), json!([1, 1.0]));
}
