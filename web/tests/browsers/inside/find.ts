import type { Point } from "../driver";

export type Target = { name: string } | { selector: string };

/** In this order, so that the button "Play" is found before the header's link of that name. */
const kindsOfControl = ["button, summary", "label, input, select, textarea", "main a", "a"];

/** The part of the page that takes input: the top dialog, if one is open. */
export function activePart(): Element {
  return [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
}

export function count(selector: string) {
  return document.querySelectorAll(selector).length;
}

export function attribute(selector: string, name: string) {
  return document.querySelector(selector)?.getAttribute(name) ?? null;
}

export function boxOfFirst(selector: string) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`Nothing matches ${selector}`);

  const { left, top, width, height } = element.getBoundingClientRect();
  return { left, top, width, height };
}

export function textOf(selector: string) {
  return plain([...document.querySelectorAll(selector)].map(shownText).join(" "));
}

export function nameOf(element: Element) {
  return plain(element.getAttribute("aria-label") ?? shownText(element));
}

function shownText(element: Element) {
  // biome-ignore lint/performance/useDomNodeTextContent: text that is hidden must not count
  return element instanceof HTMLElement ? element.innerText : "";
}

/** Brings a control into view and gives its middle. Throws if a click there would not reach it. */
export async function pointAt(target: Target): Promise<Point> {
  const element = findControl(target);
  if (!element) throw new Error(`Nothing to click matches ${JSON.stringify(target)}`);

  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const before = middleOf(element);
  await new Promise(requestAnimationFrame);
  const { x, y } = middleOf(element);
  if (x !== before.x || y !== before.y) throw new Error(`${JSON.stringify(target)} is still moving`);

  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`${JSON.stringify(target)} is covered`);
  return { x, y };
}

function findControl(target: Target) {
  const usable = (selector: string) =>
    [...activePart().querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.matches(":disabled, [aria-disabled=true]"),
    );

  if ("selector" in target) return usable(target.selector).at(0);
  return kindsOfControl.flatMap(usable).find((element) => nameOf(element) === target.name);
}

function middleOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
}

/** Drops the invisible marks that set a name's direction apart, and makes all white space one space. */
function plain(text: string) {
  return text
    .replace(/[\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
