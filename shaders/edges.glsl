// Smooth edges. A pixel holds two columns, and span ends are exact, so the share of it that another surface
// covers can be worked out instead of sampled.

// How much of the pixel's height lies above its span, and below.
vec2 overhang(uvec4 span, vec3 sight) {
#ifdef TRUE_PITCH
  float height = screen.z * max(1.0, abs(pitch.x * pitch.x / sight.z + sight.y * pitch.z)) / sight.z;
#else
  float height = screen.z;
#endif
  vec2 room = vec2(uintBitsToFloat(span.x) - sight.y, sight.y - uintBitsToFloat(span.y));
  return 0.5 - min(room, 0.5 * height) / height;
}

// Returns the share of the pixel that is not `span`'s surface, with the span and ray that stand for it.
float edgeAt(vec2 pixel, uvec4 span, uint index, vec3 ray, out uvec4 otherSpan, out vec3 otherRay) {
  vec3 sight = sightOf(ray);
  vec2 left = overhang(span, sight);
  otherRay = rayThrough(pixel + vec2(0.25, 0.0));
  vec3 rightSight = sightOf(otherRay);
  uint rightIndex;
  otherSpan = spanAt(rightSight, false, rightIndex);
  vec2 right = overhang(otherSpan, rightSight);
  if (otherSpan.w != span.w) return 0.5 * (left.x + left.y + 1.0 - right.x - right.y);

  bool fromRight = right.x + right.y > left.x + left.y + 0.01;
  vec2 most = fromRight ? right : left;
  bool above = most.x > most.y;
  index = fromRight ? rightIndex : index;
  otherSpan = texelFetch(spanTexels, texelOf(above ? index + 1u : max(index, 1u) - 1u), 0);
  otherRay = fromRight ? otherRay : ray;
  float share = 0.5 * (left.x + left.y + right.x + right.y);
  // A little way into that span, since a texture may wrap at its very end.
  vec2 ends = uintBitsToFloat(otherSpan.xy);
  float inset = min(0.5 * (ends.x - ends.y), SLIVER_INSET * screen.z);
  if (share > 0.0) otherRay.z = (above ? ends.y + inset : ends.x - inset) * (fromRight ? rightSight.z : sight.z);
  return share;
}
