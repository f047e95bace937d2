// The sun study: a panel beside the view that sets a visit's date and time, runs a day as a time-lapse, and
// shows the beam in section. The visitor can still walk, and drag to look, while it is open.

import { sceneOfState } from '../../render/record.ts';
import { sceneToQuery, timeOf, type Scene } from '../../sim/scene.ts';
import type { State } from '../../sim/state.ts';
import { romeClock, solarTimeAt } from '../../sim/civil-time.ts';
import { setClock } from '../../sim/sun.ts';
import { h } from '../dom.ts';
import type { Game } from '../game.ts';
import { button, closeButton } from '../ui/buttons.ts';
import { addPanelStyles } from '../ui/panel.ts';
import { dateOn, dayOf, longDate, PRESETS, yearOf } from './calendar.ts';
import { drawSection } from './section.ts';

/** Solar hours in each second of a time-lapse. The night passes more quickly. */
const LAPSE = { day: 0.4, night: 3 };
/** Degrees: below this, dusk is over. */
const NIGHT = -10;
/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MS = 300;
const SECTION = { width: 640, height: 340 };

export class SunStudy {
  readonly element: HTMLElement;
  isOpen = true;
  private readonly state: State;
  private readonly day = h('input', { type: 'range', min: 0, step: 1, input: () => this.onSlide() });
  private readonly minute = h('input', {
    type: 'range',
    min: 0,
    max: 1439,
    step: 1,
    input: () => this.onSlide(),
  });
  private readonly year = h('input', {
    type: 'number',
    min: 1600,
    max: 2399,
    required: true,
    'aria-label': 'Year',
    change: () => this.onYear(),
  });
  private readonly date = h('b');
  private readonly clocks = h('b');
  private readonly position = h('figcaption');
  private readonly lapse = button('Time-lapse', () => this.setLapsing(!this.lapsing));
  private readonly section = h('canvas', {
    ...SECTION,
    role: 'img',
    'aria-label': 'A section through the building, with the sunbeam',
  }).getContext('2d')!;
  private lapsing = false;
  private shown = '';
  private addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: Game) {
    addPanelStyles(game);
    this.state = game.run.state;
    const presets = Object.entries(PRESETS).map(([name, dateIn]) =>
      button(name, () => this.choose(dateIn(yearOf(this.state.date)), 12)),
    );
    const now = button('Now', () => {
      const { date, hour } = solarTimeAt(Date.now());
      this.choose(date, hour);
    });
    const close = closeButton('Close the sun study', () => this.close());
    const slider = (name: string, value: Node, input: HTMLElement) => {
      input.ariaLabel = name;
      return h('div', { class: 'dial' }, h('p', {}, h('small', {}, name), value), input);
    };
    this.element = h(
      'section',
      { class: 'study', 'aria-label': 'Sun study', tabindex: -1 },
      h('header', {}, h('h2', {}, 'Sun study'), close),
      h(
        'div',
        { class: 'body' },
        h('figure', {}, this.section.canvas, this.position),
        slider('Date', this.date, this.day),
        slider('Time', this.clocks, this.minute),
        h('div', { class: 'chips', role: 'group', 'aria-label': 'Noon on' }, ...presets, now),
        h(
          'div',
          { class: 'chips' },
          this.lapse,
          button('Copy link', () => this.copyLink()),
          this.year,
        ),
      ),
    );

    game.play();
    game.controls.mouse.unlock();
    game.shell.layer.append(this.element);
    game.shell.root.classList.add('studying');
    if (game.shell.hasFocus) this.element.focus();
    this.setLapsing(false);
    this.show();
  }

  /** Takes the milliseconds since the last frame. */
  update(ms: number): void {
    const { state } = this;
    if (!this.isOpen) return;
    if (state !== this.game.run.state) return this.close();
    if (!this.lapsing) return;
    const rate = state.sun.altitude < NIGHT ? LAPSE.night : LAPSE.day;
    setClock(state, state.date, (state.hour + (rate * Math.min(ms, 250)) / 1000) % 24);
    this.show();
  }

  close(): void {
    if (!this.isOpen) return;
    const { shell } = this.game;
    this.isOpen = false;
    if (this.lapsing) this.setLapsing(false);
    if (shell.hasFocus) shell.root.focus();
    shell.root.classList.remove('studying');
    this.element.remove();
  }

  private onSlide(): void {
    this.choose(dateOn(yearOf(this.state.date), this.day.valueAsNumber), this.minute.valueAsNumber / 60);
  }

  private onYear(): void {
    if (!this.year.reportValidity()) return;
    const wanted = `${this.year.valueAsNumber}${this.state.date.slice(4)}`;
    // 29 February becomes 1 March in a year that has none.
    this.choose(dateOn(yearOf(wanted), dayOf(wanted)), this.state.hour);
  }

  private choose(date: string, hour: number): void {
    setClock(this.state, date, hour);
    this.setLapsing(false);
    this.show();
    this.shareSoon();
  }

  private setLapsing(lapsing: boolean): void {
    if (this.lapsing && !lapsing) this.shareSoon();
    this.lapsing = lapsing;
    this.lapse.ariaPressed = `${lapsing}`;
  }

  private show(): void {
    const { date, hour, sun } = this.state;
    const time = timeOf(hour);
    if (this.shown === date + time) return;
    this.shown = date + time;
    this.year.valueAsNumber = yearOf(date);
    this.day.max = `${dayOf(`${yearOf(date)}-12-31`)}`;
    this.day.valueAsNumber = dayOf(date);
    this.minute.valueAsNumber = Math.round(hour * 60);
    this.date.textContent = this.day.ariaValueText = longDate(date);
    this.clocks.textContent = this.minute.ariaValueText = `${time} solar · ${romeClock(date, hour)}`;
    const height =
      sun.altitude > 0
        ? `${sun.altitude.toFixed(1)}° high`
        : `${(-sun.altitude).toFixed(1)}° below the horizon`;
    this.position.textContent = `Sun ${height}, bearing ${Math.round(sun.azimuth)}°`;
    drawSection(this.section, this.game.run.world, this.state);
  }

  private moment(): Scene {
    const { pose, time, date, camera } = sceneOfState(this.state);
    return { ...this.game.scene, pose, time, date, camera };
  }

  private shareSoon(): void {
    clearTimeout(this.addressTimer);
    const { game } = this;
    this.addressTimer = setTimeout(() => {
      if (!game.signal.aborted && game.run.state === this.state) game.showInAddress(this.moment());
    }, ADDRESS_MS);
  }

  private async copyLink(): Promise<void> {
    const { game } = this;
    const link = new URL(`?${sceneToQuery(this.moment())}`, location.href).href;
    game.showInAddress(this.moment());
    try {
      await navigator.clipboard.writeText(link);
      game.shell.notify('The link to this moment is copied.');
    } catch {
      // Only a secure page has a clipboard.
      game.shell.notify(`The link to this moment is ${link}`);
    }
  }
}
