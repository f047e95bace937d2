// The frame's data, and arithmetic that gives the same result on every GPU.
//
// A loop has a bound that varies, and breaks at the end of its last turn. llvmpipe runs every turn of a loop that it has
// unrolled, and a whole body after a failed test. SwiftShader takes seconds to compile a do-while within another loop.

uniform highp usampler2D frameTexels;

ivec2 texelOf(uint index) {
  return ivec2(index & ((1u << ROW_BITS) - 1u), index >> ROW_BITS);
}

uvec4 frameTexel(uint index) {
  return texelFetch(frameTexels, texelOf(index), 0);
}

vec4 floatTexel(uint index) {
  return uintBitsToFloat(frameTexel(index));
}

// Which corner of a quad, each way 0 or 1, a vertex is. Bit n of each mask is for vertex n of six.
vec2 cornerOf(int vertex) {
  return vec2((ivec2(0x32, 0x2c) >> (vertex % 6)) & 1);
}

float field(uint word, uint firstBit, uint bits) {
  return float(int((word >> firstBit) & ((1u << bits) - 1u)));
}

// Random bits for a cell of a grid.
uint cellBits(vec2 cell) {
  uint bits = (uint(int(cell.x) + 4096) * 0x9e3779b1u) ^ (uint(int(cell.y) + 4096) * 0x85ebca77u);
  return (bits ^ (bits >> 15)) * 0x2c1b3c6du;
}

// Within 0.09 of log2, read straight from the float's bits.
float roughLog2(float value) {
  return float(floatBitsToInt(value)) / 8388608.0 - 127.0;
}

// The angle of a vector in turns, from -0.5 to 0.5, within 3e-6. Some drivers' atan is far rougher.
float turnsOf(vec2 v) {
  vec2 size = abs(v);
  float ratio = min(size.x, size.y) / max(max(size.x, size.y), 1e-20);
  float squared = ratio * ratio;
  float turns = ratio * (0.15913362 + squared * (-0.05256880 + squared * (0.02867033 + squared * (-0.01354934 + squared * 0.00331601))));
  turns = size.y > size.x ? 0.25 - turns : turns;
  turns = v.x < 0.0 ? 0.5 - turns : turns;
  return v.y < 0.0 ? -turns : turns;
}

// A sine-like wave with a period of 1.
float wave(float phase) {
  float x = fract(phase) - 0.5;
  return x * (8.0 - 16.0 * abs(x));
}

float ramp(float value) {
  float share = clamp(value, 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}
