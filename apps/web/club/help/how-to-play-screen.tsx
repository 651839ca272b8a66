import {
  ATTRIBUTES,
  type Attribute,
  cardOf,
  type Face,
  isSet,
  type Trio,
  VALUES,
} from "@playpath/game-core/cards";
import clsx from "clsx";
import { GraduationCap } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubLink } from "@/club/frame/button";
import { ClubPage, Panel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName, useSetStrings } from "@/kits/cards/board/card-name";
import { WhyNot } from "@/kits/cards/board/why-not";

const PLAIN: Face = { number: 1, colour: "green", shading: "solid", shape: "oval" };

/** Three cards that differ in this attribute alone. */
const varying = (attribute: Attribute) =>
  VALUES[attribute].map((value) => ({ value, card: cardOf({ ...PLAIN, [attribute]: value }) }));

const EXAMPLES = {
  alike: [
    cardOf({ number: 1, colour: "purple", shading: "striped", shape: "diamond" }),
    cardOf({ number: 2, colour: "purple", shading: "striped", shape: "diamond" }),
    cardOf({ number: 3, colour: "purple", shading: "striped", shape: "diamond" }),
  ],
  unlike: [
    cardOf({ number: 1, colour: "orange", shading: "striped", shape: "squiggle" }),
    cardOf({ number: 2, colour: "green", shading: "open", shape: "oval" }),
    cardOf({ number: 3, colour: "purple", shading: "solid", shape: "diamond" }),
  ],
  broken: [
    cardOf({ number: 2, colour: "orange", shading: "solid", shape: "oval" }),
    cardOf({ number: 2, colour: "orange", shading: "solid", shape: "diamond" }),
    cardOf({ number: 2, colour: "green", shading: "solid", shape: "squiggle" }),
  ],
} satisfies Record<string, Trio>;

const TITLE = "font-extrabold text-2xl";
/** Captions under small pictures have no room to double. */
const CAPTIONS = "enlarged:[--text-sm:1.125rem]";
const TOPICS = ["claim", "grow", "end", "hints", "tip", "together"] as const;

function Attributes() {
  const t = useTranslations("club.help.cards");
  const words = useSetStrings();
  const nameOf = useCardName();
  const { appearance } = useClub();
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className={TITLE}>{t("title")}</h2>
      <div className="grid gap-x-8 gap-y-3 sm:grid-cols-2 lg:grid-cols-4">
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute}>
            <h3 className="mb-1 font-bold text-lg">{words(`set.attribute.${attribute}`)}</h3>
            <ul
              className={clsx("grid grid-cols-3 gap-1.5 text-center text-muted text-sm", CAPTIONS)}
            >
              {varying(attribute).map(({ value, card }) => (
                <li key={value}>
                  <CardFace card={card} appearance={appearance} label={nameOf(card)} />
                  {words(`set.value.${value}`)}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Rule() {
  const t = useTranslations("club.help.rule");
  const { appearance } = useClub();
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className={TITLE}>{t("title")}</h2>
      <p className="text-lg">{t("body")}</p>
      <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
        {Object.entries(EXAMPLES).map(([name, cards]) => (
          <div key={name}>
            <h3 className="mb-1 font-bold text-lg">{t(isSet(cards) ? "set" : "notSet")}</h3>
            <WhyNot cards={cards} appearance={appearance} className={clsx("border", CAPTIONS)} />
          </div>
        ))}
      </div>
    </Panel>
  );
}

export function HowToPlayScreen() {
  const t = useTranslations("club.help");
  return (
    <ClubPage
      reading
      title={t("title")}
      lead={t("lead")}
      aside={
        <ClubLink
          to={CLUB_PATHS.tutorial}
          tone="brass"
          icon={GraduationCap}
          className="max-sm:grow"
        >
          {t("tutorial")}
        </ClubLink>
      }
    >
      <Attributes />
      <Rule />
      <Panel className="flex flex-col gap-3">
        <h2 className={TITLE}>{t("table")}</h2>
        <dl className="grid gap-x-8 gap-y-4 sm:grid-cols-2 lg:grid-cols-3">
          {TOPICS.map((topic) => (
            <div key={topic}>
              <dt className="font-bold text-lg">{t(`topics.${topic}.title`)}</dt>
              <dd>{t(`topics.${topic}.body`)}</dd>
            </div>
          ))}
        </dl>
      </Panel>
      <p className="text-center">{t("trademark")}</p>
    </ClubPage>
  );
}
