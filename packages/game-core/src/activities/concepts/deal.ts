import type { Random } from "../../engine/random";
import { guaranteed } from "../../engine/result";
import { FRESH_ROTATION, type Rotation, rotate } from "../../engine/rotation";
import type { Exemplar } from "./brief-schema";
import { type Briefs, briefOf, exemplarsIn, symbolOf } from "./briefs";
import { candidatesBeside } from "./distractors";
import { type Level, levelAt } from "./levels";
import { type Question, questionsAbout } from "./questions";
import type { ConceptSettings } from "./settings-schema";

/** Neither the same position nor the same target comes up more than twice in a row. */
const LONGEST_RUN = 2;

export interface Card {
  readonly assetKey: string;
  readonly conceptKey: string;
}

/** One trial as it is laid out. Its retries show the same layout. */
export interface Layout {
  readonly conceptKey: string;
  readonly gameKey: string;
  readonly nodeKey: string;
  readonly instructionKey: string;
  readonly level: number;
  readonly scene: string | null;
  readonly reference: string | null;
  /** The instruction, when it is given as a symbol. */
  readonly symbol: string | null;
  readonly cards: readonly Card[];
  readonly targetIndex: number;
}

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

/** Routines run whole and in order; other games interleave their targets. */
function nextQuestion(table: Table, level: Level, random: Random) {
  const { briefs, settings, dealer } = table;
  const about = (key: string) => questionsAbout(briefs, settings, briefOf(briefs, key), level);
  if (settings.template === "natural_routine") {
    const steps = settings.targets.flatMap(about);
    const question = guaranteed(steps[table.trialsDone % steps.length], "a routine step");
    return { question, targets: dealer.targets };
  }
  const { drawn, rotation } = rotate(dealer.targets, settings.targets, LONGEST_RUN, random);
  return { question: guaranteed(about(drawn)[0], "a question"), targets: rotation };
}

function nextExemplar({ exemplars, target }: Question, dealer: Dealer, random: Random) {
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
  { template, instructionForm, identicalMatch }: ConceptSettings,
  { target }: Question,
  exemplar: Exemplar,
  random: Random,
): string | null {
  if (template === "natural_routine") return null;
  if (template !== "image_match" && instructionForm !== "picture") return null;
  if (identicalMatch && template !== "probe") return exemplar.asset_key;
  const plain = exemplarsIn(target, ["isolated", "variation"]);
  return random.pick(plain.filter((other) => other.asset_key !== exemplar.asset_key)).asset_key;
}

/** Match asks with its reference picture, and Use must not suggest an answer. */
const asksBySymbol = ({ instructionForm, template }: ConceptSettings) =>
  instructionForm === "symbol" && template !== "image_match" && template !== "natural_routine";

export function deal(table: Table, difficulty: number, random: Random) {
  const { briefs, settings, dealer } = table;
  const level = levelAt(settings, difficulty);
  const { question, targets } = nextQuestion(table, level, random);
  const { exemplar, exemplars } = nextExemplar(question, dealer, random);
  const { target, gameKey, nodeKey, instructionKey, scene } = question;

  const preferred = question.distractors.flatMap((tier) => random.shuffle(tier));
  const distractors = random
    .shuffle(candidatesBeside(briefs, target, exemplar, preferred).slice(0, level.fieldSize - 1))
    .map(({ conceptKey, pictures }) => ({ conceptKey, assetKey: random.pick(pictures).asset_key }));

  const slots = Array.from({ length: level.fieldSize }, (_, index) => index);
  const position = rotate(dealer.positions, slots, LONGEST_RUN, random);
  const layout: Layout = {
    conceptKey: target.concept_key,
    gameKey,
    nodeKey,
    instructionKey,
    level: difficulty,
    scene,
    reference: referenceFor(settings, question, exemplar, random),
    symbol: asksBySymbol(settings) ? symbolOf(target) : null,
    cards: [
      ...distractors.slice(0, position.drawn),
      { conceptKey: target.concept_key, assetKey: exemplar.asset_key },
      ...distractors.slice(position.drawn),
    ],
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
