import { Encrypter } from "age-encryption";
import { vi } from "vitest";

// A passphrase takes seconds to try, by design. Only the tests of the encryption itself pay that.
const { setPassphrase } = Encrypter.prototype;
vi.spyOn(Encrypter.prototype, "setPassphrase").mockImplementation(function (
  this: Encrypter,
  passphrase,
) {
  this.setScryptWorkFactor(10);
  setPassphrase.call(this, passphrase);
});
