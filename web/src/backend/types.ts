// `npm run types` makes the schema from the server's OpenAPI file. The build needs none of it.
export type * from "./schema";
