/** A class attribute from the names that apply: `classes("cell", last && "last")`. */
export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");
