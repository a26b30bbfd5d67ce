//! The real server inside the test's process, on a clock that stands still until the test moves it.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};

use ninefold_server::{Clock, Settings};
use ninefold_store::Store;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::client::Client;
use crate::fake_network::FakeNetwork;
use crate::online::meet;
use crate::site::{Database, wait_until};

/// Noon, UTC, on 1 January 2030.
const START: i64 = 1_893_499_200_000;
/// The server stores a heartbeat once its last is this old.
const HEARTBEAT: i64 = 500;
/// The server would take a longer step for an outage, and give the time back.
const LONGEST_STEP: i64 = 3_000;

struct ManualClock(AtomicI64);

impl Clock for ManualClock {
    fn now(&self) -> i64 {
        self.0.load(SeqCst)
    }
}

pub struct TimedSite {
    pub url: String,
    // Dropping it ends the server, so it comes before the database.
    runtime: Runtime,
    clock: Arc<ManualClock>,
    store: Store,
    pub database: Arc<Database>,
    pub network: Arc<FakeNetwork>,
}

impl TimedSite {
    pub fn new() -> Self {
        let site = Self::start(Database::new(), Arc::new(ManualClock(START.into())));

        // A server has a heartbeat only while a game is in play, and `pass` waits for those.
        let (x, o) = (site.guest(), site.guest());
        x.play_with(&o, &meet(&x, &o, json!({"clock": {"seconds": 10_800}})), "5-5 5-1");
        site.pass(HEARTBEAT);
        site
    }

    fn start(database: Arc<Database>, clock: Arc<ManualClock>) -> Self {
        let network = Arc::new(FakeNetwork::default());
        let runtime = Runtime::new().unwrap();
        let store = runtime.block_on(Store::open(&database.url.parse().unwrap())).unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());

        let settings = Settings {
            rate_limits: false,
            max_connections: 500,
            proxies: vec![],
            lan_url: None,
            network: network.clone(),
        };
        let never = std::future::pending();
        runtime.spawn(ninefold_server::serve(
            listener,
            store.clone(),
            clock.clone(),
            settings,
            never,
        ));
        Self { url, runtime, clock, store, database, network }
    }

    /// Lets time go by while the server runs.
    pub fn pass(&self, mut millis: i64) {
        while millis > 0 {
            let step = millis.min(LONGEST_STEP);
            self.jump(step);
            millis -= step;
            self.wait_for_heartbeat();
        }
    }

    /// After a crash, the first beat comes once the lost time is given back.
    pub fn wait_for_heartbeat(&self) {
        wait_until(|| {
            let beats = self.runtime.block_on(self.store.heartbeats()).unwrap();
            beats.iter().any(|(_, at)| self.now() - at < HEARTBEAT)
        });
    }

    pub fn now(&self) -> i64 {
        self.clock.now()
    }

    /// Moves the clock all at once, as a laptop's does when it wakes.
    pub fn jump(&self, millis: i64) {
        self.clock.0.fetch_add(millis, SeqCst);
    }

    /// Ends the server without warning, and starts another so much later, at another address.
    pub fn crash_for(self, millis: i64) -> Self {
        drop((self.runtime, self.store));
        self.clock.0.fetch_add(millis, SeqCst);
        Self::start(self.database, self.clock)
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.url, None)
    }

    pub fn guest(&self) -> Client {
        self.visitor().session("/api/guests", json!({}))
    }

    pub fn account(&self, name: &str) -> Client {
        self.visitor().session("/api/account", json!({"name": name, "password": "open sesame"}))
    }
}
