// The page. The part of its address after # chooses the game, the lab or the editor, and the part after ? is
// the scene. A published site has only the game, and only its own level.

import { messageOf } from './platform/dom.ts';
import { mount, type Handle } from './game/mount.ts';
import { parseScene } from './game/rules/scene.ts';
import { IS_PUBLISHED } from './platform/published.ts';
import { isSupported, NEEDS } from './platform/support.ts';

declare global {
  interface Window {
    rotunda?: Handle;
  }
}

type Close = () => void;
type Query = Record<string, string>;

const page = document.querySelector<HTMLElement>('#page')!;

/** Each downloads its tool, and gives the function that opens it. */
const TOOLS: Record<string, (query: Query) => Promise<() => Close>> = {
  async compare(query) {
    const { openLab } = await import('./tools/lab/lab.ts');
    const scene = parseScene(query);
    return () => openLab(page, scene);
  },
  async edit() {
    const { openEditor } = await import('./tools/editor/editor.ts');
    return () => openEditor(page);
  },
};

function openGame(query: Query): Close {
  const game = (window.rotunda = mount(page, query, { wholePage: true }));
  return () => {
    game.destroy();
    delete window.rotunda;
  };
}

/** Waits for the game, if that is what is opening, so as not to slow its start. */
async function startServiceWorker(): Promise<void> {
  if (!import.meta.env.PROD) return;
  await Promise.allSettled([window.rotunda?.ready]);
  try {
    const { keepForOffline } = await import('./platform/offline/register.ts');
    await keepForOffline(import.meta.url);
  } catch {
    // A sandboxed frame, or a page that is not secure, has no service worker, and plays online only.
  }
}

let shown: string | null = null;
let close: Close | null = null;

async function route(): Promise<void> {
  const name = IS_PUBLISHED ? '' : (/^#(compare|edit)\b/.exec(location.hash)?.[1] ?? '');
  if (name === shown) return;
  shown = name;
  const query = Object.fromEntries(new URLSearchParams(location.search));
  if (IS_PUBLISHED) delete query.level;
  let open = (): Close => openGame(query);
  let problem = '';
  try {
    if (!IS_PUBLISHED && name) open = await TOOLS[name](query);
  } catch (error) {
    problem = `That page could not be opened. ${messageOf(error)}`;
  }
  if (shown !== name) return;
  close?.();
  page.replaceChildren();
  page.dataset.route = problem ? 'problem' : name;
  close = problem ? null : open();
  if (problem)
    page.append(
      alertOf(problem),
      Object.assign(textIn('a', 'Back to the game'), { href: location.pathname }),
    );
  await startServiceWorker();
}

// Plain DOM calls, since an unsupported browser has to be able to show these.
function textIn(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function alertOf(text: string): HTMLElement {
  const alert = textIn('p', text);
  alert.setAttribute('role', 'alert');
  return alert;
}

if (isSupported()) {
  // The lab rewrites the query as well, and then Back brings no hashchange. Any change of hash brings this.
  window.addEventListener('popstate', () => void route());
  void route();
} else {
  page.textContent = '';
  page.append(textIn('h1', document.title), alertOf(NEEDS));
}
