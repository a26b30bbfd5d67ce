//! Every reason to refuse a request. `problem.rs` gives each its status, code and sentence.

use ninefold_rules::{Flaw, IllegalMove, Move};

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub enum Refusal {
    // What another part refused.
    Move(IllegalMove),
    Position(Flaw),
    Game(ninefold_table::Refusal),
    Notation(ninefold_notation::ReadError),
    Tournament(ninefold_tournament::Refusal),

    // Starting and finding games.
    NoSuchGame,
    TooManyNames,
    BadClock,
    BadDays { most: u8 },
    NeedsFriend,
    BadLevel,
    StartIsOver,
    BadPage,
    BadUtcOffset,
    BadHost,
    PeopleOnly,

    // Games and progress from a device. An event's number counts from 1.
    OnlineGame,
    Diverged,
    BadEvent { number: u32, cause: Box<Refusal> },
    BadTime,
    TooManyEvents { most: usize },
    GameTooLong { most: u32 },
    BadFact { most: usize },
    BadFactField { field: &'static str },
    TooManyFacts { most: usize },

    // Names.
    NameTooLong { most: usize },
    NameTooShort { least: usize },
    NameHoldsNull,
    NameHoldsInvisible,
    NameIsTwoDots,
    NameIsBlank,
    NameIsRude,
    NameTaken,
    NoSuchPlayer,

    // Accounts.
    NotSignedIn,
    BadToken,
    NoAccount,
    HasAccount,
    AccountKeepsName,
    BadPassword { least: usize, most: usize },
    GuessablePassword,
    WrongPassword,
    TooManyAttempts,

    // Bots.
    NoSuchBot,
    NotYourBot,
    BotNeedsFriend,
    TooManyBots { most: usize },
    BotsOnly,

    // Tournaments and clubs.
    NoSuchTournament,
    BadArena,
    BadSwiss,
    BadExtension,
    TooManyTournaments { most: usize },
    NoSuchCode,
    TooManyCodes,
    NoSuchClub,
    NoSuchMember,
    HostStays,
    ClubIsFull { most: usize },
    TooManyClubs { most: usize },
    TooManyTasks { most: usize },

    // Friends, order and notices.
    BadWhom,
    ThatIsYou,
    TooManyTies { most: usize },
    NotAModerator,
    BadSubject,
    NoSuchReport,
    BadPushAddress,
    BadPushKeys,

    // The coach.
    GameAndMoves,
    GameInProgress,
    PastTheEnd { moves: usize },
    NoMove,
    NoSuchStep,
    NoSuchPuzzle,
    BadPuzzleRating,
    OffTheSolution,
    TooManyPasted { most: usize },

    // Studies. A chapter's number counts from 1.
    NoSuchStudy,
    BadStudyId,
    NotYourStudy,
    StudyDiverged,
    TooManyStudies { most: usize },
    StudyTooLarge { most: usize },
    BadChapterCount { most: usize },
    BadChapter { number: usize, cause: Box<Refusal> },
    BadChapterMove { ply: usize, mv: Move, cause: Box<Refusal> },
    MoveFollowsNone,
    MoveIsRepeated,
    BadGlyph,
    BadComment { most: usize },
    BadArrows { most: usize },

    // Openings. A ply counts from 1.
    NoBook,
    BookNeedsEmptyBoard,
    TooManyMoves { most: usize },
    MoveInLine { ply: usize, word: String, why: IllegalMove },

    // Any request. A cause is what a parser said.
    NoSuchAddress,
    BadMethod,
    NotAWebSocket,
    BadOrigin,
    BadJson { cause: String },
    BadField { cause: String },
    BadQuery { cause: String },
    BodyCutOff,
    BodyTooLarge { most: usize },
    BodyTooSlow,
    TooManyRequests,

    // The server.
    Busy,
    Unavailable,
    DiskFull,
    Internal,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Move(illegal)
    }
}

impl From<Flaw> for Refusal {
    fn from(fault: Flaw) -> Self {
        Self::Position(fault)
    }
}

impl From<ninefold_table::Refusal> for Refusal {
    fn from(refusal: ninefold_table::Refusal) -> Self {
        Self::Game(refusal)
    }
}

impl From<ninefold_tournament::Refusal> for Refusal {
    fn from(refusal: ninefold_tournament::Refusal) -> Self {
        Self::Tournament(refusal)
    }
}

impl From<ninefold_notation::ReadError> for Refusal {
    fn from(error: ninefold_notation::ReadError) -> Self {
        Self::Notation(error)
    }
}
