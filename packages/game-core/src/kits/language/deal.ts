import type { Random } from "../../engine/random";
import { guaranteed } from "../../engine/result";
import { FRESH_ROTATION, type Rotation, rotate } from "../../engine/rotation";
import type { Exemplar } from "./brief-schema";
import { type Briefs, briefOf, exemplarsIn, gameOf, symbolOf } from "./briefs";
import type { ConceptSettings } from "./schemas";
import { levelAt } from "./teaching";
import type { Item, Level } from "./template";
import { templateOf } from "./templates";

/** Neither the same position nor the same target comes up more than twice in a row. */
const LONGEST_RUN = 2;

/** One trial as it is laid out. Its retries show the same layout. */
export type Layout = ReturnType<typeof deal>["layout"];

/** What keeps trials balanced from one to the next. */
export interface Dealer {
  readonly positions: Rotation<number>;
  readonly targets: Rotation<string>;
  readonly exemplars: Readonly<Record<string, Rotation<string>>>;
  /** Unfamiliar exemplars that the learner has already been shown. */
  readonly probed: readonly string[];
}

export const newDealer = (probed: readonly string[]): Dealer => ({
  positions: FRESH_ROTATION,
  targets: FRESH_ROTATION,
  exemplars: {},
  probed,
});

interface Table {
  readonly briefs: Briefs;
  readonly settings: ConceptSettings;
  readonly dealer: Dealer;
  readonly trialsDone: number;
}

function nextItem({ briefs, settings, dealer, trialsDone }: Table, level: Level, random: Random) {
  const itemsOf = (key: string) => {
    const target = briefOf(briefs, key);
    const game = gameOf(target, settings.template);
    return templateOf(settings).items({ ...settings, briefs, target, level, game });
  };
  if (templateOf(settings).playsRoutine) {
    const items = settings.targets.flatMap(itemsOf);
    return {
      item: guaranteed(items[trialsDone % items.length], "an item"),
      targets: dealer.targets,
    };
  }
  const { drawn, rotation } = rotate(dealer.targets, settings.targets, LONGEST_RUN, random);
  const items = itemsOf(drawn);
  // A needless draw would change every later one, and so how stored play is replayed.
  const item = items.length > 1 ? random.pick(items) : guaranteed(items[0], "an item");
  return { item, targets: rotation };
}

function nextExemplar({ exemplars, target }: Item, dealer: Dealer, random: Random) {
  const all = exemplars.map((exemplar) => exemplar.asset_key);
  const unseen = all.filter((key) => !dealer.probed.includes(key));
  const before = dealer.exemplars[target.concept_key] ?? FRESH_ROTATION;
  const { drawn, rotation } = rotate(before, unseen.length > 0 ? unseen : all, 1, random);
  return {
    exemplar: guaranteed(exemplars[all.indexOf(drawn)], "an exemplar"),
    exemplars: { ...dealer.exemplars, [target.concept_key]: rotation },
  };
}

/** The picture shown above the cards: in Match, and wherever the instruction is a picture. */
function referenceFor(
  settings: ConceptSettings,
  { target }: Item,
  exemplar: Exemplar,
  random: Random,
) {
  const { asksBy, scoring } = templateOf(settings);
  if (asksBy === "nothing") return null;
  if (asksBy === "word" && settings.instructionForm !== "picture") return null;
  if (settings.identicalMatch && scoring !== "probe") return exemplar.asset_key;
  const plain = exemplarsIn(target, ["isolated", "variation"]);
  return random.pick(plain.filter((other) => other.asset_key !== exemplar.asset_key)).asset_key;
}

const asksBySymbol = (settings: ConceptSettings) =>
  settings.instructionForm === "symbol" && templateOf(settings).asksBy === "word";

export function deal(table: Table, difficulty: number, random: Random) {
  const { settings, dealer } = table;
  const level = levelAt(settings, difficulty);
  const { item, targets } = nextItem(table, level, random);
  const { exemplar, exemplars } = nextExemplar(item, dealer, random);
  const { target, gameKey, nodeKey, instructionKey, scene } = item;

  const distractors = random
    .shuffle(item.distractors(exemplar, random.shuffle).slice(0, level.fieldSize - 1))
    .map(({ conceptKey, pictures }) => ({ conceptKey, assetKey: random.pick(pictures).asset_key }));

  const slots = Array.from({ length: level.fieldSize }, (_, index) => index);
  const position = rotate(dealer.positions, slots, LONGEST_RUN, random);
  const answer = { conceptKey: target.concept_key, assetKey: exemplar.asset_key };
  const layout = {
    conceptKey: target.concept_key,
    gameKey,
    nodeKey,
    instructionKey,
    level: difficulty,
    scene,
    reference: referenceFor(settings, item, exemplar, random),
    /** The instruction, when it is given as a symbol. */
    symbol: asksBySymbol(settings) ? symbolOf(target) : null,
    cards: [...distractors.slice(0, position.drawn), answer, ...distractors.slice(position.drawn)],
    targetIndex: position.drawn,
  };
  const probed =
    exemplar.role === "unfamiliar"
      ? [...new Set([...dealer.probed, exemplar.asset_key])]
      : dealer.probed;
  return { layout, dealer: { positions: position.rotation, targets, exemplars, probed } };
}

export const targetCard = ({ cards, targetIndex }: Layout) =>
  guaranteed(cards[targetIndex], "a target card");
