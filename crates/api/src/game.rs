//! A game as the API shows it. Times are the server's, in milliseconds since 1970.

use ninefold_rules::{Mark, Move, Outcome, Rules};
use ninefold_table::{
    self as table, Kind, Offer, Presence, Reason, Remark, Status, TimeControl, Tossed,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::effect::{Effect, effects, options, owners, winning_line};

#[derive(Serialize, ToSchema)]
pub struct Game {
    /// The marks that the caller acts for.
    you: Vec<Mark>,
    id: String,
    /// Grows with each change, other than of who is connected.
    version: u32,
    rules: Rules,
    first: Mark,
    opponent: Opponent,
    /// It comes from quick pairing, and is listed for others to watch.
    paired: bool,
    rated: bool,
    /// The id of the tournament that paired it.
    #[schema(required)]
    tournament: Option<String>,
    /// The name of the player for whom the open seat is, or was, kept.
    #[schema(required)]
    invited: Option<String>,
    /// They said no.
    challenge_declined: bool,
    /// The mark of the game's creator, or of the first name.
    host: Mark,
    tossed: Tossed,
    players: Seats,
    /// The position before the first move.
    start: String,
    /// Who held each board then.
    start_owners: Vec<Option<Outcome>>,
    #[schema(value_type = Vec<String>)]
    moves: Vec<Move>,
    /// What each of `moves` did.
    history: Vec<Effect>,
    position: String,
    turn: Mark,
    #[schema(value_type = Vec<String>)]
    legal: Vec<Move>,
    /// What each of `legal` would do.
    options: Vec<Effect>,
    /// The three boards that won, or the three cells in classic.
    #[schema(required)]
    line: Option<Vec<u8>>,
    /// No line is possible any more, so either player may end the game as a draw.
    dead: bool,
    status: Status,
    #[schema(required)]
    result: Option<Outcome>,
    #[schema(required)]
    reason: Option<Reason>,
    tally: Tally,
    created_at: i64,
    #[schema(required)]
    started_at: Option<i64>,
    #[schema(required)]
    ended_at: Option<i64>,
    /// Milliseconds that the finished turns took. A turn counts for at most five minutes.
    time_played: i64,
    #[schema(required)]
    clock: Option<Clock>,
    /// In a slow game: the days that each move may take.
    #[schema(required)]
    days: Option<u8>,
    /// In a slow game: when the side to move runs out of them.
    #[schema(required)]
    due_at: Option<i64>,
    /// The game is aborted then, unless it gets under way. In a tournament, the side to move loses.
    #[schema(required)]
    abort_at: Option<i64>,
    /// From then, the side that is not to move may claim the game.
    #[schema(required)]
    claim_at: Option<i64>,
    /// For how many milliseconds a player must be gone for that. Null while no claim is possible.
    #[schema(required)]
    claim_after: Option<i64>,
    #[schema(required)]
    offer: Option<Offer>,
    /// The last offer, if it was declined and nothing has happened since.
    #[schema(required)]
    declined: Option<Offer>,
    /// What the players have said, in order.
    remarks: Vec<Remark>,
    /// The id of the series' next game.
    #[schema(required)]
    next: Option<String>,
}

/// `friend` is anyone online.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Local,
    Computer,
    Friend,
}

/// An open seat is null.
#[derive(Serialize, ToSchema)]
struct Seats {
    #[schema(required)]
    x: Option<Seat>,
    #[schema(required)]
    o: Option<Seat>,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    name: String,
    /// False if `name` is only a label: "You", "Player 1", "Level 3".
    named: bool,
    /// The computer's level.
    #[schema(required)]
    level: Option<u8>,
    /// The name has a profile.
    account: bool,
    bot: bool,
    /// The player has deleted their account.
    deleted: bool,
    #[schema(required)]
    rating: Option<i32>,
    /// The rating was still uncertain.
    provisional: bool,
    #[schema(required)]
    rating_change: Option<i32>,
    /// In an online game: the player has its WebSocket open, or is polling it.
    connected: bool,
}

/// The score of these two players in the series, this game included, by the mark that each holds.
#[derive(Serialize, ToSchema)]
struct Tally {
    x: u32,
    o: u32,
    draws: u32,
}

