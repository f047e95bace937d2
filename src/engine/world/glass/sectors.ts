// Sectors as light meets them. Glass makes air of whatever solid it is laid through, and leaves everything else as it
// was: the floor under a pane, and the wall that it stands against, are the same faces as they would be without it.

import type { Corner } from '../../math/polygon.ts';
import type { CsgBrush } from '../faces.ts';
import { isAir, Sectors, shapeOfCut, type Cut, type LayeredSector } from '../sectors.ts';
import { TOUCHING } from '../shape.ts';

const isGlass = (brush: CsgBrush | null): boolean => brush?.prism.isGlass === true;

/** From the stack `without` the glass, and the `whole` one. */
function carved(without: readonly Cut[], whole: readonly Cut[]): Cut[] {
  const cuts: Cut[] = [];
  let wasCarved = false;
  for (let i = 0, j = 0; i < without.length || j < whole.length;) {
    const z = Math.min(without[i]?.z ?? Infinity, whole[j]?.z ?? Infinity) + TOUCHING;
    const own = without[i]?.z <= z ? without[i++] : undefined;
    const other = whole[j]?.z <= z ? whole[j++] : undefined;
    const [plain, filled] = [without[i - 1].above, whole[j - 1].above];
    const isCarved = isGlass(filled) && !isAir(plain);
    const cut = isCarved || wasCarved ? (other ?? own) : own;
    if (cut) cuts.push({ ...cut, above: isCarved ? filled : plain });
    wasCarved = isCarved;
  }
  return cuts;
}

export class GlazedSectors extends Sectors {
  private readonly glazed = new Map<string, LayeredSector>();
  /** A prism's index may change between compiles, so each brush and shape has a number of its own. */
  private readonly numbers = new Map<object | null | undefined, number>();

  override at(cover: readonly CsgBrush[], point: Corner): LayeredSector {
    if (!cover.some(isGlass)) return super.at(cover, point);
    const opaque = cover.filter((brush) => !isGlass(brush));
    const [without, whole] = [this.cutsAt(opaque, point), this.cutsAt(cover, point)];
    const cuts = carved(without, whole);
    const sheltered = isGlass(whole.findLast(({ above }) => isGlass(above) || !isAir(above))?.above ?? null);
    if (!sheltered && !cuts.some(({ above }) => isGlass(above))) return super.at(opaque, point);

    const { glazed, numbers } = this;
    const parts = cuts.flatMap(({ by, above, shape }) => [by, above, shape]);
    const ids = parts.map((part) => numbers.get(part) ?? numbers.set(part, numbers.size).get(part));
    const key = `${sheltered},${ids.join()}`;
    if (!glazed.has(key)) glazed.set(key, this.build(cuts, sheltered));
    return glazed.get(key)!;
  }

  private cutsAt(cover: readonly CsgBrush[], point: Corner): Cut[] {
    this.stack(cover, point);
    return this.cuts.slice(0, this.count).map((cut) => ({ ...cut, shape: shapeOfCut(cut) }));
  }
}
