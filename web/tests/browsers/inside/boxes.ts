// Geometry and visibility, as the layout check needs them.
import { activePart, nameOf } from "./find";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Browsers round differently, so a box may be this many pixels out. */
export const SLACK = 1.5;

export const boxOf = (element: Element): Box => element.getBoundingClientRect();

export function intersection(one: Box, other: Box): Box {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export const hasArea = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

export const sticksOutSideways = (inner: Box, outer: Box) =>
  inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;

export const sticksOutVertically = (inner: Box, outer: Box) =>
  inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

export const sticksOut = (inner: Box, outer: Box) =>
  sticksOutSideways(inner, outer) || sticksOutVertically(inner, outer);

export const size = (box: Box) => `${Math.round(box.right - box.left)}×${Math.round(box.bottom - box.top)} px`;

/** An element and those around it, from the inside out. One that is fixed to the viewport has none around it. */
export function lineage(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || getComputedStyle(element).position === "fixed") return [element];
  return [element, ...lineage(parent)];
}

export const scrolls = (overflow: string) => overflow === "auto" || overflow === "scroll";

/** What a sighted visitor can see now or by scrolling, of the elements that match a selector. */
export function shown(selector: string): Element[] {
  return [...activePart().querySelectorAll(selector)].filter(isShown);
}

function isShown(element: Element) {
  const isOnlyForScreenReaders = (around: Element) => getComputedStyle(around).clipPath === "inset(50%)";
  return (
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("[inert]") &&
    !lineage(element).some(isOnlyForScreenReaders)
  );
}

/** Names an element in a report, such as `button.primary "Play"`. */
export function describe(element: Element) {
  const tag = [element.localName, ...element.classList].join(".");
  const name = nameOf(element).slice(0, 40);
  return name ? `${tag} "${name}"` : tag;
}
