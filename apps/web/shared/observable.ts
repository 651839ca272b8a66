import { createListeners } from "./browser/listeners";

/** A value that changes outside React. `useSyncExternalStore` takes its `subscribe` and `get`. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function createObservable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const listeners = createListeners();
  return {
    get: () => current,
    set(value) {
      current = value;
      listeners.announce();
    },
    subscribe: listeners.subscribe,
  };
}
