"use client";

import { EmptyCard, LinkButton } from "@playpath/ui";
import { Signpost } from "lucide-react";
import { useTranslations } from "next-intl";

export function NotFoundScreen() {
  const t = useTranslations("shell.notFound");
  return (
    <EmptyCard
      icon={Signpost}
      headingLevel={1}
      title={t("title")}
      action={
        <LinkButton href="/" variant="primary">
          {t("home")}
        </LinkButton>
      }
    >
      {t("body")}
    </EmptyCard>
  );
}
