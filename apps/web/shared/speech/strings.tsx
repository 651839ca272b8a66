import { createContext, type ReactNode, useContext, useLayoutEffect, useState } from "react";
import { BUNDLED_LOCALE, directionOf, type Locale, type StringKey } from "./locale";

const LocaleContext = createContext(BUNDLED_LOCALE);

function markDocument(locale: Locale | null): void {
  document.documentElement.lang = (locale ?? BUNDLED_LOCALE).language;
  document.documentElement.dir = directionOf(locale ?? BUNDLED_LOCALE);
}

/** Providers nest. Each reports outward, so that the document follows the innermost. */
const ReportContext = createContext(markDocument);

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }) {
  const report = useContext(ReportContext);
  const [inner, setInner] = useState<Locale | null>(null);
  const shown = inner ?? locale;
  useLayoutEffect(() => {
    report(shown);
    return () => report(null);
  }, [report, shown]);
  return (
    <ReportContext value={setInner}>
      <LocaleContext value={locale}>{children}</LocaleContext>
    </ReportContext>
  );
}

export const useLocale = () => useContext(LocaleContext);

/** `Own` are the keys in an activity's own file of strings. */
export function useStrings<Own extends string = never>() {
  const strings = useLocale().strings as Readonly<Record<StringKey | Own, string>>;
  return (key: StringKey | Own, values: Readonly<Record<string, number | string>> = {}) =>
    strings[key].replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
