// The player: the page as it is built for published sites, with no level in it. tools/cli/build-site.ts packs it
// into one JSON file, which the command line and the editor both carry.

export interface Player {
  /** The built index.html, which page.ts makes a level's own. */
  page: string;
  serviceWorker: string;
  /** The scripts and styles, by their paths. */
  code: Record<string, string>;
  /** The scripts that the page imports as soon as it runs. */
  preloads: string[];
  /** The paths at which the scripts look for the sprites, and for each built-in material. */
  sprites: string;
  materials: Record<string, string>;
}
