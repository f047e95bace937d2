// What stays on screen during play: the sigils, the score and the clocks, the way to the goal, captions, and
// the buttons. It is told of every frame, and touches the page only when something has changed.

import { DEGREE } from '../../engine/math/trig.ts';
import { vector } from '../../engine/math/vector.ts';
import { goalOf, goalPoint } from '../rules/goal.ts';
import { EYE_HEIGHT } from '../rules/player.ts';
import { timeOf } from '../rules/scene.ts';
import { lineOfSight } from '../../engine/world/trace.ts';
import { h, icon } from '../../platform/dom.ts';
import type { Command } from '../input/bindings.ts';
import type { Run } from '../run.ts';
import { toolButton, TOOLS } from './buttons.ts';
import { ICONS, PLANETS } from './symbols.ts';
import { capitalised, durationOf, lastTaskOf } from './words.ts';

/** A function that acts only when it is given a new whole number. */
function whenChanged(act: (value: number) => void): (value: number) => void {
  let shown: number | null = null;
  return (value) => {
    if (value !== shown) act((shown = value));
  };
}

export class Hud {
  readonly element: HTMLElement;
  private readonly readout = h('div', { class: 'readout' });
  private readonly messages = h('div', { class: 'messages' });
  private readonly announcer = h('div', { class: 'unseen', role: 'status' });
  private readonly caption = h('div', { class: 'caption', role: 'status' });
  private hint = h('p');
  private run: Run | null = null;
  private refresh = (): void => {};

  constructor(command: (command: Command) => void) {
    const buttons = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).map((name) => toolButton(name, command));
    const tools = h('div', { class: 'tools' }, ...buttons);
    const foot = h('div', { class: 'foot' }, this.hint, this.caption);
    this.element = h('div', { class: 'hud' }, this.readout, tools, this.messages, foot, this.announcer);
  }

  update(run: Run): void {
    if (run !== this.run) this.build((this.run = run));
    this.refresh();
  }

  /** A new element starts the fade afresh. */
  showHint(text: string): void {
    this.hint.replaceWith((this.hint = h('p', { class: 'hint' }, text)));
  }

  private build({ world, state }: Run): void {
    const { level } = world;
    const planets = (level.sigils ?? []).map(({ planet }) => planet);
    const timed = goalOf(level) !== 'none';
    const marks = planets.map((planet) => h('span', {}, icon(PLANETS[planet])));
    const sigils = h('div', { class: 'sigils', role: 'img' }, ...marks);
    const [score, elapsed, sundial, distance] = [h('b'), h('b'), h('b'), h('b')];
    const figure = (label: string, value: Node) => h('span', {}, h('small', {}, label), ' ', value);
    const arrow = icon(ICONS.arrow);
    const guide = h('p', { class: 'guide', hidden: true }, arrow, lastTaskOf(level), ' ', distance);
    const figures = timed ? [figure('Score', score), figure('Time', elapsed)] : [];
    if (level.oculus || !timed) figures.push(figure('Sun', sundial));
    this.readout.replaceChildren(
      ...(marks.length ? [sigils] : []),
      h('div', { class: 'figures' }, ...figures),
    );
    this.messages.replaceChildren(guide);
    this.element.classList.toggle('visit', !timed);

    const showSigils = whenChanged((count) => {
      const latest = marks.findIndex((mark, i) => state.taken[i] && !mark.className);
      marks.forEach((mark, i) => mark.classList.toggle('taken', state.taken[i]));
      const tally = `${count} of ${marks.length} sigils`;
      sigils.setAttribute('aria-label', tally);
      const next = count === marks.length && goalOf(level) !== 'sigils' ? ` ${lastTaskOf(level)}.` : '';
      this.announcer.textContent = latest < 0 ? '' : `${capitalised(planets[latest])}: ${tally}.${next}`;
    });
    const showScore = whenChanged((points) => (score.textContent = `${points}`));
    const showElapsed = whenChanged((seconds) => (elapsed.textContent = durationOf(seconds)));
    const showSundial = whenChanged((minutes) => (sundial.textContent = timeOf(minutes / 60)));
    const showBearing = whenChanged((degrees) => (arrow.style.rotate = `${degrees}deg`));
    const showGuide = whenChanged((shown) => (guide.hidden = !shown));
    const showDistance = whenChanged((metres) => {
      guide.classList.toggle('lost', metres < 0);
      distance.textContent = `${metres} m`;
    });
    const showCaption = whenChanged((index) => {
      const caption = level.captions?.[index];
      this.caption.replaceChildren(...(caption ? [h('b', {}, caption.title), h('p', {}, caption.text)] : []));
    });

    const [goal, eye] = [vector(), vector()];
    this.refresh = () => {
      showSigils(state.sigils);
      showScore(state.score);
      showElapsed(Math.floor(state.seconds));
      showSundial(Math.round(state.hour * 60));
      showCaption(state.caption);
      const guiding = !state.won && goalPoint(world, state, goal);
      showGuide(Number(guiding));
      if (!guiding) return;
      eye.set(state.player.position);
      eye[2] += EYE_HEIGHT;
      goal[2] += EYE_HEIGHT;
      // Beyond a portal, the straight way to the goal says nothing of the real one.
      if (world.hasLinks && !lineOfSight(world, eye, goal)) return showDistance(-1);
      const east = goal[0] - state.player.position[0];
      const north = goal[1] - state.player.position[1];
      showDistance(Math.round(Math.sqrt(east * east + north * north)));
      showBearing(Math.round(Math.atan2(east, north) / DEGREE - state.player.heading));
    };
  }
}
