const wordsIn = (text: string) => text.trim().split(/\s+/);

const FIRSTS = wordsIn(`
  Amber Bold Brisk Bright Calm Clever Copper Coral Dapper Deft Eager Gallant Gentle Golden Hazel
  Indigo Jade Keen Lively Lucky Merry Mellow Nimble Noble Plucky Quick Quiet Russet Silver
  Steady Swift Velvet
`);
const SECONDS = wordsIn(`
  Badger Bison Crane Curlew Dolphin Falcon Finch Fox Gazelle Hare Heron Ibis Jaguar Kestrel Lark
  Lynx Magpie Marten Merlin Osprey Otter Owl Panda Panther Puffin Raven Robin Starling Swan
  Tiger Wolf Wren
`);

/** A name's number is a place in each list, so words added at the ends change nobody's name. */
const PLACES = 100;

/** Players type nothing, so a name can neither identify nor offend. Any whole number gives one. */
export function playerName(number: number): string {
  const first = FIRSTS[Math.floor(number / PLACES) % FIRSTS.length];
  return `${first} ${SECONDS[(number % PLACES) % SECONDS.length]}`;
}

/** Null for a name that `playerName` cannot make. */
export function numberOfName(name: string): number | null {
  const [first = "", second = ""] = name.split(" ");
  const number = FIRSTS.indexOf(first) * PLACES + SECONDS.indexOf(second);
  return number >= 0 && playerName(number) === name ? number : null;
}

/** `random` gives numbers from 0 up to 1. */
export function drawName(random: () => number): number {
  const anyOf = (words: readonly string[]) => Math.floor(random() * words.length);
  return anyOf(FIRSTS) * PLACES + anyOf(SECONDS);
}
