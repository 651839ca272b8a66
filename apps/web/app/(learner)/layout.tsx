import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { PAPER } from "@/learner/offline/manifest";
import { BrowserCheck, LEARNER_LANGUAGES } from "@/shared/browser-check/browser-check";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import "../globals.css";

const { language, strings } = BUNDLED_LOCALE;

/** The manifest is left to `offerInstall`. */
export const metadata: Metadata = {
  title: strings["app.title"],
  robots: { index: false },
  icons: { icon: "/icon.svg", apple: "/icons/play-180.png" },
  appleWebApp: { title: strings["app.title"], statusBarStyle: "default" },
  // Next writes only the standard name, which Safari does not read.
  other: { "apple-mobile-web-app-capable": "yes" },
};

export const viewport: Viewport = { themeColor: PAPER };

export default function LearnerLayout({ children }: { children: ReactNode }) {
  return (
    <html lang={language} className="touch-manipulation overscroll-none">
      <body>
        <BrowserCheck languages={LEARNER_LANGUAGES} />
        <noscript>
          <p className="p-6 text-center text-xl">{strings["app.needs_script"]}</p>
        </noscript>
        {children}
      </body>
    </html>
  );
}
