// Clips the open windows against one seg. Each is cut at the edges of the seg's vertical sections, or steps. A piece
// stays open in the gap beyond, closes as a span, or is queued as an entrance: the way in to a link's view or a reflection.

import { ceilingList, SKY_LIST } from '../world/world.ts';
import { Fan } from './fan.ts';
import { CEILING, DROPS, FROM_ABOVE, LANDS, LINKS, OPENS, OVER_CURVE, type FlatTree } from './flat-tree.ts';
import { REFLECTED, SURFACE_MASK } from './layout.ts';
import { ENDLESS, Lines, THIN } from './lines.ts';
import { Profile } from './profile.ts';
import type { Reflections } from './reflections.ts';
import { Trapezoid } from './trapezoid.ts';
import { Views, type View } from './views.ts';
import { Windows } from './windows.ts';

/** Rounding may put a seg this little before the one that it follows. */
const ROUNDING = 1 - 1e-12;
/** Recent spans are looked up by the low bits of their surfaces. */
const RECENT_MASK = 255;

export class Cutter {
  readonly lines = new Lines();
  readonly fan = new Fan();
  readonly windows = new Windows(this.lines);
  readonly profile = new Profile(this.lines, this.fan);
  readonly views = new Views();
  /** The first `spanCount` are this frame's. */
  readonly spans: Trapezoid[] = [];
  spanCount = 0;
  tree!: FlatTree;
  view!: View;
  /** How far the top of the seg being crossed is above the eye. */
  segRise = 0;
  /** Null if floors do not reflect, as they do not to the sun. */
  reflections: Reflections | null = null;
  /** Whether a link leads to a view, and whether it gets a span of its own. */
  followsLinks = true;
  closesLinks = false;

  private readonly recent = new Int32Array(RECENT_MASK + 1);

  /** Applies one change of the seg whose line is `invDepth` to the windows in its columns. False if there are none. */
  cross(change: number, first: number, end: number, invDepth: number): boolean {
    const { windows, lines, profile, tree, segRise } = this;
    const ceiling = tree.changes[change + CEILING];
    const list = ceilingList(ceiling);
    let crossed = false;
    let previous = windows.heads[list];
    for (let window = previous.next; window && window.first < end; previous = window, window = window.next) {
      if (window.end <= first || window.tag !== ceiling) continue;
      let from = Math.max(first, window.first);
      let to = Math.min(end, window.end);
      if (
        list === SKY_LIST &&
        lines.at(window.bottom, from) >= segRise * lines.at(invDepth, from) &&
        lines.at(window.bottom, to - 1) >= segRise * lines.at(invDepth, to - 1)
      )
        continue;
      if (window.invDepth !== ENDLESS) {
        // Rays that start beyond the seg are left alone.
        const left = lines.at(window.invDepth, from) > lines.at(invDepth, from) * ROUNDING;
        const right = lines.at(window.invDepth, to - 1) > lines.at(invDepth, to - 1) * ROUNDING;
        if (!left && !right) continue;
        if (!left) from = lines.crossing(window.invDepth, invDepth, from, to);
        else if (!right) to = lines.crossing(window.invDepth, invDepth, from, to);
      }

      if (!crossed) profile.load(tree, change, invDepth);
      crossed = true;
      this.cut(window, from, to);
      if (to < window.end) windows.add(to, window.end, window.bottom, window.top, window.invDepth, ceiling);
      if (from > window.first) window.end = from;
      else {
        windows.remove(list, previous);
        window = previous;
      }
    }
    return crossed;
  }

