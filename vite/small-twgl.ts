// twgl comes as one file, and a bundler cannot tell that half of what we take from it is never run. This cuts
// that out. A build fails if a cut no longer fits, and using what was cut throws.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const RENDERER = join(import.meta.dirname, '../src/render/gpu');
const REFUSAL = 'throw new Error("This part of twgl is left out: see vite/small-twgl.ts.");';

function cutsFor(renderer: string): [RegExp, (found: string, name: string) => string][] {
  const isUsed = (format: string): boolean => new RegExp(`gl\\.${format}\\b`).test(renderer);
  return [
    // The tables of setters for uniforms and attributes.
    [/^(const (typeMap|attrTypeMap) = \{\};|(typeMap|attrTypeMap)\[.*)$/gm, () => ''],
    // The rows of the table of texture formats.
    [/^ +t\[(\w+)[$\d]*\] +=.*$/gm, (row, format) => (isUsed(format) ? row : '')],
    // Textures from addresses and from elements.
    [/^ +(loadTextureFromUrl|load\w+FromUrls|setTextureFromElement)\(gl, tex, .*$/gm, () => REFUSAL],
    // Filters and mip levels that twgl chooses itself.
    [/^ +setTextureFilteringForSizeInternal\(gl, tex, .*$/gm, () => REFUSAL],
    // Sizes that it guesses from an array's length.
    [/= getTextureSize\(.*/g, () => `= options; if (!width || !height) ${REFUSAL}`],
    [/if \(target === TEXTURE_CUBE_MAP\S*\) \{/g, (opening) => opening + REFUSAL],
  ];
}

export const smallTwgl: Plugin = {
  name: 'small-twgl',
  apply: 'build',
  transform: {
    filter: { id: /twgl-full\.module\.js$/ },
    handler(code) {
      const renderer = readdirSync(RENDERER).map((name) => readFileSync(join(RENDERER, name), 'utf8'));
      for (const [pattern, replace] of cutsFor(renderer.join())) {
        if (code.search(pattern) < 0) this.error(`Nothing in twgl matches ${pattern} any more.`);
        code = code.replace(pattern, replace);
      }
      return { code, map: null };
    },
  },
};
