import type { AccessProfile } from "@playpath/game-core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { PreviewFrame } from "@/shared/preview/frame";
import { Loaded } from "@/shared/staff-pages/loaded";

export function LivePreview({ learnerId, profile }: { learnerId: string; profile: AccessProfile }) {
  const t = useTranslations("needs.preview");
  const sample = useQuery(useTRPC().learners.sampleGame.queryOptions({ learnerId }));
  return (
    <Loaded query={sample} skeleton="h-80">
      {(loaded) => (
        <div>
          <PreviewFrame game={loaded} profile={profile} title={t("frame")} />
          <p className="mt-2 text-muted text-sm">{t("keysHint", { method: profile.method })}</p>
        </div>
      )}
    </Loaded>
  );
}
