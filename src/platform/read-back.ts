// Some privacy modes add noise to every pixel that a page reads back, which would fail a correct GPU. This
// sends a known pattern through WebGL, with no drawing on the way, and sees whether it returns unchanged.

import { createFramebufferInfo, createTexture } from 'twgl.js';
import { hash } from '../engine/math/random.ts';
import { releaseContext } from './display.ts';

const SIDE = 128;

export function readBackIsHonest(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  // The studio tells of a browser that has no WebGL2.
  if (!gl) return true;
  const pattern = Uint8Array.from({ length: SIDE * SIDE * 4 }, (_, index) => hash(index) * 256);
  createFramebufferInfo(
    gl,
    [{ attachment: createTexture(gl, { src: pattern, width: SIDE, height: SIDE }) }],
    SIDE,
    SIDE,
  );
  const returned = new Uint8Array(pattern.length);
  gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, returned);
  releaseContext(gl);
  return returned.every((byte, index) => byte === pattern[index]);
}
