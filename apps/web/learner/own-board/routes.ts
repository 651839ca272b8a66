import type { DeviceBoard } from "@playpath/clinic";

export type Route = DeviceBoard["routes"][string];

/**
 * Whether someone who presses live buttons at random would say each word equally often. If not, as
 * with one word in Drinks and two in Toys, chance would no longer be one in the number of cards.
 */
export function isEven(routes: readonly Route[]): boolean {
  const presses = routes.flat();
  const liveOn = (page: number) =>
    new Set(presses.filter((press) => press.page === page).map(({ cell }) => cell)).size;
  return routes.every(
    (route) => route.reduce((odds, { page }) => odds * liveOn(page), 1) === routes.length,
  );
}
