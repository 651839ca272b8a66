"use client";

import { Badge, Card, Notice, Select, Switch } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";

const NEVER = 0;
const IDLE_MINUTES = [5, 15, 30, 60, 120, 240];

export function SecurityScreen() {
  const query = useQuery(useTRPC().people.security.queryOptions());
  return <Loaded query={query}>{(security) => <Settings saved={security} />}</Loaded>;
}

function Settings({ saved }: { saved: Outputs["people"]["security"] }) {
  const t = useTranslations("people.security");
  const save = useAction(useTRPC().people.setSecurity, {
    meta: { refreshesOnConflict: true },
    scope: { id: "security" },
    done: t("saved"),
  });
  const { requiresTotp, idleMinutes } = { ...saved, ...(save.isPending && save.variables) };
  const { youHaveTotp, sendsEmail, provider } = saved;
  const limits = [...new Set([...IDLE_MINUTES, idleMinutes ?? NEVER, NEVER])].map((value) => {
    const span =
      value % 60 ? t("idle.minutes", { count: value }) : t("idle.hours", { count: value / 60 });
    return { value, label: value === NEVER ? t("idle.never") : span };
  });

  return (
    <div className="grid gap-6 md:grid-cols-2">
      <Card title={t("totp.title")} description={t("totp.description")}>
        <Switch
          label={t("totp.label")}
          hint={t("totp.hint", { count: saved.staffWithoutTotp })}
          isSelected={requiresTotp}
          isDisabled={!youHaveTotp}
          onChange={(on) => save.mutate({ requiresTotp: on })}
        />
        {!youHaveTotp && (
          <Notice className="mt-4" button={{ label: t("totp.yours"), href: "/account" }}>
            {t("totp.yoursFirst")}
          </Notice>
        )}
      </Card>
      <Card title={t("idle.title")} description={t("idle.description")}>
        <Select
          label={t("idle.label")}
          hint={t("idle.hint")}
          options={limits}
          value={idleMinutes ?? NEVER}
          onChange={(minutes) =>
            save.mutate({ idleMinutes: minutes === NEVER ? null : minutes, from: idleMinutes })
          }
        />
      </Card>
      <Card
        title={t("server.title")}
        description={t("server.description")}
        className="md:col-span-2"
      >
        <dl className="grid gap-x-18 gap-y-4 md:grid-cols-2">
          <ServerSetting
            name={t("server.email")}
            isOn={sendsEmail}
            meaning={t(sendsEmail ? "server.emailOn" : "server.emailOff")}
          />
          <ServerSetting
            name={t("server.provider")}
            isOn={provider !== null}
            meaning={
              provider ? t("server.providerOn", { name: provider }) : t("server.providerOff")
            }
          />
        </dl>
      </Card>
      <ClubStorageCard />
    </div>
  );
}

function ServerSetting({ name, isOn, meaning }: { name: string; isOn: boolean; meaning: string }) {
  const t = useTranslations("people.security.server");
  return (
    <div>
      <dt className="flex items-center gap-2 font-semibold">
        {name} <Badge tone={isOn ? "success" : "neutral"}>{t(isOn ? "on" : "off")}</Badge>
      </dt>
      <dd className="mt-1 text-muted text-sm">{meaning}</dd>
    </div>
  );
}

const MEGABYTE = 1_000_000;

function ClubStorageCard() {
  const t = useTranslations("people.security.club");
  const { data } = useQuery(useTRPC().people.clubStorage.queryOptions());
  if (!data) return null;
  const { usedBytes, ceilingBytes, players, isFull, isDiskLow } = data;
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        <Badge tone={isFull ? "attention" : "success"}>{t(isFull ? "full" : "hasRoom")}</Badge>
      }
      className="md:col-span-2"
    >
      <p>{t("used", { used: usedBytes / MEGABYTE, ceiling: ceilingBytes / MEGABYTE, players })}</p>
      {isFull && (
        <Notice tone="attention" className="mt-4">
          {t(isDiskLow ? "diskLow" : "atCeiling")}
        </Notice>
      )}
    </Card>
  );
}
