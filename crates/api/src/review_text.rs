//! A review as the command line prints it, from `locales/en/terminal.ftl`.

use std::iter;

use ninefold_coach::Judgement;
use ninefold_locales::{Message, message};
use ninefold_rules::Mark;

use crate::names::letter;
use crate::openings::GameOpening;
use crate::review::{Review, ReviewedMove};
use crate::voice::Voice;

impl Review {
    pub fn as_text(&self, voice: &Voice) -> String {
        let line = |sentence: Message| sentence.say(voice.language) + "\n";
        let head = line(accuracy(Mark::X, self.accuracy.x, voice))
            + &line(accuracy(Mark::O, self.accuracy.o, voice));

        let mistakes = self.moves.iter().enumerate().filter_map(|(ply, reviewed)| {
            let heading = self.mistake(ply, reviewed)?.say(voice.language);
            Some(format!("{heading}\n{}\n", reviewed.explanation.as_ref()?))
        });

        let opening = self.opening.as_ref().map(|opening| self.end_of_book(opening));
        let story = [self.deciding_move(), self.habit_to_work_on(), opening];
        let story: String = story.into_iter().flatten().map(line).collect();

        let paragraphs = iter::once(head).chain(mistakes).chain([story]);
        Vec::from_iter(paragraphs.filter(|text| !text.is_empty())).join("\n")
    }

    fn deciding_move(&self) -> Option<Message> {
        let moment = self.moments.iter().find(|moment| Some(moment.index) == self.decisive)?;
        let mv = numbered(moment.index, &self.moves[moment.index].mv);
        let headline = moment.explanation.headline.clone();

        Some(message("terminal-decided").with("move", mv).with("headline", headline))
    }

    fn habit_to_work_on(&self) -> Option<Message> {
        Some(message("terminal-habit").with("headline", self.advice.as_ref()?.headline.clone()))
    }

    fn end_of_book(&self, GameOpening { name, book_moves }: &GameOpening) -> Message {
        let sentence = match self.moves.get(*book_moves) {
            Some(next) => {
                message("terminal-book-left").with("move", numbered(*book_moves, &next.mv))
            }
            None => message("terminal-book-all"),
        };
        sentence.with("name", name.clone())
    }

    fn mistake(&self, ply: usize, reviewed: &ReviewedMove) -> Option<Message> {
        let ReviewedMove { mv, mark, before, after, .. } = reviewed;
        let judgement = match reviewed.judgement? {
            Judgement::Blunder => "blunder",
            Judgement::Mistake => "mistake",
            Judgement::Inaccuracy => "inaccuracy",
        };

        let sentence = message("terminal-mistake")
            .with("move", numbered(ply, &format!("{} {mv}", letter(*mark))))
            .with("judgement", judgement)
            .with("weight", if self.turning_points.contains(&ply) { "turning" } else { "other" })
            .with("mark", letter(*mark))
            .with("before", before.chances.round())
            .with("after", after.chances.round());
        Some(sentence)
    }
}

fn accuracy(mark: Mark, percent: Option<f64>, voice: &Voice) -> Message {
    let (letter, name) = (letter(mark), voice.name(mark));
    let player = if name == letter { letter } else { format!("{letter} ({name})") };

    let sentence = match percent {
        Some(percent) => message("terminal-accuracy").with("percent", percent.round()),
        None => message("terminal-no-moves"),
    };
    sentence.with("player", player)
}

fn numbered(ply: usize, mv: &str) -> String {
    format!("{}. {mv}", ply / 2 + 1)
}
