import { type ReactNode, useMemo } from "react";
import { LocaleProvider, useLocale } from "@/shared/speech/strings";
import english from "../../../../../content/locales/en/set.json";

/** SET's words in English wherever the locale lacks them: on staff pages, and in an older release. */
export function SetWords({ children }: { children: ReactNode }) {
  const outer = useLocale();
  const locale = useMemo(() => ({ ...outer, strings: { ...english, ...outer.strings } }), [outer]);
  return <LocaleProvider locale={locale}>{children}</LocaleProvider>;
}
