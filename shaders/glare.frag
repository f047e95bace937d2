// Bloom and glare, at best quality. The highlights are halved again and again, and the levels are added on the way
// back. Each octave of distance then has the same share of the light, as in the glare of a lens or an eye.

#include common.glsl
#include tone.glsl

uniform highp sampler2D scene;
uniform highp sampler2D glareSource;
// 0 takes the highlights from the scene, 1 goes from one level to the next, and 2 finishes the picture.
uniform int pass;

in vec2 place;
out vec4 fragment;

// A tent filter, from four bilinear samples.
vec3 blurred() {
  vec2 reach = GLARE_TAP / vec2(textureSize(glareSource, 0));
  vec3 sum = textureLod(glareSource, place - reach, 0.0).rgb + textureLod(glareSource, place + reach, 0.0).rgb;
  reach.y = -reach.y;
  return 0.25 * (sum + textureLod(glareSource, place - reach, 0.0).rgb + textureLod(glareSource, place + reach, 0.0).rgb);
}

void main() {
  vec3 colour = blurred();
  if (pass == 0) {
    colour = restored(colour);
    colour *= ramp((dot(colour, vec3(1.0 / 3.0)) - GLARE_FROM) / GLARE_KNEE);
  } else if (pass == 2) {
    // Indoors the sky is shown dimmer than it is, and its glare stands for the rest.
    vec3 exposed = restored(texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb) + GLARE / max(skyGain, GLARE_HOLD) * colour;
    colour = toneMap(exposed / exposure) + ditherAt(gl_FragCoord.xy) / 255.0;
  }
  fragment = vec4(colour, 1.0);
}
