//! Clubs.

use serde_json::{Value, json};

use crate::backups::{contents, move_to_another_database};
use crate::client::Client;
use crate::evening::{Place, each, id, list, swiss, with};
use crate::site::Site;

/// A Swiss of one game of classic, in which X plays well and O allows a fork.
fn hold_an_event(club: &Place, host: &Client, players: &[Client; 2]) -> (Place, Value) {
    let event = Place::started(
        host,
        with(swiss(1), json!({"club": club.id(), "rules": "classic"})),
        players,
    );
    let game = event.game_of(&players[0]);
    let [x, o] = if game["you"] == json!(["x"]) { [0, 1] } else { [1, 0] }.map(|it| &players[it]);

    let game = x.play_with(o, &game, "1 5 9 3 7 4 8");
    event.until(host, |it| it["status"] == "over");
    (event, game)
}

#[test]
fn a_club_keeps_its_events_and_its_season() {
    let site = Site::new();
    let (host, pupils) = (site.guest(), [site.account("Ana"), site.account("Ben")]);
    let club = Place::club(&host, &pupils);
    let (_, game) = hold_an_event(&club, &host, &pupils);
    hold_an_event(&club, &host, &pupils);

    let seen = club.look(&pupils[1]);
    assert_eq!(each(&seen["members"], "name"), json!(["Ms Rao", "Pupil 0", "Pupil 1"]));
    assert_eq!(each(&seen["season"], "games"), json!([2, 2]));
    assert_eq!(
        list(&seen["season"]).iter().map(|it| it["points"].as_f64().unwrap()).sum::<f64>(),
        2.0
    );
    assert!(!game.to_string().contains("Ana") && game["rated"] == false);

    let is_hidden =
        |field| list(&each(&seen["members"], field)).iter().map(Value::is_null).collect::<Vec<_>>();
    assert_eq!(
        (is_hidden("code"), is_hidden("done"), &seen["code"]),
        (vec![true, true, false], vec![true, true, false], &json!(null))
    );

    let moved = move_to_another_database(&site);
    assert_eq!(club.look(&pupils[1].via(&moved.url)), seen);

    let next = club.act(&host, "season").ok();
    assert_eq!((&next["season"], list(&next["tournaments"]).len()), (&json!([]), 2));
}

#[test]
fn a_member_has_one_name_in_all_of_the_club_whichever_list_renames_them() {
    let site = Site::new();
    let (host, pupils) = (site.guest(), [site.guest(), site.guest()]);
    let club = Place::club(&host, &pupils);
    let (first, game) = hold_an_event(&club, &host, &pupils);
    let (second, _) = hold_an_event(&club, &host, &pupils);

    let as_a_member = club.at(&format!("/members/{}", id(&club.own(&pupils[0]))));
    let as_an_entrant = second.at(&format!("/players/{}", second.own(&pupils[0])["number"]));
    pupils[0].ask("PATCH", &as_an_entrant, json!({"name": "Me"})).refused(403, "not_the_host");
    host.ask("PATCH", &as_an_entrant, json!({"name": "Ms Rao"})).refused(409, "name_taken");

    for (address, name) in [(&as_a_member, "will"), (&as_an_entrant, "Will")] {
        host.ask("PATCH", address, json!({"name": name})).ok();

        for place in [&club, &first, &second] {
            assert_eq!(place.own(&pupils[0])["name"], name);
        }
        let game = pupils[0].look(&game);
        assert_eq!(game["players"][game["you"][0].as_str().unwrap()]["name"], name);
    }
}

#[test]
fn renaming_a_member_has_a_limit_towards_which_an_unchanged_name_does_not_count() {
    let site = Site::new();
    let (host, pupils) = (site.guest(), [site.guest(), site.guest()]);
    let club = Place::club(&host, &pupils);
    let (event, _) = hold_an_event(&club, &host, &pupils);

    site.database.execute(
        r#"WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1999)
        INSERT INTO tournament_events SELECT id, version + n, 0, '"rewritten"' FROM tournaments, counter;
        UPDATE tournaments SET version = version + 1999"#,
    );

    let as_a_member = club.at(&format!("/members/{}", id(&club.own(&pupils[0]))));
    let as_an_entrant = event.at(&format!("/players/{}", event.own(&pupils[0])["number"]));
    for name in ["Pupil 0", "Will", "Will"] {
        host.ask("PATCH", &as_a_member, json!({"name": name})).ok();
    }

    for address in [&as_a_member, &as_an_entrant] {
        host.ask("PATCH", address, json!({"name": "Bill"})).refused(409, "too_many_changes");
    }
    for place in [&club, &event] {
        assert_eq!(place.own(&pupils[0])["name"], "Will");
    }
}

