// The editor's three views of a session and its open dialog, with the commands that act on them.

import { listen } from '../../platform/dom.ts';
import { startProblem } from '../../game/check/start.ts';
import type { Point } from '../../engine/level/format.ts';
import type { DropZone } from './drops.ts';
import { chosenItems } from './model/items.ts';
import { spaceAt } from './model/spaces.ts';
import type { ToolName } from './model/tools.ts';
import { play, poseAtEye } from './play.ts';
import type { Session } from './session.ts';
import type { Documents, Incomplete } from './store/documents.ts';
import { Plan } from './views/plan.ts';
import { addPointerInput } from './views/pointer-input.ts';
import { Preview } from './views/preview.ts';
import { Section } from './views/section.ts';
import type { OrthoView } from './views/ortho-view.ts';

export type DialogName = 'open' | 'images' | 'share' | 'publish' | 'help';

export class Workspace {
  readonly plan: Plan;
  readonly section: Section;
  readonly preview: Preview;
  dialog: DialogName | null = null;
  /** What the dialog about images is waiting for. */
  incomplete: Incomplete | undefined;
  /** Set while files are dragged over the page. */
  dropZone: DropZone | null = null;
  /** Set while the game is being played. */
  stopPlaying: (() => void) | null = null;

  constructor(
    readonly session: Session,
    readonly documents: Documents,
    private readonly root: ShadowRoot,
    signal: AbortSignal,
  ) {
    this.plan = new Plan(session, signal);
    this.section = new Section(session, signal);
    this.preview = new Preview(session, signal);
    // The double click that ends a polygon is the tool's.
    let drawing = false;
    listen(this.plan.canvas, 'pointerdown', signal, () => (drawing = session.tool !== null));
    for (const ortho of [this.plan, this.section]) addPointerInput(ortho, signal);
    listen(
      this.plan.canvas,
      'dblclick',
      signal,
      (event: MouseEvent) => drawing || this.standAt(this.plan.pointOf(event)),
    );
    listen(session, 'open', signal, () => this.frame());
    signal.addEventListener('abort', () => this.stopPlaying?.());
    this.frame();
  }

  /** The 2D view that keys act on. */
  get ortho(): OrthoView {
    return this.root.activeElement === this.section.canvas ? this.section : this.plan;
  }

  show(dialog: DialogName | null): void {
    this.session.finishTyping();
    this.dialog = dialog;
    this.session.emit('change');
  }

  /** If the level lacks images, a dialog asks for them, and the next files are tried with these. */
  async openFiles(files: readonly File[]): Promise<void> {
    const isAnother = files.some(({ name }) => /\.json$/i.test(name));
    const earlier = this.dialog === 'images' && !isAnother ? this.incomplete!.files : [];
    const kept = earlier.filter(({ name }) => !files.some((file) => file.name === name));
    this.show(null);
    this.incomplete = await this.documents.openFiles([...kept, ...files]);
    if (this.incomplete) this.show('images');
  }

  showDropZone(zone: DropZone | null): void {
    if (zone === this.dropZone) return;
    this.dropZone = zone;
    this.session.emit('change');
  }

  use(tool: ToolName | null): void {
    this.session.use(tool);
    this.plan.canvas.focus();
  }

  frame(): void {
    const items = chosenItems(this.session.level, this.session.selection);
    for (const ortho of [this.plan, this.section]) {
      if (items.length > 0) ortho.fit(items);
      else ortho.fitLevel();
    }
  }

  turnSection(): void {
    const { session } = this;
    session.set({ section: { ...session.section, axis: session.section.axis ? 0 : 1 } });
    this.section.fitLevel();
    session.select(session.selection);
  }

  play(fromStart: boolean): void {
    const { session, preview } = this;
    const pose = fromStart ? undefined : poseAtEye(session);
    const problem = !pose && startProblem(session.world);
    if (problem) return session.say(problem.message, true);
    const setPlaying = (stop: (() => void) | null): void => {
      this.stopPlaying = stop;
      preview.paused = stop !== null;
      preview.redraw();
      session.emit('change');
    };
    setPlaying(
      play(session, this.root, pose, preview.lend(), () => {
        setPlaying(null);
        // The editor is inert until it has been rendered again.
        requestAnimationFrame(() => this.plan.canvas.focus());
      }),
    );
  }

  /** Puts the eye on the floor there. */
  private standAt(point: Point): void {
    const { session } = this;
    const floor = spaceAt(session.world, point, session.storey)?.floor;
    if (floor === undefined) return;
    session.eye.position.set([...point, floor]);
    this.preview.redraw();
    session.emit('point');
  }
}
