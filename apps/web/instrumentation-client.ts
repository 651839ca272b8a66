// Zod would try `new Function`, which the content security policy refuses and reports. This is
// `z.config({ jitless: true })` without the import, which would put Zod on the learner's page.
const shared = globalThis as { __zod_globalConfig?: { jitless?: boolean } };
shared.__zod_globalConfig ??= {};
shared.__zod_globalConfig.jitless = true;
