// The layout check is itself tried on small pages, each with one fault or with something that only looks like one.
import { expect, test } from "./fixtures";
import { smallPhone } from "./tab";

const name = "Wolfeschlegelsteinhausen";
const oneLine = "display: block; white-space: nowrap; overflow: hidden; text-overflow: ellipsis";
const bar = `<footer style="position: fixed; inset: auto 0 0; height: 80px; background: white"></footer>`;
const button = "<button>Play</button>";
const space = (height: number) => `<div style="height: ${height}px"></div>`;
const two = (part: string) => `<i class="${part}" style="display: inline-block; padding: 9px"></i>`.repeat(2);

const faulty: [html: string, report: RegExp][] = [
  [`<style>body { --held: landscape !important }</style>`, /^Stale styles: .* landscape/],
  [`<main style="width: 400px; height: 9px"></main>`, /^Sideways scrolling: main makes html 40 px too wide/],
  [`${button}<aside style="position: absolute; inset: 0"></aside>`, /^Covered control: button "Play" is under aside/],
  [`${space(900)}${button}${bar}`, /^Covered control: button "Play" is under footer/],
  [`<button style="position: fixed; top: 700px"></button>`, /^Covered control: button is off the screen/],
  [`<div style="height: 50px; overflow: hidden">${space(90)}<input></div>`, /^Covered control: input/],
  [`<p style="width: 90px; ${oneLine}">${name}</p>`, /^Cut text: p /],
  [`<bdi style="width: 20px; ${oneLine}">${name}</bdi>`, /^Cut text: bdi /],
  [`<p style="width: 50px; height: 20px; overflow: hidden">one more line</p>`, /^Cut text: p /],
  [`<div style="width: 90px; background: gold"><b>${name}</b></div>`, /^Cut text: b .* does not fit in div/],
  [`<select style="width: 90px"><option>${name}</select>`, /^Cut text: the choice in select/],
  [`<p>${name}</p><i style="position: absolute; top: 0">Replay</i>`, /^Overlap: p .* runs into i "Replay"/],
  [`<p style="margin-bottom: -1em">${name}</p><svg width="40" height="40"></svg>`, /^Overlap: p .* runs into svg/],
  [`<p style="height: 30px"><svg width="304" height="304"></svg></p>`, /^Outgrown picture: svg is 304×304 px/],
  [`<div class="board" dir="rtl">${two("small")}</div>`, /^Mirrored board/],
  [`<div class="board" style="scale: -1 1">${two("cell")}</div>`, /^Mirrored board/],
];

const sound = [
  `${space(600)}${button}${space(200)}${bar}`,
  `<bdi style="width: 90px; ${oneLine}">${name}</bdi>`,
  `<p style="width: 90px; overflow: auto; white-space: nowrap">${name} ${button}</p>`,
  `<p style="width: 90px; overflow: auto"><button>${name}</button></p>`,
  `<p style="position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%)">${name}</p>`,
  `<h1 style="width: 90px; line-height: 1">Nine small boards</h1>`,
  `<div class="board" dir="rtl"><div dir="ltr">${two("cell")}</div></div>`,
];

const pageOf = (html: string) =>
  `data:text/html,${encodeURIComponent(`<!doctype html><style>* { margin: 0 }</style>${html}`)}`;

test("the layout check finds each kind of fault, and nothing on a sound page", async ({ tab }) => {
  await tab.resize(smallPhone);

  for (const [html, report] of faulty) {
    await tab.open(pageOf(html));
    expect.soft(await tab.run("layoutFaults"), html).toEqual([expect.stringMatching(report)]);
  }
  for (const html of sound) {
    await tab.open(pageOf(html));
    expect.soft(await tab.run("layoutFaults"), html).toEqual([]);
  }

  // This line fits until its text is made big.
  await tab.open(pageOf(`<p style="width: 200px; font-family: monospace, serif; ${oneLine}">${"x".repeat(19)}</p>`));
  await tab.run("scaleText", 1.3);
  expect(await tab.run("layoutFaults")).toEqual([expect.stringMatching(/^Cut text/)]);
  await tab.run("scaleText", 1);
  expect(await tab.run("layoutFaults")).toEqual([]);
});
