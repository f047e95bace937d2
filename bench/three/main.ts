// The Rotunda in three.js, for the benchmark alone. It shares the product's simulation, materials and baked light.

import { Rig } from '../page/rig.ts';
import { PeerRenderer } from './renderer.ts';
import { PeerViewer } from './viewer.ts';

const gl = document.createElement('canvas').getContext('webgl2', { antialias: false })!;
const viewer = new PeerViewer();

Object.assign(window, { rig: Rig.open({ gl, viewer, renderer: new PeerRenderer(gl, viewer) }) });
