// The two files that let a site be installed and used offline: its manifest, and its service worker.

/** Under this name, the stored page never answers for the real one while there is a network. */
export const OFFLINE_PAGE = 'index.html?offline';

const BACKGROUND = '#14110d';

export interface App {
  name: string;
  description: string;
  /** The paths of square PNGs, by their sides in pixels. */
  icons: Record<192 | 512, string>;
}

export function manifestOf({ name, description, icons }: App): string {
  const icon = (side: 192 | 512): object => ({
    src: icons[side],
    sizes: `${side}x${side}`,
    type: 'image/png',
  });
  return JSON.stringify({
    name,
    short_name: name,
    description,
    start_url: './',
    scope: './',
    display: 'fullscreen',
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
  });
}

/** `script` is service-worker.ts, built. It will store the files at `paths`. Those in assets/ have their hashes in their names. */
export function serviceWorkerFor(script: string, paths: string[], hashOf: (path: string) => string): string {
  const files = paths.toSorted().map((path) => ({
    url: path === 'index.html' ? OFFLINE_PAGE : path,
    revision: path.startsWith('assets/') ? null : hashOf(path),
  }));
  return `const FILES=${JSON.stringify(files)};${script}`;
}
