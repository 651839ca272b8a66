import type { Metadata } from "next";
import type { ReactNode } from "react";
import { club } from "@/messages/en/club";
import { BrowserCheck } from "@/shared/browser-check/browser-check";
import "../globals.css";

const { name, needsScript } = club.common;

export const metadata: Metadata = {
  title: { default: name, template: `%s · ${name}` },
  robots: { index: false },
  icons: { icon: "/icon.svg" },
};

export default function ClubRootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className="touch-manipulation overscroll-none">
      <body>
        <BrowserCheck />
        <noscript>
          <p className="p-6 text-center text-xl">{needsScript}</p>
        </noscript>
        {children}
      </body>
    </html>
  );
}
