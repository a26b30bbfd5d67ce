//! What a chat finds when it follows a link.

use std::collections::HashMap;

use serde_json::{Value, json};
use tiny_skia::Pixmap;

use crate::client::{Client, Reply};
use crate::online::meet;
use crate::site::{Database, Site};

const X: [u8; 3] = [0xc2, 0x3a, 0x14];
const O: [u8; 3] = [0x0b, 0x68, 0xa3];
const EMPTY: [u8; 3] = [0xeb, 0xe4, 0xd5];
const LIT: [u8; 3] = [0xff, 0xfd, 0xf8];

type Tags = HashMap<String, String>;

/// A page's Open Graph properties, without their `og:`, and as the HTML spells them.
fn tags_in(page: &Reply) -> Tags {
    assert_eq!(page.status, 200);
    let (head, _) = page.text.split_once("</head>").unwrap();

    let tags = head.split("<meta property=\"og:").skip(1).map(|tag| {
        let (name, rest) = tag.split_once("\" content=\"").unwrap();
        let (content, rest) = rest.split_once('"').unwrap();
        assert!(rest.starts_with(" />"), "{tag}");
        (name.into(), content.into())
    });
    tags.collect()
}

fn tags(chat: &Client, address: &str) -> Tags {
    tags_in(&chat.get(address))
}

fn link(game: &Value) -> String {
    format!("/game/{}", game["id"].as_str().unwrap())
}

fn picture(chat: &Client, tags: &Tags) -> Pixmap {
    let url = tags["image"].replace("&amp;", "&");
    let reply = chat.get(url.strip_prefix(&chat.url).unwrap());

    assert_eq!(reply.headers["content-type"], tags["image:type"]);
    assert_eq!(reply.headers["cache-control"], "public, max-age=604800");
    assert!(reply.bytes.len() < 100_000);
    Pixmap::decode_png(&reply.bytes).unwrap()
}

