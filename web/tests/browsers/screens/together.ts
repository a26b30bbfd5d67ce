import type { Club, Tournament } from "../../../src/backend/types";
import type { Server } from "../../server";
import { password, playMoves, RemotePlayer } from "../players";
import { longNames, type Screens } from "./visit";

const name = "The Christmas Tournament of Years 5 to 8";
const clock = { seconds: 600, increment: 5 };

let rivals: RemotePlayer[];

/** The first two have long names. */
function guests(server: Server, count: number) {
  const names = Array.from({ length: count }, (_, number) => longNames[number] ?? `Pupil ${number}`);
  return Promise.all(names.map((name) => RemotePlayer.guest(server, name)));
}

async function forfeit(player: RemotePlayer, tournament: string) {
  const { game } = await player.get<Tournament>(`/tournaments/${tournament}`);
  await player.post(`/games/${game}/forfeit`);
}

export const tournamentScreens: Screens = {
  async "/host"({ tab, check }) {
    await tab.open("/host");
    await tab.see("Create it");
    await check("hosting a tournament");
  },

  async "/wall/:id"({ tab, server, check }) {
    await tab.post("/guests", { name: longNames[0] });
    const tournament = await tab.post<Tournament>("/tournaments", { name, system: "arena", minutes: 90, clock });
    rivals = await guests(server, 60);
    for (const rival of rivals) await rival.post(`/tournaments/${tournament.id}/join`);

    await tab.open(`/wall/${tournament.id}`);
    await tab.find(".wall-way img");
    await check("the wall, as 60 arrive");

    await tab.press("Start");
    await tab.find(".wall-boards .board", 8);
    await check("the wall, with 60 in play");

    await forfeit(rivals[2] as RemotePlayer, tournament.id);
    await tab.post(`/tournaments/${tournament.id}/end`);
    await tab.find(".podium");
    await check("the wall, with its podium");
  },

  async "/tournament/:id"({ tab, check }) {
    const [rival] = rivals as [RemotePlayer];
    const { id } = await tab.post<Tournament>("/tournaments", { name, system: "swiss", rounds: 1, clock });
    await rival.post(`/tournaments/${id}/join`);

    await tab.open(`/tournament/${id}`);
    await tab.find(".invitation");
    await check("a tournament before its start");

    await tab.press("Play as well");
    await tab.see("You are in");
    await tab.press("Start");
    await tab.find(".online-extras a");

    // Two moves end the wait for a first one, which a slow machine could outlast.
    const game = await rival.get(`/games/${(await rival.get<Tournament>(`/tournaments/${id}`)).game}`);
    await playMoves(game, game.you.includes("x") ? [rival, tab] : [tab, rival], ["5-5", "5-1"]);
    await tab.find(".cell.o");
    await check("a tournament's game");

    await forfeit(rival, id);
    await tab.press("To the standings");
    await tab.find(".podium");
    await check("a tournament's results");
  },
};

export const clubScreens: Screens = {
  async "/club/:id"({ tab, server, check }) {
    await tab.post("/account", { name: "Ms Rao", password });
    const club = await tab.post<Club>("/clubs", { name });
    const pupils = await guests(server, 2);
    const { id } = await tab.post<Tournament>("/tournaments", {
      name,
      system: "swiss",
      rounds: 1,
      rules: "classic",
      clock,
      club: club.id,
    });
    for (const pupil of pupils) {
      await pupil.post("/me/clubs", { code: club.code });
      await pupil.post(`/tournaments/${id}/join`);
    }

    const { games } = await tab.post<Tournament>(`/tournaments/${id}/start`);
    const game = await (pupils[0] as RemotePlayer).get(`/games/${games[0]}`);
    await playMoves(game, game.you.includes("x") ? pupils : pupils.toReversed(), [..."1593748"]);

    await tab.open(`/club/${club.id}`);
    await tab.see(longNames[1], ".ranking");
    await check("a club's events");

    await tab.press("Practice");
    await tab.press("Set lesson: Count the threats");
    await tab.click("summary");
    await check("a club's practice");

    await tab.press("Members");
    await tab.find(".invitation");
    await check("a club's members");
  },

  async "/worksheet"({ tab, check }) {
    await tab.open("/worksheet");
    await tab.find(".worksheet .board", 12);
    await check("a worksheet");
  },

  async "/together"({ tab, check }) {
    await tab.open("/together");
    await tab.see(name);
    await check("playing together");
  },

  async "/join/:code?"({ tab, server, check }) {
    const host = await RemotePlayer.guest(server, "Mr Lee");
    await tab.open(`/join/${(await host.post<Club>("/clubs", { name })).code}`);
    await tab.see("Join the club");
    await check("joining a club");
  },

  async "/friends"({ tab, server, check }) {
    const friend = await RemotePlayer.member(server, "Maximiliana Alexandrovna Wolkonskaya-Lee");
    await tab.post("/me/friends", { name: "Maximiliana Alexandrovna Wolkonskaya-Lee" });
    await friend.post("/games", { opponent: "friend", days: 3, challenge: { name: "Ms Rao" } });

    await tab.open("/friends");
    await tab.see("Challenges for you");
    await tab.see("Away");
    await check("friends");
  },

  async "/moderation"({ tab, server, check }) {
    server.makeModerator("Ms Rao");
    await tab.post("/reports", { name: "Maximiliana Alexandrovna Wolkonskaya-Lee", reason: "conduct" });

    await tab.open("/moderation");
    await tab.press("Act on Maximiliana Alexandrovna Wolkonskaya-Lee");
    await tab.find("dialog[open]");
    await check("a moderator's acts");
  },
};
