import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { createContext, type ReactNode, useContext } from "react";
import { AccessPlanContext } from "./access-scope";
import { planFor } from "./plan";
import { DEFAULT_SWITCHES, type SwitchPair } from "./scan/switches";

const ProfileContext = createContext(DEFAULT_ACCESS_PROFILE);

interface AccessProfileProviderProps {
  profile: AccessProfile;
  switches?: SwitchPair;
  children: ReactNode;
}

/** Also sets the scanning or dwell that the `AccessScope` inside it runs. */
export function AccessProfileProvider(props: AccessProfileProviderProps) {
  const { profile, switches = DEFAULT_SWITCHES, children } = props;
  return (
    <ProfileContext value={profile}>
      <AccessPlanContext value={planFor([{ profile, switches }])}>{children}</AccessPlanContext>
    </ProfileContext>
  );
}

export const useAccessProfile = () => useContext(ProfileContext);
