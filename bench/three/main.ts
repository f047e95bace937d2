// The Rotunda in three.js, for the benchmark alone. It shares the product's simulation, materials and baked light.

import { Harness } from '../page/harness.ts';
import { PeerRenderer } from './renderer.ts';
import { PeerViewer } from './viewer.ts';

const stencil = new URLSearchParams(location.search).get('level') === 'hypogeum';
const gl = document.createElement('canvas').getContext('webgl2', { antialias: false, stencil })!;
const viewer = new PeerViewer();

Object.assign(window, { harness: Harness.open({ gl, viewer, renderer: new PeerRenderer(gl, viewer) }) });
