// Undo and redo, without limit. Each step keeps a whole level, which costs little since versions share
// whatever an edit did not touch.

import type { Level } from '../../../game/levels/format.ts';
import type { Target } from './targets.ts';

export interface Version {
  readonly level: Level;
  readonly selection: readonly Target[];
}

interface Step {
  readonly label: string;
  readonly before: Version;
  readonly after: Version;
}

export class History {
  private readonly steps: Step[] = [];
  private done = 0;

  get undoLabel(): string | undefined {
    return this.steps[this.done - 1]?.label;
  }

  get redoLabel(): string | undefined {
    return this.steps[this.done]?.label;
  }

  record(label: string, before: Version, after: Version): void {
    this.steps.splice(this.done++, Infinity, { label, before, after });
  }

  undo(): Version | undefined {
    return this.done > 0 ? this.steps[--this.done].before : undefined;
  }

  redo(): Version | undefined {
    return this.done < this.steps.length ? this.steps[this.done++].after : undefined;
  }
}
