/** Made by `tools/languages.ts`, from the folders in `locales/`. */
declare module "virtual:languages" {
  export interface Language {
    tag: string;
    /** In its own words. */
    name: string;
    direction: "ltr" | "rtl";
    /** The addresses of its text. The first pack is enough for the first screens. */
    packs: string[];
  }

  export const english: Language;
  export const translations: Language[];
}
