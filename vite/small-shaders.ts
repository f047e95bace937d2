// Builds the shaders as small as they will go: no comments or spare spaces, short names, and each included
// file stored once. The development server and the tests read them as they are written.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { UNIFORMS } from '../src/view/layout.ts';

const FOLDER = join(import.meta.dirname, '../shaders');
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const INCLUDE = /^#include (\S+)$/m;
/** Neither a swizzle nor the tail of a number. */
const NAME = /(?<![.\w#])[a-z]\w*/g;
const DECLARATION = /(uniform\s[\w\s]*)?\b(?:void|bool|u?int|float|[biu]?vec\d|mat\d\w*)\s+([a-z]\w*)(\()?/g;
/** A function as it is laid out here, with its braces at the margin: its start, and its parameters and body. */
const FUNCTION = /^(\w+ \w+\()(.*\{\n(?:(?:[ #].*)?\n)*\})$/gm;

interface Names {
  /** Those that the shaders declare and nothing else knows. */
  own: Set<string>;
  /** The short names of those that are used outside functions. */
  global: Map<string, string>;
  /** Short names for each function to use afresh. */
  local: string[];
}

function namesIn(sources: readonly string[]): Names {
  const code = sources.join('\n').replace(COMMENT, '');
  const declared = [...code.matchAll(DECLARATION)];
  const own = new Set(declared.map(([, , name]) => name));
  const functions = new Set(declared.flatMap(([, , name, bracket]) => (bracket ? name : [])));
  const uniforms = declared.flatMap(([, uniform, name]) => (uniform ? name : []));
  // A variable may share its name with one of GLSL's own functions.
  const builtIn = (code.match(/\w+(?=\s*\()/g) ?? []).filter((name) => !functions.has(name));
  for (const name of ['main', ...UNIFORMS, ...uniforms, ...builtIn]) own.delete(name);

  const kept = new Set(code.match(/(?<![.\w])\w+/g)?.filter((name) => !own.has(name)));
  const shortNames = (letters: string): string[] =>
    Array.from({ length: 26 * 20 }, (_, i) => letters[i % 26] + (Math.floor(i / 26) || '')).filter(
      (name) => !kept.has(name),
    );
  const outside = new Set(
    code
      .replace(FUNCTION, '$1')
      .match(NAME)
      ?.filter((name) => own.has(name)),
  );
  const capitals = shortNames(ALPHABET.toUpperCase());
  return {
    own,
    global: new Map([...outside].map((name, i) => [name, capitals[i]])),
    local: shortNames(ALPHABET),
  };
}

function rename(code: string, { own, global, local }: Names): string {
  const inFunction = (_: string, start: string, rest: string): string => {
    const locals = [...new Set(rest.match(NAME))].filter((name) => own.has(name));
    return start + rest.replace(NAME, (name) => local[locals.indexOf(name)] ?? name);
  };
  return code.replace(NAME, (name) => global.get(name) ?? name).replace(FUNCTION, inFunction);
}

/** A directive keeps its own line, and its spaces. */
function shrink(source: string, names: Names): string {
  const tighten = (code: string): string =>
    code
      .replace(/\s+/g, ' ')
      .replace(/(?<!\w) (?![+-])| (?![\w+-])|(?<![+-]) (?=[+-])/g, '')
      .replace(/(?<=\d\.)0\b/g, '')
      .replace(/\b0(?=\.\d)/g, '');
  return rename(source.replace(COMMENT, ''), names)
    .split(/^\s*(#.*)/m)
    .map((part, i) => (i % 2 ? `\n${part}\n` : tighten(part)))
    .join('')
    .replaceAll('\n\n', '\n');
}

export function smallShaders(): Plugin {
  const read = (name: string): string => readFileSync(join(FOLDER, name), 'utf8');
  let names: Names;
  return {
    name: 'small-shaders',
    buildStart: () => void (names = namesIn(readdirSync(FOLDER).map(read))),
    transform: {
      filter: { id: /\.(vert|frag|glsl)$/ },
      handler(source) {
        // Code and the names of included files take turns.
        const parts = source.split(INCLUDE);
        const imports = parts.map((file, i) => (i % 2 ? `import part${i} from './${file}';` : ''));
        const terms = parts.map((code, i) => (i % 2 ? `part${i}` : JSON.stringify(shrink(code, names))));
        return {
          code: `${imports.join('')}export default ${terms.join(' + ')};`,
          map: null,
          moduleType: 'js',
        };
      },
    },
  };
}
