// All that a worker of the pool can do, in the page and in Node alike. Arguments and results are plain data.

import { proxy, transfer, type ProxyMarked } from 'comlink';
import { Baker } from '../light/bake/baker.ts';
import { generateMaterial } from '../materials/generate.ts';
import type { Layers } from '../materials/material.ts';
import { readLayers } from './layers-file.ts';
import { LightingWorker, type WorkerOptions } from './lighting-worker.ts';

const handOver = (layers: Layers): Layers =>
  transfer(
    layers,
    layers.levels.map(({ buffer }) => buffer),
  );

export class ResourceWorker extends Baker {
  readonly lighting: LightingWorker & ProxyMarked;

  constructor(options?: WorkerOptions) {
    super();
    this.lighting = proxy(new LightingWorker(options));
  }

  generate(material: string, size: number): Layers {
    return handOver(generateMaterial(material, size));
  }

  async decode(file: Blob): Promise<Layers> {
    return handOver(readLayers(new Uint8Array(await file.arrayBuffer())));
  }
}
