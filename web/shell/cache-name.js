// Every project of one GitHub user shares an origin, so the name holds this site's folder.
export const CACHE = `naval-war:${new URL(".", location.href).pathname}`;
