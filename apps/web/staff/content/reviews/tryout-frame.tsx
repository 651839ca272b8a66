import type { AccessProfile } from "@playpath/game-core";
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
  const game = useMemo(() => ({ ...tryout, level }), [tryout, level]);
  return <PreviewFrame title={t("frame")} {...{ game, profile }} />;
}
