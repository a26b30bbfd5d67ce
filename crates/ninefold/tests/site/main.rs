//! The API, tested on the real binary, or on its server with a clock that a test moves.
//! The tests use SQLite, or the PostgreSQL server that
//! `NINEFOLD_TEST_POSTGRES` names, as in `postgres://user@127.0.0.1:5432`.

mod client;
mod cluster;
mod crashes;
mod evening;
mod fake_network;
mod relay;
mod site;
mod timed_site;
mod uploads;

mod accounts;
mod backups;
mod bot_programs;
mod bots;
mod cleanup;
mod clubs;
mod coach;
mod description;
mod faults;
mod formats;
mod friends;
mod games;
mod guards;
mod hosting;
mod identity;
mod inbox;
mod languages;
mod moderation;
mod names;
mod online;
mod openings;
mod outages;
mod pairing;
mod presence;
mod previews;
mod puzzles;
mod ratings;
mod seating;
mod series;
mod simulation;
mod slow_games;
mod studies;
mod time;
mod tournaments;
