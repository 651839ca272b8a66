"use client";

import { createContext, type ReactNode, use } from "react";
import { I18nProvider, RouterProvider } from "react-aria-components";
import type { NumberRule } from "./typed-number";

/** What fields say of their own accord. */
export interface FieldWords {
  number(rule: NumberRule): string;
  increase(label: string): string;
  decrease(label: string): string;
  unfinishedDate: string;
  unchosen: string;
}

const FieldWordsContext = createContext<FieldWords | null>(null);

export function useFieldWords(): FieldWords {
  const words = use(FieldWordsContext);
  if (!words) throw new Error("A field needs a UiProvider above it.");
  return words;
}

interface UiProviderProps {
  /** The language of React Aria's own labels. */
  locale: string;
  words: FieldWords;
  /** Lets every link in these components navigate without loading a page. */
  navigate: (href: string) => void;
  children: ReactNode;
}

export function UiProvider({ locale, words, navigate, children }: UiProviderProps) {
  return (
    <I18nProvider locale={locale}>
      <RouterProvider navigate={navigate}>
        <FieldWordsContext value={words}>{children}</FieldWordsContext>
      </RouterProvider>
    </I18nProvider>
  );
}
