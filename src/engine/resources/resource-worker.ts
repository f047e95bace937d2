// All that a worker of the pool can do, in the page and in Node alike. Arguments and results are plain data.

import { proxy, transfer, type ProxyMarked } from 'comlink';
import { Baker } from '../light/bake/baker.ts';
import { generateMaterial } from '../materials/generate.ts';
import { imageMaterial } from '../materials/from-image.ts';
import type { Layers, Material } from '../materials/material.ts';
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

  generate(material: Material, size: number): Layers {
    return handOver(material.image ? imageMaterial(material, size) : generateMaterial(material.id, size));
  }

  async decode(file: Blob): Promise<Layers> {
    return handOver(readLayers(new Uint8Array(await file.arrayBuffer())));
  }
}
