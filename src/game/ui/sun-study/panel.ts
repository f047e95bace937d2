// The sun study: a panel beside the view that sets the date and the time, runs a day as a time-lapse, and draws the
// sun's path and the beam in section. The visitor can still walk, drag to look, and point, while it is open.

import { h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { solarTime } from '../../../engine/sky/civil-time.ts';
import { ALL_SYSTEMS } from '../../rules/all-systems.ts';
import { clockText } from '../../rules/civil-time.ts';
import { changedParts } from '../../rules/scene-change.ts';
import { civilTimeIn, inSolarTime } from '../../rules/scene-clock.ts';
import { hourOf } from '../../rules/scene-values.ts';
import type { Run } from '../../rules/run.ts';
import { sceneToQuery, timeOf, type Scene } from '../../rules/scene.ts';
import { setClock, type Clock } from '../../../engine/sky/sun.ts';
import { Slider } from '../slider.ts';
import type { Ui } from '../ui.ts';
import { button, closeButton, type UiProps, type View } from '../widgets.ts';
import { dateOn, dayOf, longDate, presetsOf, yearOf } from './calendar.ts';
import { Field } from './field.ts';
import { currentScene, followRun, STUDY_HASH } from './follow-run.ts';
import { HoursLegend } from './legend.ts';
import { PointCard } from './point-card.ts';
import { listenToPointing, pointedAhead, Ring, type Pointed } from './pointing.ts';
import { drawSection } from './section.ts';
import { SunPathDiagram } from './sun-path.ts';
import { beamViewpoint } from './viewpoint.ts';
import { IS_PUBLISHED } from '../../../platform/published.ts';

/** Solar hours in each second of a time-lapse. The night passes more quickly. */
const LAPSE = { day: 0.4, night: 3 };
/** Degrees: below this, dusk is over. */
const NIGHT = -10;
const DATES = { min: '1600-01-01', max: '2399-12-31' };

/** Moves the sun on by a frame that took so many milliseconds. */
function lapse(clock: Clock, ms: number): void {
  const rate = clock.sun.altitude < NIGHT ? LAPSE.night : LAPSE.day;
  setClock(clock, clock.date, (clock.hour + (rate * Math.min(ms, 250)) / 1000) % 24);
}

/** In a visit the move starts a new run, since a saved run is its inputs and no input makes that move. */
function goToBeam(ui: Ui): void {
  const { game } = ui;
  const { world, state } = game.run;
  const pose = beamViewpoint(world, state);
  if (!pose) return ui.notify('There is nowhere to stand under the oculus.');
  if (game.run.suspended) Object.assign(state, changedParts(ALL_SYSTEMS, world, state, { pose }));
  else {
    const run = game.newRun(world, { ...currentScene(game), pose, camera: state.camera });
    ui.studied = run.state;
    game.begin(run);
  }
  followRun(ui);
}

async function copyLink(ui: Ui): Promise<void> {
  if (typeof ui.game.scene.level === 'object')
    return ui.notify('This level has no address, so no link can lead to it. Publish it to give it one.');
  const scene = { ...currentScene(ui.game), ...(IS_PUBLISHED && { level: undefined }) };
  const link = new URL(`?${sceneToQuery(scene)}${STUDY_HASH}`, location.href).href;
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
  const label = 'A section through the building, with the sunbeam';
  return h('canvas', { ref: canvas, width: 420, height: 340, role: 'img', 'aria-label': label });
}

function diagrams(run: Run): View {
  const { altitude, azimuth } = run.state.sun;
  const height = `${Math.abs(altitude).toFixed(1)}° ${altitude > 0 ? 'high' : 'below the horizon'}`;
  return h(
    'figure',
    null,
    h('div', null, h(SunPathDiagram, { clock: run.state }), run.world.level.oculus && h(Section, { run })),
    h('figcaption', null, `Sun ${height}, bearing ${Math.round(azimuth) % 360}°`),
  );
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
  const { level } = run.world;
  const { site, date, hour } = run.state;
  const civil = civilTimeIn(level, date, hour);
  const year = yearOf(date);
  const presets = useMemo(() => presetsOf(level, year), [level, year]);
  const showsHours = game.scene.overlay === 'sunhours';
  const [lapsing, setLapsing] = useState(false);
  const [isFolded, setFolded] = useState(false);
  const [pointed, setPointed] = useState<Pointed | null>(null);

  useLayoutEffect(() => {
    if (!lapsing) return;
    followRun(ui);
    // The HUD's clock changes with each minute, and that renders this panel too.
    return game.events.on('frame', ({ ms }) => lapse(game.run.state, ms));
  }, [lapsing]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    listenToPointing(ui, listening.signal, pointAt);
    return () => listening.abort();
  }, []);

  function pointAt(found: Pointed | null): void {
    if (found) setPointed(found);
    else ui.notify('That is the sky. Point at a floor, a wall or a roof.');
  }

  function choose(date: string, hour: number): void {
    setClock(game.run.state, date < DATES.min ? DATES.min : date > DATES.max ? DATES.max : date, hour);
    setLapsing(false);
    followRun(ui);
    ui.changed();
  }

  function chooseByClock(day: string, clock: string): void {
    const solar = inSolarTime(level, { date: day, clock } as Scene);
    choose(solar.date!, hourOf(solar.time!));
  }

  function chooseNow(): void {
    const now = solarTime(site, Date.now());
    choose(now.date, now.hour);
  }

  function toggleHours(): void {
    game.set({ overlay: showsHours ? undefined : 'sunhours' });
    followRun(ui);
    ui.changed();
  }

  const panel = h(
    'section',
    { class: 'study', 'aria-label': 'Sun study', tabindex: -1 },
    h(
      'header',
      null,
      h('h2', null, 'Sun study'),
      level.oculus && button('Go to the beam', () => goToBeam(ui), { class: 'to-beam' }),
      button('', () => setFolded(!isFolded), {
        class: 'fold',
        'aria-label': 'Controls of the sun study',
        'aria-expanded': !isFolded,
      }),
      closeButton('Close the sun study', () => ui.toggleSunStudy()),
    ),
    h(
      'div',
      { class: 'body' },
      diagrams(run),
      dial('Date', longDate(civil.date), dayOf(date), dayOf(`${year}-12-31`), (day) =>
        choose(dateOn(year, day), hour),
      ),
      dial(
        'Time',
        `${timeOf(hour)} solar · ${clockText(level, date, hour)}`,
        Math.round(hour * 60),
        1439,
        (minute) => choose(date, minute / 60),
      ),
      h(
        'div',
        { class: 'chips' },
        h(
          'div',
          null,
          button('Time-lapse', () => setLapsing(!lapsing), { 'aria-pressed': lapsing }),
          button('Sun hours', toggleHours, { 'aria-pressed': showsHours }),
          button('Point ahead', () => pointAt(pointedAhead(game))),
          button('Copy link', () => copyLink(ui)),
        ),
        h(
          'div',
          { role: 'group', 'aria-label': 'Noon on' },
          Object.entries(presets).map(([name, day]) => button(name, () => choose(day, 12))),
        ),
        h(
          'div',
          null,
          h(Field, {
            type: 'date',
            ...DATES,
            'aria-label': 'Day',
            value: civil.date,
            onValue: (day) => chooseByClock(day, timeOf(civil.hours)),
          }),
          h(Field, {
            type: 'time',
            'aria-label': 'Clock',
            value: timeOf(civil.hours),
            onValue: (clock) => chooseByClock(civil.date, clock),
          }),
          button('Now', chooseNow),
        ),
      ),
    ),
  );
  const verb = ui.controls.device === 'touch' ? 'Tap' : 'Click';
  return [
    pointed && h(Ring, { ui, pointed }),
    h(
      'div',
      { class: 'study-notes' },
      showsHours && h(HoursLegend, { clock: run.state }),
      !pointed && h('p', null, `${verb} any surface to see when the sun reaches it`),
      !pointed &&
        run.suspended &&
        h('p', null, `${run.suspended.watching ? 'The replay' : 'Your run'} waits until you close the study`),
    ),
    panel,
    pointed && h(PointCard, { ui, point: pointed.point, onMoment: choose, onClose: () => setPointed(null) }),
  ];
}
