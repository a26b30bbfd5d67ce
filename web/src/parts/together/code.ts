import type { Invitation } from "../../backend/types";

/** "KTW 482", or a longer one in fours. */
export const spaced = (code: string) => code.match(code.length % 4 === 0 ? /.{4}/g : /.{1,3}/g)?.join(" ") ?? code;

/** What to type into a browser, to come to the field that takes a code. */
export const codeAddress = ({ url }: Invitation) => `${new URL(url).host}/join`;
