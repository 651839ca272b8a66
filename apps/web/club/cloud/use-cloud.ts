import { useEffect, useSyncExternalStore } from "react";
import { cloudStatus, syncNow } from "./sync";

/** Asks afresh when a screen that shows it opens. */
export function useCloudStatus() {
  useEffect(() => void syncNow(), []);
  return useSyncExternalStore(cloudStatus.subscribe, cloudStatus.read);
}
