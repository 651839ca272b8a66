/** Whoever wants to hear of a change. `subscribe` gives the way to stop. */
export function createListeners<News extends unknown[] = []>() {
  const listeners = new Set<(...news: News) => void>();
  return {
    subscribe(listener: (...news: News) => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    announce(...news: News): void {
      for (const listener of listeners) listener(...news);
    },
  };
}
