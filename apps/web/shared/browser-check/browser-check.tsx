import ar from "../../../../content/locales/ar/strings.json";
import en from "../../../../content/locales/en/strings.json";
import es from "../../../../content/locales/es/strings.json";

const STRINGS = { en, es, ar };
type Language = keyof typeof STRINGS;

/** What Next.js and Tailwind build for. `public/browser-check.js` tells them by their features. */
const OLDEST = ["iOS / iPadOS 16.4", "Safari 16.4", "Chrome 111", "Edge 111", "Firefox 128"];

export const LEARNER_LANGUAGES = Object.keys(STRINGS) as Language[];

/**
 * What a browser that is too old shows in place of everything after this, in whichever of the
 * languages it prefers. Such a browser may read neither our bundles nor Tailwind's styles.
 */
export function BrowserCheck({ languages = ["en"] }: { languages?: Language[] }) {
  return (
    <>
      <script async src="/browser-check.js" />
      {languages.map((language) => {
        const strings = STRINGS[language];
        return (
          <div
            key={language}
            hidden
            data-too-old
            role="alert"
            lang={language}
            dir={strings["locale.direction"]}
            suppressHydrationWarning
          >
            <strong>{strings["app.too_old.title"]}</strong>
            <p>{strings["app.too_old.body"]}</p>
            {OLDEST.map((browser) => (
              <div key={browser}>
                <bdi>{browser}</bdi>
              </div>
            ))}
          </div>
        );
      })}
    </>
  );
}
