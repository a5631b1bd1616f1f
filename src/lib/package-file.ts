/** A file of this package, by its path from the root. It is found from here alone, which also holds in a bundle. */
export const packageFile = (path: string): URL => new URL(`../../${path}`, import.meta.url);
