#include effects.glsl

uniform highp sampler2DArray sprites;
uniform highp sampler2D probes;

in vec2 place;
flat in vec4 paint;
// Form, sprite, mip level and depth.
flat in vec4 look;

void main() {
  vec3 ray = rayThrough(gl_FragCoord.xy);
  vec3 direction = inWorld(ray, cameraPlan);
  vec4 texel = textureLod(sprites, vec3(place * 0.5 + 0.5, look.y), look.z);
  texel.rgb *= texel.rgb;
  if (uint(look.x) == ORB) {
    vec3 ahead = normalize(direction);
    vec3 normal = vec3(cameraPlan.xy * place.x, place.y) - ahead * sqrt(max(1.0 - dot(place, place), 0.0));
    vec3 seen = reflect(ahead, normalize(normal));
    seen /= dot(abs(seen), vec3(1.0));
    vec2 uv = 0.5 + 0.49 * (seen.z >= 0.0 ? seen.xy : (1.0 - abs(seen.yx)) * sign(seen.xy));
    uv.y = (uv.y + look.y) * PROBE_SIZE / float(textureSize(probes, 0).y);
    texel = vec4(decodeLight(textureLod(probes, uv, 0.0).rgb), step(length(place), 1.0));
  } else if (uint(look.x) == SHADOW) {
    vec3 point = cameraEye + direction * look.w;
    texel.a *= length(inOpeningPlane(point)) < openingRadius ? penumbraAt(point, IN_SHAFT) : 0.0;
  }
  fragment = vec4(finished(paint.rgb * texel.rgb, ray, look.w).rgb, texel.a * paint.a);
}
