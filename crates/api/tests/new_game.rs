//! The setup of a new game, which a server and a device both take from here.

use ninefold_api::{NewGame, Refusal, read};
use ninefold_rules::Mark;
use ninefold_table::{Person, Toss};

fn refusal(body: &str) -> Option<Refusal> {
    let new: NewGame = read::json(body.as_bytes()).unwrap();
    new.setup(&Person::on_device(), Toss { mark: Mark::X, first: Mark::X }).err()
}

#[test]
fn only_an_online_game_can_be_a_challenge() {
    let to_a_person = refusal(r#"{"opponent": "local", "challenge": {"name": "Ana"}}"#);
    assert!(matches!(to_a_person, Some(Refusal::NeedsFriend)));

    let to_a_bot = refusal(r#"{"opponent": "computer", "bot": "Robin"}"#);
    assert!(matches!(to_a_bot, Some(Refusal::BotNeedsFriend)));

    assert!(refusal(r#"{"opponent": "friend", "challenge": {"name": "Ana"}}"#).is_none());
}
