// Lanterns, a second game on rotunda/engine. Walk into a paper lantern to light it, and it floats up.
// Each one brings the evening nearer, so light them all and night falls.

import * as engine from 'rotunda/engine';
import peristyle from './peristyle.json' with { type: 'json' };

const { vector, sinDegrees: sin, cosDegrees: cos } = engine;
const POMPEII = { latitude: 40.75, longitude: 14.49 };
const STEP_MS = 8;
/** Metres a second, degrees a second, and degrees a mouse pixel. */
const [WALK, TURN, LOOK] = [4, 120, 0.14];

// The level has a key of this game's own.
const level = engine.levelFormat({ lanterns: engine.listOf(engine.point3, 100) }).validateLevel(peristyle);
const world = engine.compile(level);
const player = engine.createBody(
  world,
  { radius: 0.3, height: 1.8, step: 0.4 },
  level.start[0],
  level.start[1],
)!;
const lanterns = level.lanterns.map((at) => ({ at: vector(...at), litFor: 0 }));
const moment = engine.createMoment();
const { camera } = moment;
[player.heading, camera.pitch] = [level.start[2], level.start[3]];
let hour = 17.2;

const [PAPER, HALO] = [0, 1];
const sprites = engine.paintSprites([
  (brush, x, y) => {
    const body = Math.hypot(x / 0.8, y / 0.9) - 1;
    const cap = Math.max(Math.abs(x) - 0.32, Math.abs(y) - 0.97);
    const ribs = 0.88 + 0.12 * Math.cos(42 * (y - 0.08 * x * x));
    brush.grey(Math.abs(y) > 0.83 ? 0.02 : ribs * (0.3 + 0.9 * Math.max(0, -body)));
    brush.alpha = brush.inside(Math.min(body, cap));
  },
  (brush, x, y) => (brush.alpha = Math.max(0, 1 - Math.hypot(x, y)) ** 3),
]);

const life = new AbortController();
const stage = document.querySelector<HTMLElement>('#stage')!;
const keys = { ahead: ['KeyW', 'ArrowUp'], back: ['KeyS', 'ArrowDown'], left: ['KeyA'], right: ['KeyD'] };
const move = { up: 'ahead', down: 'back', left: 'left', right: 'right' } as const;
const scheme = { keys: { ...keys, turnLeft: ['ArrowLeft'], turnRight: ['ArrowRight'] }, move };
const input = new engine.ActionInput(scheme, stage, life.signal, window);
if (input.device === 'touch') engine.addTouch(stage, stage, input);
else stage.onclick = () => input.mouse.lock();

/** The rules. */
function step(seconds: number): void {
  const [ahead, right] = [input.axis('ahead', 'back'), input.axis('right', 'left')];
  const pace = (WALK * seconds) / Math.max(1, Math.hypot(ahead, right));
  player.heading += input.axis('turnRight', 'turnLeft') * TURN * seconds;
  const [east, north] = [sin(player.heading) * pace, cos(player.heading) * pace];
  engine.moveBody(
    world,
    player,
    vector(east * ahead + north * right, north * ahead - east * right, -seconds),
  );
  for (const lantern of lanterns) {
    const isNear = Math.hypot(lantern.at[0] - player.position[0], lantern.at[1] - player.position[1]) < 1.2;
    if (isNear || lantern.litFor > 0) lantern.litFor += seconds;
  }
  const lit = lanterns.filter(({ litFor }) => litFor > 0).length;
  hour = Math.min(hour + 0.2 * seconds, 17.2 + (2.8 * lit) / lanterns.length);
  moment.seconds += seconds;
  const score = lit < lanterns.length ? `${lit} of ${lanterns.length} lanterns` : 'Good night';
  if (document.title !== score) document.querySelector('output')!.value = document.title = score;
}

function addBall(sprite: number, centre: engine.Vec3, radius: number, colour: engine.Vec3): engine.Billboard {
  const ball = moment.billboards.add(engine.BALL, sprite);
  ball.a[0] = ball.b[1] = ball.c[2] = radius;
  ball.centre.set(centre);
  ball.colour.set(colour);
  return ball;
}

/** Fills in the moment, which is all that the engine knows of this game. */
function describe(): engine.Moment {
  camera.position.set(player.position);
  camera.position[2] += 1.6;
  camera.heading = player.heading;
  moment.sun.set(engine.sunPosition(POMPEII, '2027-06-21', hour).direction);
  moment.billboards.count = 0;
  lanterns.forEach(({ at, litFor }, i) => {
    const centre = at.with(2, at[2] + 1.6 * Math.tanh(litFor / 3) + 0.08 * Math.sin(moment.seconds + 2 * i));
    const light = presenter.streamer
      ? engine.ambientAt(vector(), presenter.streamer.resources.lighting, centre)[1]
      : 0;
    const flame = Math.min(litFor, 1);
    addBall(
      PAPER,
      centre,
      0.35,
      vector(2.4 * light + flame, 0.25 * light + 0.42 * flame, 0.12 * light + 0.08 * flame),
    );
    Object.assign(addBall(HALO, centre, 1.1, vector(1, 0.4, 0.08)), { opacity: 0.5 * flame, bias: 0.1 });
  });
  return moment;
}

const presenter = new engine.Presenter(stage, life.signal);
await presenter.load(world, describe(), { sprites });
const clock = new engine.StepClock(STEP_MS);
new engine.Loop((ms) => {
  player.heading += input.looked.right * LOOK;
  camera.pitch = engine.clamp(camera.pitch + input.looked.up * LOOK, -60, 60);
  input.forget();
  for (let steps = clock.add(Math.min(ms, 200)); steps > 0; steps--) step(STEP_MS / 1000);
  presenter.draw(describe(), ms);
}).run(true);
