"use client";

import { Button, Card, EmptyState } from "@playpath/ui";
import { CloudAlert, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTransition } from "react";

export interface CrashProps {
  error: Error & { digest?: string };
  retry: () => void;
}

export function CrashScreen({ error: { digest }, retry }: CrashProps) {
  const t = useTranslations();
  const [pending, startTransition] = useTransition();
  return (
    <Card>
      <EmptyState
        icon={CloudAlert}
        headingLevel={1}
        title={t("shell.crash.title")}
        action={
          <Button
            variant="primary"
            icon={RotateCw}
            isPending={pending}
            onPress={() => startTransition(retry)}
          >
            {t("common.retry")}
          </Button>
        }
      >
        {t("shell.crash.body")}
      </EmptyState>
      {digest && (
        <p className="text-center text-muted text-sm">{t("shell.crash.reference", { digest })}</p>
      )}
    </Card>
  );
}
