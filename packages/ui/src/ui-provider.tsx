"use client";

import { createContext, type ReactNode, use } from "react";
import { I18nProvider, RouterProvider } from "react-aria-components";
import type { NumberRule } from "./typed-number";

/** What the components say of their own accord. */
export interface UiWords {
  close: string;
  showPassword: string;
  number(rule: NumberRule): string;
  increase(label: string): string;
  decrease(label: string): string;
  unfinishedDate: string;
  unchosen: string;
}

const UiWordsContext = createContext<UiWords | null>(null);

export function useUiWords(): UiWords {
  const words = use(UiWordsContext);
  if (!words) throw new Error("This component needs a UiProvider above it.");
  return words;
}

interface UiProviderProps {
  /** The language of React Aria's own labels. */
  locale: string;
  words: UiWords;
  /** Lets every link in these components navigate without loading a page. */
  navigate: (href: string) => void;
  children: ReactNode;
}

export function UiProvider({ locale, words, navigate, children }: UiProviderProps) {
  return (
    <I18nProvider locale={locale}>
      <RouterProvider navigate={navigate}>
        <UiWordsContext value={words}>{children}</UiWordsContext>
      </RouterProvider>
    </I18nProvider>
  );
}