#[test]
fn the_coach_totals_the_clubs_mistakes_a_game_at_a_time() {
    let site = Site::new();
    let (host, pupils) = (site.guest(), [site.guest(), site.guest()]);
    let club = Place::club(&host, &pupils);
    for _ in 0..2 {
        hold_an_event(&club, &host, &pupils);
    }

    for reviewed in [1, 2, 2] {
        let found = host.get(&club.at("/mistakes")).ok();
        let commonest = &found["habits"][0];
        assert_eq!(
            json!([
                found["games"],
                found["reviewed"],
                commonest["count"],
                commonest["advice"]["kind"]
            ]),
            json!([2, reviewed, reviewed, "threats"])
        );
    }
}

#[test]
fn a_personal_code_moves_a_place_with_its_entry_and_its_work_until_the_host_replaces_it() {
    let site = Site::new();
    let (host, pupils) = (site.guest(), [site.guest(), site.guest()]);
    let club = Place::club(&host, &pupils);
    let lesson = &site.visitor().get("/api/lessons").ok()["lessons"][0];
    let steps = list(&lesson["steps"]).len();
    let learn = |pupil: &Client, steps| {
        pupil
            .post(
                "/api/me/facts",
                json!({"facts": [{"kind": "lesson", "id": lesson["id"], "steps": steps}]}),
            )
            .ok()
    };

    learn(&pupils[0], steps);
    learn(&pupils[1], steps - 1);
    host.post(&club.at("/tasks"), json!({"kind": "lesson", "item": "nothing"}))
        .refused(404, "not_found");
    let set = host.post(&club.at("/tasks"), json!({"kind": "lesson", "item": lesson["id"]})).ok();
    let task = &set["tasks"][0];
    assert_eq!(
        (&task["title"], each(&set["members"], "done")),
        (&lesson["title"], json!([[], [task["id"]], []]))
    );
    learn(&pupils[1], steps);
    assert_eq!(club.own(&pupils[1])["done"], json!([task["id"]]));

    let event = Place::tournament(&host, with(swiss(1), json!({"club": club.id()})));
    pupils.iter().for_each(|pupil| drop(event.act(pupil, "join").ok()));
    let (place, tablet) = (club.own(&pupils[0]), site.guest());
    assert_eq!(tablet.post("/api/codes", json!({"code": place["code"]})).ok()["member"], "Pupil 0");
    host.post("/api/me/clubs", json!({"code": place["code"]})).refused(409, "host_stays");
    tablet.post("/api/me/clubs", json!({"code": place["code"]})).ok();

    assert_eq!(club.own(&tablet), place);
    pupils[0].get(&club.0).refused(404, "not_found");
    event.act(&host, "start").ok();
    assert_eq!(event.game_of(&tablet)["you"].as_array().unwrap().len(), 1);

    let renewed = club.act(&host, &format!("members/{}/code", id(&place))).ok();
    pupils[0].post("/api/me/clubs", json!({"code": place["code"]})).refused(404, "not_found");

    // On a shared device, one place makes way for another, and is still there afterwards.
    let second = club.own(&pupils[1]);
    pupils[1].post("/api/me/clubs", json!({"code": renewed["members"][1]["code"]})).ok();
    tablet.post("/api/me/clubs", json!({"code": second["code"]})).ok();
    assert_eq!(
        json!([club.own(&pupils[1])["name"], club.own(&tablet)["name"]]),
        json!(["Pupil 0", "Pupil 1"])
    );
}

#[test]
fn names_may_be_made_up_and_a_new_code_shuts_the_door() {
    let site = Site::new();
    let (host, pupil) = (site.guest(), site.guest());
    let club = host.post("/api/clubs", json!({"name": "Year 6", "made_up_names": true})).ok();
    let admission = json!({"code": club["code"], "name": "Priyanka"});

    let joined = pupil.post("/api/me/clubs", admission.clone()).ok();
    assert_eq!(pupil.post("/api/me/clubs", admission.clone()).ok(), joined);
    assert!(!contents(&site.database).contains("Priyanka"));

    Place(format!("/api/clubs/{}", id(&club))).act(&host, "code").ok();
    site.guest().post("/api/me/clubs", admission).refused(404, "not_found");
}

