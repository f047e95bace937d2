// The page's side of `rotunda parity` and `rotunda inspect`. Frames are compared here, and only figures and the
// evidence of a mismatch leave the browser.

import { zlibSync } from 'fflate';
import { colourAt } from '../../engine/image/picture.ts';
import { factsOf, inspectPixel } from '../../engine/render/inspect.ts';
import type { World } from '../../engine/world/world.ts';
import { compile } from '../../game/levels/compile.ts';
import { createState } from '../../game/rules/state.ts';
import type { Check, Device, Harness, Inspection } from '../../game/stills/harness.ts';
import {
  checkParity,
  COMPARED_STAGES,
  figuresOf,
  ViewComparison,
  type Parity,
} from '../../game/stills/parity.ts';
import { stateAt } from '../../game/stills/play-record.ts';
import { releaseContext } from '../../platform/display.ts';
import { readBackIsHonest } from '../../platform/read-back.ts';
import type { Evidence } from './evidence-page.ts';
// Vite bundles a worker's script into one file that imports nothing, which is what a page on disk needs too.
import evidenceScript from './evidence-page.ts?worker&url';
import { stageFiles } from './evidence.ts';
import { PageStudio } from './page-studio.ts';

const PRECISIONS = ['LOW_FLOAT', 'MEDIUM_FLOAT', 'HIGH_FLOAT', 'LOW_INT', 'MEDIUM_INT', 'HIGH_INT'] as const;
/** Past this many pixels, the float stages would make a page too large to open. They are still saved beside it. */
const MOST_EMBEDDED_FLOATS = 2 ** 22;

let open: { world: World; studio: PageStudio };
const untaken = new Map<string, Blob>();

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as Uint8Array<ArrayBuffer>]);

function describeDevice(gl: WebGL2RenderingContext): Device {
  const formatsOf = (shader: GLenum): Device['precision'][string] =>
    Object.fromEntries(
      PRECISIONS.map((name) => {
        const { rangeMin, rangeMax, precision } = gl.getShaderPrecisionFormat(shader, gl[name])!;
        return [name, { rangeMin, rangeMax, precision }];
      }),
    );
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
  return {
    renderer: gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
    vendor: gl.getParameter(unmasked?.UNMASKED_VENDOR_WEBGL ?? gl.VENDOR),
    userAgent: navigator.userAgent,
    extensions: gl.getSupportedExtensions() ?? [],
    precision: { vertex: formatsOf(gl.VERTEX_SHADER), fragment: formatsOf(gl.FRAGMENT_SHADER) },
    readBackAltered: !readBackIsHonest(),
  };
}

async function pageFor(evidence: Evidence): Promise<Blob> {
  const script = await (await fetch(evidenceScript)).text();
  return new Blob([
    '<!doctype html><html lang="en" style="height:100%"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width"><body style="margin:0">',
    // A view's name is the user's text, and must not end the element.
    `<script id="evidence" type="application/json">${JSON.stringify(evidence).replaceAll('<', '\\u003c')}</script>`,
    `<script type="module">${script}</script>`,
  ]);
}

/** Returns the files' names, the page's first. */
async function keepEvidence(check: Check, parity: Parity): Promise<string[]> {
  const { name, stem, command } = check.evidence!;
  const frames: Evidence['frames'] = {};
  const names = [`${stem}.html`];
  for (const stage of COMPARED_STAGES) {
    const pair = parity.pairs[stage]!;
    const files = Object.entries(stageFiles(stem, stage, pair, check));
    for (const [file, bytes] of files) untaken.set(file, blobOf(bytes));
    names.push(...files.map(([file]) => file));
    if (pair.floats && pair.floats.gpu.width * pair.floats.gpu.height > MOST_EMBEDDED_FLOATS) continue;
    frames[stage] = await Promise.all(
      files.slice(0, 2).map(([, bytes]) => base64Of(blobOf(zlibSync(bytes, { level: 1 })))),
    );
  }
  const renderer = await open.studio.gpuName();
  untaken.set(names[0], await pageFor({ name, renderer, command, figures: figuresOf(parity), frames }));
  return names;
}

export const harness: Harness = {
  async device() {
    const gl = document.createElement('canvas').getContext('webgl2', { powerPreference: 'high-performance' });
    const device = gl && describeDevice(gl);
    releaseContext(gl);
    return device;
  },

  async open(level, bake) {
    await open?.studio.close();
    const world = compile(level);
    open = {
      world,
      studio: await PageStudio.open(world, createState(world), { bake: bake ? new URL(bake) : undefined }),
    };
  },

  async check(check) {
    const { scene, play, criteria, evidence } = check;
    const parity = await checkParity(open.studio, stateAt(open.world, scene, play), scene, criteria);
    return {
      figures: figuresOf(parity),
      files: evidence && parity.firstStage ? await keepEvidence(check, parity) : [],
    };
  },

  take(file) {
    const blob = untaken.get(file)!;
    untaken.delete(file);
    return base64Of(blob);
  },

  async inspect({ scene, play }, x, y) {
    const { world, studio } = open;
    const state = stateAt(world, scene, play);
    const comparison = new ViewComparison(studio, state, scene, {});
    const pairs = await comparison.deciding();
    Object.assign(pairs, await comparison.factors(pairs));
    const stages = COMPARED_STAGES.map((stage) => {
      const { gpu, cpu } = pairs[stage]!.floats ?? pairs[stage]!;
      const channels = stage === 'depth' ? 1 : 3;
      return [
        stage,
        { gpu: colourAt(gpu, x, y).slice(0, channels), cpu: colourAt(cpu, x, y).slice(0, channels) },
      ];
    });
    const facts = factsOf(inspectPixel(studio.look(state, scene), x, y));
    return { ...facts, stages: Object.fromEntries(stages) as Inspection['stages'] };
  },
};