#[derive(Serialize, ToSchema)]
struct Clock {
    #[serde(flatten)]
    control: TimeControl,
    /// Milliseconds left at `running_since`.
    x: i64,
    o: i64,
    /// Since then the clock of the side to move runs.
    #[schema(required)]
    running_since: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Games {
    pub games: Vec<Game>,
}

#[derive(Serialize, ToSchema)]
pub struct Invitation {
    pub url: String,
    /// The same as a QR code, in a `data:` URL.
    pub qr: String,
}

impl Game {
    /// The game as the player with this id sees it.
    pub fn of(game: &table::Game, presence: &Presence, viewer: Option<&str>) -> Self {
        let (setup, position) = (&game.setup, &game.position);
        let start = setup.start();
        let is_playing = game.status() == Status::Playing;

        Self {
            you: game.marks_held_by(viewer),
            id: game.id.clone(),
            version: game.version,
            rules: setup.rules,
            first: setup.first,
            opponent: Opponent::of(game),
            paired: setup.paired,
            rated: game.is_rated(),
            tournament: setup.tournament.clone(),
            invited: setup.invited.as_ref().map(|invited| invited.name.clone()),
            challenge_declined: game.is_declined,
            host: setup.mark,
            tossed: setup.tossed,
            players: Seats {
                x: Seat::of(game, presence, Mark::X),
                o: Seat::of(game, presence, Mark::O),
            },

            start: start.to_string(),
            start_owners: owners(&start),
            moves: game.moves.clone(),
            history: effects(&start, &game.moves),
            position: position.to_string(),
            turn: position.turn(),
            legal: if is_playing { position.legal_moves().collect() } else { Vec::new() },
            options: if is_playing { options(position) } else { Vec::new() },
            line: winning_line(position),
            dead: is_playing && position.is_dead_draw(),

            status: game.status(),
            result: game.ending.and_then(|ending| ending.result),
            reason: game.ending.map(|ending| ending.reason),
            tally: Tally::of(game),
            offer: game.offer(presence),
            declined: game.declined_offer(),
            remarks: game.remarks.clone(),
            next: game.next.clone(),

            created_at: game.created_at,
            started_at: game.started_at,
            ended_at: game.ended_at,
            time_played: game.time_played,
            clock: Clock::of(game),
            days: setup.days,
            due_at: game.move_due_at(),
            abort_at: game.abort_at(presence),
            claim_at: game.claim_at(presence),
            claim_after: game.claim_after(),
        }
    }
}

impl Opponent {
    fn of(game: &table::Game) -> Self {
        match game.opponent {
            table::Opponent::Local => Self::Local,
            table::Opponent::Computer { .. } => Self::Computer,
            table::Opponent::Friend(_) => Self::Friend,
        }
    }
}

impl Seat {
    fn of(game: &table::Game, presence: &Presence, mark: Mark) -> Option<Self> {
        let online_player = game.person(mark).filter(|_| game.is_online());
        let account = online_player.filter(|person| person.kind != Kind::Guest);

        Some(Self {
            name: game.name(mark)?,
            named: game.own_name(mark).is_some(),
            level: game.level(mark),
            account: account.is_some(),
            bot: account.is_some_and(|person| person.kind == Kind::Bot),
            deleted: online_player.is_some_and(|person| person.is_former()),
            rating: account.map(|person| person.rating),
            provisional: account.is_some_and(|person| person.provisional),
            rating_change: game.rating_change.map(|change| change[mark]),
            connected: !game.is_online() || presence[mark].is_here(),
        })
    }
}

impl Tally {
    fn of(game: &table::Game) -> Self {
        let table::Tally { host, opponent, draws } = game.tally();

        match game.setup.mark {
            Mark::X => Self { x: host, o: opponent, draws },
            Mark::O => Self { x: opponent, o: host, draws },
        }
    }
}

impl Clock {
    fn of(game: &table::Game) -> Option<Self> {
        let clock = game.clock.as_ref()?;

        Some(Self {
            control: clock.control,
            x: clock.left.x,
            o: clock.left.o,
            running_since: game.clock_is_running().then_some(game.turn_since),
        })
    }
}
