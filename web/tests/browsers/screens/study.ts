import { onTheBrink, wonByX } from "../../records";
import { startGame } from "../players";
import { longNames, type Screens } from "./visit";

export const learningScreens: Screens = {
  async "/learn"({ tab, check }) {
    await tab.open("/learn");
    await tab.see("lessons done");
    await check("lessons");
  },

  async "/learn/:id"({ tab, check }) {
    await tab.press("Start");
    await tab.find(".cell.legal");
    await check("lesson");

    await tab.click(".cell.legal");
    await tab.see(/somewhere else|Well played/);
    await check("lesson, after a try");
  },

  async "/openings"({ tab, check }) {
    await tab.open("/openings");
    await tab.find(".cell-label", 81);
    await check("openings");
  },

  async "/puzzles/:id?"({ tab, check }) {
    await tab.open("/puzzles");
    await tab.see(/You are [XO]/);
    await check("puzzle");

    await tab.open("/puzzles/daily");
    await tab.press("Show solution");
    await tab.see("Play it yourself");
    await check("puzzle of the day, with its solution");

    await tab.open("/puzzles/streak");
    await tab.see("One miss ends the streak");
    await check("streak");

    await tab.press("Give up");
    await tab.see("New streak");
    await check("streak, over");
  },

  async "/review/:id?"({ tab, check }) {
    await tab.post("/guests");
    const game = await startGame(tab, { names: longNames, position: onTheBrink }, ["3-9", "9-3"]);
    await tab.open(`/review/${game.id}`);
    await tab.see("missed a win");
    await check("review");

    await tab.press("Try again");
    await tab.find(".cell.legal");
    await check("review, trying again");

    await tab.press("Next");
    await tab.see("Take the lesson");
    await check("review, at its end");

    await tab.press("All moves");
    await tab.see("Won → Lost");
    await check("review, among all moves");
  },
};

export const analysisScreens: Screens = {
  async "/analysis"({ tab, check }) {
    await tab.open("/analysis");
    await tab.find(".cell-label", 81);
    await check("analysis of the empty board");

    await tab.open("/analysis?moves=5-5,5-1&ply=1");
    await tab.play("5-9");
    await tab.see("Main line");
    await tab.find(".cell-label", 9);
    await check("analysis with a variation");

    await tab.open(`/analysis?moves=${wonByX.slice(0, -7).join()}`);
    await tab.see("proven");
    await check("analysis of an ending");

    await tab.press("Share");
    await tab.find("dialog[open] img");
    await check("sharing a position");
    await tab.press("Close");

    await tab.press("Play from here");
    await tab.find("dialog[open]");
    await check("playing from a position");

    await tab.open("/analysis?moves=5-5,1-1");
    await tab.see("Start from an empty board");
    await check("a link that cannot be shown");
  },

  async "/studies/:id?"({ tab, check }) {
    const names = `[Study "${longNames.join(" ").slice(0, 80)}"] [Chapter "${longNames[0]}"]`;
    await tab.open("/paste");
    await tab.fill("A game or a position", `${names} {${longNames[1]} [%arrows 5-5>1-1]} 5-5 (1-1) * [X "Li"] 9-9 *`);
    await tab.press("Read it");
    await tab.press("Open as a study");
    await tab.find(".arrows");
    await check("study");

    await tab.press("Comment or draw");
    await tab.press("Arrows");
    await check("study, drawing");
    await tab.press("Done");

    await tab.press("Study");
    await tab.see("Add a chapter");
    await check("study, its chapters");

    await tab.open("/studies");
    await tab.see("Not yet named");
    await check("my studies");
  },

  async "/editor"({ tab, check }) {
    await tab.open(`/editor?position=${encodeURIComponent(onTheBrink)}`);
    await tab.see("ready to analyse");
    await check("editor");
  },

  async "/paste"({ tab, check }) {
    await tab.open("/paste");
    await tab.fill("A game or a position", `[X "${longNames[1]}"] 5-5 5-1`);
    await tab.press("Read it");
    await tab.see("2 moves");
    await check("paste");

    await tab.fill("A game or a position", " 9-9");
    await tab.press("Read it");
    await tab.see("9-9", "[role=alert]");
    await check("paste, refused");
  },
};
