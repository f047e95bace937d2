// The focus among the menus: where it goes when they change, and how keys move it. The game moves
// the focus only when it already has it.

import { sourceOf } from '../../platform/dom.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import type { Ui } from './ui.ts';

const CONTROLS = 'button, a, input, select';
const FOCUS_KEYS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
/** In heights of what is scrolled. */
const PAGE_KEYS: Record<string, number> = { PageUp: -0.9, PageDown: 0.9, Home: -1000, End: 1000 };
/** CSS pixels for each press of an arrow, in a panel that has only text. */
const SCROLL_STEP = 60;

export const isControl = (element: Element | null): boolean => !!element?.closest(`${CONTROLS}, label`);

export class Focus {
  /** The label of the button that opened the panel, if that button had the focus. */
  private opener: string | null = null;
  private readonly shadow: ShadowRoot;

  constructor(private readonly ui: Ui) {
    this.shadow = ui.viewport.shadow;
  }

  /** The menu or panel that is up. */
  get dialog(): HTMLElement | null {
    return this.shadow.querySelector('.menus > section');
  }

  /** That, or else the sun study. */
  get scope(): HTMLElement | null {
    return this.dialog ?? (this.ui.studying ? this.shadow.querySelector('.study') : null);
  }

  get isInGame(): boolean {
    return !!this.ui.options.wholePage || !!this.shadow.activeElement;
  }

  /** Renders, and then gives the focus to whatever has come up. */
  keepThrough(render: () => void): void {
    const { isInGame, shadow } = this;
    const [before, focused] = [this.scope, shadow.activeElement];
    render();
    const { scope } = this;
    if (!isInGame || (scope === before && (!focused || focused === shadow.activeElement))) return;
    // Only a card gives the focus back to the button. On the title, Enter has to begin the game.
    const buttons =
      before?.matches('.panel') && scope?.matches('.card') ? [...scope.querySelectorAll('button')] : [];
    const opener = buttons.find(({ textContent }) => textContent === this.opener);
    this.opener = focused?.matches('.card button') ? focused.textContent : null;
    (opener ?? scope ?? this.ui.viewport.root).focus({ preventScroll: true });
  }

  /** A button that a pointer pressed does not keep the focus, so Enter still means the menu's main button. */
  onClick(event: MouseEvent): void {
    if (event.detail > 0 && this.isInGame && sourceOf(event)?.closest(':is(.title, .card) button'))
      this.dialog?.focus({ preventScroll: true });
  }

  onKey(event: KeyboardEvent): void {
    const { dialog } = this;
    const source = sourceOf(event);
    if (!dialog || isChord(event) || source?.matches('input:not([type=checkbox]), select')) return;
    const chooses = event.key === 'Enter' || (event.code === 'Space' && dialog.matches('.title, .loading'));
    if (event.key in FOCUS_KEYS) {
      event.preventDefault();
      this.move(FOCUS_KEYS[event.key]);
    } else if (event.key in PAGE_KEYS) {
      event.preventDefault();
      const scrolled = dialog.querySelector('.body') ?? dialog;
      scrolled.scrollBy(0, PAGE_KEYS[event.key] * scrolled.clientHeight);
    } else if (chooses && !isControl(source)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) this.choose();
    }
  }

  /** Presses the focused control, or else the main button. While a level loads, that will be Begin. */
  choose(): void {
    const { game } = this.ui;
    if (game.loading !== null) return game.whenIdle(() => game.play());
    const focused = this.shadow.activeElement as HTMLElement | null;
    (isControl(focused) ? focused : this.dialog?.querySelector<HTMLElement>('.primary'))?.click();
  }

  /** Goes to the next control or the last, or scrolls a panel that has none. */
  move(by: number): void {
    const { scope } = this;
    const body = scope?.querySelector('.body');
    if (body && !body.querySelector(CONTROLS)) return body.scrollBy(0, by * SCROLL_STEP);
    const controls = [...(scope?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(
      (control) => control.offsetParent,
    );
    const at = controls.indexOf(this.shadow.activeElement as HTMLElement);
    controls.at(at < 0 ? Math.min(by, 0) : (at + by) % controls.length)?.focus();
  }
}
