// A driver with the kinds of fault that real ones have had, each switched on by a number. They are planted in
// GLSL's own functions and in WebGL's calls, not in the renderer's code, and each shader is compiled only once.

/** Each has the stage that should be blamed, and GLSL that changes `v` in one of the hooks below, or a WebGL call. */
export const FAULTS = [
  [
    'one dead tile',
    'surface',
    { pixel: 'if (ivec2(gl_FragCoord.xy) / 8 == ivec2(5, 3)) fragment -= fragment;' },
  ],
  [
    'one dead pixel',
    'surface',
    { pixel: 'if (ivec2(gl_FragCoord.xy) == ivec2(30, 5)) fragment -= fragment;' },
  ],
  ['gl_FragCoord at the corner of the pixel', 'surface', { gl_FragCoord: 'v.xy -= 0.5;' }],
  ['a render target with red and blue swapped', 'surface', { pixel: 'fragment = fragment.bgra;' }],
  ['a draw that loses its last triangle', 'surface', { call: 'short' }],
  [
    'denormals flushed in an integer texture',
    'surface',
    { frameTexels: 'v *= uvec4(greaterThan(v & 0x7f800000u, uvec4(0)));' },
  ],
  ['mediump as 16 bits', 'depth', { dot: 'v = half4(vec4(v)).x;' }],
  ['a square root of 12 bits', 'depth', { sqrt: 'v = uintBitsToFloat(floatBitsToUint(v) & 0xffffe000u);' }],
  ['a mip level off by one', 'albedo', { materialsAt: 'v.w += 1.0;' }],
  ['an explicit mip level ignored', 'albedo', { materialsAt: 'v.w = 0.0;' }],
  ['no blending between mip levels', 'albedo', { materialsAt: 'v.w = floor(v.w);' }],
  ['an array layer off by one', 'albedo', { materialsAt: 'v.z += 1.0;' }],
  [
    'texels addressed by their corners',
    'albedo',
    { materialsAt: 'v.xy += 0.5 / vec2(textureSize(map, int(v.w)).xy);' },
  ],
  ['a linear texture decoded as sRGB', 'albedo', { materials: 'v.rgb *= v.rgb;' }],
  ['a ten-bit texture stored in eight', 'light', { lightmap: 'v = floor(v * 255.0) / 255.0;' }],
  ['a ten-bit texture with red and blue swapped', 'light', { lightmap: 'v = v.bgra;' }],
  ['a shadow comparison reversed', 'light', { shadowMap: 'v = 1.0 - v;' }],
  ['8-bit filtering', 'radiance', { materials: 'v.rgb = floor(v.rgb * 255.0 + 0.5) / 255.0;' }],
  ['a ten-bit texture scaled by 1/1024', 'radiance', { lightmap: 'v *= 1023.0 / 1024.0;' }],
  ['a render target sampled upside down', 'radiance', { reflectionAt: 'v.y = 1.0 - v.y;' }],
  ['a wrong provoking vertex', 'final', { provoking: 'if (v % 3 != 1) v += 6;' }],
  ['blending ignored', 'final', { call: 'unblended' }],
  ['alpha premultiplied twice', 'final', { billboard: 'fragment.rgb *= fragment.a;' }],
];

/** Runs in the page before anything else does. `window.fault` is an index into FAULTS, or -1 for none. */
export function plantFaults(faults) {
  const hook = (name) =>
    faults
      .map(([, , code], index) => (code[name] ? `if (fault == ${index}) { ${code[name]} }` : ''))
      .join('');
  const overloads = (types, write) => types.map(write).join('\n');
  const functions = `
    uniform int fault;
    vec4 half4(vec4 v) { return vec4(unpackHalf2x16(packHalf2x16(v.xy)), unpackHalf2x16(packHalf2x16(v.zw))); }
    ${overloads(['vec2', 'vec3', 'vec4'], (T) => `float faulty_dot(${T} a, ${T} b) { float v = dot(a, b); ${hook('dot')} return v; }`)}
    ${overloads(['float', 'vec2', 'vec3', 'vec4'], (T) => `${T} faulty_sqrt(${T} a) { ${T} v = sqrt(a); ${hook('sqrt')} return v; }`)}
    uvec4 faulty_frameTexels(highp usampler2D map, ivec2 place, int lod) { uvec4 v = texelFetch(map, place, lod); ${hook('frameTexels')} return v; }
    vec4 faulty_materials(highp sampler2DArray map, vec3 place, float lod) {
      vec4 v = vec4(place, lod); ${hook('materialsAt')} v = textureLod(map, v.xyz, v.w); ${hook('materials')} return v;
    }
    vec4 faulty_lightmap(highp sampler2D map, vec2 place, float lod) { vec4 v = textureLod(map, place, lod); ${hook('lightmap')} return v; }
    vec4 faulty_reflection(highp sampler2D map, vec2 v, float lod) { ${hook('reflectionAt')} return textureLod(map, v, lod); }
    float faulty_shadowMap(highp sampler2DShadow map, vec3 place, float lod) { float v = textureLod(map, place, lod); ${hook('shadowMap')} return v; }
  `;

  function rewritten(source) {
    const isVertex = source.includes('gl_Position');
    const start = source.indexOf('layout');
    const body = source
      .slice(start)
      .replaceAll(/\b(dot|sqrt)\(/g, 'faulty_$1(')
      .replaceAll(/\w+\((frameTexels|materials|lightmap|reflection|shadowMap),/g, (call, map) =>
        /^texture(Size|Grad)/.test(call) ? call : `faulty_${map}(${map},`,
      )
      .replaceAll(/gl_(FragCoord|VertexID)/g, 'given')
      .replace(/void main\(/, 'void run(');
    // A vertex keeps its own place, but may hand on the varyings of another.
    const main = isVertex
      ? `int v = given = gl_VertexID; run(); ${hook('provoking')} if (v != given) { vec4 own = gl_Position; given = v; run(); gl_Position = own; }`
      : `vec4 v = gl_FragCoord; ${hook('gl_FragCoord')} given = v; run(); ${hook('pixel')} ${body.includes('sprites') ? hook('billboard') : ''}`;
    return `${source.slice(0, start)}${functions}${isVertex ? 'int' : 'vec4'} given;\n${body}\nvoid main() { ${main} }`;
  }

  const gl = WebGL2RenderingContext.prototype;
  const real = Object.getOwnPropertyDescriptors(gl);
  const hasCall = (name) => faults[window.fault]?.[2].call === name;
  gl.shaderSource = function (shader, source) {
    real.shaderSource.value.call(this, shader, window.fault === undefined ? source : rewritten(source));
  };
  gl.drawArrays = function (mode, first, count) {
    if (window.fault !== undefined)
      this.uniform1i(this.getUniformLocation(this.getParameter(this.CURRENT_PROGRAM), 'fault'), window.fault);
    if (hasCall('unblended')) this.disable(this.BLEND);
    real.drawArrays.value.call(this, mode, first, hasCall('short') ? count - 3 : count);
  };
}
