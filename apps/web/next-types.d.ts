// Next writes next-env.d.ts only when it runs, and the type checker must pass on a fresh clone.
/// <reference types="next" />
/// <reference types="next/image-types/global" />
