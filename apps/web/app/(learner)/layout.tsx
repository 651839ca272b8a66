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
        <noscript>
          <p className="p-6 text-center text-xl">{strings["app.needs_script"]}</p>
        </noscript>
        {children}
      </body>
    </html>
  );
}
