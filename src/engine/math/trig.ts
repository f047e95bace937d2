// Trigonometry from +, -, *, / and sqrt alone. Those five are exact in every JavaScript engine,
// while Math.sin and its kin are not, and a replay must give the same bits everywhere.

export const TAU = 2 * Math.PI;
/** Radians in a degree. */
export const DEGREE = Math.PI / 180;

/** Sine of an angle in degrees. Exact at multiples of 90°, and within 1e-15 elsewhere. */
export function sinDegrees(degrees: number): number {
  const halfTurns = Math.round(degrees / 180);
  const rest = degrees - 180 * halfTurns;
  const sign = halfTurns % 2 === 0 ? 1 : -1;
  if (rest === 90 || rest === -90) return (sign * rest) / 90;
  const x = rest * DEGREE;
  let series = 1;
  for (let n = 20; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return sign * x * series + 0;
}

export const cosDegrees = (degrees: number): number => sinDegrees(degrees + 90);

/** The angle of (x, y) from the x axis in degrees, from -180 to 180, as Math.atan2 orders them. */
export function atan2Degrees(y: number, x: number): number {
  if (y === 0) return x < 0 ? 180 : 0;
  // Three half-angle steps bring the tangent under 0.2, where the series converges quickly.
  let tangent = y / (Math.abs(x) + Math.sqrt(x * x + y * y));
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let series = 0;
  for (let n = 21; n > 0; n -= 2) series = 1 / n - series * tangent * tangent;
  const angle = (8 * tangent * series) / DEGREE;
  return x >= 0 ? angle : (y > 0 ? 180 : -180) - angle;
}

/** The same direction, from 0 up to 360. */
export const wrapDegrees = (degrees: number): number => degrees - 360 * Math.floor(degrees / 360);
