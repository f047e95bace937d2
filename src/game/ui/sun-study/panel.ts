// The sun study: a panel beside the view that sets a visit's date and time, runs a day as a time-lapse, and
// shows the beam in section. The visitor can still walk, and drag to look, while it is open.

import { h } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../engine/math/vector.ts';
import { solarTime } from '../../../engine/sky/civil-time.ts';
import { clockText } from '../../rules/civil-time.ts';
import { civilTimeIn } from '../../rules/scene-clock.ts';
import type { Run } from '../../rules/run.ts';
import { sceneToQuery, timeOf } from '../../rules/scene.ts';
import { setClock, type Clock } from '../../../engine/sky/sun.ts';
import { Slider } from '../slider.ts';
import type { Ui } from '../ui.ts';
import { button, closeButton, type UiProps, type View } from '../widgets.ts';
import { dateOn, dayOf, longDate, PRESETS, yearOf } from './calendar.ts';
import { currentScene, followRun } from './follow-run.ts';
import { drawSection } from './section.ts';
import { beamViewpoint } from './viewpoint.ts';

/** Solar hours in each second of a time-lapse. The night passes more quickly. */
const LAPSE = { day: 0.4, night: 3 };
/** Degrees: below this, dusk is over. */
const NIGHT = -10;
const YEARS = { min: 1600, max: 2399 };

/** Moves the sun on by a frame that took so many milliseconds. */
function lapse(clock: Clock, ms: number): void {
  const rate = clock.sun.altitude < NIGHT ? LAPSE.night : LAPSE.day;
  setClock(clock, clock.date, (clock.hour + (rate * Math.min(ms, 250)) / 1000) % 24);
}

/** The move starts a run of its own, since a saved run is its inputs and no input makes that move. */
function goToBeam(ui: Ui): void {
  const { game } = ui;
  const { world, state } = game.run;
  const pose = beamViewpoint(world, state);
  if (!pose) return ui.notify('There is nowhere to stand under the oculus.');
  const run = game.newRun(world, { ...currentScene(game), pose, camera: state.camera });
  ui.studied = run.state;
  game.begin(run);
  followRun(ui);
}

async function copyLink(ui: Ui): Promise<void> {
  if (typeof ui.game.scene.level === 'object')
    return ui.notify('This level has no address, so no link can lead to it.');
  const link = new URL(`?${sceneToQuery(currentScene(ui.game))}`, location.href).href;
  followRun(ui);
  ui.address.write();
  try {
    await navigator.clipboard.writeText(link);
    ui.notify('The link to this moment is copied.');
  } catch {
    // Only a secure page has a clipboard.
    ui.notify(`The link to this moment is ${link}`);
  }
}

function Section({ run: { world, state } }: { run: Run }): View {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => drawSection(canvas.current!.getContext('2d')!, world, state),
    [state.date, timeOf(state.hour)],
  );
  const { altitude, azimuth } = state.sun;
  const height = `${Math.abs(altitude).toFixed(1)}° ${altitude > 0 ? 'high' : 'below the horizon'}`;
  const label = 'A section through the building, with the sunbeam';
  return h(
    'figure',
    null,
    h('canvas', { ref: canvas, width: 640, height: 340, role: 'img', 'aria-label': label }),
    h('figcaption', null, `Sun ${height}, bearing ${Math.round(azimuth)}°`),
  );
}

/** It shows a new `year` when that changes, and otherwise leaves alone what is being typed. */
function YearField({ year, onYear }: { year: number; onYear: (year: number) => void }): View {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (field.current!.valueAsNumber = year), [year]);
  return h('input', {
    ref: field,
    type: 'number',
    ...YEARS,
    required: true,
    'aria-label': 'Year',
    onChange: () => field.current!.reportValidity() && onYear(field.current!.valueAsNumber),
    // Enter gives the keys back to the game. Losing the focus is what makes the field report its change.
    onKeyDown: ({ key }: KeyboardEvent) =>
      key === 'Enter' && field.current!.reportValidity() && field.current!.closest('section')!.focus(),
  });
}

const dial = (
  label: string,
  text: string,
  value: number,
  max: number,
  onValue: (value: number) => void,
): View =>
  h(
    'div',
    { class: 'dial' },
    h('p', null, h('small', null, label), h('b', null, text)),
    h(Slider, { 'aria-label': label, 'aria-valuetext': text, value, min: 0, max, step: 1, onValue }),
  );

export function SunStudy({ ui }: UiProps): View {
  const { game } = ui;
  const { run } = game;
  const { date, hour } = run.state;
  const civilDate = civilTimeIn(run.world.level, date, hour).date;
  const year = clamp(yearOf(civilDate), YEARS.min, YEARS.max);
  const [lapsing, setLapsing] = useState(false);

  useLayoutEffect(() => {
    if (!lapsing) return;
    followRun(ui);
    // The HUD's clock changes with each minute, and that renders this panel too.
    return game.events.on('frame', ({ ms }) => lapse(game.run.state, ms));
  }, [lapsing]);

  function choose(date: string, hour: number): void {
    setClock(game.run.state, date, hour);
    setLapsing(false);
    followRun(ui);
    ui.changed();
  }

  function chooseYear(wanted: number): void {
    const solarYear = clamp(yearOf(date) + wanted - year, YEARS.min, YEARS.max);
    // 29 February becomes 1 March in a year that has none.
    choose(dateOn(solarYear, dayOf(`${solarYear}${date.slice(4)}`)), hour);
  }

  function chooseNow(): void {
    const now = solarTime(run.state.site, Date.now());
    choose(now.date, now.hour);
  }

  const presets = Object.entries(PRESETS).map(([name, dateIn]) =>
    button(name, () => choose(dateIn(year), 12)),
  );
  return h(
    'section',
    { class: 'study', 'aria-label': 'Sun study', tabindex: -1 },
    h(
      'header',
      null,
      h('h2', null, 'Sun study'),
      run.world.level.oculus && button('Go to the beam', () => goToBeam(ui), { class: 'to-beam' }),
      closeButton('Close the sun study', () => ui.toggleSunStudy()),
    ),
    h(
      'div',
      { class: 'body' },
      h(Section, { run }),
      dial('Date', longDate(civilDate), dayOf(date), dayOf(`${yearOf(date)}-12-31`), (day) =>
        choose(dateOn(yearOf(date), day), hour),
      ),
      dial(
        'Time',
        `${timeOf(hour)} solar · ${clockText(run.world.level, date, hour)}`,
        Math.round(hour * 60),
        1439,
        (minute) => choose(date, minute / 60),
      ),
      h(
        'div',
        { class: 'chips' },
        h('div', { role: 'group', 'aria-label': 'Noon on' }, presets),
        button('Now', chooseNow),
        button('Time-lapse', () => setLapsing(!lapsing), { 'aria-pressed': lapsing }),
        button('Copy link', () => copyLink(ui)),
        h(YearField, { year, onYear: chooseYear }),
      ),
    ),
  );
}
