import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useConnection } from "./connection";

export function Notice({ children }: { children: ReactNode }) {
  return (
    <p
      role="alert"
      className="flex gap-3 rounded-base bg-attention-soft p-3 font-semibold text-attention"
    >
      <TriangleAlert aria-hidden className="shrink-0" />
      {children}
    </p>
  );
}

export function ConnectionNotice() {
  const t = useTranslations("club.online.connection");
  const { state, isFull } = useConnection();
  if (isFull) return <Notice>{t("full")}</Notice>;
  return state !== "connecting" && state !== "connected" && <Notice>{t(state)}</Notice>;
}
