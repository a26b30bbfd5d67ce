import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { inEnglish, madeUpText, notIn, STAND_IN } from "./madeUpLanguage";
import { communityScreens } from "./screens/community";
import { localGameScreens, onlineGameScreens } from "./screens/game";
import { progressScreens } from "./screens/progress";
import { startScreens } from "./screens/start";
import { analysisScreens, learningScreens } from "./screens/study";
import { clubScreens, tournamentScreens } from "./screens/together";
import { desktop, phone, smallPhone, type Tab } from "./tab";

const groups = {
  "the first screens": startScreens,
  "a game on this device": localGameScreens,
  "an online game": onlineGameScreens,
  "lessons, puzzles and reviews": learningScreens,
  "Today, You and own mistakes": progressScreens,
  "the analysis board and its tools": analysisScreens,
  "accounts and the community": communityScreens,
  "a tournament and its wall": tournamentScreens,
  "a club, friends and moderation": clubScreens,
};

const looks = [
  { name: "small phone", viewport: smallPhone, textScale: 1 },
  { name: "small phone with big text", viewport: smallPhone, textScale: 1.3 },
  { name: "phone", viewport: phone, textScale: 1 },
  { name: "desktop", viewport: desktop, textScale: 1 },
];

/** To see a translation, name it here: every screen then leaves a screenshot, whether or not it has a fault. */
const languagesToSee = process.env.NINEFOLD_LANGUAGES?.split(",");
/** German has the longest words, and Arabic runs the other way. */
const languages = languagesToSee ?? ["de", "ar"];

/** Reports every fault and goes on, so that one run shows them all. Each comes with a screenshot. */
async function checkLayout(tab: Tab, description: string, isToBeSeen = false) {
  const faults = await tab.run("layoutFaults");
  if (faults.length > 0 || isToBeSeen) await tab.screenshot(test.info().outputPath(`${description}.png`));
  expect.soft(faults, description).toEqual([]);
}

async function checkSizes(tab: Tab, state: string) {
  for (const { name, viewport, textScale } of looks) {
    await tab.resize(viewport);
    await tab.run("scaleText", textScale);
    await checkLayout(tab, `${state}, on a ${name}`);
  }
}

/** Also waits for the coach's words, which come later than the page's own. */
async function changeLanguage(tab: Tab, tag: string, state: string, madeUp?: string) {
  const leftBehind = (texts: string[]) => (madeUp ? inEnglish(texts) : notIn(tag, texts));
  if (leftBehind(await tab.run("speak", tag, madeUp)).length === 0) return;

  await expect
    .configure({ soft: true })
    .poll(async () => leftBehind(await tab.run("allText")), { message: `${tag} - ${state}`, intervals: [10, 25, 50] })
    .toEqual([]);
}

/** The language changes with the screen open, so this also finds text that stays behind. */
async function checkLanguages(tab: Tab, state: string) {
  await tab.resize(smallPhone);
  await changeLanguage(tab, STAND_IN, state, languagesToSee ? undefined : madeUpText);

  for (const tag of languages) {
    await changeLanguage(tab, tag, state);
    await checkLayout(tab, `${tag} - ${state}`, Boolean(languagesToSee));
  }

  await changeLanguage(tab, "en", state);
  await tab.resize(desktop);
}

for (const [group, screens] of Object.entries(groups)) {
  test(`the layout holds in ${group}`, async ({ tab, server, browserName }) => {
    async function check(state: string) {
      await checkSizes(tab, state);
      if (browserName === "chromium" || languagesToSee) await checkLanguages(tab, state);
    }

    await tab.resize(desktop);
    await tab.open("/");
    for (const visit of Object.values(screens)) {
      await visit({ tab, server, check });
    }
  });
}

test("the layout check visits every route of the page", () => {
  const app = readFileSync(new URL("../../src/app/App.tsx", import.meta.url), "utf8");
  const routes = [...app.matchAll(/^ {2}"(\/.*)": /gm)].map(([, path]) => path);

  // A visit to `/review/:id?` stands for both `/review` and `/review/*`.
  const routesOf = (visit: string) =>
    [visit.replace(/:.*/, "*"), visit.replace(/\/:\w+\?$/, "")].filter((it) => !it.includes(":"));
  const visited = new Set(Object.values(groups).flatMap(Object.keys).flatMap(routesOf));
  expect([...visited].sort()).toEqual([...routes, "/nowhere"].sort());
});
