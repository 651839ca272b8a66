import { Disclosure, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Reach } from "./address";

const code = (command: ReactNode) => (
  <code dir="ltr" className="inline-block select-all rounded-sm bg-card px-1.5 text-[0.8125rem]">
    {command}
  </code>
);

export function ReachWarning({ reach, className }: { reach: Reach; className?: string }) {
  const t = useTranslations("links.reach");
  if (reach === "other_devices") return null;
  return (
    <Notice tone="attention" title={t(`${reach}.title`)} className={className}>
      <p>{t(`${reach}.cause`)}</p>
      <Disclosure title={t("how")} className="-mb-2">
        <ol className="flex list-decimal flex-col gap-1 ps-5 pb-2">
          <li>{t.rich(`${reach}.first`, { code })}</li>
          <li>{t.rich(`${reach}.second`, { code })}</li>
        </ol>
      </Disclosure>
    </Notice>
  );
}
