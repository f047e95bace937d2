// The page is built twice: as the game's own site, and as the player that a level is published with. A build keeps
// only its own side of each test of IS_PUBLISHED.

/** Node has no `env` when it runs the sources. */
export const IS_PUBLISHED: boolean = import.meta.env?.MODE === 'player';

/** Starts every key and database name. A browser keeps storage by host, which published sites may share. */
export const STORAGE_PREFIX: string = IS_PUBLISHED
  ? `rotunda@${location.pathname.replace(/[^/]*$/, '')}`
  : 'rotunda';
