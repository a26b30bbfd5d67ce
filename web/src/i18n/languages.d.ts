/** Made by `tools/languages.ts`, from the folders in `locales/`. */
declare module "virtual:languages" {
  export interface Language {
    tag: string;
    /** In its own words. */
    name: string;
    direction: "ltr" | "rtl";
    /** What stands between two sentences. */
    gap: string;
    /** The addresses of its text. The first pack is enough for the first screens. */
    packs: string[];
  }

  export const english: Language;
  export const translations: Language[];
}
