// Scripts that run in a page before its own, and wrap its WebGL calls. Each is sent as text, so it can use nothing
// around it.

export interface GlCounts {
  programs: number;
  /** Bytes sent to textures and buffers so far. */
  uploaded: number;
  /** Bytes of the textures that exist now. */
  textures: number;
}

declare global {
  interface Window {
    glCounts: GlCounts;
  }
}

/** Keeps `window.glCounts`. */
export function countGlCalls(): void {
  const gl = WebGL2RenderingContext.prototype;
  const counts = (window.glCounts = { programs: 0, uploaded: 0, textures: 0 });
  const sizes = new WeakMap<WebGLTexture, number>();
  const { RGBA32UI, RGBA32F, RGBA16F, RG32UI, DEPTH_COMPONENT16, R16UI, R8 } = WebGL2RenderingContext;
  const texelBytes: Record<GLenum, number> = {
    [RGBA32UI]: 16,
    [RGBA32F]: 16,
    [RGBA16F]: 8,
    [RG32UI]: 8,
    [DEPTH_COMPONENT16]: 2,
    [R16UI]: 2,
    [R8]: 1,
  };

  function after<Given extends unknown[]>(
    name: keyof WebGL2RenderingContext,
    count: (this: WebGL2RenderingContext, ...given: Given) => void,
  ): void {
    const call = Reflect.get(gl, name) as (...given: Given) => void;
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...given: Given) {
      call.apply(this, given);
      count.apply(this, given);
    });
  }

  function allocate(texture: WebGLTexture, levels: number, format: GLenum, texels: number): void {
    const bytes = (texels * (texelBytes[format] ?? 4) * (1 - 4 ** -levels)) / 0.75;
    sizes.set(texture, bytes);
    counts.textures += bytes;
  }

  /** A number in place of the array is an offset into a buffer, whose bytes were counted as they went there. */
  function upload(elements: number, source: unknown): void {
    if (ArrayBuffer.isView(source)) counts.uploaded += elements * (source as Uint8Array).BYTES_PER_ELEMENT;
  }

  function channelsOf(format: GLenum, type: GLenum): number {
    const isPacked = type === gl.UNSIGNED_INT_2_10_10_10_REV;
    return !isPacked && (format === gl.RGBA || format === gl.RGBA_INTEGER) ? 4 : 1;
  }

  after('linkProgram', () => counts.programs++);
  after<number[]>('texStorage2D', function (_, levels, format, width, height) {
    allocate(this.getParameter(gl.TEXTURE_BINDING_2D), levels, format, width * height);
  });
  after<number[]>('texStorage3D', function (_, levels, format, width, height, depth) {
    allocate(this.getParameter(gl.TEXTURE_BINDING_2D_ARRAY), levels, format, width * height * depth);
  });
  after('deleteTexture', (texture: WebGLTexture) => {
    counts.textures -= sizes.get(texture) ?? 0;
    sizes.delete(texture);
  });
  after('texSubImage2D', (...given: number[]) => {
    const [width, height, format, type, source] = given.slice(4);
    upload(width * height * channelsOf(format, type), source);
  });
  after('texSubImage3D', (...given: number[]) => {
    const [width, height, depth, format, type, source] = given.slice(5);
    upload(width * height * depth * channelsOf(format, type), source);
  });
  after('bufferData', (_: GLenum, source: Uint8Array | null) => upload(source?.length ?? 0, source));
  after(
    'bufferSubData',
    (...[, , source, from = 0, length]: [GLenum, number, Uint8Array, number?, number?]) =>
      upload(length ?? source.length - from, source),
  );
}

/** Reports only the varyings that WebGL2 guarantees, so that the renderer reads its uniforms as it does on a GPU. */
export function leaveNoRoomToRelay(): void {
  const gl = WebGL2RenderingContext.prototype;
  const getParameter = Reflect.get(gl, 'getParameter');
  gl.getParameter = function (name) {
    return name === gl.MAX_VARYING_VECTORS ? 15 : getParameter.call(this, name);
  };
}
