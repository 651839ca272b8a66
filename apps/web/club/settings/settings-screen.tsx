import { TEXT_SCALES } from "@playpath/game-core";
import clsx from "clsx";
import { Eye, Layers, Pointer, Volume2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice, Toggle } from "@/club/frame/controls";
import { ClubPage, TitledPanel } from "@/club/frame/page";
import { RuleChoices } from "@/club/setup/setup-layout";
import { useClub } from "@/club/store/club";
import { CARD_SIZES, CLUB_METHODS } from "@/club/store/save";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName } from "@/kits/cards/board/card-name";
import { tableStyle } from "@/kits/cards/board/looks";
import { useSetSound } from "@/kits/cards/sound";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { SwitchAssignment, VoiceChoice } from "@/shared/play/device-settings";

export function SettingsScreen() {
  const t = useTranslations("club.settings");
  const { matchOptions, change } = useClub();
  return (
    <ClubPage title={t("title")} lead={t("lead")}>
      <div className="grid items-start gap-6 md:grid-cols-2 [&>*]:min-w-0">
        <div className="flex flex-col gap-6">
          <TitledPanel icon={Pointer} title={t("parts.access")}>
            <AccessSettings />
          </TitledPanel>
          <TitledPanel icon={Volume2} title={t("parts.sound")}>
            <SoundSettings />
          </TitledPanel>
          <TitledPanel icon={Layers} title={t("parts.rules")}>
            <RuleChoices
              rules={["boardSize", "penalty"]}
              options={matchOptions}
              onChange={change}
            />
          </TitledPanel>
        </div>
        <TitledPanel icon={Eye} title={t("parts.cards")}>
          <CardSettings />
        </TitledPanel>
      </div>
    </ClubPage>
  );
}

const TIMINGS_MS = {
  scanIntervalMs: [1_000, 1_500, 2_000, 3_000, 5_000, 10_000],
  minimumCueMs: [0, 250, 500, 750],
  dwellMs: [500, 800, 1_200, 2_000, 3_000, 5_000],
};

function Timing({ setting }: { setting: keyof typeof TIMINGS_MS }) {
  const t = useTranslations("club.settings");
  const { settings, setTrial } = useClub();
  return (
    <Choice
      label={t(setting)}
      options={TIMINGS_MS[setting]}
      value={settings[setting]}
      nameOf={(ms) => t("seconds", { seconds: ms / 1_000 })}
      onChange={(ms) => ms !== settings[setting] && setTrial({ [setting]: ms })}
    />
  );
}

function AccessSettings() {
  const t = useTranslations("club.settings.method");
  const { settings, change, setTrial } = useClub();
  const { method } = settings;
  return (
    <>
      <Choice
        label={t("label")}
        hint={t("hint")}
        options={CLUB_METHODS}
        value={method}
        nameOf={(option) => t(`${option}.name`)}
        detailOf={(option) => t(`${option}.detail`)}
        onChange={(option) => option !== method && setTrial({ method: option })}
      />
      {method === "dwell" && <Timing setting="dwellMs" />}
      {method === "auto_scan" && <Timing setting="scanIntervalMs" />}
      {(method === "auto_scan" || method === "step_scan") && (
        <>
          <Timing setting="minimumCueMs" />
          <Toggle setting="spokenScanning" />
          <SwitchAssignment
            method={method}
            switches={settings.switches}
            onChange={(switches) => change({ switches })}
          />
        </>
      )}
    </>
  );
}

const VOLUMES = [0, 0.3, 0.6, 1];
const TOASTS_MS = [1_500, 3_000, 6_000, 12_000];

function SoundSettings() {
  const t = useTranslations("club.settings");
  const { settings, change } = useClub();
  const hasVoice = useVoice().installed;

  // The sample waits for a render, so that it plays at the new level.
  const [samples, setSamples] = useState(0);
  const play = useSetSound(settings);
  useOnChange(samples, () => samples > 0 && play("valid"));

  return (
    <>
      <Choice
        label={t("volume.label")}
        options={VOLUMES}
        value={settings.volume}
        nameOf={(level) => (level ? t("percent", { percent: level * 100 }) : t("volume.off"))}
        onChange={(volume) => {
          change({ volume });
          setSamples(samples + 1);
        }}
      />
      <Toggle setting="haptics" />
      <Toggle setting="speech" />
      {settings.speech && <VoiceChoice />}
      {settings.speech && !hasVoice && (
        <p role="status" className="rounded-base bg-attention-soft p-3 text-attention">
          {t("noVoice")}
        </p>
      )}
      <Choice
        label={t("toast")}
        options={TOASTS_MS}
        value={settings.toastMs}
        nameOf={(ms) => t("seconds", { seconds: ms / 1_000 })}
        onChange={(toastMs) => change({ toastMs })}
      />
    </>
  );
}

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

function CardSettings() {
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
