// Writes the built-in materials and the game's sprites into generated/, unless this very code has already done so.
// vite.config.ts calls it before every build, and when the development server starts.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MATERIAL_SIZE, MATERIALS } from '../../engine/materials/catalog.ts';
import { generateMaterial } from '../../engine/materials/generate.ts';
import { writeLayers } from '../../engine/resources/layers-file.ts';
import { makeSprites } from '../../game/props/sprites.ts';
import { codeStamp } from './code-stamp.ts';

const FOLDER = fileURLToPath(new URL('../../../generated', import.meta.url));

/** Written aside and renamed, so that two builds at once never see half a file. */
function save(name: string, content: Uint8Array | string): void {
  const path = join(FOLDER, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, content);
  renameSync(`${path}.${process.pid}`, path);
}

export function generateTextures(): void {
  const stamp = codeStamp(import.meta.url);
  const stampFile = join(FOLDER, 'stamp');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  save('stamp', 'unfinished');
  for (const name of Object.keys(MATERIALS))
    save(`materials/${name}.ktx2`, writeLayers(generateMaterial(name, MATERIAL_SIZE)));
  save('sprites.ktx2', writeLayers(makeSprites()));
  save('stamp', stamp);
}
