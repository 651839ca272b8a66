/** What a learner's device sends to the realtime service. It repeats it after reconnecting. */
export interface DeviceMessages {
  /** The assignment now in play, or null for none. */
  playing: (assignmentId: string | null) => void;
}

/** The header that carries a device's credential. A socket sends it as `auth.credential`. */
export const DEVICE_HEADER = "x-playpath-device";

/** A link's token goes in the fragment, which a browser never sends and so no log can hold. */
export const playPath = (token?: string) => (token ? `/play#${token}` : "/play");
