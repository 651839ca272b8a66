import { MAX_SEED } from "@playpath/game-core";

/** A version 4 UUID. A page on plain HTTP has no `crypto.randomUUID`. */
export function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place, index: number) => {
    const digit = (digits[index] ?? 0) % 16;
    return (place === "y" ? 8 + (digit % 4) : digit).toString(16);
  });
}

export const randomSeed = () => Math.floor(Math.random() * (MAX_SEED + 1));
