// Typed events. A listener that throws is reported, and stops neither the other listeners nor the sender.

type Listener<Value> = (value: Value) => void;

/** `Events` maps each event's name to the value that it carries. */
export class Emitter<Events> {
  /** A list is replaced, never changed, so a listener may add or remove others. */
  private listeners: { [Name in keyof Events]?: Listener<Events[Name]>[] } = {};

  /** Returns the function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    const own: typeof listener = (value) => listener(value);
    this.listeners[name] = [...(this.listeners[name] ?? []), own];
    return () => void (this.listeners[name] = this.listeners[name]?.filter((other) => other !== own));
  }

  /** Returns whether anything listened. */
  emit<Name extends keyof Events>(name: Name, value: Events[Name]): boolean {
    const listeners = this.listeners[name] ?? [];
    for (const listener of listeners) {
      try {
        if (this.listeners[name]?.includes(listener)) listener(value);
      } catch (error) {
        reportError(error);
      }
    }
    return listeners.length > 0;
  }

  clear(): void {
    this.listeners = {};
  }
}
