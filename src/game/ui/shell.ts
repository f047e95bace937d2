// Fills the casing with the HUD's layer, and one menu with perhaps a panel over it. It moves the focus only
// when the game already has it.

import { adoptStyles, h, listen, sourceOf, type Child } from '../../platform/dom.ts';
import { isChord } from '../../platform/input/keyboard.ts';
import base from './base.css?inline';
import { closeButton } from './buttons.ts';
import type { Casing } from './casing.ts';
import hud from './hud.css?inline';
import menus from './menus.css?inline';

const CONTROLS = 'button, a, input, select';
const FOCUS_KEYS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
/** In heights of what is scrolled. */
const PAGE_KEYS: Record<string, number> = { PageUp: -0.9, PageDown: 0.9, Home: -1000, End: 1000 };
/** CSS pixels for each press of an arrow, in a panel that has only text. */
const SCROLL_STEP = 60;

export const dialog = (kind: string, label: string, ...children: Child[]): HTMLElement =>
  h('section', { class: kind, role: 'dialog', 'aria-label': label, tabindex: -1 }, ...children);

export const isControl = (element: Element | null): boolean => !!element?.closest(`${CONTROLS}, label`);

export class Shell {
  readonly host: HTMLElement;
  readonly shadow: ShadowRoot;
  readonly root: HTMLElement;
  readonly stage: HTMLElement;
  readonly keysFrom: EventTarget;
  readonly notify: Casing['notify'];
  /** Everything that is shown over the picture in play. */
  readonly layer = h('div', { class: 'layer' });
  menu: HTMLElement | null = null;
  panel: HTMLElement | null = null;
  /** Escape, or a gamepad's B, with no panel left to close. */
  onBack: () => void = () => {};
  private readonly menus = h('div', { class: 'menus' });
  private readonly notices: Element;
  private opener: Element | null = null;

  constructor(
    private readonly casing: Casing,
    signal: AbortSignal,
  ) {
    ({
      host: this.host,
      shadow: this.shadow,
      root: this.root,
      stage: this.stage,
      keysFrom: this.keysFrom,
    } = casing);
    this.notify = casing.notify.bind(casing);
    adoptStyles(this.shadow, base + hud + menus);
    this.stage.after(this.layer, this.menus);
    this.notices = this.root.querySelector('.notices')!;
    this.layer.append(this.notices);
    this.menus.addEventListener('click', (event) => this.onClick(event), { capture: true });
    listen(this.keysFrom, 'keydown', signal, (event: KeyboardEvent) => this.onKey(event));
  }

  /** The menu or panel on top. */
  get top(): HTMLElement | null {
    return this.panel ?? this.menu;
  }

  get hasFocus(): boolean {
    return this.casing.wholePage || !!this.shadow.activeElement;
  }

  /** Also closes any panel. */
  showMenu(menu: HTMLElement | null): void {
    this.menu = menu;
    this.panel = null;
    this.render(menu);
  }

  showPanel(title: string, ...children: Child[]): void {
    const close = closeButton('Close', () => this.back());
    const body = h('div', { class: 'body', tabindex: 0, role: 'document', 'aria-label': title }, ...children);
    if (!this.panel) this.opener = this.shadow.activeElement;
    this.panel = dialog('panel', title, h('header', {}, h('h2', {}, title), close), body);
    this.render(this.panel);
  }

  back(): void {
    if (!this.panel) return this.onBack();
    this.panel = null;
    this.render(this.menu?.contains(this.opener) ? (this.opener as HTMLElement) : this.menu);
  }

  /** Presses the focused control, or else the main button. */
  choose(): void {
    const focused = this.shadow.activeElement;
    (isControl(focused)
      ? (focused as HTMLElement)
      : this.top?.querySelector<HTMLElement>('.primary')
    )?.click();
  }

  /** Goes to the next control or the last, or scrolls a panel that has none. */
  moveFocus(by: number, within = this.top): void {
    const body = within?.querySelector('.body');
    if (body && !body.querySelector(CONTROLS)) return body.scrollBy(0, by * SCROLL_STEP);
    const all = within?.querySelectorAll<HTMLElement>(CONTROLS) ?? [];
    const controls = [...all].filter((control) => control.offsetParent && !control.matches(':disabled'));
    const at = controls.indexOf(this.shadow.activeElement as HTMLElement);
    controls.at(at < 0 ? Math.min(by, 0) : (at + by) % controls.length)?.focus();
  }

  private render(focus: HTMLElement | null): void {
    const { hasFocus, top } = this;
    this.menus.replaceChildren(...(top ? [top] : []));
    // Notices take their place in the layout of whatever is on top, and so cover none of it.
    if (top?.matches('.title')) top.firstElementChild!.after(this.notices);
    else (top ? this.menus : this.layer).append(this.notices);
    this.layer.inert = !!top;
    if (hasFocus) (focus ?? this.root).focus({ preventScroll: true });
  }

  /** A button that a pointer pressed does not keep the focus, so Enter still means the menu's main button. */
  private onClick({ detail, target }: MouseEvent): void {
    const { menu } = this;
    if (detail > 0 && this.hasFocus && menu?.contains((target as Element).closest('button')))
      menu.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    if (isChord(event)) return;
    const source = sourceOf(event);
    const space = event.code === 'Space' && this.top?.matches('.title');
    if (event.key === 'Escape') {
      if (!event.repeat) this.back();
    } else if (!this.top || source?.matches('input:not([type=checkbox]), select')) {
      return;
    } else if (event.key in FOCUS_KEYS) {
      event.preventDefault();
      this.moveFocus(FOCUS_KEYS[event.key]);
    } else if (event.key in PAGE_KEYS) {
      event.preventDefault();
      const scrolled = this.top.querySelector('.body') ?? this.top;
      scrolled.scrollBy(0, PAGE_KEYS[event.key] * scrolled.clientHeight);
    } else if ((event.key === 'Enter' || space) && !isControl(source)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) this.choose();
    }
  }
}
