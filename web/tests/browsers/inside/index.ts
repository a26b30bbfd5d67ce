// The functions that run inside the page. `Tab.run` calls them by name, with arguments and results as JSON.
export { attribute, boxOfFirst, count, pointAt, type Target, textOf } from "./find";
export { widthOf } from "./font";
export { allText, speak } from "./language";
export { layoutFaults, scaleText } from "./layout";
export { address, errors, holdLongTimers, post, watchErrors } from "./page";
export { coloursShared } from "./sharedPicture";
