//! Puts the coach's facts into words, from `locales/en/explanations.ftl`.

use ninefold_coach::{Evaluation, Explanation, Merit, Point, Proof, Reason};
use ninefold_locales::{Message, message};
use ninefold_rules::{Cell, Move};

use crate::voice::Voice;

/// The sentences about one move.
pub struct Wording<'a> {
    facts: &'a Explanation,
    voice: &'a Voice,
    /// Whether the move is on the board, or was named in the sentence before.
    is_in_view: bool,
}

impl<'a> Wording<'a> {
    pub fn new(facts: &'a Explanation, voice: &'a Voice) -> Self {
        Self { facts, voice, is_in_view: true }
    }

    pub fn headline(&self) -> String {
        let Explanation { point, before, .. } = *self.facts;
        let had_a_win = before.is_some_and(|before| before.proof == Some(Proof::Win));

        // Whatever the move gave away, to have thrown a win away is the greater news.
        let headline = match point {
            Point::Fault(Reason::MissedWin | Reason::MissedForcedWin) => None,
            Point::Fault(_) => had_a_win.then(|| message("headline-let-a-win-go")),
            _ => None,
        };
        self.say(headline.unwrap_or_else(|| self.point().part("headline")))
    }

    /// The point, and then what is at stake.
    pub fn summary(&self) -> String {
        self.say_all([Some(self.point().part("summary")), self.consequence()])
    }

    /// For a better move, which must own up to what it gives away: the coach warns against that.
    pub fn summary_with_the_price(&self) -> String {
        let Some(price) = self.facts.price() else { return self.summary() };

        let price = message("consequence-price").with("gift", <&str>::from(price));
        self.say_all([Some(self.point().part("summary")), Some(price)])
    }

    /// What follows a summary in the fuller text: the moves, and what they are worth.
    pub fn details(&self) -> String {
        let line = match self.facts.line.as_slice() {
            [first, rest @ ..] if !rest.is_empty() => {
                let rest: Vec<String> = rest.iter().map(Move::to_string).collect();
                message("detail-line").with("move", first.to_string()).with("rest", rest.join(" "))
            }
            _ if self.facts.merit().is_none() => {
                message("detail-played").with("move", self.facts.line[0].to_string())
            }
            _ => message("detail-move").with("move", self.facts.line[0].to_string()),
        };

        let details = self.say_all([Some(line), self.value_before(), self.proof_after()]);
        self.voice.language.paragraph([Some(details), self.wrong_board()])
    }

    /// The summary leaves this to an arrow, but the fuller text must stand without a picture.
    fn wrong_board(&self) -> Option<String> {
        let board = self.facts.line[0].cell().number();
        let sending = message("sending-to").with("subject", "that").with("board", board);

        let is_the_point = self.facts.point == Point::WrongBoard;
        is_the_point.then(|| self.voice.say_about(self.facts.mover(), sending))
    }

    /// Names a better move, and says what it does.
    pub fn recommendation(self) -> String {
        let named = self.say(message("detail-better").with("move", self.facts.line[0].to_string()));
        let has_a_point = self.facts.point != Point::Merit(Merit::Sound);

        let point = has_a_point.then(|| Self { is_in_view: false, ..self }.summary());
        self.voice.language.paragraph([Some(named), point])
    }

    /// A hint that leads to a good move without giving it away.
    pub fn idea(&self) -> String {
        let has_a_choice_of_boards = self.facts.position.playable().len() > 1;
        let board = self.facts.line[0].board().filter(|_| has_a_choice_of_boards);
        let look = board.map(|board| message("hint-look-at").with("board", board.number()));

        let language = self.voice.language;
        language
            .paragraph([look.map(|it| it.say(language)), Some(self.say(self.point().part("idea")))])
    }

    fn point(&self) -> Message {
        match self.facts.point {
            Point::Fault(reason) => coded("fault", reason),
            Point::Merit(merit) => coded("merit", merit),
            Point::WrongBoard => message("miss-wrong-board"),
            Point::TooSlow => message("miss-too-slow"),
        }
    }

    /// Why the board matters. Where none does, or the move wins, what is proved says more.
    fn consequence(&self) -> Option<Message> {
        let Explanation { point, stake, after, .. } = *self.facts;

        match (point, stake, after.and_then(|after| after.proof)) {
            (Point::Merit(merit), _, Some(Proof::Win)) if merit < Merit::Fork => {
                Some(message("consequence-win"))
            }
            (Point::Merit(Merit::PaysThePrice | Merit::Bait), _, Some(Proof::Draw)) => {
                Some(message("consequence-draw"))
            }
            (_, Some(stake), _) => Some(coded("stake", stake)),
            (Point::Fault(_), _, Some(Proof::Loss)) if point.is_about_owning_a_board() => {
                Some(message("consequence-loss"))
            }
            _ => None,
        }
    }

    /// The line of boards at stake, with a digit for each: 369 is the right column.
    fn line(&self) -> u16 {
        let lines = self.facts.picture().lines;
        let boards = lines.iter().find(|line| line.board.is_none()).map(|line| line.places);

        boards
            .into_iter()
            .flatten()
            .fold(0, |digits, board| 10 * digits + u16::from(board.number()))
    }

    fn value_before(&self) -> Option<Message> {
        let before = self.facts.before?;

        match before.proof {
            Some(Proof::Win) => Some(within(message("detail-had-a-win"), before)),
            Some(Proof::Draw) => Some(message("detail-had-a-draw")),
            Some(Proof::Loss) => None,
            None => {
                let [before, after] = [before, self.facts.after?].map(|it| it.chances.round());
                Some(message("detail-chances").with("before", before).with("after", after))
            }
        }
    }

    fn proof_after(&self) -> Option<Message> {
        let Explanation { position, line, after, .. } = self.facts;
        let goes_on = position.play_unchecked(line[0]).outcome().is_none();
        let after = after.filter(|_| goes_on)?;

        Some(match after.proof? {
            Proof::Win => within(message("detail-win"), after),
            Proof::Draw => message("detail-draw"),
            Proof::Loss => within(message("detail-loss"), after),
        })
    }

    fn say_all<const N: usize>(&self, sentences: [Option<Message>; N]) -> String {
        self.voice.language.paragraph(sentences.map(|it| Some(self.say(it?))))
    }

    fn say(&self, sentence: Message) -> String {
        let stays = self.facts.line[0].board() == self.facts.board;

        let sentence = sentence
            .with("line", self.line())
            .with("ahead", self.facts.moves_to_the_win().unwrap_or(0))
            .with("prize", self.facts.prize().map_or("none", Into::into))
            .with("board", self.facts.named_board().map_or(0, Cell::number))
            .with("sending", if stays { "kept" } else { "sent" })
            .with("tactic", self.facts.tactic().map_or("none", Into::into))
            .with("which", if self.is_in_view { "this" } else { "that" });
        self.voice.say_about(self.facts.mover(), sentence)
    }
}

/// The message for a code of the coach's, such as `fault-gave-board` for `gave_board`.
pub fn coded(family: &str, code: impl Into<&'static str>) -> Message {
    message(format!("{family}-{}", code.into().replace('_', "-")))
}

/// With the length of a win, where 0 stands for one that is not known.
fn within(sentence: Message, value: Evaluation) -> Message {
    sentence.with("moves", value.moves.unwrap_or(0))
}
