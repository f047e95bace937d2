// One triangle on the far plane. It is drawn after the level, so it is shaded only where it shows.

#include clip.glsl

in vec3 position;

void main() {
  clipAtDoor(vec3(0.0));
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