  /** Shares some columns between two lines out among the profile's steps, from `step` on. */
  share(first: number, end: number, bottom: number, top: number, step: number): void {
    const { lines } = this;
    const { edges, actions } = this.profile;
    for (; edges[step] !== ENDLESS; step++) {
      const edge = edges[step];
      const left = lines.at(edge, first);
      let right = lines.at(edge, end - 1);
      // Where the edge passes out through the bottom or the top, the columns beyond are shared out apart.
      const under = left < lines.at(bottom, first) + THIN;
      const over = !under && left > lines.at(top, first) - THIN;
      for (;;) {
        const endsUnder = right < lines.at(bottom, end - 1) + THIN;
        const endsOver = !endsUnder && right > lines.at(top, end - 1) - THIN;
        if (endsUnder === under && endsOver === over) break;
        const split = lines.crossing(edge, under || (endsUnder && !over) ? bottom : top, first, end);
        this.share(split, end, bottom, top, step);
        end = split;
        right = lines.at(edge, end - 1);
      }

      const fromAbove = (actions[step] & FROM_ABOVE) !== 0;
      if (fromAbove ? under : over) break;
      if (under || over) continue;
      this.emit(first, end, fromAbove ? edge : bottom, fromAbove ? top : edge, step);
      if (fromAbove) top = edge;
      else bottom = edge;
    }
    this.emit(first, end, bottom, top, step);
  }

  /** Adds a span to the present view, or widens one that it continues. */
  close(first: number, end: number, bottom: number, top: number, invDepth: number, tag: number): void {
    const { spans, spanCount, recent } = this;
    if (spanCount === spans.length) spans.push(new Trapezoid());
    const span = spans[spanCount].set(first, end, bottom, top, invDepth, tag);
    span.view = this.view.index;
    span.fan = this.fan.index;
    const last = recent[tag & RECENT_MASK];
    const sameView = last < spanCount && spans[last].view === span.view && spans[last].fan === span.fan;
    if (!sameView || !spans[last].absorb(span, this.lines)) recent[tag & RECENT_MASK] = this.spanCount++;
  }

  /** Halves the columns until every curved edge is near enough to its chord. */
  private cut(window: Trapezoid, first: number, end: number): void {
    if (!this.profile.shaped || this.profile.fit(window, first, end - 1))
      return this.share(first, end, window.bottom, window.top, 0);
    const middle = (first + end) >> 1;
    this.cut(window, first, middle);
    this.cut(window, middle, end);
  }

  private emit(first: number, end: number, bottom: number, top: number, step: number): void {
    const { profile, reflections, lines, view } = this;
    const { invDepth } = profile;
    const action = profile.actions[step];
    let tag = profile.tags[step];
    if (action & OPENS)
      return this.windows.add(first, end, bottom, top, action & OVER_CURVE ? invDepth : ENDLESS, tag);
    if (action & DROPS) return;
    if (action & LINKS) {
      if (this.followsLinks) this.addEntrance(first, end, bottom, top, invDepth, tag);
      if (!this.closesLinks) return;
    }
    if (action & LANDS && reflections && !view.reflected) {
      if (reflections.narrow(tag, first, end, bottom, top, lines, this.fan)) {
        this.addReflection(reflections, bottom, top, tag);
        tag |= REFLECTED;
      }
    }
    this.close(first, end, bottom, top, invDepth, tag);
  }

  /** The floor's span, upside down and in the reflection's own columns. */
  private addReflection({ columns, stride }: Reflections, bottom: number, top: number, tag: number): void {
    const { lines } = this;
    const offset = stride >> 1;
    const first = Math.ceil((columns[0] - offset) / stride) | 0;
    const end = Math.ceil((columns[1] - offset) / stride) | 0;
    if (end <= first) return;
    const low = lines.add(-lines.at(top, offset), -lines.values[top + 1] * stride);
    const high = lines.add(-lines.at(bottom, offset), -lines.values[bottom + 1] * stride);
    this.addEntrance(first, end, low, high, ENDLESS, tag);
  }

  private addEntrance(
    first: number,
    end: number,
    bottom: number,
    top: number,
    invDepth: number,
    tag: number,
  ): void {
    const view = this.views.beyond(this.view, this.tree.world.surfaces[tag & SURFACE_MASK]);
    const entrance = this.windows.take().set(first, end, bottom, top, invDepth, tag);
    if (view.entrances?.absorb(entrance, this.lines)) return this.windows.release(entrance);
    entrance.next = view.entrances;
    view.entrances = entrance;
  }
}
