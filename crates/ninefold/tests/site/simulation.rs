//! Many players act at random on the real server, on a clock that the test moves: moves, offers,
//! claims, cuts and restarts. `NINEFOLD_SIMULATIONS=N` runs that many seeds. The server's coin
//! tosses are its own, so two runs of a seed differ.

mod referee;

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use self::referee::{MARKS, Referee};
use crate::client::{Client, Reply, Tab, at, is_connected, ply};
use crate::online::meet;
use crate::timed_site::TimedSite;

const PLAYERS: usize = 12;
const GAMES_AT_ONCE: usize = 5;
const STEPS: usize = 700;
const MOST_STEPS: usize = 10 * STEPS;

struct Simulation {
    site: TimedSite,
    chance: Rng,
    players: Vec<Client>,
    tables: Vec<Table>,
    /// The kinds of things that have happened, which show that the checks had something to check.
    seen: BTreeSet<String>,
}

struct Table {
    /// The players of X and of O.
    players: [usize; 2],
    tabs: [Vec<Tab>; 2],
    referee: Referee,
}

#[test]
fn no_clock_gains_no_connected_player_is_claimed_against_games_end_and_count_once() {
    let seeds = std::env::var("NINEFOLD_SIMULATIONS").map_or(1, |count| count.parse().unwrap());

    for seed in 0..seeds {
        println!("seed {seed}");
        let mut simulation = Simulation::new(seed);
        let mut steps = 0;
        while steps < STEPS
            || !simulation.has_seen(&["take-back", "restart", "no claim", "agreement"])
        {
            assert!(steps < MOST_STEPS, "there was only {:?}", simulation.seen);
            simulation = simulation.step();
            steps += 1;
        }

        simulation.end_all_games();
        assert!(simulation.has_seen(&["left", "time"]), "there was only {:?}", simulation.seen);
        simulation.check_ratings();
    }
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let site = TimedSite::new();
        let players = (0..PLAYERS).map(|n| site.account(&format!("Player {n}"))).collect();
        Self { site, players, chance: Rng::with_seed(seed), tables: vec![], seen: BTreeSet::new() }
    }

    fn has_seen(&self, kinds: &[&str]) -> bool {
        kinds.iter().all(|&kind| self.seen.contains(kind))
    }

    fn in_play(&self) -> Vec<usize> {
        (0..self.tables.len()).filter(|&table| self.tables[table].referee.is_playing()).collect()
    }

    fn step(mut self) -> Self {
        while self.in_play().len() < GAMES_AT_ONCE {
            let is_timed = self.chance.u8(..3) > 0;
            self.begin_game(is_timed);
        }
        let in_play = self.in_play();
        let (table, seat) = (self.chance.choice(in_play).unwrap(), self.chance.usize(..2));

        match self.chance.u8(..100) {
            0 => return self.restart(),
            1..4 => self.pass(30),
            4..14 => self.pass(1),
            14..22 => self.open_tab(table, seat),
            22..32 => self.close_tab(table, seat),
            32..42 => self.claim(table),
            42..62 => self.negotiate(table, seat),
            _ => self.play(table),
        }
        self
    }

    /// By link or by pairing, and without a clock always by pairing. Returns its table.
    fn begin_game(&mut self, is_timed: bool) -> usize {
        let host = self.chance.usize(..PLAYERS);
        let guest = (host + self.chance.usize(1..PLAYERS)) % PLAYERS;
        let timed = json!({"clock": {"seconds": self.chance.u32(20..120), "increment": 3}});
        let [a, b] = [host, guest].map(|player| self.players[player].clone());

        let game = match (is_timed, self.chance.bool()) {
            (true, true) => meet(&a, &b, timed),
            (true, false) => self.pair(&a, &b, timed),
            (false, _) => self.pair(&a, &b, json!({})),
        };
        let players = if game["you"][0] == "o" { [host, guest] } else { [guest, host] };
        let referee = Referee::new(game, self.site.now());
        self.tables.push(Table { players, referee, tabs: Default::default() });

        let table = self.tables.len() - 1;
        self.open_tab(table, 0);
        self.open_tab(table, 1);
        table
    }

    /// The game as the second sees it. Distant ratings have to wait.
    fn pair(&mut self, first: &Client, second: &Client, terms: Value) -> Value {
        let seeks = [first, second].map(|player| player.post("/api/pairing", terms.clone()).ok());
        let tabs = [first.attend(&seeks[0]), second.attend(&seeks[1])];

        while second.look(&seeks[1])["status"] == "waiting" {
            self.pass(6);
            // A third seeker, who wants another game, has the matcher finish a round.
            let third = self.site.guest();
            third.act(&third.post("/api/pairing", json!({"rules": "classic"})).ok(), "cancel").ok();
        }
        drop(tabs);
        second.look(&seeks[1])
    }

    /// Whole heartbeats, so that after a crash the server knows exactly when it last ran.
    fn pass(&mut self, half_seconds: i64) {
        self.site.pass(500 * half_seconds);
        self.observe_all();
    }

    fn restart(mut self) -> Self {
        let downtime = self.chance.i64(6_000..100_000);
        self.site = self.site.crash_for(downtime);
        self.site.wait_for_heartbeat();
        self.players = self.players.iter().map(|player| player.via(&self.site.url)).collect();

        for table in &mut self.tables {
            table.tabs = Default::default();
            table.referee.note_restart(downtime, self.site.now());
        }
        self.observe_all();
        self.seen.insert("restart".into());
        self
    }

    fn open_tab(&mut self, table: usize, seat: usize) {
        let Table { players, tabs, referee } = &mut self.tables[table];
        tabs[seat].push(self.players[players[seat]].attend(&referee.game));
        referee.gone_since[seat] = None;
    }

    fn close_tab(&mut self, table: usize, seat: usize) {
        let Table { tabs, referee, .. } = &mut self.tables[table];

        if tabs[seat].pop().is_some() && tabs[seat].is_empty() {
            self.site.visitor().until(&referee.game, |game| !is_connected(game, MARKS[seat]));
            referee.gone_since[seat] = Some(self.site.now());
        }
    }

    fn play(&mut self, table: usize) {
        let referee = &self.tables[table].referee;
        let (seat, game) = (referee.to_move(), &referee.game);
        let mv = self.chance.choice(game["legal"].as_array().unwrap());
        let body = json!({"ply": ply(game), "move": mv});

        // Half of the moves come twice, as after an answer that was lost.
        for _ in 0..self.chance.u8(1..=2) {
            self.ask(table, seat, "POST", "/moves", body.clone());
        }
    }

    /// Makes an offer, or answers one that may be out of date.
    fn negotiate(&mut self, table: usize, seat: usize) {
        let game = &self.tables[table].referee.game;
        let is_offered = game["offer"]["by"] == MARKS[1 - seat];
        let seen = json!({"version": game["version"].as_u64().unwrap() - self.chance.u64(..6) / 5});

        match self.chance.u8(..10) {
            0 => self.ask(table, seat, "DELETE", "/offer", json!({})),
            _ if is_offered => self.ask(table, seat, "POST", "/accept", seen),
            1..4 => self.ask(table, seat, "POST", "/draw", json!({})),
            _ => self.ask(table, seat, "POST", "/takeback", json!({})),
        };
    }

    fn claim(&mut self, table: usize) {
        let referee = &self.tables[table].referee;
        let (claimer, is_due) = (1 - referee.to_move(), referee.allows_claim(self.site.now()));
        let reply = self.ask(table, claimer, "POST", "/claim", json!({}));

        // The flag may have fallen first.
        if reply.json()["code"] != "game_over" {
            assert_eq!(reply.status == 200, is_due, "{}", reply.text);
            self.seen.extend((!is_due).then(|| "no claim".into()));
        }
    }

    fn ask(&mut self, table: usize, seat: usize, method: &str, tail: &str, body: Value) -> Reply {
        let Table { players, referee, .. } = &self.tables[table];
        let reply = self.players[players[seat]].ask(method, &at(&referee.game, tail), body);
        assert!(matches!(reply.status, 200 | 409), "{reply:?}");

        self.observe(table, tail == "/claim" && reply.status == 200);
        reply
    }

    fn observe_all(&mut self) {
        for table in self.in_play() {
            self.observe(table, false);
        }
    }

    fn observe(&mut self, table: usize, was_claimed: bool) {
        let Table { tabs, referee, .. } = &mut self.tables[table];
        let game = self.players[0].look(&referee.game);
        assert!(game["reason"] != "left" || was_claimed, "{game}");

        self.seen.extend((ply(&game) < ply(&referee.game)).then(|| "take-back".into()));
        self.seen.extend(game["reason"].as_str().map(Into::into));
        referee.observe(game, self.site.now());
        if !referee.is_playing() {
            *tabs = Default::default();
        }
    }

    /// Everyone who is to move leaves. A game with a clock must end with no one asking.
    fn end_all_games(&mut self) {
        // So that a game of each kind is under way.
        for is_timed in [true, false] {
            let table = self.begin_game(is_timed);
            self.play(table);
            self.play(table);
        }

        for table in self.in_play() {
            let seat = self.tables[table].referee.to_move();
            while !self.tables[table].tabs[seat].is_empty() {
                self.close_tab(table, seat);
            }
        }
        self.pass(80);

        for table in self.in_play() {
            let referee = &self.tables[table].referee;
            match referee.left_to_move(self.site.now()) {
                Some(left) => self.site.pass(left.max(0) + 1_000),
                None => self.claim(table),
            }
            let game = &self.tables[table].referee.game;
            self.players[0].until(game, |game| game["status"] == "over");
            self.observe_all();
        }
        assert_eq!(self.players[0].get("/api/live").ok()["games"], json!([]));
    }

    fn check_ratings(&self) {
        let mut changes = vec![Vec::new(); PLAYERS];
        for Table { players, referee: Referee { game, .. }, .. } in &self.tables {
            assert_eq!(game["rated"], ply(game) >= 2, "{game}");

            for (&player, mark) in players.iter().zip(MARKS) {
                changes[player].extend(game["players"][mark]["rating_change"].as_i64());
            }
        }

        for (n, changes) in changes.iter().enumerate() {
            let profile = self.players[n].get(&format!("/api/players/Player%20{n}")).ok();
            assert_eq!(profile["ratings"].as_array().unwrap().len(), changes.len());
            assert_eq!(profile["player"]["rating"], 1500 + changes.iter().sum::<i64>());
        }
    }
}
