// Beyond a link, clips what lies before the view's door. `seen` is in the camera's frame.

#ifdef LINKED
uniform vec4 doorPlane;

void clipAtDoor(vec3 seen) {
  gl_ClipDistance[0] = dot(doorPlane, vec4(seen, 1.0));
}
#else
void clipAtDoor(vec3 seen) {}
#endif
