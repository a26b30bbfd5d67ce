import { deadlocked, onTheBrink, wonByX } from "../../records";
import { created, moved, newGameId, upload } from "../../scripted";
import { playMoves, RemotePlayer, startGame } from "../players";
import { longNames, type Screens } from "./visit";

const clock = { seconds: 3600, increment: 30 };

export const localGameScreens: Screens = {
  async "/game/:id"({ tab, check }) {
    await tab.press("Same screen");
    await tab.fill("Your name", longNames[0]);
    await tab.fill("Their name", longNames[1]);
    await tab.run("holdLongTimers");
    await tab.press("Play");
    await tab.click(".toss");
    await tab.see("Tap to begin");
    await check("toss");
    await tab.click(".toss");
    await tab.see("Skip");
    await check("first game, with the guide");

    const timed = await startGame(tab, { names: longNames, clock }, wonByX.slice(0, 30));
    await tab.open(`/game/${timed.id}`);
    await tab.find(".cell.legal");
    await check("game with a clock and long names");

    await tab.press("Forfeit");
    await tab.find("dialog[open]");
    await check("the question before a forfeit");
    await tab.click("dialog .button:has(.x)");
    await tab.see("forfeited");
    await check("result");

    const dead = await startGame(tab, { names: ["Christopher", "Alexandra"] }, deadlocked);
    await tab.open(`/game/${dead.id}`);
    await tab.see("Play on");
    await check("game in which no line is possible");

    const classic = await startGame(tab, { opponent: "computer", rules: "classic" });
    await tab.open(`/game/${classic.id}`);
    await tab.find(".cell.legal");
    await check("classic game against the computer");

    const brink = await startGame(tab, { opponent: "computer", position: onTheBrink });
    await tab.open(`/game/${brink.id}`);
    await tab.press("Hint");
    await tab.see("Show the move");
    await check("hint");
    await tab.play("3-3");
    await tab.see("You beat", "h1");
    await check("win against the computer");

    const id = newGameId();
    await tab.post(`/games/${id}/events`, upload([created(8), ...moved(wonByX)]));
    await tab.open(`/game/${id}`);
    await tab.see("Play Dragon");
    await check("win with stars");
  },

  async "/opponents"({ tab, check }) {
    await tab.open("/opponents");
    await tab.see("Go second");
    await check("opponents");
  },
};

export const onlineGameScreens: Screens = {
  async "/game/:id"({ tab, server, check }) {
    const friend = await RemotePlayer.guest(server, longNames[1]);
    const invitation = await startGame(friend, { opponent: "friend", clock });
    await tab.open(`/game/${invitation.id}`);
    await tab.see("invites you", "h1");
    await check("lobby, for the friend");

    await tab.post("/guests", { name: longNames[0] });
    const seek = await tab.post("/pairing");
    await tab.open(`/game/${seek.id}`);
    await tab.see("Looking for an opponent", "h1");
    await check("lobby, quick pairing");

    const game = await startGame(tab, { opponent: "friend", clock });
    await tab.open(`/game/${game.id}`);
    await tab.find("img");
    await check("lobby, with the link");

    await tab.open("/rules");
    await tab.see("Searching");
    await check("a search, from another screen");
    await tab.post(`/games/${seek.id}/cancel`);

    await friend.post(`/games/${game.id}/join`);
    await tab.see("joined");
    await check("a friend who has come, from another screen");

    await tab.open(`/game/${game.id}`);
    await playMoves(game, [tab, friend], wonByX.slice(0, 4));
    await tab.find(".cell:is(.x, .o)", 4);
    await check("online game");

    await friend.post(`/games/${game.id}/draw`);
    await tab.see("offers a draw");
    await check("offer");

    await server.kill();
    await tab.see("Reconnecting");
    await check("lost connection");
  },
};
