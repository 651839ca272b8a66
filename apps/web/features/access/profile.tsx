import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { createContext, type ReactNode, useContext } from "react";

const ProfileContext = createContext(DEFAULT_ACCESS_PROFILE);

interface AccessProfileProviderProps {
  profile: AccessProfile;
  children: ReactNode;
}

export function AccessProfileProvider({ profile, children }: AccessProfileProviderProps) {
  return <ProfileContext value={profile}>{children}</ProfileContext>;
}

export const useAccessProfile = () => useContext(ProfileContext);
