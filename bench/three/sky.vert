// One triangle on the far plane. It is drawn after the level, so it is shaded only where it shows.

in vec3 position;

void main() {
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
