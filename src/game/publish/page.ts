// Makes the player's page a level's own. Whatever the level says is escaped, so that it stays text.

import { PUBLISHED_ID, type PublishedLevel } from '../levels/published.ts';
import type { Player } from './player.ts';

export interface PageFacts {
  published: PublishedLevel;
  /** The level's description, or something in its place. */
  summary: string;
  icon: string;
  picture: { path: string; width: number; height: number };
  /** Where the site will be, if that is known. */
  address?: URL;
}

/**
 * Some hosts answer for a folder that is named without its slash, and do not redirect, which would leave every path
 * in the page one folder too high. Others redirect to that name, so to load the page again could go on for ever.
 * This stands before the page's policy, which allows no inline script after it.
 */
const ADD_SLASH = String.raw`<script>/\/(index)?$|\.html?$/.test(location.pathname)||history.replaceState(null,"",location.origin+location.pathname+"/"+location.search+location.hash)</script>`;

const escaped = (text: string): string => text.replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const tag = (name: string, attributes: Record<string, string | number>): string =>
  `<${name} ${Object.entries(attributes)
    .map(([key, value]) => `${key}="${escaped(`${value}`)}"`)
    .join(' ')} />`;

function linkPreview({ published: { name }, summary, picture, address }: PageFacts): string[] {
  const properties = {
    type: 'website',
    title: name,
    description: summary,
    ...(address && { url: address.href }),
    image: address ? new URL(picture.path, address).href : picture.path,
    'image:width': picture.width,
    'image:height': picture.height,
    'image:alt': `A view of ${name}`,
  };
  return [
    ...Object.entries(properties).map(([key, content]) => tag('meta', { property: `og:${key}`, content })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
  ];
}

export function pageOf({ page, preloads }: Player, facts: PageFacts): string {
  const { published, summary, icon } = facts;
  const name = escaped(published.name);
  const json = JSON.stringify(published).replaceAll('<', '\\u003c');
  const head = [
    tag('meta', { name: 'description', content: summary }),
    ...linkPreview(facts),
    tag('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
    ...preloads.map((href) => tag('link', { rel: 'modulepreload', href })),
    ...[published.level, published.preview].map((href) =>
      tag('link', { rel: 'preload', as: 'fetch', crossorigin: '', href }),
    ),
    `<script type="application/json" id="${PUBLISHED_ID}">${json}</script>`,
  ];
  const changes: [from: RegExp, to: string][] = [
    [/<meta charset="utf-8" \/>/, `<meta charset="utf-8" />\n    ${ADD_SLASH}`],
    [/<title>.*<\/title>/, `<title>${name}</title>`],
    [/<meta\s+name="description"[^>]*>/, head.join('\n    ')],
    [/<link rel="icon"[^>]*>/, tag('link', { rel: 'icon', href: icon })],
    [/<link rel="apple-touch-icon"[^>]*>/, tag('link', { rel: 'apple-touch-icon', href: icon })],
    [/<h1>.*<\/h1>/, `<h1>${name}</h1>`],
    [/This game needs/, 'This page needs'],
    [/Rotunda needs/, 'This page needs'],
  ];
  // In one pass, so that no pattern meets the level's own words.
  const patterns = new RegExp(changes.map(([from]) => `(${from.source})`).join('|'), 'g');
  return page.replace(
    patterns,
    (_, ...groups: unknown[]) => changes[groups.findIndex((group) => group !== undefined)][1],
  );
}