/// The colour so many pixels right of the picture's middle, and below it. A cell is 56 wide.
fn colour_at(picture: &Pixmap, right: i32, down: i32) -> [u8; 3] {
    let pixel = picture.pixel((600 + right) as u32, (315 + down) as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

#[test]
fn a_game_has_the_tags_that_open_graph_requires_and_a_picture_of_its_board() {
    let site = Site::new();
    let (ada, ben, chat) = (site.account("Ada"), site.account("Ben"), site.visitor());
    let game = ada.play_with(&ben, &meet(&ada, &ben, json!({})), "5-5 5-1");

    let page = chat.send("GET", &link(&game), &[("accept-encoding", "gzip")], b"");
    assert_eq!(page.headers["cache-control"], "no-cache");
    assert!(page.headers.contains_key("content-security-policy"));

    let playing = tags_in(&page);
    assert_eq!(playing["type"], "website");
    assert_eq!(playing["url"], format!("{}{}", site.url, link(&game)));
    assert_eq!(playing["title"], "Ada against Ben");
    assert_eq!(playing["description"], "A game of Ultimate tic-tac-toe, after 2 moves.");
    assert!(!playing["image"].contains(game["id"].as_str().unwrap()));

    let board = picture(&chat, &playing);
    assert_eq!(board.width().to_string(), playing["image:width"]);
    assert_eq!(board.height().to_string(), playing["image:height"]);
    assert_eq!(colour_at(&board, 0, 0), X);
    assert_eq!(colour_at(&board, -56 - 19, -56), O, "the last move stands on a tile");
    assert_eq!((colour_at(&board, -190, -190), colour_at(&board, 190, 190)), (LIT, EMPTY));

    ada.act(&game, "forfeit").ok();
    let over = tags(&chat, &link(&game).replace("game", "review"));
    assert_eq!(over["title"], "Ben beat Ada");
    assert_eq!(colour_at(&picture(&chat, &over), -190, -190), EMPTY);

    ben.ask("DELETE", "/api/account", json!({"password": "open sesame"})).ok();
    assert_eq!(tags(&chat, &link(&game))["title"], "Former player beat Ada");
}

#[test]
fn each_kind_of_game_has_a_title_that_is_true_for_a_stranger() {
    let site = Site::new();
    let (ada, chat) = (site.account("Ada"), site.visitor());
    let title = |address: &str| tags(&chat, address)["title"].clone();
    let title_of = |setup| title(&link(&ada.start(setup)));

    assert_eq!(title_of(json!({"opponent": "friend"})), "Ada invites you to a game");
    // The game does not show whose it is, so neither does its preview.
    assert_eq!(title_of(json!({"opponent": "local"})), "X against O");
    assert_eq!(title_of(json!({"opponent": "computer", "level": 3})), "X against Squirrel");

    assert_eq!(title("/review?rules=classic&first=o&moves=1,4,2,5,3&o=Otter"), "Otter beat X");
    assert_eq!(title("/review?rules=classic&moves=5,1,2,8,4,6,3,7,9&x=Cy"), "Cy drew with O");
}

#[test]
fn a_position_is_shown_at_the_move_that_its_link_opens_on() {
    let site = Site::new();
    let chat = site.visitor();

    let position = tags(&chat, "/analysis?rules=classic&moves=5,1,9&ply=1");
    assert_eq!(position["title"], "What would you play?");
    assert_eq!(position["description"], "O is to move in this game of classic tic-tac-toe.");
    assert!(position["url"].ends_with("/analysis?rules=classic&amp;moves=5,1,9&amp;ply=1"));

    let board = picture(&chat, &position);
    assert_eq!((colour_at(&board, 60, 0), colour_at(&board, 175, 175)), (X, LIT));
}

#[test]
fn a_puzzle_is_shown_as_it_is_set_though_the_link_holds_its_solution() {
    let site = Site::new();
    let chat = site.visitor();
    let puzzle = chat.get("/api/puzzles/next").ok();
    let address = format!("/puzzles/{}", puzzle["id"].as_str().unwrap());
    let answer = puzzle["solution"][0]["move"].as_str().unwrap();

    let solved = tags(&chat, &format!("{address}?moves={answer}&help=solution"));
    assert_eq!(solved, tags(&chat, &address));

    let start = puzzle["scene"]["start"].as_str().unwrap().replace('/', "%2F").replace(' ', "+");
    assert!(solved["image"].ends_with(&start.replace('=', "%3D")), "{solved:?}");
    assert_eq!(tags(&chat, "/puzzles/daily")["title"], "Can you solve this puzzle?");
}

#[test]
fn a_long_or_hostile_name_stays_text() {
    let site = Site::new();
    let (me, chat) = (site.guest(), site.visitor());

    let names = ["\"></head><script>alert(1)</script>", "{ $o } &lt;\n\u{202e}Eve"];
    let game = me.start(json!({"opponent": "local", "names": names}));
    assert_eq!(
        tags(&chat, &link(&game))["title"],
        "&quot;&gt;&lt;/head&gt;&lt;script&gt;alert(1)&lt;/script&gt; against { $o } &amp;lt; Eve"
    );

    let title = |names: &str| tags(&chat, &format!("/review?moves=5-5&{names}"))["title"].clone();
    assert_eq!(title("x=%00%E2%80%8B&o=%D7%90"), "\u{2068}X\u{2069} against \u{2068}א\u{2069}");
    assert_eq!(
        title(&format!("x={}", "W".repeat(1_000))),
        format!("{}… against O", "W".repeat(39))
    );
}

#[test]
fn a_link_that_shows_no_board_gets_the_plain_page() {
    let site = Site::new();
    let chat = site.visitor();
    let plain = chat.get("/").text;

    for address in [
        "/game/NoSuchGame12",
        "/game/%00",
        "/puzzles/none",
        "/analysis?moves=5-5,5-5",
        "/analysis?rules=chess",
        "/editor?position=xxx",
        &format!("/review?x={}", "W".repeat(3_000)),
    ] {
        assert_eq!(chat.get(address).text, plain, "{address}");
    }
    assert!(!plain.contains("og:"));
}

#[test]
fn addresses_are_those_that_others_can_reach() {
    let site_in = |site: &Site, host| {
        let headers = [("host", host), ("x-forwarded-proto", "https")];
        let ask = |path| site.visitor().send("GET", path, &headers, b"");
        let url = ask("/api/site").ok()["url"].as_str().unwrap().to_owned();

        let tags = tags_in(&ask("/analysis?moves=5-5"));
        assert_eq!(tags["url"], format!("{url}/analysis?moves=5-5"));
        assert!(tags["image"].starts_with(&format!("{url}/api/board.png?")));
        url
    };

    let behind_proxy = Site::with(&Database::sqlite(), &["--trusted-proxy", "127.0.0.0/8"]);
    assert_eq!(site_in(&behind_proxy, "play.test:8443"), "https://play.test:8443");

    // Only a named proxy is believed.
    let laptop = Site::with(&Database::sqlite(), &["--lan"]);
    assert_eq!(site_in(&laptop, "play.test"), "http://play.test");
    assert_eq!(site_in(&laptop, "localhost:8181"), laptop.url);
}

#[test]
fn a_picture_that_cannot_be_is_refused_and_a_flood_is_limited() {
    let site = Site::with(&Database::new(), &[]);
    let chat = site.visitor();
    let ask = |query| chat.get(&format!("/api/board.png?{query}"));

    ask("position=xxx").refused(422, "bad_position");
    ask("last=5-55").refused(422, "bad_move");
    ask("result=mine").refused(422, "bad_request");

    // This is fewer than the limit on all requests.
    let refusal = (0..1_000).map(|_| ask("position=xxx")).find(|reply| reply.status != 422);
    let refusal = refusal.unwrap();
    refusal.refused(429, "too_many_requests");
    assert_eq!(refusal.headers["cache-control"], "no-store");
    assert!(tags(&chat, "/analysis?moves=5-5").contains_key("image"));
}
