// Starts the service worker, and tells one that is waiting which build this page is, so that it can take over.

/** `script` is the address of the page's own. */
export async function keepForOffline(script: string): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const tell = (): void => registration.waiting?.postMessage(script);
  const watch = (): void => registration.installing?.addEventListener('statechange', tell);
  registration.addEventListener('updatefound', watch);
  watch();
  tell();
}
