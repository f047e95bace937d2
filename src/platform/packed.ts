// Files that travel inside the code, by their addresses. There are none, except in the package's inline build,
// which replaces this module: see vite.config.ts.

/** Each module's default export is a `data:` URL. */
export const PACKED: Record<string, (() => Promise<{ default: string }>) | undefined> = {};
