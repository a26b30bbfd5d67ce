//! The API, tested on the real binary, or on its server with a clock that a test moves.
//! The tests use SQLite, or the PostgreSQL server that
//! `NINEFOLD_TEST_POSTGRES` names, as in `postgres://user@127.0.0.1:5432`.

mod client;
mod cluster;
mod crashes;
mod site;
mod timed_site;

mod accounts;
mod backups;
mod bot_programs;
mod bots;
mod coach;
mod description;
mod faults;
mod games;
mod guards;
mod hosting;
mod online;
mod series;
mod time;
