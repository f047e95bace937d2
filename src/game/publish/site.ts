// Makes the files of a site that holds one level alone. `rotunda publish` writes them to a folder, and the editor
// to a zip. docs/publishing.md describes the site.

import { extractImages } from '../../engine/level/images.ts';
import type { Bake } from '../../engine/light/atlas.ts';
import type { Grade } from '../../engine/light/bake/passes.ts';
import { MATERIAL_SIZE, materialsIn } from '../../engine/materials/catalog.ts';
import { bakeOnPool } from '../../engine/resources/bake-on-pool.ts';
import { MaterialCache } from '../../engine/resources/material-cache.ts';
import { bakeKeyOf, type ResourceHost } from '../../engine/resources/resource-loader.ts';
import type { RenderResources } from '../../engine/view/render-resources.ts';
import { manifestOf, serviceWorkerFor } from '../../platform/offline/files.ts';
import { compile } from '../levels/compile.ts';
import type { Level, World } from '../levels/format.ts';
import { sidesOf } from '../rules/scene-values.ts';
import { createState, type State } from '../rules/state.ts';
import { skyOf } from '../sky.ts';
import { cameraInPlay } from '../storage/settings.ts';
import { briefOf } from '../ui/words.ts';
import type { Artwork, makeArtwork } from './artwork.ts';
import { pageOf } from './page.ts';
import type { Player } from './player.ts';
import { hashOf } from './record.ts';

/** By their paths. Each comes after those that it names, which is a safe order to write them in. */
export type SiteFiles = Map<string, Uint8Array>;

/** All that differs between the command line and the editor. */
export interface SiteHost extends Required<ResourceHost> {
  readonly player: URL;
  makeArtwork(...given: Parameters<typeof makeArtwork>): Artwork | Promise<Artwork>;
}

export interface SiteOptions {
  /** Defaults to `finished`. */
  grade?: Grade;
  /** Gives a finished bake of this world, if there is one to hand. */
  findBake?: (world: World) => Promise<Bake | undefined>;
  /** Where the site will be. Most link previews need their picture's whole address. */
  address?: URL;
  /** Of that picture. Defaults to `1200x630`. */
  size?: string;
  /** What is being done, and the share of that which is done. */
  onProgress?: (text: string, share: number) => void;
}

/** The files whose names are the same in every site. */
export const FIXED_PATHS = ['preview.jpg', 'manifest.webmanifest', 'index.html', 'sw.js'] as const;

const SPRITES = new URL('../../../generated/sprites.ktx2', import.meta.url);

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Without the plans that it was traced from, and without any image that it never names. */
function forPublishing({ materials, ...level }: Level): Level {
  delete level.underlays;
  if (!materials) return level;
  const text = JSON.stringify(level);
  const named = Object.entries(materials).filter(([name]) => text.includes(JSON.stringify(name)));
  return { ...level, materials: Object.fromEntries(named) };
}

async function bakeOf(
  world: World,
  host: SiteHost,
  materials: MaterialCache,
  options: SiteOptions,
): Promise<Bake> {
  const { grade = 'finished', findBake, onProgress } = options;
  const albedos = await materials.albedos(materialsIn(world));
  const key = bakeKeyOf(world, albedos, grade);
  const known = (await findBake?.(world)) ?? (await host.cache.get<Bake>('bake', key));
  if (known) return known;
  const bake = await bakeOnPool(host.pool, world, albedos, {
    grade,
    onProgress: (share) => onProgress?.('Baking the light', share),
  });
  await host.cache.set('bake', key, bake);
  return bake;
}

async function resourcesOf(
  world: World,
  state: State,
  bake: Bake,
  host: SiteHost,
  cache: MaterialCache,
): Promise<RenderResources> {
  const { lighting } = host.pool.resident;
  const { sun, weather, camera, movers } = skyOf(state);
  await lighting.open(world);
  await lighting.accept(bake, true);
  const light = (await lighting.still(sun, weather.cloud, camera?.position, movers))!;
  const materials = await cache.get(materialsIn(world), MATERIAL_SIZE);
  const sprites = await cache.decode(SPRITES);
  return {
    world,
    materials,
    detail: 1,
    sprites,
    ...light,
    nextShadow: light.shadow,
    shadowBlend: 0,
    comingShadow: null,
  };
}

/** The level must have passed `checkLevel`, and come from `embedImages`. */
export async function makeSite(given: Level, host: SiteHost, options: SiteOptions = {}): Promise<SiteFiles> {
  const { address, size = '1200x630', onProgress } = options;
  const read = async (file: URL): Promise<Uint8Array> =>
    new Uint8Array(await (await host.cache.read(file)).arrayBuffer());
  const player = JSON.parse(await (await host.cache.read(host.player)).text()) as Player;
  const level = forPublishing(given);
  const world = compile(level);
  const state = createState(world, { camera: cameraInPlay(level) });
  const materials = new MaterialCache(host.pool, host.cache, host.materialFiles);
  const bake = await bakeOf(world, host, materials, options);
  onProgress?.('Drawing the picture', 1);
  const resources = await resourcesOf(world, state, bake, host, materials);
  const artwork = await host.makeArtwork(resources, bake, state, size);

  const files: SiteFiles = new Map(Object.entries(player.code).map(([path, code]) => [path, utf8(code)]));
  /** A host or a browser can keep it for ever, since its name changes with its contents. */
  const addAsset = (name: string, bytes: Uint8Array): string => {
    const path = `assets/${name.replace('.', `-${hashOf(bytes).slice(0, 10)}.`)}`;
    files.set(path, bytes);
    return path;
  };
  files.set(player.sprites, await read(SPRITES));
  for (const { id, image } of materialsIn(world)) {
    if (!image) files.set(player.materials[id], await read(host.materialFiles(id)!));
  }
  const extracted = extractImages(level);
  for (const [path, bytes] of extracted.files) files.set(`assets/${path}`, bytes);
  const name = level.name.trim() || 'Untitled';
  const published = {
    name,
    description: level.description,
    hash: bake.hash,
    level: addAsset('level.json', utf8(JSON.stringify(extracted.level))),
    bake: addAsset('light.ktx2', artwork.bake),
    preview: addAsset('light.preview', artwork.preview),
  };
  const icons = {
    192: addAsset('icon.png', artwork.icons[192]),
    512: addAsset('icon.png', artwork.icons[512]),
  };
  const summary = level.description?.trim() || `Walk through ${name} in your browser. ${briefOf(level)}`;
  const [width, height] = sidesOf(size);
  const picture = { path: 'preview.jpg', width, height };
  files.set(picture.path, artwork.picture);
  files.set('manifest.webmanifest', utf8(manifestOf({ name, description: summary, icons })));
  files.set('index.html', utf8(pageOf(player, { published, summary, icon: icons[192], picture, address })));
  const stored = [...files.keys()].filter((path) => path !== picture.path);
  return files.set(
    'sw.js',
    utf8(serviceWorkerFor(player.serviceWorker, stored, (path) => hashOf(files.get(path)!))),
  );
}
