import type { AccessProfile } from "@playpath/game-core";
import { Card, LinkButton } from "@playpath/ui";
import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { scans } from "@/shared/learners/methods";
import { accessPath } from "@/shared/staff-pages/learner-paths";
import { Fact, Facts } from "../facts";

const listed = (...facts: (string | false)[]) => facts.filter(Boolean).join(" · ");

interface AccessSummaryProps {
  learnerId: string;
  profile: AccessProfile;
}

export function AccessSummary({ learnerId, profile }: AccessSummaryProps) {
  const t = useTranslations("needs.access");
  const { method, minimumCueMs, minimumHoldMs, textScale } = profile;
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <LinkButton href={accessPath(learnerId)} icon={SlidersHorizontal}>
          {t("edit")}
        </LinkButton>
      }
    >
      <Facts>
        <Fact term={t("responding")}>
          {listed(
            t(`methods.${method}.name`),
            method === "auto_scan" && t("facts.scan", { seconds: profile.scanIntervalMs / 1000 }),
            method === "auto_scan" && profile.screenSwitch && t("screenSwitch"),
            method === "auto_scan" && profile.holdToScan && t("holdToScan"),
            minimumHoldMs > 0 && t("facts.hold", { seconds: minimumHoldMs / 1000 }),
            method === "dwell" && t("facts.dwell", { seconds: profile.dwellMs / 1000 }),
            scans(method) && minimumCueMs > 0 && t("facts.cue", { seconds: minimumCueMs / 1000 }),
            scans(method) && profile.spokenScanning && t("spokenScanning"),
          )}
        </Fact>
        <Fact term={t("seeing")}>
          {listed(
            profile.largeCards && t("largeCards"),
            profile.highContrast && t("highContrast"),
            profile.reducedMotion && t("reducedMotion"),
            textScale > 100 && t("facts.textScale", { scale: textScale }),
          ) || t("facts.standard")}
        </Fact>
        <Fact term={t("hearing")}>
          {listed(
            profile.muted ? t("facts.muted") : t("facts.voice", { on: `${profile.voice}` }),
            t("facts.text", { on: `${profile.text}` }),
          )}
        </Fact>
        <Fact term={t("reinforcement")}>{t(`reinforcements.${profile.reinforcement}.name`)}</Fact>
      </Facts>
    </Card>
  );
}
