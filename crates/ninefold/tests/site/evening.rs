//! A tournament and a club, as their visitors deal with them.

use serde_json::{Value, json};

use crate::client::{Client, Reply};
use crate::site::eventually;

pub fn id(of: &Value) -> &str {
    of["id"].as_str().unwrap()
}

pub fn list(of: &Value) -> &[Value] {
    of.as_array().unwrap()
}

/// One field of each item.
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

pub fn arena() -> Value {
    json!({"name": "Friday arena", "system": "arena", "clock": {"seconds": 600}, "minutes": 60})
}

pub fn swiss(rounds: u32) -> Value {
    json!({"name": "Friday Swiss", "system": "swiss", "clock": {"seconds": 600}, "rounds": rounds, "pause": 0})
}

pub fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

/// The path of a tournament or a club.
pub struct Place(pub String);

impl Place {
    #[track_caller]
    pub fn tournament(host: &Client, setup: Value) -> Self {
        Self(format!("/api/tournaments/{}", id(&host.post("/api/tournaments", setup).ok())))
    }

    /// One that these have joined, as "Player 0" and so on, and that has begun.
    #[track_caller]
    pub fn started(host: &Client, setup: Value, players: &[Client]) -> Self {
        let event = Self::tournament(host, setup);
        for (number, player) in players.iter().enumerate() {
            player.post(&event.at("/join"), json!({"name": format!("Player {number}")})).ok();
        }
        event.act(host, "start").ok();
        event
    }

    /// A club that these have joined, as "Pupil 0" and so on.
    #[track_caller]
    pub fn club(host: &Client, members: &[Client]) -> Self {
        let club =
            host.post("/api/clubs", json!({"name": "Maths club", "host_name": "Ms Rao"})).ok();
        for (number, member) in members.iter().enumerate() {
            member
                .post(
                    "/api/me/clubs",
                    json!({"code": club["code"], "name": format!("Pupil {number}")}),
                )
                .ok();
        }
        Self(format!("/api/clubs/{}", id(&club)))
    }

    pub fn id(&self) -> &str {
        self.0.rsplit('/').next().unwrap()
    }

    pub fn at(&self, tail: &str) -> String {
        format!("{}{tail}", self.0)
    }

    pub fn act(&self, who: &Client, action: &str) -> Reply {
        who.post(&self.at(&format!("/{action}")), json!({}))
    }

    #[track_caller]
    pub fn look(&self, who: &Client) -> Value {
        who.get(&self.0).ok()
    }

    #[track_caller]
    pub fn until(&self, who: &Client, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.look(who)).filter(&wanted))
    }

    /// The player's game in play, once they have one.
    #[track_caller]
    pub fn game_of(&self, player: &Client) -> Value {
        player.look(&json!({"id": self.until(player, |it| !it["game"].is_null())["game"]}))
    }

    /// The player's own row in the standings, or among the members.
    #[track_caller]
    pub fn own(&self, player: &Client) -> Value {
        let seen = self.look(player);
        let rows = seen.get("standings").unwrap_or(&seen["members"]);
        list(rows).iter().find(|row| row["you"] == true).unwrap().clone()
    }
}
