// The functions that run inside the page. `Tab.run` calls them by name, with arguments and results as JSON.
export { count, pointAt, type Target, textOf } from "./find";
