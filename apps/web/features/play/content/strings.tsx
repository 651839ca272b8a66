import { createContext, type ReactNode, useContext, useEffect } from "react";
import { BUNDLED_LOCALE, type Locale, type StringKey } from "./locale";

const LocaleContext = createContext(BUNDLED_LOCALE);

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }) {
  useEffect(() => {
    document.documentElement.lang = locale.language;
  }, [locale.language]);
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

export const useLocale = () => useContext(LocaleContext);

export function useStrings() {
  const { strings } = useLocale();
  return (key: StringKey, values: Readonly<Record<string, number>> = {}) =>
    strings[key].replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
