//! A refusal as the caller gets it: its status, its code, and its sentence from `locales/`.
//!
//! Programs depend on a released status and code, so neither may change.

use std::fmt;

use http::StatusCode;
use ninefold_locales::{Language, Message, message};
use ninefold_rules::IllegalMove;
use ninefold_tournament::{MAX_MINUTES, MAX_PAUSE, MAX_ROUNDS};
use serde::Serialize;
use utoipa::ToSchema;

use crate::refusal::Refusal;
use crate::unreadable;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Problem {
    pub status: u16,
    title: &'static str,
    /// Stable, for programs.
    pub(crate) code: &'static str,
    /// A sentence fit to show a player.
    pub(crate) detail: String,
}

impl Problem {
    pub fn of(refusal: &Refusal, language: Language) -> Self {
        let (status, code, message) = describe(refusal);
        let title = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason());

        Self { status, title: title.unwrap_or_default(), code, detail: message.say(language) }
    }
}

impl Refusal {
    pub fn say(&self, language: Language) -> String {
        self.sentence().say(language)
    }

    pub(crate) fn sentence(&self) -> Message {
        let (_, _, sentence) = describe(self);
        sentence
    }
}

/// In English.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.say(Language::default()).fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// A status, a code and a sentence.
type Description = (u16, &'static str, Message);

#[rustfmt::skip] // A line for each refusal, to be read as a table.
fn describe(refusal: &Refusal) -> Description {
    use Refusal::*;

    match refusal {
        Move(illegal) => describe_move(*illegal),
        Position(fault) => (422, "bad_position", unreadable::word_flaw(fault)),
        Game(refusal) => describe_game(refusal),
        Notation(refusal) => describe_notation(refusal),
        Tournament(refusal) => describe_tournament(refusal),

        NoSuchGame => (404, "not_found", message("no-such-game")),
        TooManyNames => (422, "bad_request", message("too-many-names")),
        BadClock => (422, "bad_clock", message("bad-clock")),
        BadDays { most } => (422, "bad_clock", message("bad-days").with("most", most)),
        NeedsFriend => (422, "bad_request", message("needs-friend")),
        BadLevel => (422, "bad_level", message("bad-level")),
        StartIsOver => (422, "bad_position", message("start-is-over")),
        BadPage => (422, "bad_request", message("bad-page")),
        BadUtcOffset => (422, "bad_request", message("bad-utc-offset")),
        BadHost => (422, "bad_request", message("bad-host")),
        PeopleOnly => (403, "people_only", message("people-only")),

        OnlineGame => (409, "online_game", message("online-game")),
        Diverged => (409, "diverged", message("diverged")),
        BadEvent { number, cause } => (422, "bad_event", message("bad-event").with("number", number).with("cause", cause.sentence())),
        BadTime => (422, "bad_event", message("bad-time")),
        TooManyEvents { most } => (413, "too_large", message("too-many-events").with("most", most)),
        GameTooLong { most } => (413, "too_large", message("game-too-long").with("most", most)),
        BadFact { most } => (422, "bad_request", message("bad-fact").with("most", most)),
        BadFactField { field } => (422, "bad_request", message("bad-fact-field").with("field", *field)),
        TooManyFacts { most } => (413, "too_large", message("too-many-facts").with("most", most)),

        NameTooLong { most } => (422, "bad_name", message("name-too-long").with("most", most)),
        NameTooShort { least } => (422, "bad_name", message("name-too-short").with("least", least)),
        NameHoldsNull => (422, "bad_name", message("name-holds-null")),
        NameHoldsInvisible => (422, "bad_name", message("name-holds-invisible")),
        NameIsTwoDots => (422, "bad_name", message("name-is-two-dots")),
        NameIsBlank => (422, "bad_name", message("name-is-blank")),
        NameIsRude => (422, "bad_name", message("name-is-rude")),
        NameTaken => (409, "name_taken", message("name-taken")),
        NoSuchPlayer => (404, "not_found", message("no-such-player")),

        NotSignedIn => (401, "not_signed_in", message("not-signed-in")),
        BadToken => (401, "bad_token", message("bad-token")),
        NoAccount => (403, "no_account", message("no-account")),
        HasAccount => (409, "has_account", message("has-account")),
        AccountKeepsName => (409, "has_account", message("account-keeps-name")),
        BadPassword { least, most } => (422, "bad_password", message("bad-password").with("least", least).with("most", most)),
        GuessablePassword => (422, "bad_password", message("guessable-password")),
        WrongPassword => (401, "wrong_password", message("wrong-password")),
        TooManyAttempts => (429, "too_many_attempts", message("too-many-attempts")),

        NoSuchBot => (404, "not_found", message("no-such-bot")),
        NotYourBot => (404, "not_found", message("not-your-bot")),
        BotNeedsFriend => (422, "bad_request", message("bot-needs-friend")),
        TooManyBots { most } => (409, "too_many_bots", message("too-many-bots").with("most", most)),
        BotsOnly => (403, "bots_only", message("bots-only")),

        NoSuchTournament => (404, "not_found", message("no-such-tournament")),
        BadArena => (422, "bad_request", message("bad-arena").with("most", MAX_MINUTES)),
        BadSwiss => (422, "bad_request", message("bad-swiss").with("rounds", MAX_ROUNDS).with("pause", MAX_PAUSE)),
        BadExtension => (422, "bad_request", message("bad-extension")),
        TooManyTournaments { most } => (409, "too_many", message("too-many-tournaments").with("most", most)),
        NoSuchCode => (404, "not_found", message("no-such-code")),
        TooManyCodes => (429, "too_many_attempts", message("too-many-codes")),
        NoSuchClub => (404, "not_found", message("no-such-club")),
        NoSuchMember => (404, "not_found", message("no-such-member")),
        HostStays => (409, "host_stays", message("host-stays")),
        ClubIsFull { most } => (409, "full", message("club-is-full").with("most", most)),
        TooManyClubs { most } => (409, "too_many", message("too-many-clubs").with("most", most)),
        TooManyTasks { most } => (409, "too_many", message("too-many-tasks").with("most", most)),

        BadWhom => (422, "bad_request", message("bad-whom")),
        ThatIsYou => (422, "bad_request", message("that-is-you")),
        TooManyTies { most } => (409, "too_many", message("too-many-ties").with("most", most)),
        NotAModerator => (403, "not_a_moderator", message("not-a-moderator")),
        BadSubject => (422, "bad_request", message("bad-subject")),
        NoSuchReport => (404, "not_found", message("no-such-report")),
        BadPushAddress => (422, "bad_push", message("bad-push-address")),
        BadPushKeys => (422, "bad_push", message("bad-push-keys")),

        GameAndMoves => (422, "bad_request", message("game-and-moves")),
        GameInProgress => (409, "game_in_progress", message("game-in-progress")),
        PastTheEnd { moves } => (422, "bad_request", message("past-the-end").with("moves", moves)),
        NoMove => (422, "no_move", message("no-move")),
        NoSuchStep => (404, "not_found", message("no-such-step")),
        NoSuchPuzzle => (404, "not_found", message("no-such-puzzle")),
        BadPuzzleRating => (422, "bad_request", message("bad-puzzle-rating")),
        OffTheSolution => (422, "bad_move", message("off-the-solution")),
        TooManyPasted { most } => (413, "too_large", message("too-many-pasted").with("most", most)),

        NoSuchStudy => (404, "not_found", message("no-such-study")),
        BadStudyId => (422, "bad_request", message("bad-study-id")),
        NotYourStudy => (403, "not_the_owner", message("not-your-study")),
        StudyDiverged => (409, "diverged", message("diverged-study")),
        TooManyStudies { most } => (409, "too_many", message("too-many-studies").with("most", most)),
        StudyTooLarge { most } => (413, "too_large", message("too-large-a-study").with("most", most)),
        BadChapterCount { most } => (422, "bad_study", message("bad-chapter-count").with("most", most)),
        BadChapter { number, cause } => (422, "bad_study", message("bad-chapter").with("number", number).with("cause", cause.sentence())),
        BadChapterMove { ply, mv, cause } => (422, "bad_study", message("bad-chapter-move").with("ply", ply).with("move", mv.to_string()).with("cause", cause.sentence())),
        MoveFollowsNone => (422, "bad_study", message("move-follows-none")),
        MoveIsRepeated => (422, "bad_study", message("move-is-repeated")),
        BadGlyph => (422, "bad_study", message("bad-glyph")),
        BadComment { most } => (422, "bad_study", message("bad-comment").with("most", most)),
        BadArrows { most } => (422, "bad_study", message("bad-arrows").with("most", most)),

        NoBook => (422, "no_book", message("no-book")),
        BookNeedsEmptyBoard => (422, "no_book", message("book-needs-empty-board")),
        TooManyMoves { most } => (422, "bad_request", message("too-many-moves").with("most", most)),
        MoveInLine { ply, word, why } => describe_move_in_line(*ply, word, *why),

        NoSuchAddress => (404, "not_found", message("no-such-address")),
        BadMethod => (405, "bad_method", message("bad-method")),
        NotAWebSocket => (426, "not_a_websocket", message("not-a-websocket")),
        BadOrigin => (403, "bad_origin", message("bad-origin")),
        BadJson { cause } => (400, "bad_json", message("bad-json").with("cause", cause.clone())),
        BadField { cause } => (422, "bad_request", message("bad-field").with("cause", cause.clone())),
        BadQuery { cause } => (422, "bad_request", message("bad-query").with("cause", cause.clone())),
        BodyCutOff => (400, "bad_body", message("body-cut-off")),
        BodyTooLarge { most } => (413, "too_large", message("body-too-large").with("most", most)),
        BodyTooSlow => (408, "too_slow", message("body-too-slow")),
        TooManyRequests => (429, "too_many_requests", message("too-many-requests")),

        Busy => (503, "busy", message("busy")),
        Unavailable => (503, "unavailable", message("unavailable")),
        DiskFull => (507, "disk_full", message("disk-full")),
        Internal => (500, "internal", message("internal")),
    }
}

fn describe_move(illegal: IllegalMove) -> Description {
    use IllegalMove::*;

    match illegal {
        GameOver => (409, "game_over", message("game-over")),
        CellTaken => (422, "cell_taken", message("cell-taken")),
        WrongBoard { forced: Some(board) } => {
            (422, "wrong_board", message("wrong-board").with("board", board.number()))
        }
        WrongBoard { forced: None } => (422, "wrong_board", message("closed-board")),
        BadMove => (422, "bad_move", message("bad-move")),
    }
}

fn describe_move_in_line(ply: usize, word: &str, illegal: IllegalMove) -> Description {
    let (status, code, why) = describe_move(illegal);
    let named = message("notation-illegal-move").with("ply", ply);

    (status, code, named.with("word", unreadable::quoted(word)).with("why", why))
}

fn describe_game(refusal: &ninefold_table::Refusal) -> Description {
    use ninefold_table::Refusal::*;

    match refusal {
        Illegal(illegal) => describe_move(*illegal),
        NotAPlayer => (403, "not_a_player", message("not-a-player")),
        NotYourTurn => (403, "not_your_turn", message("not-your-turn")),
        StalePly(moves) => (409, "stale_ply", message("stale-ply").with("moves", moves)),
        NotStarted => (409, "not_started", message("not-started")),
        GameStarted => (409, "game_started", message("game-started")),
        NotOver => (409, "game_not_over", message("game-not-over")),
        GameOver => (409, "game_over", message("game-over")),
        SeatTaken => (409, "seat_taken", message("seat-taken")),
        NamesAreFixed => (409, "online_game", message("names-are-fixed")),
        NothingToTakeBack => (409, "nothing_to_take_back", message("nothing-to-take-back")),
        ComputerPlaysOn => (409, "offer_declined", message("computer-plays-on")),
        NoClaim => (409, "no_claim", message("no-claim")),
        TooManyChanges => (409, "too_many_changes", message("too-many-changes")),
        NoOffer => (409, "no_offer", message("no-offer")),
        OfferOpen => (409, "offer_open", message("offer-open")),
        TooManyOffers => (409, "too_many_offers", message("too-many-offers")),
        TooManyPhrases => (409, "too_many_phrases", message("too-many-phrases")),
        NotOnline => (409, "not_online", message("not-online")),
        NotInATournament => (409, "tournament_game", message("not-in-a-tournament")),
        ImpossibleEvent => (422, "bad_event", message("impossible-event")),
        TooManyGames(most) => (429, "too_many_games", message("too-many-games").with("most", most)),
        OpponentBusy => (429, "too_many_games", message("opponent-busy")),
        OpponentLeft => (409, "opponent_left", message("opponent-left")),
        BotOffline => (409, "bot_offline", message("bot-offline")),
        BotBusy => (409, "bot_busy", message("bot-busy")),
        Suspended => (403, "suspended", message("suspended")),
        Blocked => (403, "blocked", message("blocked")),
    }
}

fn describe_tournament(refusal: &ninefold_tournament::Refusal) -> Description {
    use ninefold_tournament::Refusal::*;

    match refusal {
        NotTheHost => (403, "not_the_host", message("not-the-host")),
        NotStarted => (409, "not_started", message("tournament-not-started")),
        Over => (409, "tournament_over", message("tournament-over")),
        TooFewPlayers => (409, "too_few_players", message("too-few-players")),
        Full(most) => (409, "full", message("tournament-is-full").with("most", most)),
        TooLate => (409, "too_late", message("too-late")),
        Removed => (403, "removed", message("removed")),
        NoBots => (403, "people_only", message("no-bots")),
        NoSuchEntrant => (404, "not_found", message("no-such-entrant")),
        NameTaken => (409, "name_taken", message("name-taken")),
        TooLong => (
            422,
            "bad_request",
            message("too-long").with("minutes", MAX_MINUTES).with("rounds", MAX_ROUNDS),
        ),
        TooManyChanges => (409, "too_many_changes", message("too-much-coming-and-going")),
    }
}

fn describe_notation(error: &ninefold_notation::ReadError) -> Description {
    let is_ambiguous = matches!(error, ninefold_notation::ReadError::Ambiguous { .. });
    let code = if is_ambiguous { "ambiguous" } else { "unreadable" };

    (422, code, unreadable::word(error))
}
