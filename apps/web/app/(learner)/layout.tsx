import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BUNDLED_LOCALE } from "@/features/play/content/locale";
import "../globals.css";

const { language, strings } = BUNDLED_LOCALE;

export const metadata: Metadata = { title: strings["app.title"], robots: { index: false } };

export default function LearnerLayout({ children }: { children: ReactNode }) {
  return (
    <html lang={language} className="touch-manipulation overscroll-none">
      <body>
        <noscript>{strings["app.needs_script"]}</noscript>
        {children}
      </body>
    </html>
  );
}
