"use client";

import { Badge, Button, Card, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useClinicTime } from "@/shared/staff-pages/profile";

const POLL_MS = 3_000;

type Backups = NonNullable<Outputs["backups"]["get"]>;

export function BackupsScreen() {
  const t = useTranslations("backups");
  const query = useQuery(
    useTRPC().backups.get.queryOptions(undefined, { refetchInterval: POLL_MS }),
  );
  return (
    <Loaded query={query}>
      {(backups) => (backups ? <State {...backups} /> : <Notice>{t("unknown")}</Notice>)}
    </Loaded>
  );
}

function State({ nightlyAt, keptDays, isRunning, folders, problems }: Backups) {
  const t = useTranslations("backups");
  const request = useAction(useTRPC().backups.request, { done: t("requested") });
  return (
    <div className="grid gap-6 md:grid-cols-2">
      {problems.map((problem) => (
        <Notice
          key={problem}
          tone="attention"
          title={t(`problems.${problem}.title`)}
          className="md:col-span-2"
        >
          {t(`problems.${problem}.advice`)}
        </Notice>
      ))}
      <Card title={t("schedule.title")} className="md:col-span-2">
        <div className="flex flex-wrap items-center gap-4">
          <p className="min-w-0 flex-1 basis-72">
            {nightlyAt ? t("schedule.nightly", { time: nightlyAt }) : t("schedule.off")}{" "}
            {t("schedule.kept", { days: keptDays })}
          </p>
          {folders.length > 0 && (
            <Button
              variant="primary"
              isPending={request.isPending || isRunning}
              onPress={() => request.mutate()}
            >
              {t("request")}
            </Button>
          )}
        </div>
        <p role="status" className="text-muted text-sm">
          {isRunning && t("running")}
        </p>
      </Card>
      {folders.map((folder) => (
        <Folder key={folder.place} {...folder} />
      ))}
      {folders.length === 1 && folders[0]?.place === "data" && (
        <Card title={t("folder.second")}>
          <p className="text-muted text-sm">{t("folder.noSecond")}</p>
        </Card>
      )}
    </div>
  );
}

function Folder(folder: Backups["folders"][number]) {
  const { place, path, latest, oldestAt, failure, freeBytes, isFilling } = folder;
  const t = useTranslations("backups.folder");
  const format = useFormatter();
  const when = useClinicTime().moment;
  const size = (bytes: number) => {
    const [unit, each] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
    return format.number(bytes / each, { style: "unit", unit, maximumSignificantDigits: 2 });
  };
  return (
    <Card title={t(place)} description={<code className="wrap-anywhere">{path}</code>}>
      {failure && (
        <Notice tone="danger" className="mb-4">
          {failure}
        </Notice>
      )}
      <dl className="grid gap-3">
        {(latest || freeBytes !== null) && (
          <Fact name={t("latest")}>
            {latest ? t("taken", { when: when(latest.at), size: size(latest.bytes) }) : t("none")}
            {latest && (
              <Badge tone={latest.isEncrypted ? "success" : "neutral"}>
                {t(latest.isEncrypted ? "encrypted" : "plain")}
              </Badge>
            )}
          </Fact>
        )}
        {oldestAt && <Fact name={t("oldest")}>{when(oldestAt)}</Fact>}
        {freeBytes !== null && (
          <Fact name={t("free")}>
            {size(freeBytes)}
            {isFilling && <Badge tone="attention">{t("filling")}</Badge>}
          </Fact>
        )}
      </dl>
    </Card>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt className="text-muted text-sm">{name}</dt>
      <dd className="flex flex-wrap items-center gap-2 font-semibold">{children}</dd>
    </div>
  );
}
