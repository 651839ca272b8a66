// Loaded with `--import`, this stops a server's calendar at STOPPED_AT. Its timers still run.
const moment = Date.parse(process.env.STOPPED_AT ?? "");

Date.now = () => moment;
globalThis.Date = new Proxy(Date, {
  construct: (real, given, target) =>
    Reflect.construct(real, given.length > 0 ? given : [moment], target),
});