#[test]
fn a_member_who_goes_leaves_no_name_in_the_standings_and_a_deleted_club_leaves_nothing() {
    let site = Site::new();
    let (host, pupils) = (site.account("Rao"), [site.guest(), site.account("Ben")]);
    let club = Place::club(&host, &pupils);
    let (event, game) = hold_an_event(&club, &host, &pupils);
    assert_eq!(pupils[1].get("/api/me/data").ok()["clubs"][0]["member"], "Pupil 1");

    club.act(&host, "leave").refused(409, "host_stays");
    club.act(&pupils[0], "leave").ok();
    pupils[1].ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert!(!format!("{}{}", event.look(&host), club.look(&host)).contains("Pupil"));

    host.delete(&club.0).ok();
    host.get(&event.0).refused(404, "not_found");
    let pupils = [site.guest(), site.guest()];
    let other = Place::club(&host, &pupils);
    let in_play = Place::started(&host, with(swiss(1), json!({"club": other.id()})), &pupils)
        .game_of(&pupils[0]);
    host.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();

    let all = contents(&site.database);
    for trace in [club.id(), other.id(), event.id(), id(&game), id(&in_play), "Pupil", "Rao"] {
        assert!(!all.contains(trace), "{trace} in {all}");
    }
}

/// The routes come from the API's description, so a new one cannot be left out.
#[test]
fn every_route_is_tried_as_a_stranger_a_member_and_another_clubs_host() {
    let site = Site::new();
    let (host, member, stranger, other_host) =
        (site.guest(), site.guest(), site.guest(), site.guest());
    let club = Place::club(&host, std::slice::from_ref(&member));
    let own_club = Place::club(&other_host, &[]);
    let task =
        json!({"kind": "puzzle", "item": site.visitor().get("/api/puzzles/daily").ok()["id"]});
    let task_id = host.post(&club.at("/tasks"), task.clone()).ok()["tasks"][0]["id"].clone();

    let [public, private] = [json!({}), json!({"club": club.id()})]
        .map(|more| Place::tournament(&host, with(swiss(3), more)));
    for event in [&public, &private] {
        event.act(&member, "join").ok();
    }
    let state = || [&club, &public, &private].map(|place| place.look(&host));
    let before = state();

    let for_members = ["get ", "get /ws", "get /results", "post /join", "post /leave"];
    let body = with(task, json!({"rounds": 1, "name": "Changed"}));
    let fill = |tail: &str| {
        tail.replace("{member}", id(&club.own(&member)))
            .replace("{task}", task_id.as_str().unwrap())
            .replace("{number}", "0")
    };

    let mut tried = 0;
    for (path, methods) in
        site.visitor().get("/api/openapi.json").ok()["paths"].as_object().unwrap()
    {
        let (places, tail) = match path.split_once("/{id}") {
            Some(("/api/clubs", tail)) => (vec![&club], tail),
            Some(("/api/tournaments", tail)) => (vec![&private, &public], tail),
            _ => continue,
        };

        for (method, place) in methods
            .as_object()
            .unwrap()
            .keys()
            .flat_map(|it| places.iter().map(move |place| (it, place)))
        {
            let ask = |who: &Client, place: &Place| {
                who.ask(&method.to_uppercase(), &place.at(&fill(tail)), body.clone())
            };
            let is_for_members = for_members.contains(&format!("{method} {tail}").as_str())
                || (tail == "/invitation" && place.0 != club.0);

            for outsider in [&stranger, &other_host] {
                if place.0 != public.0 {
                    ask(outsider, place).refused(404, "not_found");
                } else if !is_for_members {
                    ask(outsider, place).refused(403, "not_the_host");
                }
            }
            if !is_for_members {
                ask(&member, place).refused(403, "not_the_host");
            }
            if tail.contains("{member}") {
                ask(&other_host, &own_club).refused(404, "not_found");
            }
            tried += 1;
        }
    }

    other_host.delete(&own_club.at(&fill("/tasks/{task}"))).ok();
    member
        .post("/api/tournaments", with(swiss(3), json!({"club": club.id()})))
        .refused(403, "not_the_host");
    other_host
        .post("/api/tournaments", with(swiss(3), json!({"club": club.id()})))
        .refused(404, "not_found");
    stranger.post("/api/codes", json!({"code": before[2]["code"]})).refused(404, "not_found");
    site.visitor().get(&private.0).refused(404, "not_found");
    assert!(tried >= 36 && state() == before, "{tried}");
}

#[test]
fn a_personal_code_brings_the_game_in_play_along() {
    let site = Site::new();
    let (host, pupils, tablet) = (site.guest(), [site.guest(), site.guest()], site.guest());
    let club = Place::club(&host, &pupils);
    let event = Place::started(&host, with(swiss(1), json!({"club": club.id()})), &pupils);
    let game = event.game_of(&pupils[0]);

    tablet.post("/api/me/clubs", json!({"code": club.own(&pupils[0])["code"]})).ok();
    assert_eq!(event.game_of(&tablet)["you"], game["you"]);
    assert_ne!(pupils[0].act(&game, "forfeit").status, 200);

    // No one gets both seats.
    tablet.post("/api/me/clubs", json!({"code": club.own(&pupils[1])["code"]})).ok();
    assert_eq!(tablet.look(&game)["you"], game["you"]);
    assert_eq!(tablet.act(&game, "forfeit").ok()["status"], "over");
}
