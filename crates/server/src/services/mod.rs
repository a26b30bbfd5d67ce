//! What the server does, whoever asks for it. A service holds the few things that it needs, and
//! knows nothing of HTTP. This file only connects them.

mod accounts;
mod background;
mod bots;
pub mod clock;
pub mod coach;
mod computer;
pub mod error;
mod game_cache;
mod game_log;
pub mod games;
mod heartbeat;
mod invitations;
pub mod limits;
mod lists;
mod operations;
mod other_servers;
mod pairing;
pub mod passwords;
mod players;
pub mod presence;
mod random;
pub mod seating;
pub mod series;
pub mod sessions;
pub mod shutdown;
pub mod snapshot;
mod worker_pool;

use std::sync::Arc;

use ninefold_store::Store;
use tokio::sync::mpsc;

use self::accounts::Accounts;
use self::background::Background;
use self::bots::Bots;
use self::clock::Clock;
use self::coach::Coach;
use self::computer::Computer;
use self::game_cache::GameCache;
use self::game_log::GameLog;
use self::games::Games;
use self::heartbeat::Heartbeat;
use self::invitations::Invitations;
use self::limits::Limits;
use self::lists::Lists;
use self::operations::Operations;
use self::other_servers::OtherServers;
use self::pairing::Pairing;
use self::passwords::Passwords;
use self::players::Players;
use self::presence::Presence;
use self::seating::Seating;
use self::series::Series;
use self::sessions::Sessions;
use self::shutdown::Shutdown;
use crate::settings::Settings;

/// The services that routes call. Each is a handle, so a clone is cheap and shares its state.
pub struct Services {
    pub accounts: Accounts,
    pub bots: Bots,
    pub clock: Arc<dyn Clock>,
    pub coach: Coach,
    pub games: Games,
    pub invitations: Invitations,
    pub limits: Limits,
    pub lists: Lists,
    pub operations: Operations,
    pub pairing: Pairing,
    pub players: Players,
    pub presence: Presence,
    pub seating: Seating,
    pub series: Series,
    pub sessions: Sessions,
    pub shutdown: Shutdown,
}

impl Services {
    /// Connects the services, from the lowest up, and starts their background jobs.
    pub fn start(store: &Store, clock: &Arc<dyn Clock>, settings: &Settings) -> Self {
        let shutdown = Shutdown::default();
        let limits = Limits::new(settings);

        // The way of a move.
        let (computer_turns, turns_to_answer) = mpsc::unbounded_channel();
        let cache = GameCache::new(clock);
        let log = GameLog::new(store, &cache, clock);
        let heartbeat = Heartbeat::new(store, &cache, &log, clock);
        let games = Games::new(&log, &heartbeat, computer_turns, &shutdown, clock);
        let computer = Computer::new(&games, clock);
        let presence = Presence::new(&games, &heartbeat, &shutdown);

        // Who plays.
        let sessions = Sessions::new(store, clock);
        let players = Players::new(store, &sessions, &limits, clock);
        let passwords = Passwords::new(store, clock);
        let accounts = Accounts::new(store, &players, &sessions, &passwords, &games, &limits);
        let bots = Bots::new(store, &players, &sessions, &limits, clock);

        // How they come to a game.
        let series = Series::new(&games);
        let seating = Seating::new(store, &games, &series, &bots, &limits, clock);
        let pairing = Pairing::new(store, &games, &seating, &presence, clock);

        let background = Background::new(&shutdown);
        background.spawn(computer.clone().play_turns(turns_to_answer));
        background.start_heartbeat(&heartbeat);
        background.start_deadlines(store, &games, clock);
        background.start_following(OtherServers::new(store, &cache, &log));
        background.start_eviction(&cache, &limits);

        Self {
            coach: Coach::new(&games, &computer, &limits, &shutdown, clock),
            invitations: Invitations::new(&games),
            lists: Lists::new(store, &players, &bots),
            operations: Operations::new(store, &cache, &computer, &limits),
            clock: clock.clone(),
            accounts,
            bots,
            games,
            limits,
            pairing,
            players,
            presence,
            seating,
            series,
            sessions,
            shutdown,
        }
    }
}
