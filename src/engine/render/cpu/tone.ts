import { REALS } from '../constants.ts';
import type { Bindings } from './bindings.ts';
import type { Vec } from './common.ts';

export function toneMap(colour: Vec, { u: { exposure } }: Pick<Bindings, 'u'>): void {
  for (let i = 0; i < 3; i++) {
    const x = Math.max(colour[i] * exposure, 0);
    colour[i] = Math.min((x * (1.03 * x + 0.0515)) / (x * (x + 0.2) + 0.015), 1);
  }
}

export function storeReflected(colour: Vec, { u: { exposure } }: Bindings): void {
  for (let i = 0; i < 3; i++)
    colour[i] = Math.sqrt(Math.min((colour[i] * exposure) / REALS.REFLECTION_RANGE, 1));
}

export const ditherAt = ({ x, y }: Pick<Bindings, 'x' | 'y'>): number =>
  ((x * 49471 + y * 37345) & 0xffff) / 65536 - 0.5;

export const restored = (value: number): number => (1 / Math.max(value, 1e-4) - 1) / REALS.COMPRESSION;
