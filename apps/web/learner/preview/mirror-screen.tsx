import type { AccessProfile } from "@playpath/game-core";
import { Suspense, useMemo } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { AccessProfileProvider } from "@/shared/access/profile";
import { contentFileUrl } from "@/shared/content/file-url";
import { Appearance } from "@/shared/play/appearance";
import { Loading } from "@/shared/play/message";
import type { Mirrored } from "@/shared/preview/channel";
import { localeIn } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";

const ignore = () => {};

/** A highlight that scanned here would not be where the learner's is, so there is none. */
const silentAndStill = (profile: AccessProfile): AccessProfile => ({
  ...profile,
  muted: true,
  method: profile.method === "aac" || profile.method === "supporter" ? profile.method : "direct",
});

/** A learner's screen, drawn from their device's view. Nothing in it can be pressed or heard. */
export function MirrorScreen({ loaded, moment }: Mirrored) {
  const { activity, profile, view, origin, take } = moment;
  const Screen = ACTIVITIES[activity].Mirror;
  const { locale, pictures } = useMemo(
    () => ({
      locale: localeIn(loaded.locale),
      pictures: new Map(loaded.pictures.map((sha256) => [sha256, contentFileUrl(sha256)])),
    }),
    [loaded],
  );
  const shiftMs = origin - performance.timeOrigin;
  return (
    <div inert>
      <LocaleProvider locale={locale}>
        <AccessProfileProvider profile={silentAndStill(profile)}>
          <Appearance>
            <Suspense fallback={<Loading />}>
              <Screen
                key={take}
                {...{ view, pictures, shiftMs }}
                content={loaded.content}
                send={ignore}
              />
            </Suspense>
          </Appearance>
        </AccessProfileProvider>
      </LocaleProvider>
    </div>
  );
}
