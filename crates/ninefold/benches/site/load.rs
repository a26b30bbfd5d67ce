//! Many timed online games at once, through the public API, with every player's WebSocket open.
//!
//! Each move has its moment in a fixed schedule, and is timed from that moment. A server that
//! falls behind is therefore charged for the wait, too.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use ninefold_rules::{Mark, Position, Rules};
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::client::at;
use crate::remote::{Pushes, Remote, version};
use crate::site::{Database, Site};
use crate::times::{Times, peak_memory, postgres_time, processor_time, withheld_time};

const DURATION: Duration = Duration::from_secs(20);
const NEW_GAME: &str = r#"{"opponent": "friend", "mark": "x", "first": "x", "clock": {"seconds": 600, "increment": 2}}"#;

pub struct Load {
    pub games: u32,
    /// Moves a second, in all.
    pub rate: u32,
    /// Games begin up to this many moves in, so that they end, and are followed by new ones, evenly.
    pub longest_opening: usize,
    /// Games against level 10 that go on meanwhile.
    pub computer_games: usize,
    /// Whether each player also has their stream open, as a page has.
    pub has_streams: bool,
}

impl Default for Load {
    fn default() -> Self {
        Self { games: 1, rate: 1, longest_opening: 50, computer_games: 0, has_streams: false }
    }
}

impl Load {
    pub fn measure(&self, database: &Arc<Database>) {
        let (site, done) = (Site::on(database), AtomicBool::new(false));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let seat = |seed| Pair::seat(site.address(), seed, self.longest_opening);
        let pairs: Vec<_> =
            runtime.block_on(stream::iter(0..self.games).map(seat).buffer_unordered(128).collect());
        if self.has_streams {
            let streams = pairs.iter().map(|pair| runtime.block_on(pair.players.open_streams()));
            println!("{} streams are open", streams.sum::<usize>());
        }

        let processes = [site.process.id(), std::process::id()];
        let used = || [processes.map(processor_time), [postgres_time(), withheld_time()]].concat();
        let (before, began) = (used(), Instant::now());
        let (answered, pushed, open) = std::thread::scope(|scope| {
            (0..self.computer_games)
                .for_each(|_| drop(scope.spawn(|| keep_the_computer_busy(&site, &done))));
            let times = runtime.block_on(self.play(pairs));
            done.store(true, Relaxed);
            times
        });
        let (seconds, after) = (began.elapsed().as_secs_f64(), used());
        println!("{} players, {} moves a second asked for", 2 * self.games, self.rate);
        println!("move to answer: {answered}");
        println!("move to the opponent's WebSocket: {pushed}");
        println!("server memory at its peak: {:.0} MB", peak_memory(&site));
        let [server, generator, postgres, withheld] =
            [0, 1, 2, 3].map(|n| (after[n] - before[n]) / seconds);
        println!(
            "cores in use: server {server:.2}, generator {generator:.2}, PostgreSQL {postgres:.2}"
        );
        println!("cores withheld by the host: {withheld:.2}");
        drop(open);
    }

    async fn play(&self, pairs: Vec<Pair>) -> (Times, Times, Vec<Pair>) {
        let (began, gap) =
            (Instant::now() + Duration::from_millis(200), Duration::from_secs(1) / self.rate);
        let turn = gap * self.games;
        let tasks: Vec<_> = (0..)
            .zip(pairs)
            .map(|(n, mut pair)| {
                tokio::spawn(async move {
                    let (mut moment, mut times) = (began + gap * n, Vec::new());
                    while moment < began + DURATION {
                        sleep_until(moment).await;
                        times.push(pair.play().await.map(|at| at - moment));
                        moment += turn;
                    }
                    (times, pair)
                })
            })
            .collect();
        let (mut answered, mut pushed, mut pairs) =
            (Times::default(), Times::default(), Vec::new());
        for task in tasks {
            let (times, pair) = task.await.unwrap();
            answered.0.extend(times.iter().map(|[answered, _]| answered));
            pushed.0.extend(times.iter().map(|[_, pushed]| pushed));
            pairs.push(pair);
        }
        println!(
            "moves committed a second: {:.0}",
            answered.0.len() as f64 / began.elapsed().as_secs_f64()
        );
        (answered, pushed, pairs)
    }
}

/// Two players who play random moves, game after game.
struct Pair {
    players: Remote,
    pushes: Vec<Pushes>,
    game: String,
    position: Position,
    ply: usize,
    rng: fastrand::Rng,
}

impl Pair {
    async fn seat(address: &str, seed: u32, longest_opening: usize) -> Self {
        let players = Remote::pair(address).await;
        let (position, rng) =
            (Position::new(Rules::Standard, Mark::X), fastrand::Rng::with_seed(seed.into()));
        let mut pair =
            Self { players, pushes: Vec::new(), game: String::new(), position, ply: 0, rng };
        pair.begin().await;
        for _ in 0..pair.rng.usize(2..=longest_opening) {
            pair.play().await;
        }
        pair
    }

    async fn begin(&mut self) {
        let players = &mut self.players;
        self.game = format!("/api/games/{}", players.field(0, "/api/games", NEW_GAME, "id").await);
        players.post(1, &format!("{}/join", self.game), "{}").await;
        self.pushes = vec![players.watch(0, &self.game).await, players.watch(1, &self.game).await];
        (self.position, self.ply) = (Position::new(Rules::Standard, Mark::X), 0);
    }

    /// Plays a move. Returns when it was answered, and when it reached the opponent.
    async fn play(&mut self) -> [Instant; 2] {
        let legal: Vec<_> = self.position.legal_moves().collect();
        let (mv, mover) = (self.rng.choice(legal).unwrap(), self.ply % 2);
        let body = format!(r#"{{"ply": {}, "move": "{mv}"}}"#, self.ply);
        let played =
            version(&self.players.post(mover, &format!("{}/moves", self.game), &body).await);
        let answered = Instant::now();
        let pushed =
            self.pushes[1 - mover].wait_for(|(version, _)| *version >= played).await.unwrap().1;
        (self.position, self.ply) = (self.position.play(mv).unwrap(), self.ply + 1);
        if self.position.outcome().is_some() {
            self.begin().await;
        }
        [answered, pushed]
    }
}

fn keep_the_computer_busy(site: &Site, done: &AtomicBool) {
    let me = site.guest();
    while !done.load(Relaxed) {
        let game = me.start(json!({"opponent": "computer", "level": 10}));
        me.play(&game, 0, "5-5").ok();
        me.get(&at(&game, "?after=2")).ok();
    }
}
