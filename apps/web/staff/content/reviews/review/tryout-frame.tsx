import type { ConceptSample } from "@playpath/clinic";
import type { AccessProfile } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { PreviewFrame } from "@/shared/preview/frame";

interface TryoutFrameProps {
  tryout: Outputs["reviews"]["tryout"];
  level: number;
  profile: AccessProfile;
}

export function TryoutFrame({ tryout, level, profile }: TryoutFrameProps) {
  const t = useTranslations("reviews.player");
  const shown = useMemo(() => {
    const { activity, settings, content, locale } = tryout;
    if (activity !== "concepts") return { game: { activity, settings, content, locale, level } };
    const progress = { ...concepts.initialProgress, level };
    return { sample: { settings, content, locale, progress } as ConceptSample };
  }, [tryout, level]);
  return <PreviewFrame title={t("frame")} profile={profile} {...shown} />;
}
