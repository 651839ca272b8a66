import { expect, it } from "vitest";
import { linkAddress } from "./address";

const LOCAL = "http://127.0.0.1:3000";
const LAN = "http://192.168.1.20:3000";

it.each([
  [undefined, "127.0.0.1", LOCAL, "this_computer_only"],
  [undefined, "::1", "http://[::1]:3000", "this_computer_only"],
  [undefined, "0.0.0.0", "http://localhost:3000", "local_address"],
  [undefined, "0.0.0.0", "http://0.0.0.0:3000", "local_address"],
  [undefined, "0.0.0.0", LAN, "other_devices"],
  [LOCAL, "0.0.0.0", LAN, "local_address"],
  [LAN, "0.0.0.0", LOCAL, "other_devices"],
  [LAN, "127.0.0.1", LOCAL, "not_listening"],
  [LAN, "127.0.0.1", LAN, "other_devices"],
  ["https://play.example.org", "127.0.0.1", LOCAL, "other_devices"],
])(
  "PUBLIC_URL %s, listening on %s, opened at %s: %s",
  (publicUrl, listenHost, requestOrigin, reach) => {
    const origin = publicUrl ?? requestOrigin;
    expect(linkAddress({ publicUrl, listenHost, requestOrigin })).toEqual({ origin, reach });
  },
);
