//! A game and a player as the API shows them. Times are the server's, in milliseconds since 1970.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use ninefold_rules::{Mark, Move, Outcome, Rules};
use ninefold_table::{self as table, Kind, Offer, Reason, Status, TimeControl, Tossed};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::board::{Effect, effects, owners, winning_line};

#[derive(Serialize, ToSchema)]
pub struct Game {
    /// The marks that the caller acts for.
    you: Vec<Mark>,
    id: String,
    /// Grows with each change.
    version: u32,
    rules: Rules,
    first: Mark,
    opponent: Opponent,
    /// It comes from quick pairing, and is listed for others to watch.
    paired: bool,
    rated: bool,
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
    #[schema(required)]
    clock: Option<Clock>,
    /// The game is aborted then, unless it gets under way.
    #[schema(required)]
    abort_at: Option<i64>,
    /// From then, the side that is not to move may claim the game.
    #[schema(required)]
    claim_at: Option<i64>,
    #[schema(required)]
    offer: Option<Offer>,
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
    /// The computer's level.
    #[schema(required)]
    level: Option<u8>,
    /// The name has a profile.
    account: bool,
    bot: bool,
    #[schema(required)]
    rating: Option<i32>,
    #[schema(required)]
    rating_change: Option<i32>,
    /// Kept up in online games until they end.
    connected: bool,
}

/// The series' wins, this game's included, of the player who now holds each mark.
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

impl Game {
    /// The game as the player with this id sees it.
    pub fn of(game: &table::Game, viewer: Option<&str>) -> Self {
        let (setup, position, start) = (&game.setup, &game.position, game.setup.start());
        let playing = game.status() == Status::Playing;
        let legal: Vec<Move> = position.legal_moves().filter(|_| playing).collect();
        let table::Tally { host, opponent, draws } = game.tally();
        let wins = |mark| if mark == setup.mark { host } else { opponent };
        Self {
            id: game.id.clone(),
            version: game.version,
            rules: setup.rules,
            first: setup.first,
            opponent: match game.opponent {
                table::Opponent::Local => Opponent::Local,
                table::Opponent::Computer { .. } => Opponent::Computer,
                table::Opponent::Friend(_) => Opponent::Friend,
            },
            paired: setup.paired,
            rated: game.is_rated(),
            host: setup.mark,
            tossed: setup.tossed,
            players: Seats { x: Seat::of(game, Mark::X), o: Seat::of(game, Mark::O) },
            you: marks_of(game, viewer),
            start: start.to_string(),
            start_owners: owners(&start),
            moves: game.moves.clone(),
            history: effects(&start, &game.moves),
            position: position.to_string(),
            turn: position.turn(),
            options: legal.iter().map(|&mv| Effect::of(position, mv)).collect(),
            legal,
            line: winning_line(position),
            dead: playing && position.is_dead_draw(),
            status: game.status(),
            result: game.ending.and_then(|ending| ending.result),
            reason: game.ending.map(|ending| ending.reason),
            tally: Tally { x: wins(Mark::X), o: wins(Mark::O), draws },
            created_at: game.created_at,
            started_at: game.started_at,
            ended_at: game.ended_at,
            clock: game.clock.as_ref().map(|clock| Clock {
                control: clock.control,
                x: clock.left.x,
                o: clock.left.o,
                running_since: game.clock_is_running().then_some(game.turn_since),
            }),
            abort_at: game.abort_at(),
            claim_at: game.claim_at(),
            offer: game.offer,
            next: game.next.clone(),
        }
    }
}

fn marks_of(game: &table::Game, viewer: Option<&str>) -> Vec<Mark> {
    Mark::ALL.into_iter().filter(|&mark| viewer.is_some_and(|id| game.holds(id, mark))).collect()
}

/// One version of a game as JSON, written once for all who look at it.
pub struct Written {
    pub version: u32,
    json: Box<str>,
}

impl Written {
    pub fn of(game: &table::Game) -> Self {
        let json = serde_json::to_string(&Game::of(game, None)).expect("a view is plain data");
        Self { version: game.version, json: json.into() }
    }

    /// Viewers differ only in the first field, `you`.
    pub fn shown_to(&self, game: &table::Game, viewer: Option<&str>) -> Shown {
        let you = serde_json::json!(marks_of(game, viewer)).to_string();
        let (before, after) = self.json.split_once("[]").expect("a spectator has no marks");
        Shown([before, &you, after].concat())
    }
}

/// A [`Game`] as JSON.
pub struct Shown(pub String);

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

impl Seat {
    fn of(game: &table::Game, mark: Mark) -> Option<Self> {
        let account =
            game.person(mark).filter(|person| game.is_online() && person.kind != Kind::Guest);
        Some(Self {
            name: game.name(mark)?,
            level: game.level(mark),
            account: account.is_some(),
            bot: account.is_some_and(|person| person.kind == Kind::Bot),
            rating: account.map(|person| person.rating),
            rating_change: game.rating_change.map(|change| change[mark]),
            connected: !game.is_online() || game.presence[mark].is_some(),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Player {
    name: String,
    /// The name is theirs alone, and has a profile.
    account: bool,
    bot: bool,
    #[schema(required)]
    rating: Option<i32>,
}

impl From<&ninefold_store::Player> for Player {
    fn from(ninefold_store::Player { person, .. }: &ninefold_store::Player) -> Self {
        let account = person.kind != Kind::Guest;
        Self {
            name: person.name.clone(),
            account,
            bot: person.kind == Kind::Bot,
            rating: account.then_some(person.rating),
        }
    }
}
