//! An arena whose players behave as pages do: each keeps their stream open, follows the tournament
//! while they wait, and their game and rank while they play. A wall follows all of the standings.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use crate::remote::{Remote, Socket};
use crate::site::{Database, Site};
use crate::times::{Times, peak_memory, processor_time};

const DURATION: Duration = Duration::from_secs(70);
/// In milliseconds. That is several times as fast as people play.
const THOUGHT: std::ops::Range<u64> = 250..750;

/// How often a game's screen asks for its player's rank.
const RANK_INTERVAL: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
struct Game {
    you: Vec<String>,
    turn: String,
    status: String,
    moves: Vec<String>,
    legal: Vec<String>,
}

#[derive(Deserialize)]
struct Pairing {
    game: Option<String>,
}

#[derive(Deserialize)]
struct Wall {
    standings: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    name: String,
    wins: usize,
    draws: usize,
    losses: usize,
}

/// What one player has been through.
#[derive(Default)]
struct Diary {
    moves: Times,
    /// The id of each of their games, when it began for them, and when it ended.
    games: Vec<String>,
    began: Vec<Instant>,
    ended: Vec<Instant>,
}

/// The time between a player's games.
struct Wait<'a> {
    /// The id of the game before it.
    after: &'a str,
    from: Instant,
    to: Instant,
}

impl Wait<'_> {
    /// For how long anyone but the last opponent waited too. `all` are in order of their start.
    fn while_others_are_free(&self, all: &[Self]) -> Duration {
        let (mut total, mut counted_to) = (Duration::ZERO, self.from);

        for other in all.iter().filter(|other| other.after != self.after) {
            let end = other.to.min(self.to);
            total += end.saturating_duration_since(other.from.max(counted_to));
            counted_to = counted_to.max(end);
        }
        total
    }
}

pub fn measure(new: &dyn Fn() -> Arc<Database>) {
    for players in [100, 300, 1_000] {
        let site = Site::on(&new());
        println!("{players} players");
        run(&site, players);
        println!("  server memory at its peak: {:.0} MB", peak_memory(&site));
    }
}

#[tokio::main(flavor = "current_thread")]
async fn run(site: &Site, count: usize) {
    let mut host = Remote::pair(site.address()).await;
    let setup =
        json!({"name": "Bench", "system": "arena", "clock": {"seconds": 600}, "minutes": 60});
    let path = &format!(
        "/api/tournaments/{}",
        host.field(0, "/api/tournaments", &setup.to_string(), "id").await
    );

    let enter = |number| async move {
        let mut player = Remote::pair(site.address()).await;
        player
            .post(
                0,
                &format!("{path}/join"),
                &json!({"name": format!("Player {number}")}).to_string(),
            )
            .await;
        tokio::spawn(player.open(0, "/api/me/ws").await.unwrap().count());
        player
    };
    let players: Vec<_> = stream::iter(0..count).map(enter).buffered(50).collect().await;
    let wall = host.open(0, &format!("{path}/ws")).await.unwrap();

    let (began, used) =
        (Instant::now() + Duration::from_secs(2), processor_time(site.process.id()));
    let diaries = players
        .into_iter()
        .map(|player| tokio::spawn(take_part(player, path.clone(), began + DURATION)));
    let start = async {
        tokio::time::sleep_until(began).await;
        host.post(0, &format!("{path}/start"), "{}").await
    };
    let (diaries, shown, _) =
        tokio::join!(join_all(diaries), watch_wall(wall, began + DURATION), start);

    let diaries: Vec<_> = diaries.into_iter().map(Result::unwrap).collect();
    report(&diaries, &shown, began);
    println!(
        "  cores in use by the server: {:.2}",
        (processor_time(site.process.id()) - used) / DURATION.as_secs_f64()
    );
}

