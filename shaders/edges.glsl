// Smooth edges. A pixel holds two columns, and span ends are exact, so the share of it that another face
// covers can be worked out instead of sampled.

// How much of the pixel's height lies above its span, and below.
vec2 overhang(vec4 span, vec4 sight) {
  float height = pixelSize * max(1.0, abs(tilt.x * tilt.x / sight.z - sight.y * tilt.y)) / sight.z;
  // By the zenith that linear estimate would reach past the end of the list.
  height = min(height, 1.0 + abs(sight.y));
  vec2 room = vec2(span.x - sight.y, sight.y - span.y);
  return 0.5 - min(room, 0.5 * height) / height;
}

// Returns the share of the pixel that is not `span`'s face, with the span and ray that stand for it.
float edgeAt(vec2 pixel, vec4 span, uint place, vec3 ray, out vec4 otherSpan, out vec3 otherRay) {
  vec4 sight = sightOf(ray);
  vec2 left = overhang(span, sight);
  otherRay = rayOfFragment(pixel + vec2(0.25, 0.0), IN_FLOOR);
  vec4 rightSight = sightOf(otherRay);
  uint rightPlace;
  otherSpan = spanAt(rightSight, IN_FLOOR, rightPlace);
  // The reflections have holes, whose edges are left as they are.
  if (IN_FLOOR && (sight.y < span.y || rightSight.y < otherSpan.y)) return 0.0;
  vec2 right = overhang(otherSpan, rightSight);
  if (otherSpan.w != span.w) return 0.5 * (left.x + left.y + 1.0 - right.x - right.y);

  bool fromRight = right.x + right.y > left.x + left.y + 0.01;
  vec2 most = fromRight ? right : left;
  bool above = most.x > most.y;
  place = fromRight ? rightPlace : place;
  sight = fromRight ? rightSight : sight;
  otherSpan = spanOf(frameTexel(above ? place + 1u : place - 1u), sight.x);
  if (IN_FLOOR && abs((above ? otherSpan.y : otherSpan.x) - sight.y) > pixelSize * (1.0 + sight.y * sight.y)) return 0.0;
  otherRay = fromRight ? otherRay : ray;
  float share = 0.5 * (left.x + left.y + right.x + right.y);
  // A little way into that span, since a texture may wrap at its very end.
  float inset = min(0.5 * (otherSpan.x - otherSpan.y), SLIVER_INSET * pixelSize);
  if (share > 0.0) otherRay.z = (above ? otherSpan.y + inset : otherSpan.x - inset) * sight.z;
  return share;
}
