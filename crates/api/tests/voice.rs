//! The coach's words are short, name no move, and exist for every fact that it has.

use std::collections::BTreeSet;

use ninefold_api::{Advice, Explanation, Language, Voice, lessons, try_step};
use ninefold_coach::{
    self as coach, Bind, Evaluation, Habit, Lesson, Merit, Point, Proof, Reason, Stake, Tactic,
};
use ninefold_rules::{Cell, Mark, Position, Rules};
use serde_json::{Value, json};
use strum::VariantArray;

/// Some facts about a move of X's, to be changed.
fn facts() -> coach::Explanation {
    let step = &Lesson::all().next().unwrap().steps[0];
    step.answer(step.solution()).explanation
}

fn voice(you: Option<Mark>, x: &str, o: &str) -> Voice {
    Voice { you, x: Some(x.into()), o: Some(o.into()), ..Voice::default() }
}

fn points() -> impl Iterator<Item = Point> {
    let faults = Reason::VARIANTS.iter().map(|&reason| Point::Fault(reason));
    let merits = Merit::VARIANTS.iter().map(|&merit| Point::Merit(merit));
    faults.chain(merits).chain([Point::WrongBoard, Point::TooSlow])
}

#[track_caller]
fn assert_is_plain(text: &str, most_words: usize) {
    assert!((1..=most_words).contains(&text.split_whitespace().count()), "{text}");
    assert!(!text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '{'), "{text}");
    assert!(text.starts_with(char::is_uppercase), "{text}");
}

#[test]
fn every_point_has_a_short_headline_and_summary_in_every_voice() {
    let stakes = Stake::VARIANTS.iter().copied().map(Some).chain([None]);

    for (point, stake) in stakes.flat_map(|stake| points().map(move |point| (point, stake))) {
        let stake = stake.filter(|_| point.is_about_owning_a_board());
        let voices = [Some(Mark::X), Some(Mark::O), None];

        for (you, proof) in
            voices.into_iter().flat_map(|you| [(you, Proof::Loss), (you, Proof::Win)])
        {
            let after = Some(Evaluation { chances: 0.0, proof: Some(proof), moves: None });
            let facts =
                coach::Explanation { point, stake, after, board: Some(Cell::TopLeft), ..facts() };
            let told = Explanation::in_voice(&facts, &voice(you, "Ada", "Otter"));

            assert_is_plain(&told.headline, 8);
            assert_is_plain(&told.summary, 25);
            assert!(told.text.starts_with(&told.summary) && told.text.contains("5-3"));

            let listener = you.map(|you| if you == Mark::X { "Ada" } else { "Otter" });
            assert!(listener.is_none_or(|name| !(told.headline + &told.text).contains(name)));
        }
    }
}

/// A debug build fails on a message that cannot be put into words.
#[test]
fn every_point_is_told_in_every_language_and_never_to_someone_by_their_name() {
    for (language, point) in Language::all().skip(1).flat_map(|it| points().map(move |p| (it, p))) {
        for (you, listener) in [(Some(Mark::X), "Ada"), (Some(Mark::O), "Otter"), (None, "{")] {
            let facts = coach::Explanation { point, board: Some(Cell::TopLeft), ..facts() };
            let english = voice(you, "Ada", "Otter");
            let told = Explanation::in_voice(&facts, &Voice { language, ..english.clone() });

            assert_ne!(told.summary, Explanation::in_voice(&facts, &english).summary);
            let all = [told.headline, told.text, told.narration.concat()].concat();
            assert!(!all.contains(listener) && all.contains("5-3"), "{all}");
        }
    }
}

#[test]
fn a_name_that_runs_the_other_way_is_set_apart_and_no_other() {
    let facts = coach::Explanation { point: Point::Fault(Reason::GaveFreeMove), ..facts() };
    let headline = |voice| Explanation::in_voice(&facts, &voice).headline;
    let language = Language::preferred("ar");

    assert_eq!(headline(voice(None, "Zoë", "李")), "Zoë gave 李 a free move");
    assert!(headline(voice(None, "علي!", "Bo")).starts_with("\u{2068}علي!\u{2069} gave"));
    assert!(
        headline(Voice { language, ..voice(None, "Al", "Bo!") }).contains("\u{2068}Bo!\u{2069}")
    );
}

#[test]
fn one_fact_is_told_to_either_player_and_to_an_onlooker() {
    let point = Point::Fault(Reason::GaveFreeMove);
    let facts = coach::Explanation { point, ..facts() };
    let headline = |voice| Explanation::in_voice(&facts, &voice).headline;

    assert_eq!(headline(voice(Some(Mark::X), "Ada", "Otter")), "You gave Otter a free move");
    assert_eq!(headline(voice(Some(Mark::O), "Ada", "Otter")), "Ada gave you a free move");
    assert_eq!(headline(voice(None, "Ada", "Otter")), "Ada gave Otter a free move");
    assert_eq!(headline(Voice::default()), "X gave O a free move");

    let hostile = voice(None, "{ $you } <b>", "\u{202e}\u{1b}[2J\n");
    assert_eq!(headline(hostile), "{ $you } <b> gave [2J a free move");
}

