import { build } from 'vite';
import { expect, test } from 'vitest';
import { standingFunctions } from '../../vite/standing-functions.ts';

const SOURCE = `function doubled(value) {
  const twice = [value, value];
  if (value > 9) {
    return 0;
  }
  return twice[0] + twice[1];
}

export function sumOf(values) {
  return doubled(values[0] + values[1]);
}
`;

const ENTRY = '/src/game/rules/sum.js';

async function bundled(...plugins) {
  const source = { name: 'source', resolveId: (id) => id, load: (id) => (id === ENTRY ? SOURCE : null) };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [source, ...plugins],
    build: { write: false, rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict' } },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

test('a function with one caller stays outside it, where the minifier alone would move it in', async () => {
  const [plain, standing] = [await bundled(), await bundled(standingFunctions)];
  expect(String(plain.sumOf)).toContain('>9');
  expect(String(standing.sumOf)).not.toContain('>9');
  expect(standing.sumOf([1, 2])).toBe(6);
});
