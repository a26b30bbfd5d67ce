//! What the server does, whoever asks for it. A service holds the few things that it needs, and
//! knows nothing of HTTP. This file only connects them.

mod accounts;
mod background;
mod bots;
mod cleanup;
pub mod clock;
pub mod clubs;
pub mod coach;
mod computer;
pub mod drawing;
mod erasure;
pub mod error;
pub mod following;
mod friends;
mod game_cache;
mod game_log;
mod games;
mod heartbeat;
pub mod inbox;
mod invitations;
pub mod json;
mod leases;
pub mod limits;
mod lists;
mod matcher;
pub mod moderation;
mod notices;
mod openings;
mod operations;
mod own_data;
mod pairing;
pub mod passwords;
mod players;
mod presence;
mod previews;
mod progress;
pub mod push;
mod random;
mod rudeness;
pub mod seating;
pub mod series;
pub mod sessions;
pub mod shutdown;
pub mod snapshot;
mod studies;
pub mod tournaments;
mod uploads;
mod worker_pool;

use std::sync::Arc;

use ninefold_store::Store;
use tokio::sync::mpsc;

use self::accounts::Accounts;
use self::background::Background;
use self::bots::Bots;
use self::cleanup::Cleanup;
use self::clock::Clock;
use self::clubs::hosting::Clubs;
use self::clubs::membership::Membership;
use self::clubs::mistakes::Mistakes;
use self::clubs::tasks::Tasks;
use self::coach::Coach;
use self::computer::Computer;
use self::erasure::Erasure;
use self::following::Following;
use self::friends::Friends;
use self::game_cache::GameCache;
use self::game_log::GameLog;
use self::games::Games;
use self::heartbeat::Heartbeat;
use self::inbox::Inboxes;
use self::invitations::Invitations;
use self::limits::Limits;
use self::lists::Lists;
use self::matcher::Matcher;
use self::moderation::Moderation;
use self::notices::Notices;
use self::openings::Openings;
use self::operations::Operations;
use self::own_data::OwnData;
use self::pairing::Pairing;
use self::passwords::Passwords;
use self::players::Players;
use self::presence::Presence;
use self::previews::Previews;
use self::progress::Progress;
use self::push::sender::Push;
use self::seating::Seating;
use self::series::Series;
use self::sessions::Sessions;
use self::shutdown::Shutdown;
use self::studies::Studies;
use self::tournaments::director::Director;
use self::tournaments::log::TournamentLog;
use self::tournaments::requests::Tournaments;
use self::uploads::Uploads;
use crate::settings::Settings;

/// The services that routes call.
pub struct Services {
    pub accounts: Accounts,
    pub bots: Bots,
    pub clock: Arc<dyn Clock>,
    pub club_mistakes: Mistakes,
    pub clubs: Clubs,
    pub coach: Coach,
    pub following: Following,
    pub friends: Friends,
    pub games: Games,
    pub inboxes: Inboxes,
    pub invitations: Invitations,
    pub limits: Limits,
    pub lists: Lists,
    pub membership: Membership,
    pub moderation: Moderation,
    pub openings: Openings,
    pub operations: Operations,
    pub own_data: OwnData,
    pub pairing: Pairing,
    pub players: Players,
    pub presence: Presence,
    pub previews: Previews,
    pub progress: Progress,
    pub push: Push,
    pub seating: Seating,
    pub series: Series,
    pub sessions: Sessions,
    pub shutdown: Shutdown,
    pub studies: Studies,
    pub tasks: Tasks,
    pub tournaments: Tournaments,
    pub uploads: Uploads,
}

impl Services {
    /// Connects the services, from the lowest up, and starts their background jobs.
    pub async fn start(store: &Store, clock: &Arc<dyn Clock>, settings: &Settings) -> Self {
        let shutdown = Shutdown::default();
        let limits = Limits::new(settings);
        let server: Arc<str> = random::id().into();

        // The way of a move.
        let (computer_turns, turns_to_answer) = mpsc::unbounded_channel();
        let cache = GameCache::new(clock);
        let presence = Presence::start(store, &cache, &server, clock).await;
        let log = GameLog::new(store, &cache, &presence, &limits, clock);
        let tournament_log = TournamentLog::new(store, &limits, clock);
        let heartbeat = Heartbeat::new(store, &cache, &log, &tournament_log, &server, clock);
        let games = Games::new(&log, &heartbeat, &presence, computer_turns, &shutdown, clock);
        let computer = Computer::new(&games, clock);
        let following = Following::new(&games, &presence, &shutdown);
        let director = Director::new(store, &tournament_log, &heartbeat, clock);
        let push = Push::new(store, &games, &settings.network, clock);
        let coach = Coach::new(&games, &computer, &limits, &shutdown, clock);
        let openings = Openings::new(store);

        // Who plays.
        let sessions = Sessions::new(store, clock);
        let players = Players::new(store, &sessions, &limits, clock);
        let passwords = Passwords::new(store, clock);
        let erasure = Erasure::new(store, &games, &director);
        let accounts =
            Accounts::new(store, &players, &sessions, passwords, &erasure, &limits, &shutdown);
        let bots = Bots::new(store, &players, &sessions, &limits, clock);
        let inboxes = Inboxes::new(store, &sessions, &games, &following, clock);
        let friends = Friends::new(store, &players, &games, clock);

        // How they come to a game.
        let series = Series::new(&games);
        let seating = Seating::new(store, &games, &series, &bots, &friends, &limits);
        let (seeks, seeks_to_pair) = mpsc::channel(matcher::LONGEST_QUEUE);
        let pairing = Pairing::new(seeks, &following);

        let background = Background::new(&shutdown);
        background.spawn(computer.clone().play_turns(turns_to_answer));
        background.spawn(Matcher::new(store, &games, &limits, clock).run(seeks_to_pair));
        background.start_heartbeat(&heartbeat);
        background.start_saving_leases(&presence);
        background.start_deadlines(store, &games, clock);
        background.start_following_notices(Notices::new(store, &cache, &log, &presence, &inboxes));
        background.start_tournaments(&director);
        background.start_pushing(&push);
        background.start_counting_openings(&openings);
        background.start_noting_who_is_online(&inboxes);
        background.start_eviction(&cache, &tournament_log.cache, &limits, &inboxes);
        background.start_cleanup(Cleanup::new(store, &erasure, clock));

        Self {
            club_mistakes: Mistakes::new(store, &coach),
            clubs: Clubs::new(store, &erasure, &limits, clock),
            invitations: Invitations::new(&games),
            lists: Lists::new(store, &players, &bots, &presence, &following),
            membership: Membership::new(store, &tournament_log, &erasure, &limits, clock),
            moderation: Moderation::new(
                store, &players, &friends, &games, &erasure, &limits, clock,
            ),
            operations: Operations::new(store, &cache, &computer, &limits),
            own_data: OwnData::new(store, &friends),
            previews: Previews::new(&games, &limits, clock),
            progress: Progress::new(store),
            studies: Studies::new(store, &limits, clock),
            tasks: Tasks::new(store, clock),
            tournaments: Tournaments::new(store, &director, &games, &limits, clock),
            uploads: Uploads::new(store, &games, &limits),
            clock: clock.clone(),
            accounts,
            bots,
            coach,
            following,
            friends,
            games,
            inboxes,
            limits,
            openings,
            pairing,
            players,
            presence,
            push,
            seating,
            series,
            sessions,
            shutdown,
        }
    }
}
