// One quad over the whole target.

#include common.glsl

out vec2 place;

void main() {
  relayUniforms();
  place = cornerOf(gl_VertexID);
  gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}
