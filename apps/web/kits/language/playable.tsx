import { type Activity, guaranteed } from "@playpath/game-core";
import {
  briefIn,
  type ConceptSettings,
  exemplarsIn,
  type LanguageGame,
  stepsWithout,
  stringKey,
  stringsIn,
  type Template,
  templateOf,
  withoutConcepts,
} from "@playpath/game-core/language";
import clsx from "clsx";
import { CircleQuestionMark, Equal, Hand, type LucideIcon, Search, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Cover, Listed, Playable, ReleaseReader } from "@/shared/play/playable";
import type { StringKey } from "@/shared/speech/locale";
import { fits } from "./arrangement";
import { Picture } from "./materials";
import { ConceptScreen } from "./screen";

/** Only teaching pictures: a menu must not use up a probe's unfamiliar exemplar or its foils. */
interface Pictures {
  readonly plain: string;
  readonly other: string;
  readonly scene: string | undefined;
}

const CARD = "aspect-square shrink-0 rounded-[16%] bg-card shadow-soft";

const card = (src: string, size: string) => <Picture src={src} className={clsx(CARD, size)} />;

const blank = (Icon: LucideIcon, size: string) => (
  <span className={clsx(CARD, "grid place-items-center", size)}>
    <Icon size="55%" strokeWidth={1.5} />
  </span>
);

const seal = (Icon: LucideIcon, place: string) => (
  <span className={clsx("grid size-[22cqw] place-items-center rounded-full bg-current", place)}>
    <Icon size="58%" className="text-card" />
  </span>
);

type Look = Template["look"];

const TINTS: Record<Look["colour"], string> = {
  sea: "bg-sea-soft text-sea",
  moss: "bg-moss-soft text-moss",
  plum: "bg-plum-soft text-plum",
  clay: "bg-clay-soft text-clay",
  ochre: "bg-ochre-soft text-ochre",
};

/** Each game has its own arrangement as well as its own colour. */
const ART: Record<Look["cover"], (pictures: Pictures) => ReactNode> = {
  card: ({ plain }) => (
    <>
      {card(plain, "w-[43cqw]")}
      {seal(Search, "-ms-[9cqw] mt-[22cqw]")}
    </>
  ),
  pair: ({ plain, other }) => (
    <>
      {card(plain, "w-[34cqw]")}
      <Equal className="size-[16cqw] px-[1cqw]" strokeWidth={2.5} />
      {card(other, "w-[34cqw]")}
    </>
  ),
  row: ({ other }) => (
    <>
      {blank(CircleQuestionMark, "w-[25cqw] translate-y-[3cqw] -rotate-8")}
      {card(other, "mx-[2cqw] w-[34cqw]")}
      {blank(CircleQuestionMark, "w-[25cqw] translate-y-[3cqw] rotate-8")}
    </>
  ),
  scene: ({ plain, scene }) => (
    <>
      {scene && <Picture src={scene} className="absolute size-full object-cover" />}
      {card(plain, "absolute start-[4cqw] bottom-[4cqw] w-[27cqw]")}
      {seal(Hand, "absolute end-[4cqw] bottom-[4cqw]")}
    </>
  ),
  new_card: ({ plain }) => (
    <>
      {card(plain, "w-[28cqw] translate-y-[4cqw] -rotate-8")}
      {blank(Sparkles, "-ms-[4cqw] w-[42cqw] rotate-4 border-2 border-current border-dashed")}
    </>
  ),
};

async function coverOf(
  { template, targets, excluded }: ConceptSettings,
  reader: ReleaseReader,
  language: string,
): Promise<Cover> {
  const releases = await Promise.all(targets.map((key) => reader.open("concept", key)));
  const first = guaranteed(releases[0], "a target");
  const brief = withoutConcepts(briefIn(first), excluded);
  const picture = (role: "isolated" | "variation") =>
    reader.picture(first, guaranteed(exemplarsIn(brief, [role])[0], `an ${role} picture`).file);
  const { colour, cover } = templateOf({ template }).look;
  const [step] = cover === "scene" ? stepsWithout(brief, excluded) : [];
  const [plain, other, scene] = await Promise.all([
    picture("isolated"),
    picture("variation"),
    step?.scene ? reader.picture(first, step.scene.file) : undefined,
  ]);

  const labels = releases.flatMap(
    (one) => stringsIn(one, language)[stringKey.label(one.key)] ?? [],
  );
  return {
    caption: labels.join(" · "),
    art: (
      <span
        className={clsx(
          "@container relative flex size-full items-center justify-center",
          TINTS[colour],
        )}
      >
        {ART[cover]({ plain, other, scene })}
      </span>
    ),
  };
}

/** The kit is part of the learner's page, so its games have no code to wait for. */
export function listedLanguageGame(rules: Activity<LanguageGame>): Listed {
  const playable: Playable<LanguageGame> = {
    rules,
    cover: coverOf,
    filesOf: ({ pictures, recordings }) => Object.values({ ...pictures, ...recordings }),
    begin: (mode) => ({ type: "begin", mode }),
    Screen: ConceptScreen,
    interruption: ({ paused }) => (paused ? "paused" : null),
    fits,
  };
  return {
    hazard: rules.hazard,
    title: ({ template }: ConceptSettings): StringKey => `concepts.title.${template}`,
    load: async () => playable,
  };
}
