// The sun study: a panel beside the view that sets a visit's date and time, runs a day as a time-lapse, and
// shows the beam in section. The visitor can still walk, and drag to look, while it is open.

import { clamp } from '../../../engine/math/vector.ts';
import { sceneToQuery, timeOf } from '../../rules/scene.ts';
import type { State } from '../../rules/state.ts';
import { romeClock, romeDate, solarTimeAt } from '../../rules/civil-time.ts';
import { setClock } from '../../../engine/sky/sun.ts';
import { h } from '../../../platform/dom.ts';
import type { Game } from '../../game.ts';
import { button, closeButton } from '../buttons.ts';
import { addPanelStyles } from '../panel.ts';
import { rangeInput } from '../slider.ts';
import { momentOf, StudyAddress } from './address.ts';
import { dateOn, dayOf, longDate, PRESETS, yearOf } from './calendar.ts';
import { MovedRun } from './moved-run.ts';
import { drawSection } from './section.ts';
import { beamViewpoint } from './viewpoint.ts';

/** Solar hours in each second of a time-lapse. The night passes more quickly. */
const LAPSE = { day: 0.4, night: 3 };
/** Degrees: below this, dusk is over. */
const NIGHT = -10;
const YEARS = { min: 1600, max: 2399 };
const SECTION = { width: 640, height: 340 };

export class SunStudy {
  readonly element: HTMLElement;
  readonly address: StudyAddress;
  /** The run that it is open on. */
  private openOn: State | null = null;
  private readonly day: HTMLInputElement = rangeInput({ min: 0, step: 1 }, () =>
    this.choose(dateOn(yearOf(this.state.date), this.day.valueAsNumber), this.state.hour),
  );
  private readonly minute: HTMLInputElement = rangeInput({ min: 0, max: 1439, step: 1 }, () =>
    this.choose(this.state.date, this.minute.valueAsNumber / 60),
  );
  private readonly year = h('input', {
    type: 'number',
    ...YEARS,
    required: true,
    'aria-label': 'Year',
    change: () => this.onYear(),
    keydown: (event: KeyboardEvent) => event.key === 'Enter' && this.leaveYear(),
  });
  private readonly date = h('b');
  private readonly clocks = h('b');
  private readonly position = h('figcaption');
  private readonly lapse = button('Time-lapse', () => this.setLapsing(!this.lapsing));
  private readonly toBeam = button('Go to the beam', () => this.goToBeam(), 'to-beam');
  private readonly section = h('canvas', {
    ...SECTION,
    role: 'img',
    'aria-label': 'A section through the building, with the sunbeam',
  }).getContext('2d')!;
  private lapsing = false;
  private shown = '';

  constructor(private readonly game: Game) {
    addPanelStyles(game);
    this.address = new StudyAddress(game);
    const presets = Object.entries(PRESETS).map(([name, dateIn]) =>
      button(name, () => this.choose(dateIn(this.shownYear), 12)),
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
      h('header', {}, h('h2', {}, 'Sun study'), this.toBeam, close),
      h(
        'div',
        { class: 'body' },
        h('figure', {}, this.section.canvas, this.position),
        slider('Date', this.date, this.day),
        slider('Time', this.clocks, this.minute),
        h(
          'div',
          { class: 'chips' },
          h('div', { role: 'group', 'aria-label': 'Noon on' }, ...presets),
          now,
          this.lapse,
          button('Copy link', () => this.copyLink()),
          this.year,
        ),
      ),
    );
  }

  get isOpen(): boolean {
    return !!this.openOn;
  }

  open(): void {
    const { game } = this;
    game.play();
    game.controls.mouse.unlock();
    this.openOn = this.state;
    this.toBeam.hidden = !game.run.world.level.oculus;
    game.shell.layer.append(this.element);
    game.shell.root.classList.add('studying');
    if (game.shell.hasFocus) this.element.focus();
    this.setLapsing(false);
    this.shown = '';
    this.show();
  }

