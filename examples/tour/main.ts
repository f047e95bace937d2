// A tour that follows the page's scroll position. Each section of index.html names a view, and the camera and the
// sun move between the views of the two sections nearest the top of the window.

import { mount, type Scene } from 'rotunda';

const sections = [...document.querySelectorAll('section')];
/** Each is x, y, heading, pitch and the solar hour. */
const views = sections.map(({ dataset }) => dataset.view!.split(',').map(Number));

function sceneNow(): Scene {
  const progress = Math.min(Math.max(scrollY / sections[0].offsetHeight, 0), views.length - 1);
  const from = Math.min(Math.floor(progress), views.length - 2);
  const share = progress - from;
  const eased = share * share * (3 - 2 * share);
  const [x, y, heading, pitch, hour] = views[from].map(
    (value, i) => value + (views[from + 1][i] - value) * eased,
  );
  return { pose: [x, y, heading, pitch], time: new Date(hour * 3_600_000).toISOString().slice(11, 19) };
}

const tour = mount(
  document.querySelector<HTMLElement>('#view')!,
  { ...sceneNow(), camera: 'true', rain: 0 },
  { ui: false },
);
await tour.ready;
const follow = () => tour.set(sceneNow());
addEventListener('scroll', follow, { passive: true });
follow();
