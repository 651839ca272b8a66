import type { ReleaseKind } from "@playpath/game-core";
import { Badge, Card } from "@playpath/ui";
import { CircleCheck, CircleDashed } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Concept } from "@/shared/content/library";
import { ReleaseActions } from "../studio/release-actions";

interface ReleaseCardProps {
  kind: ReleaseKind;
  title: string;
  release: Pick<Concept, "key" | "checksum" | "missingSignOffs">;
  credit?: string;
  children?: ReactNode;
}

export function ReleaseCard({
  kind,
  title,
  release: { key, checksum, missingSignOffs },
  credit,
  children,
}: ReleaseCardProps) {
  const t = useTranslations("content");
  const disciplines = useTranslations("reviews.disciplines");
  const format = useFormatter();
  const unreviewed = missingSignOffs.length > 0;
  return (
    <Card
      headingLevel={3}
      title={title}
      actions={
        unreviewed ? (
          <Badge tone="attention" icon={CircleDashed}>
            {t("unreviewed")}
          </Badge>
        ) : (
          <Badge tone="success" icon={CircleCheck}>
            {t("signedOff")}
          </Badge>
        )
      }
    >
      <div className="flex flex-col gap-4">
        {children}
        <dl className="flex flex-col gap-2 text-sm">
          {unreviewed && (
            <Fact term={t("missing")}>
              {format.list(
                missingSignOffs.map((discipline) => disciplines(discipline)),
                { type: "unit" },
              )}
            </Fact>
          )}
          {credit && <Fact term={t("credit")}>{credit}</Fact>}
          <Fact term={t("checksum")}>
            <code className="select-all break-all text-xs">{checksum}</code>
          </Fact>
        </dl>
        <ReleaseActions of={{ kind, key }} name={title} />
      </div>
    </Card>
  );
}

function Fact({ term, children }: { term: string; children: ReactNode }) {
  return (
    <div>
      <dt className="font-semibold">{term}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
}
