import { TEXT_SCALES } from "@playpath/game-core";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Choice, Toggle } from "@/club/frame/choice";
import { useClub } from "@/club/store/club";
import { CARD_SIZES } from "@/club/store/settings";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName } from "@/kits/cards/board/card-name";
import { tableStyle } from "@/kits/cards/board/looks";

/** Between them, every colour, shading and shape. */
const SAMPLES = [5, 42, 73];
const WIDTHS = { small: "w-[23%]", medium: "w-[27%]", large: "w-[31%]" };

function CardPreview() {
  const t = useTranslations("club.settings");
  const nameOf = useCardName();
  const { appearance } = useClub();
  return (
    <figure
      aria-label={t("preview")}
      style={tableStyle(appearance.table, appearance.highContrast)}
      className="flex aspect-7/2 items-center justify-evenly rounded-base"
    >
      {SAMPLES.map((card) => (
        <CardFace
          key={card}
          card={card}
          label={nameOf(card)}
          appearance={appearance}
          className={clsx(
            "transition-[width]",
            WIDTHS[appearance.cardSize],
            !appearance.flat && "drop-shadow-lg",
          )}
        />
      ))}
    </figure>
  );
}

export function CardSettings() {
  const t = useTranslations("club.settings");
  const { settings, change } = useClub();
  return (
    <>
      <CardPreview />
      <Toggle setting="colourBlind" />
      <Toggle setting="shapeAssist" />
      <Choice
        label={t("cardSize.label")}
        options={CARD_SIZES}
        value={settings.cardSize}
        nameOf={(size) => t(`cardSize.${size}`)}
        onChange={(cardSize) => change({ cardSize })}
      />
      <Toggle setting="highContrast" />
      <Toggle setting="flat" />
      <Choice
        label={t("motion.label")}
        options={[false, true]}
        value={settings.reducedMotion}
        nameOf={(reduced) => t(reduced ? "motion.reduced" : "motion.device")}
        onChange={(reducedMotion) => change({ reducedMotion })}
      />
      <Choice
        label={t("textScale.label")}
        options={TEXT_SCALES}
        value={settings.textScale}
        nameOf={(percent) => t("percent", { percent })}
        onChange={(textScale) => change({ textScale })}
      />
    </>
  );
}
