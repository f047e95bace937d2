// Small helpers for the DOM. Styles go through the CSS object model, which a strict content security policy allows.

/** Even setting the same size reallocates the drawing buffer, and iOS loses the context after too many. */
export function resize(canvas: HTMLCanvasElement | OffscreenCanvas, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export function adoptStyles(root: ShadowRoot | Document, css: string, signal?: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal?.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}

/** Listens until the signal aborts, which is how `destroy` lets go of every listener at once. */
export function listen<E extends Event>(
  target: EventTarget,
  types: string,
  signal: AbortSignal,
  listener: (event: E) => void,
): void {
  for (const type of types.split(' ')) target.addEventListener(type, listener as EventListener, { signal });
}

/** The element that an event started on, even inside a shadow root. */
export const sourceOf = (event: Event): Element | null => {
  const [source] = event.composedPath();
  return source instanceof Element ? source : null;
};

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Milliseconds. While a window is being dragged or a phone turned, the old frame is stretched instead. */
const RESIZE_MS = 150;

/** Calls the listener once the element's size, or the screen's pixel ratio, has stopped changing. */
export function onResize(element: Element, signal: AbortSignal, listener: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const resized = () => {
    clearTimeout(timer);
    timer = setTimeout(listener, RESIZE_MS);
  };
  const observer = new ResizeObserver(resized);
  observer.observe(element);
  // Moving to another screen can change the pixel ratio alone.
  listen(window, 'resize', signal, resized);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}
