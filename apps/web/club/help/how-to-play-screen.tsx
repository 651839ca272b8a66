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
import { ClubLink } from "@/club/frame/controls";
import { ClubPage, TitledPanel } from "@/club/frame/page";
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

/** Captions under small pictures have no room to double. */
const CAPTIONS = "enlarged:[--text-sm:1.125rem]";
const TOPICS = ["claim", "grow", "end", "hints", "tip", "together"] as const;

function Attributes() {
  const t = useTranslations("club.help.cards");
  const words = useSetStrings();
  const nameOf = useCardName();
  const { appearance } = useClub();
  return (
    <TitledPanel title={t("title")}>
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
    </TitledPanel>
  );
}

function Rule() {
  const t = useTranslations("club.help.rule");
  const { appearance } = useClub();
  return (
    <TitledPanel title={t("title")}>
      <p className="text-lg">{t("body")}</p>
      <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
        {Object.entries(EXAMPLES).map(([name, cards]) => (
          <div key={name}>
            <h3 className="mb-1 font-bold text-lg">{t(isSet(cards) ? "set" : "notSet")}</h3>
            <WhyNot cards={cards} appearance={appearance} className={clsx("border", CAPTIONS)} />
          </div>
        ))}
      </div>
    </TitledPanel>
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
      <TitledPanel title={t("table")}>
        <dl className="grid gap-x-8 gap-y-4 sm:grid-cols-2 lg:grid-cols-3">
          {TOPICS.map((topic) => (
            <div key={topic}>
              <dt className="font-bold text-lg">{t(`topics.${topic}.title`)}</dt>
              <dd>{t(`topics.${topic}.body`)}</dd>
            </div>
          ))}
        </dl>
      </TitledPanel>
      <p className="text-center">{t("trademark")}</p>
    </ClubPage>
  );
}