#[test]
fn a_win_that_is_thrown_away_makes_the_headline() {
    let before = Some(Evaluation { chances: 100.0, proof: Some(Proof::Win), moves: None });
    let facts = coach::Explanation { point: Point::Fault(Reason::GaveFreeMove), before, ..facts() };
    let told = Explanation::in_voice(&facts, &voice(Some(Mark::X), "Ada", "Otter"));

    assert_eq!(told.headline, "This move threw away your win");
    assert!(told.summary.starts_with("This move pointed to a finished board"));
}

fn narration(position: Position, moves: &str, you: Option<Mark>) -> Vec<String> {
    let line = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let facts = coach::Explanation { position, line, ..facts() };
    Explanation::in_voice(&facts, &voice(you, "Ada", "Otter")).narration
}

#[test]
fn a_line_is_told_a_move_at_a_time() {
    let start = Position::new(Rules::Standard, Mark::X);

    assert_eq!(
        narration(start, "5-1 1-5 5-2 2-5 5-3 3-5 9-9", Some(Mark::X)),
        [
            "You send Otter to the top left board.",
            "Otter sends you to the centre board.",
            "You make two in a row. That sends Otter to the top middle board.",
            "Otter sends you to the centre board.",
            "You take the centre board. That sends Otter to the top right board.",
            "Otter sends you to a finished board: a free move.",
            "You send Otter to the same board.",
        ]
    );
    assert_eq!(narration(start, "5-1 1-5 5-2", None)[2], "Ada makes two in a row.");
}

#[test]
fn a_line_of_the_classic_game_sends_no_one_anywhere() {
    assert_eq!(
        narration(Position::new(Rules::Classic, Mark::X), "5 2 1 9 7 3 4", Some(Mark::O)),
        [
            "Ada plays here.",
            "You play here.",
            "Ada makes two in a row.",
            "You block.",
            "Ada makes two threats at once.",
            "Every move loses. You play here.",
            "Ada wins the game.",
        ]
    );
}

#[test]
fn each_thing_to_say_of_a_move_in_a_line_has_its_message() {
    let text = ninefold_locales::ENGLISH_TEXT;
    let written = |family| -> BTreeSet<String> {
        let ids = text.lines().filter_map(|line| line.strip_prefix(family)?.split(' ').next());
        ids.map(|id| id.replace('-', "_")).collect()
    };
    let code = |code: &str| code.to_owned();

    assert_eq!(written("bind-"), Bind::VARIANTS.iter().map(|it| code(it.into())).collect());
    assert_eq!(written("deed-"), Tactic::VARIANTS.iter().map(|it| code(it.into())).collect());
}

#[test]
fn a_forced_win_is_told_with_how_far_off_it_is() {
    let line = "5-1 1-5 5-2 2-5 5-3 3-5 9-9 9-1".split(' ').map(|mv| mv.parse().unwrap()).collect();
    let (point, position) =
        (Point::Fault(Reason::ForcedToSend), Position::new(Rules::Standard, Mark::X));
    let facts = coach::Explanation { point, position, line, ..facts() };
    let told = Explanation::in_voice(&facts, &voice(Some(Mark::X), "Ada", "Otter"));

    assert!(told.summary.starts_with("Within four turns, Otter could leave you no safe cell"));
}

#[test]
fn every_habit_has_advice_and_a_lesson() {
    for advice in
        Reason::VARIANTS.iter().copied().filter_map(|it| Advice::against(it, Language::default()))
    {
        assert_is_plain(&advice.headline, 8);
        assert_is_plain(&advice.summary, 25);
    }

    for &habit in Habit::VARIANTS {
        assert!(Lesson::all().any(|lesson| lesson.id == habit.lesson()));
        assert!(Reason::VARIANTS.iter().any(|reason| reason.habit() == Some(habit)));
    }
}

#[test]
fn every_step_of_a_lesson_says_little() {
    let text = |value: &Value| value.as_str().unwrap().to_owned();

    for lesson in json!(lessons(Language::default()))["lessons"].as_array().unwrap() {
        assert_is_plain(&text(&lesson["title"]), 8);

        for (index, step) in lesson["steps"].as_array().unwrap().iter().enumerate() {
            let tried = serde_json::from_value(json!({"move": step["solution"]})).unwrap();
            let verdict =
                json!(try_step(&text(&lesson["id"]), index, &tried, Language::default()).unwrap());

            assert_is_plain(&text(&step["text"]), 25);
            assert_is_plain(&text(&verdict["explanation"]["summary"]), 25);
        }
    }
}

#[test]
fn no_message_is_written_for_a_code_that_the_coach_lacks() {
    let text = ninefold_locales::ENGLISH_TEXT;
    let written = |family| text.lines().filter(|line| line.starts_with(family)).count();
    let lessons_and_steps: usize = Lesson::all().map(|lesson| 1 + lesson.steps.len()).sum();

    assert_eq!(written("fault-"), Reason::VARIANTS.len());
    assert_eq!(written("merit-"), Merit::VARIANTS.len());
    assert_eq!(written("stake-"), Stake::VARIANTS.len());
    assert_eq!(written("habit-"), Habit::VARIANTS.len());
    assert_eq!(written("lesson-"), lessons_and_steps);
}
