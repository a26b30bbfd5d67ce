//! Which games are rated, and who is on the leaderboard.

use serde_json::json;

use crate::accounts::beat;
use crate::client::{Client, at, race};
use crate::online::meet;
use crate::site::Site;

#[test]
fn ultimate_games_between_accounts_are_rated() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    ben.act(&ana.play_with(&ben, &meet(&ana, &ben, json!({"rules": "classic"})), "5 1"), "forfeit")
        .ok();
    ben.act(&meet(&ana, &ben, json!({})), "forfeit").ok();
    assert_eq!(beat(&ana, &site.guest())["rated"], false);
    assert_eq!(ana.get("/api/players/Ana").ok()["ratings"], json!([]));

    // Glicko-2 from 1500 and a deviation of 500 on both sides.
    let game = beat(&ana, &ben);
    assert_eq!(
        json!([game["players"]["x"]["rating_change"], game["players"]["o"]["rating_change"]]),
        json!([242, -242])
    );
    assert_eq!(
        ben.get("/api/players/Ana").ok()["ratings"],
        json!([{"at": game["ended_at"], "rating": 1742}])
    );
    assert_eq!(
        ben.get("/api/players/Ana/games").ok()["games"],
        json!([]),
        "games by link are unlisted"
    );
    ana.act(&game, "rematch").ok();
    assert_eq!(ben.act(&game, "rematch").ok()["players"]["o"]["rating"], 1742);
}

#[test]
fn a_game_is_rated_exactly_once_across_races_and_crashes() {
    let mut site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let mut rating = 1500;
    for round in 1..=8 {
        let game = ana.play_with(&ben, &meet(&ana, &ben, json!({})), "5-5 5-1");
        let forfeit =
            |player: &Client| drop(player.try_send("POST", &at(&game, "/forfeit"), &[], b"{}"));
        let crash = || {
            std::thread::sleep(std::time::Duration::from_millis(round));
            site.restart();
        };
        race(|| race(|| forfeit(&ana), || forfeit(&ben)), crash);
        forfeit(&ana.via(&site.url));
        rating += ana.via(&site.url).look(&game)["players"]["x"]["rating_change"].as_i64().unwrap();
        let profile = ana.get("/api/players/Ana").ok();
        assert_eq!(
            (profile["ratings"].as_array().unwrap().len() as u64, &profile["player"]["rating"]),
            (round, &json!(rating))
        );
    }
}

#[test]
fn a_rating_is_provisional_and_off_the_leaderboard_until_it_has_settled() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let mut games = 0;

    while ana.get("/api/me").ok()["provisional"] == true {
        assert_eq!(ana.get("/api/leaderboard").ok()["players"], json!([]));
        let game = if games % 2 == 0 { beat(&ana, &ben) } else { beat(&ben, &ana) };
        assert_eq!(game["players"]["x"]["provisional"], true);
        games += 1;
    }

    let leader = |player: &Client| json!({"player": player.get("/api/me").ok(), "games": games});
    assert_eq!(games, 16);
    assert_eq!(ana.get("/api/leaderboard").ok()["players"], json!([leader(&ben), leader(&ana)]));
    assert_eq!(beat(&ana, &ben)["players"]["x"]["provisional"], false);
}

#[test]
fn games_against_ones_own_bots_are_not_rated() {
    let site = Site::new();
    let (ana, ben) = (site.account("Ana"), site.account("Ben"));
    let [robin, wren] = ["Robin", "Wren"].map(|it| ana.session("/api/tokens", json!({"name": it})));

    for game in [beat(&ana, &robin), beat(&robin, &ana), beat(&robin, &wren)] {
        assert_eq!(
            json!([game["rated"], game["players"]["x"]["rating_change"]]),
            json!([false, null])
        );
    }
    assert_eq!(ana.get("/api/players/Ana").ok()["ratings"], json!([]));
    assert_eq!(beat(&ben, &robin)["players"]["x"]["rating_change"], 242);
}
