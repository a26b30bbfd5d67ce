import type { Session } from "../../../src/backend/types";
import { pair, password, RemotePlayer, settleRatings, startGame } from "../players";
import { longNames, type Screens } from "./visit";

export const communityScreens: Screens = {
  async "/account"({ tab, check }) {
    await tab.open("/account");
    await tab.see("Take your games with you", "h1");
    await check("signing up");

    await tab.post("/account", { name: longNames[0], password });
    await tab.open("/account");
    await tab.press("Your bots");
    // The form moves as the list above it comes.
    await tab.find(".tokens");
    await tab.fill("Name of a new bot", "Deep Nine");
    await tab.press("Make a token");
    await tab.find("dialog[open]");
    await check("a new token");

    await tab.press("Done");
    await tab.see("Revoke");
    await check("account");

    await tab.click("button.danger");
    await tab.find("dialog[open]");
    await check("deleting the account");
  },

  async "/watch"({ tab, server, check }) {
    await tab.open("/watch");
    await tab.see("All quiet");
    await check("watch, with no games");

    // Rated games and one in play also fill the screens that follow.
    const rival = await RemotePlayer.member(server, longNames[1]);
    const drawn = await pair(tab, rival);
    for (const player of [tab, rival]) await player.post(`/games/${drawn.id}/draw`);
    const won = await pair(tab, rival);
    await rival.post(`/games/${won.id}/forfeit`);
    await settleRatings(tab, rival);
    const guests = await Promise.all(longNames.map((name) => RemotePlayer.guest(server, name)));
    await pair(guests[0], guests[1], { clock: { seconds: 600, increment: 5 } });

    await tab.open("/watch");
    await tab.find(".cell:is(.x, .o)");
    await check("watch");
  },

  async "/leaderboard"({ tab, check }) {
    await tab.open("/leaderboard");
    await tab.see(longNames[1], "table");
    await check("leaderboard");
  },

  async "/player/:name"({ tab, check }) {
    await tab.open(`/player/${longNames[1]}`);
    await tab.see("Replay");
    await check("profile");
  },

  async "/games"({ tab, check }) {
    await startGame(tab, { names: longNames }, ["5-5"]);
    await tab.open("/games");
    await tab.see("Resume");
    await check("my games");
  },

  async "/bots"({ tab, server, check }) {
    // A bot is online for a while after it asks for its games.
    const { token } = await tab.post<Session>("/tokens", { name: "Deep Nine, the Terror of All Nine Boards" });
    await new RemotePlayer(server, token).get("/challenges");
    await tab.open("/bots");
    await tab.see("Challenge");
    await check("bots");
  },
};
