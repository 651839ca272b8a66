"use client";

import type { ReactNode } from "react";
import { I18nProvider, RouterProvider } from "react-aria-components";

interface UiProviderProps {
  /** The language of React Aria's own labels, and the format of numbers in fields. */
  locale: string;
  /** Lets every link in these components navigate without loading a page. */
  navigate: (href: string) => void;
  children: ReactNode;
}

export function UiProvider({ locale, navigate, children }: UiProviderProps) {
  return (
    <I18nProvider locale={locale}>
      <RouterProvider navigate={navigate}>{children}</RouterProvider>
    </I18nProvider>
  );
}
