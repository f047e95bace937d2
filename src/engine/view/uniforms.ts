// The numbers that hold for a whole frame. Each field is a uniform of the same name in the shaders: a float, a
// vector, or for twelve numbers a mat3x4. Positions are measured from the frame's `origin`.

const floats = (count: number): Float64Array => new Float64Array(count);

export class Uniforms {
  /** The frame's centre in pixels, and a pixel's width as a tangent. */
  readonly centre = floats(2);
  pixelSize = 0;
  /** See Camera. */
  readonly tilt = floats(4);
  fanCount = 0;
  fanColumns = 0;
  fanFocal = 0;
  /** Columns to each one of the reflections' layer. */
  floorStride = 0;
  /** A slope s is in band s / (1 + bandWarp·|s|) · bandScale + bandOffset, or + floorBandOffset in that layer. */
  bandWarp = 0;
  bandScale = 0;
  bandOffset = 0;
  floorBandOffset = 0;
  /** Where these start among the frame's texels. */
  firstFace = 0;
  firstView = 0;
  firstBillboard = 0;
  firstTile = 0;
  /** The eye, and its right and forward in plan. */
  readonly cameraEye = floats(3);
  readonly cameraPlan = floats(4);

  exposure = 1;
  /** The finest mip level of the materials to show, and the layer of the grain. */
  leastLod = 0;
  grainLayer = 0;

  /** The unit vector to the sun, and the radiance of white that faces it. */
  readonly sun = floats(3);
  readonly sunlight = floats(3);
  /** Each of two shadow maps' `projection` and `outerScale`. */
  readonly shadowMatrix = floats(12);
  readonly nextShadowMatrix = floats(12);
  readonly outerScales = floats(2);
  /** The blend from one map to the other, and how far to each side they are sampled, in texture coordinates. */
  shadowBlend = 0;
  shadowSpread = 0;

  /** The radiance of the sky overhead, of the sky at the horizon, and of lit cloud. */
  readonly zenith = floats(3);
  readonly horizon = floats(3);
  readonly cloudColour = floats(3);
  /** What a low sun adds to the horizon on its own side, and how far the moon and stars are out, from 0 to 1. */
  readonly afterglow = floats(3);
  night = 0;
  /** The cloud texture's density at which cloud starts, and how far it has drifted, in repeats. */
  cloudThreshold = 0;
  readonly cloudOffset = floats(2);
  /** Multiplies the sky where it is seen directly. */
  skyGain = 1;

  /** The round opening that lets in a shaft of sunlight, and a column of rain. */
  readonly openingCentre = floats(3);
  openingRadius = 0;
  /** The shaft's run in x and y for each metre of rise, its length, and its dust's density: 0 if there is none. */
  readonly shaftLean = floats(2);
  shaftLength = 0;
  dust = 0;

  /** From 0 to 1: the rain's strength, and how wet open paving is. */
  rain = 0;
  wetness = 0;
  /** The seconds that ripples run on, wrapped. */
  rippleTime = 0;
  /** See Puddle. Within `puddleReach` of its centre, no other water lies on its floor. */
  readonly puddleCentre = floats(3);
  puddleSources = 1;
  puddleRing = 0;
  puddleSpread = 0;
  puddleReach = 0;

  /** See RoomDust: its density, and metres from the eye up to the roof. */
  roomDust = 0;
  roomHeight = 0;

  /** Where `Frame.skylights` start among the frame's texels, and how many skylights they hold. */
  firstSkylight = 0;
  skylightCount = 0;

  /** See GlassTable. */
  readonly glassCorner = floats(3);
  glassNodes = 0;
  readonly glassStep = floats(3);
  /** For what glass mirrors: the mean radiance round the eye, and the layer of the clouds. */
  surroundings = 0;
  cloudLayer = 0;
  /** 1 if rain falls through the opening, and 0 if that is glazed. */
  openingInRain = 1;

  /** Where the sunbeams start among the frame's texels, and the rows of their shadow maps. */
  firstBeam = 0;
  beamRows = 1;
  /** The share of a beam's light that its dust scatters to the eye at most. */
  beamDensity = 0;
}