  close(): void {
    if (!this.isOpen) return;
    const { shell } = this.game;
    this.openOn = null;
    this.setLapsing(false);
    if (shell.hasFocus && !shell.top) shell.root.focus();
    shell.root.classList.remove('studying');
    this.element.remove();
  }

  /** The study stays open through a pause, but not into another run. */
  onScreen(): void {
    if (this.openOn !== this.state) this.close();
    this.address.update();
  }

  /** Takes the milliseconds since the last frame. */
  update(ms: number): void {
    const { state } = this;
    if (this.lapsing && this.openOn === state) {
      const rate = state.sun.altitude < NIGHT ? LAPSE.night : LAPSE.day;
      setClock(state, state.date, (state.hour + (rate * Math.min(ms, 250)) / 1000) % 24);
      this.show();
    }
    this.address.update();
  }

  private get state(): State {
    return this.game.run.state;
  }

  private get shownYear(): number {
    return clamp(yearOf(romeDate(this.state.date, this.state.hour)), YEARS.min, YEARS.max);
  }

  private onYear(): void {
    if (!this.year.reportValidity()) return;
    const { date, hour } = this.state;
    const year = clamp(yearOf(date) + this.year.valueAsNumber - this.shownYear, YEARS.min, YEARS.max);
    // 29 February becomes 1 March in a year that has none.
    this.choose(dateOn(year, dayOf(`${year}${date.slice(4)}`)), hour);
  }

  /** Gives the keys back to the game. Losing the focus is what makes the field report its change. */
  private leaveYear(): void {
    if (this.year.reportValidity()) this.element.focus();
  }

  private choose(date: string, hour: number): void {
    setClock(this.state, date, hour);
    this.setLapsing(false);
    this.show();
    this.address.follow();
  }

  private setLapsing(lapsing: boolean): void {
    this.lapsing = lapsing;
    this.lapse.ariaPressed = `${lapsing}`;
    if (lapsing) this.address.follow();
  }

  private async goToBeam(): Promise<void> {
    const { game, state } = this;
    const pose = beamViewpoint(game.run.world, state);
    if (!pose) return void game.shell.notify('There is nowhere to stand under the oculus.');
    const moved = { ...momentOf(game), pose, camera: state.camera };
    await game.loop.hold(() => game.load(game.scene, (world) => new MovedRun(world, moved, game)));
    if (this.isOpen) this.openOn = this.state;
    this.address.follow();
    game.loop.wake();
  }

  private show(): void {
    const { date, hour, sun } = this.state;
    const time = timeOf(hour);
    if (this.shown === date + time) return;
    this.shown = date + time;
    // A time-lapse must not overwrite a year that is being typed.
    if (!this.lapsing || !this.year.matches(':focus')) this.year.valueAsNumber = this.shownYear;
    this.day.max = `${dayOf(`${yearOf(date)}-12-31`)}`;
    this.day.valueAsNumber = dayOf(date);
    this.minute.valueAsNumber = Math.round(hour * 60);
    this.date.textContent = this.day.ariaValueText = longDate(romeDate(date, hour));
    this.clocks.textContent = this.minute.ariaValueText = `${time} solar · ${romeClock(date, hour)}`;
    const height =
      sun.altitude > 0
        ? `${sun.altitude.toFixed(1)}° high`
        : `${(-sun.altitude).toFixed(1)}° below the horizon`;
    this.position.textContent = `Sun ${height}, bearing ${Math.round(sun.azimuth)}°`;
    drawSection(this.section, this.game.run.world, this.state);
  }

  private async copyLink(): Promise<void> {
    const { game } = this;
    if (typeof game.scene.level === 'object') {
      return void game.shell.notify('This level has no address, so no link can lead to it.');
    }
    const moment = momentOf(game);
    const link = new URL(`?${sceneToQuery(moment)}`, location.href).href;
    game.showInAddress(moment);
    this.address.follow();
    try {
      await navigator.clipboard.writeText(link);
      game.shell.notify('The link to this moment is copied.');
    } catch {
      // Only a secure page has a clipboard.
      game.shell.notify(`The link to this moment is ${link}`);
    }
  }
}