fn report(diaries: &[Diary], shown: &HashMap<(String, usize), Instant>, began: Instant) {
    let [mut first, mut moves, mut to_wall] = <[Times; 3]>::default();
    let mut waits = Vec::new();

    for (number, diary) in diaries.iter().enumerate() {
        first.0.push(diary.began[0] - began);
        moves.0.extend(&diary.moves.0);

        for (games, &ended) in (1..).zip(&diary.ended) {
            // One who still waits at the end has waited until then.
            let end = began + DURATION;
            let to = *diary.began.get(games).unwrap_or(&end);
            waits.push(Wait { after: &diary.games[games - 1], from: ended, to });
            to_wall
                .0
                .push(*shown.get(&(format!("Player {number}"), games)).unwrap_or(&end) - ended);
        }
    }

    waits.sort_by_key(|wait| wait.from);
    let whole = Times(waits.iter().map(|wait| wait.to - wait.from).collect());
    let needless = Times(waits.iter().map(|wait| wait.while_others_are_free(&waits)).collect());

    println!("  the start to the first game: {}", first.with_worst());
    println!("  a game's end to the next game: {}", whole.with_worst());
    println!("  of that, while others are free: {}", needless.with_worst());
    println!("  move to answer: {}", moves.with_worst());
    println!("  a game's end to the wall: {}", to_wall.with_worst());
}

async fn next<State: DeserializeOwned>(socket: &mut Socket) -> State {
    loop {
        if let tungstenite::Message::Text(text) = socket.next().await.unwrap().unwrap() {
            return serde_json::from_str(&text).unwrap();
        }
    }
}

/// When the wall first showed each player with each number of games.
async fn watch_wall(mut socket: Socket, until: Instant) -> HashMap<(String, usize), Instant> {
    let mut shown = HashMap::new();

    while let Ok(Wall { standings }) = timeout_at(until, next(&mut socket)).await {
        for Row { name, wins, draws, losses } in standings {
            shown.entry((name, wins + draws + losses)).or_insert_with(Instant::now);
        }
    }
    shown
}

async fn take_part(mut me: Remote, tournament: String, until: Instant) -> Diary {
    let mut diary = Diary::default();
    let rank = format!("{tournament}?top=0");

    let all_games = async {
        loop {
            let game = next_game(&me, &tournament, diary.games.last()).await;
            diary.games.push(game.clone());
            diary.began.push(Instant::now());

            play(&mut me, &format!("/api/games/{game}"), &rank, &mut diary.moves).await;
            diary.ended.push(Instant::now());
            me.get(0, &rank).await;
        }
    };
    let _ = timeout_at(until, all_games).await;
    diary
}

async fn next_game(me: &Remote, tournament: &str, last: Option<&String>) -> String {
    let mut socket = me.open(0, &format!("{tournament}/ws?top=100")).await.unwrap();

    loop {
        if let Some(id) = next::<Pairing>(&mut socket).await.game.filter(|id| Some(id) != last) {
            return id;
        }
    }
}

async fn play(me: &mut Remote, path: &str, rank: &str, times: &mut Times) {
    let mut socket = me.open(0, &format!("{path}/ws")).await.unwrap();
    let mut next_ply = 0;
    let mut rank_due = Instant::now();
    me.get(0, "/api/me/friends").await;

    loop {
        let game: Game = next(&mut socket).await;
        if game.status == "over" {
            return;
        }
        if !game.you.contains(&game.turn) || game.moves.len() < next_ply {
            continue;
        }

        let thought = Duration::from_millis(fastrand::u64(THOUGHT));
        let due = Instant::now() + thought;
        sleep(thought).await;

        let body = json!({"ply": game.moves.len(), "move": fastrand::choice(&game.legal)});
        me.post(0, &format!("{path}/moves"), &body.to_string()).await;
        times.0.push(due.elapsed());
        next_ply = game.moves.len() + 1;

        if rank_due <= Instant::now() {
            me.get(0, rank).await;
            rank_due += RANK_INTERVAL;
        }
    }
}
