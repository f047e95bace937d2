// Starts and ends every worker that a page uses, wherever the package was loaded from.

import { wrap } from 'comlink';
import type { Thread } from '../../engine/resources/worker-pool.ts';

export type { Thread };

/** By the address of the script that each imports. They are few, and are kept for the life of the page. */
const importers = new Map<string, string>();

/** A worker's script must have the page's origin, but it may import one that has not. */
function localAddress(address: string): string {
  const { origin, href } = new URL(address, location.href);
  const script = `import ${JSON.stringify(href)};`;
  // A sandboxed frame has no origin, and there Chrome starts no module from a blob.
  if (window.origin === 'null') return `data:text/javascript,${encodeURIComponent(script)}`;
  if (origin === window.origin) return href;
  if (!importers.has(href))
    importers.set(href, URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  return importers.get(href)!;
}

/** `address` comes from `import address from './some-worker.ts?worker&url'`. */
export function startThread<Api>(address: string, onError: (event: Event) => void): Thread<Api> {
  const worker = new Worker(localAddress(address), { type: 'module' });
  // Comlink holds the worker until `remote` is collected, and the worker's listeners lead back to whatever
  // holds `remote`. So nothing is freed unless they are all removed, Comlink's own included.
  const listening = new AbortController();
  const { signal } = listening;
  worker.addEventListener('error', onError, { signal });
  return {
    remote: wrap<Api>({
      postMessage: worker.postMessage.bind(worker),
      addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
      removeEventListener: worker.removeEventListener.bind(worker),
    }),
    end() {
      worker.terminate();
      // The default reason is an exception, whose stack would hold the callers.
      listening.abort('ended');
    },
  };
}
