// Each sampler has a fixed texture unit.

export const SAMPLERS = [
  'frameTexels',
  'runIndex',
  'materials',
  'sprites',
  'lightmap',
  'probes',
  'reflection',
  'shadowMap',
  'nextShadowMap',
  'scene',
  'glareSource',
  'cubeFaces',
  'glassTexels',
  'beamMaps',
  'dustMaps',
] as const;

export const UNIT = Object.fromEntries(SAMPLERS.map((name, unit) => [name, unit])) as Record<
  (typeof SAMPLERS)[number],
  number
>;

/** Binds a new texture with fixed storage to a unit. It is clamped to its edges, and has no mip levels. */
export function createTexture(
  gl: WebGL2RenderingContext,
  unit: number,
  [width, height]: readonly [number, number],
  format: GLenum,
  filter: GLenum,
): WebGLTexture {
  const texture = gl.createTexture();
  bindTexture(gl, unit, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, filter);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  return texture;
}

export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture | null): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}
