/** One `localStorage` entry, which is held in memory where the browser will not store it. */
export function entryAt(key: string) {
  let unwritten: string | undefined;
  return {
    read(): string {
      try {
        return unwritten ?? localStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    write(text: string): void {
      try {
        localStorage.setItem(key, text);
        unwritten = undefined;
      } catch {
        unwritten = text;
      }
    },
  };
}
