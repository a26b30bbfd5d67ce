//! A tournament as the API shows it. Times are the server's, in milliseconds since 1970.

use ninefold_rules::Rules;
use ninefold_table::{Status, TimeControl};
use ninefold_tournament::{self as tournament, Attendance, Entrant, Format, Pairing};
use serde::Serialize;
use utoipa::ToSchema;

use super::requests::{Extent, System};

const GAMES_SHOWN: usize = 12;

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    id: String,
    /// Grows with each change.
    version: u32,
    name: String,
    /// What players type to find it, until it is over.
    code: String,
    /// The id of its club.
    #[schema(required)]
    club: Option<String>,
    /// Whether the caller is its host.
    hosting: bool,
    system: System,
    rules: Rules,
    clock: TimeControl,
    bots: bool,
    made_up_names: bool,
    status: Status,
    /// Whether someone new may join.
    open: bool,
    /// Since when the host has paused it. No games are paired meanwhile, and an arena's time stands.
    #[schema(required)]
    paused_at: Option<i64>,
    #[schema(required)]
    minutes: Option<u32>,
    /// When an arena that has begun runs out of time. A game that ends later does not count.
    #[schema(required)]
    ends_at: Option<i64>,
    #[schema(required)]
    rounds: Option<u32>,
    /// How many rounds of a Swiss have begun.
    #[schema(required)]
    round: Option<u32>,
    /// Between two rounds: when the next begins.
    #[schema(required)]
    next_round_at: Option<i64>,
    #[schema(required)]
    started_at: Option<i64>,
    #[schema(required)]
    ended_at: Option<i64>,
    /// How many are in the standings.
    players: usize,
    /// In rank order.
    standings: Vec<Standing>,
    /// The id of the caller's game in play.
    #[schema(required)]
    game: Option<String>,
    /// Whether the host has removed the caller.
    removed: bool,
    /// The ids of up to 12 games in play, those of the leaders first.
    games: Vec<String>,
    /// How many are in play.
    games_in_play: usize,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Those who tie in score and tie-break share one.
    rank: usize,
    /// For the host's controls. It never changes.
    number: usize,
    name: String,
    you: bool,
    bot: bool,
    state: EntrantState,
    score: f64,
    /// Performance in an arena, and Sonneborn–Berger in a Swiss.
    tiebreak: f64,
    wins: usize,
    draws: usize,
    losses: usize,
    /// In an arena: their next game scores double.
    streak: bool,
}

/// `bye`: they have no game in this round, and a point for it. `absent`: they missed a game.
/// Like one who has `left`, they are not paired until they join again.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum EntrantState {
    Waiting,
    Playing,
    Bye,
    Absent,
    Left,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    pub id: String,
    pub name: String,
    pub status: Status,
    pub created_at: i64,
    /// The caller's, once it is over.
    #[schema(required)]
    pub rank: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub struct Tournaments {
    pub tournaments: Vec<TournamentSummary>,
}

impl Tournament {
    /// As the player with this id sees it, or in a club the member.
    pub fn of(tournament: &tournament::Tournament, viewer: Option<&str>, extent: Extent) -> Self {
        let setup = &tournament.setup;
        let (system, minutes, rounds) = match setup.format {
            Format::Arena { minutes } => (System::Arena, Some(minutes), None),
            Format::Swiss { rounds, .. } => (System::Swiss, None, Some(rounds)),
        };

        let own_number = viewer.and_then(|viewer| tournament.number_of(viewer));
        let own = own_number.map(|number| &tournament.entrants[number]);
        let ranking = tournament.standings();
        let top = extent.top.map_or(usize::MAX, usize::from);
        let shown = (1..)
            .zip(&ranking)
            .filter(|(place, it)| *place <= top || Some(it.number) == own_number);

        Self {
            id: tournament.id.clone(),
            version: tournament.version,
            name: setup.name.clone(),
            code: setup.code.clone(),
            club: setup.club.clone(),
            hosting: viewer == Some(&setup.host),
            system,
            rules: setup.rules,
            clock: setup.clock,
            bots: setup.bots,
            made_up_names: setup.made_up_names,

            status: tournament.status(),
            open: tournament.check_open().is_ok(),
            paused_at: tournament.paused_at,
            minutes,
            ends_at: tournament.ends_at(),
            rounds,
            round: rounds.and(Some(tournament.round)),
            next_round_at: rounds.and(tournament.due_at()),
            started_at: tournament.started_at,
            ended_at: tournament.ended_at,

            players: ranking.len(),
            standings: shown.map(|(_, it)| Standing::of(tournament, it, own_number)).collect(),
            game: own.and_then(|entrant| entrant.game.clone()),
            removed: own.is_some_and(|entrant| entrant.attendance == Attendance::Removed),
            games: leading_games(tournament, &ranking),
            games_in_play: tournament.in_play.len(),
        }
    }
}

fn leading_games(
    tournament: &tournament::Tournament,
    ranking: &[tournament::Standing],
) -> Vec<String> {
    let mut ranks = vec![usize::MAX; tournament.entrants.len()];
    for (rank, standing) in ranking.iter().enumerate() {
        ranks[standing.number] = rank;
    }

    // The game of one who was removed would go on showing their name.
    let is_shown = |it: &&Pairing| ranks[it.first].max(ranks[it.second]) < usize::MAX;
    let mut games: Vec<_> = tournament.in_play.iter().filter(is_shown).collect();
    games.sort_by_key(|it| ranks[it.first].min(ranks[it.second]));
    games.into_iter().take(GAMES_SHOWN).map(|it| it.game.clone()).collect()
}

impl Standing {
    fn of(
        tournament: &tournament::Tournament,
        standing: &tournament::Standing,
        own_number: Option<usize>,
    ) -> Self {
        let entrant = &tournament.entrants[standing.number];
        let Entrant { entry, record, .. } = entrant;
        let is_arena = matches!(tournament.setup.format, Format::Arena { .. });

        Self {
            rank: standing.rank,
            number: standing.number,
            name: entry.name.clone(),
            you: own_number == Some(standing.number),
            bot: entry.is_bot,
            state: EntrantState::of(entrant, tournament.round),
            score: standing.score,
            tiebreak: standing.tiebreak,
            wins: record.beaten.len(),
            draws: record.drawn.len(),
            losses: record.lost_to.len(),
            streak: is_arena && record.is_on_a_streak(),
        }
    }
}

impl EntrantState {
    fn of(entrant: &Entrant, round: u32) -> Self {
        match entrant.attendance {
            Attendance::Present if entrant.game.is_some() => Self::Playing,
            Attendance::Present if entrant.bye_in == Some(round) => Self::Bye,
            Attendance::Present => Self::Waiting,
            Attendance::Absent => Self::Absent,
            Attendance::Left | Attendance::Withdrawn | Attendance::Removed => Self::Left,
        }
    }
}
